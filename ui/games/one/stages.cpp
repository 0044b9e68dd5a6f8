#include "ui/games/one/words.hpp"

namespace parlour::ui::one {

std::vector<TourStage> stages() {
    return {
        {QObject::tr("First steps"),
         QObject::tr("A small ring, and only cheese. Spend a token when it makes the catch.")},
        {QObject::tr("Mouseholes"),
         QObject::tr("A mouse in a hole is safe, and a cat that lands there falls back.")},
        {QObject::tr("The trapper"),
         QObject::tr("A trapped mouse sits still for a turn. Steer it into one.")},
        {QObject::tr("The long hall"), QObject::tr("The mouse is far ahead. Use swaps to close the gap.")},
        {QObject::tr("Crumbs"),
         QObject::tr("Each cheese feeds the mouse only once. An eaten square is safe.")},
        {QObject::tr("Pounce"), QObject::tr("Only your own move catches. The mouse may run across you.")},
        {QObject::tr("The pantry"),
         QObject::tr("All the cheese lies in one place. Hurry the mouse through it.")},
        {QObject::tr("Look behind you"),
         QObject::tr("The mouse starts behind you. Go slowly, and let it come.")},
        {QObject::tr("One wish"), QObject::tr("You have a single token. Wait for the moment.")},
        {QObject::tr("The warren"), QObject::tr("Mouseholes come in pairs, so good landings are scarce.")},
        {QObject::tr("Not one bite"), QObject::tr("A single cheese ends it. Five tokens have to last.")},
        {QObject::tr("The grand chase"),
         QObject::tr("The longest ring, with everything on it. Only a pounce counts.")},
    };
}

} // namespace parlour::ui::one
