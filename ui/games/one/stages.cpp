#include "ui/games/one/words.hpp"

namespace parlour::ui::one {

std::vector<TourStage> stages() {
    return {
        {QObject::tr("First steps"),
         QObject::tr("Swap to catch the mouse, or to get it 1 to 6 squares behind you. If keeping would "
                     "lose, reroll the mouse."),
         120, QColor(0xA9743F)},
        {QObject::tr("Mouseholes"),
         QObject::tr("A mouse in a hole is safe, and a cat that lands there falls back."), 200,
         QColor(0x7A5230)},
        {QObject::tr("The trapper"), QObject::tr("A trapped mouse sits still for a turn. Steer it into one."),
         20, QColor(0x8A5A32)},
        {QObject::tr("The long hall"), QObject::tr("The mouse is far ahead. Use swaps to close the gap."),
         350, QColor(0x5A2E22)},
        {QObject::tr("Crumbs"),
         QObject::tr("Each cheese feeds the mouse only once. An eaten square is safe."), 40,
         QColor(0xB98A4E)},
        {QObject::tr("Pounce"), QObject::tr("Only your own move catches. The mouse may run across you."), 270,
         QColor(0x4A3A55)},
        {QObject::tr("The pantry"),
         QObject::tr("All the cheese lies in one place. Hurry the mouse through it."), 75, QColor(0xC09A62)},
        {QObject::tr("Look behind you"),
         QObject::tr("The mouse starts behind you. Go slowly, and let it come."), 230, QColor(0x45506B)},
        {QObject::tr("One wish"), QObject::tr("You have a single token. Wait for the moment."), 295,
         QColor(0x8C6A2E)},
        {QObject::tr("The warren"), QObject::tr("Mouseholes come in pairs, so good landings are scarce."), 28,
         QColor(0x5C4630)},
        {QObject::tr("Not one bite"), QObject::tr("A single cheese ends it. Five tokens have to last."), 0,
         QColor(0x7A2A26)},
        {QObject::tr("The grand chase"),
         QObject::tr("The longest ring, with everything on it. Only a pounce counts."), 215,
         QColor(0xA67C24)},
    };
}

} // namespace parlour::ui::one
