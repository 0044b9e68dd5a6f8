#pragma once

#include "ui/dice/solo_game.hpp"

namespace parlour::ui {

/// Every way to play a solo game.
class MoreSheet : public PartySheet {
    Q_OBJECT

public:
    MoreSheet(PartyScreen& screen, const SoloGame& game, const host::Watch<dice::SoloTable>& table);
};

} // namespace parlour::ui
