#include "ui/games/xob/words.hpp"

namespace parlour::ui::xob {

std::vector<TourStage> stages() {
    return {
        {QObject::tr("Beachcombing"),
         QObject::tr("No eaters and no battles. Spend a token when a throw finds nothing.")},
        {QObject::tr("Hungry ground"), QObject::tr("Point eaters bite, but not an empty purse.")},
        {QObject::tr("The arena"), QObject::tr("Battles everywhere. A swap turns a lost one into a win.")},
        {QObject::tr("The sixth curse"), QObject::tr("Every curse is on the six, and curses add up.")},
        {QObject::tr("Two mines"), QObject::tr("Faces 2 and 5 hold the riches. Aim the Face die at them.")},
        {QObject::tr("Looking glass"), QObject::tr("Each eater mirrors a treasure, one swap away.")},
        {QObject::tr("Smash and grab"), QObject::tr("So few turns that a small treasure may not be enough.")},
        {QObject::tr("The big cube"),
         QObject::tr("Twelve squares a face. A number over six cannot be swapped.")},
        {QObject::tr("Holy ground"),
         QObject::tr("Curses do not bite in battles, and there are plenty of those.")},
        {QObject::tr("One wish"), QObject::tr("You have a single token. Wait for the moment.")},
        {QObject::tr("The long haul"), QObject::tr("A hundred points to find. Make four tokens last.")},
        {QObject::tr("The dragon’s hoard"),
         QObject::tr("The big cube at its meanest, and a fortune to win.")},
    };
}

} // namespace parlour::ui::xob
