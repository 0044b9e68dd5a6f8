#pragma once

#include "dice/expedition/review.hpp"
#include "ui/dice/expedition/bag.hpp"
#include "ui/dice/expedition/trail.hpp"
#include "ui/dice/solo_players.hpp"
#include "ui/kit/confetti.hpp"
#include "ui/kit/flurry_guard.hpp"
#include "ui/party/guest_chip.hpp"
#include "ui/party/worker.hpp"

namespace parlour::ui {

/// An expedition between its rounds, and at its end. The rounds are SoloScreen's.
class ExpeditionScreen : public PartyScreen {
    Q_OBJECT

public:
    ExpeditionScreen(App& app, const SoloGame& game, std::unique_ptr<party::ExpeditionTable> table);

private:
    const party::Expedition& expedition() const { return table_->expedition(); }
    void present();
    void choose(std::size_t option);
    void give_hint();
    void work_out_odds();
    void show_odds(const std::vector<double>& chances);
    void show_end();
    void celebrate();

    const SoloGame& game_;
    std::unique_ptr<party::ExpeditionTable> table_;
    SoloPlayers players_;
    GuestChip* player_;
    Bag* bag_;
    Button* hint_;
    Trail* trail_ = new Trail;
    Label* question_ = (new Label({}, {34, theme::chalk, true}))->on_one_line();
    Label* standing_ = new Label({}, {20, theme::on_felt, true, right});
    Panel* body_ = new Panel;
    Confetti* confetti_ = new Confetti;
    std::vector<Label*> odds_;
    std::optional<party::ExpeditionReview> review_;
    /// The Space that left the last round must not leave the end unseen.
    FlurryGuard guard_;
    Worker worker_;
};

/// The screen for an expedition's record, whatever its phase.
std::unique_ptr<PartyScreen> screen_of_expedition(App& app, const SoloGame& game, const Record& record);

} // namespace parlour::ui
