#pragma once

#include "ui/kit/pager.hpp"
#include "ui/party/guest_chip.hpp"
#include "ui/party/party_screen.hpp"

namespace parlour::ui {

/// Tonight's leaderboard, and beside it one guest's record in every game.
class TonightSheet : public PartySheet {
    Q_OBJECT

public:
    explicit TonightSheet(PartyScreen& screen);
    void uncovered() override { present(); }

private:
    Item* make_score(std::size_t index);
    Item* make_record(std::size_t game) const;
    void claim();
    void present();

    std::vector<party::Score> scores_;
    party::GuestId chosen_;
    party::Tallies tallies_;
    Pager* board_;
    Panel* empty_;
    GuestChip* whose_;
    Pager* record_;
    Button* claim_ = nullptr;
    Button* finale_ = nullptr;
};

} // namespace parlour::ui
