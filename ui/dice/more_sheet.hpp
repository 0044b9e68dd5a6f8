#pragma once

#include "ui/dice/solo_game.hpp"

namespace parlour::ui {

std::chrono::year_month_day today();
/// Today's round for whoever is at the laptop, whose try it notes.
Record todays_round(party::Party& party, const std::string& game);

/// Every way to play a solo game.
class MoreSheet : public PartySheet {
    Q_OBJECT

public:
    MoreSheet(PartyScreen& screen, const SoloGame& game, const party::SoloTable& table);
};

} // namespace parlour::ui
