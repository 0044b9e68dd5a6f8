#pragma once

#include "dice/table/solo_table.hpp"
#include "ui/dice/solo_game.hpp"
#include "ui/party/party_screen.hpp"

namespace parlour::ui {

/// The decision of a finished round that mattered most, beside the one that it is measured against.
class ReviewSheet : public Sheet {
    Q_OBJECT

public:
    ReviewSheet(PartyScreen& screen, const SoloGame& game, const host::Watch<dice::SoloTable>& table,
                const dice::TurningPoint& point);
};

} // namespace parlour::ui
