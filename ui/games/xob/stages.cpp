#include "ui/games/xob/words.hpp"

namespace parlour::ui::xob {

std::vector<TourStage> stages() {
    return {
        {QObject::tr("Beachcombing"),
         QObject::tr("Swap to win. If keeping finds nothing or loses, swap for treasure, or else reroll "
                     "along the richer line."),
         190, QColor(0xC9A468)},
        {QObject::tr("Hungry ground"), QObject::tr("Point eaters bite, but not an empty purse."), 345,
         QColor(0x7C4A3A)},
        {QObject::tr("The arena"), QObject::tr("Battles everywhere. A swap turns a lost one into a win."), 25,
         QColor(0xB5834A)},
        {QObject::tr("The sixth curse"), QObject::tr("Every curse is on the six, and curses add up."), 275,
         QColor(0x5B4470)},
        {QObject::tr("Two mines"), QObject::tr("Faces 2 and 5 hold the riches. Aim the Face die at them."),
         38, QColor(0x6E6258)},
        {QObject::tr("Looking glass"), QObject::tr("Each eater mirrors a treasure, one swap away."), 205,
         QColor(0x7F97A8)},
        {QObject::tr("Smash and grab"), QObject::tr("So few turns that a small treasure may not be enough."),
         5, QColor(0x6A3A30)},
        {QObject::tr("The big cube"),
         QObject::tr("Twelve squares a face. A number over six cannot be swapped."), 240, QColor(0x9A663A)},
        {QObject::tr("Holy ground"),
         QObject::tr("Curses do not bite in battles, and there are plenty of those."), 50, QColor(0xB8AE96)},
        {QObject::tr("One wish"), QObject::tr("You have a single token. Wait for the moment."), 295,
         QColor(0x8C6A2E)},
        {QObject::tr("The long haul"), QObject::tr("A hundred points to find. Make four tokens last."), 95,
         QColor(0x7A6A3A)},
        {QObject::tr("The dragon’s hoard"), QObject::tr("The big cube at its meanest, and a fortune to win."),
         355, QColor(0xA67C24)},
    };
}

} // namespace parlour::ui::xob
