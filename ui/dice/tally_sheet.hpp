#pragma once

#include "ui/dice/solo_game.hpp"

namespace parlour::ui {

/// Every die thrown, in this round and in all finished ones, for the guest who says that they are rigged.
class TallySheet : public Sheet {
    Q_OBJECT

public:
    TallySheet(PartyScreen& screen, const SoloGame& game, const dice::Round& round);

private:
    static Item* chart(const QString& title, const DieLook& die, const std::vector<int>& counts);
};

} // namespace parlour::ui
