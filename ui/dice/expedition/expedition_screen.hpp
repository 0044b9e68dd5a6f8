#pragma once

#include "ui/dice/expedition/bag.hpp"
#include "ui/dice/expedition/trail.hpp"
#include "ui/kit/confetti.hpp"
#include "ui/party/guest_chip.hpp"

namespace parlour::ui {

/// An expedition between its rounds, and at its end. The rounds are SoloScreen's.
class ExpeditionScreen : public PartyScreen {
    Q_OBJECT

public:
    ExpeditionScreen(App& app, const SoloGame& game);

    bool follow(const party::Change& change) override;

private:
    /// The choices are made anew only if they are `fresh`, as that takes the focus.
    void present(bool fresh);
    void show_odds(const dice::Expedition& expedition, const std::vector<double>& chances);
    void show_end(const dice::SoloView& view);

    const SoloGame& game_;
    host::Watch<dice::SoloTable> table_;
    GuestChip* player_;
    Bag* bag_;
    Trail* trail_ = new Trail;
    Label* question_ = (new Label({}, {34, theme::chalk, true}))->on_one_line();
    Label* standing_ = new Label({}, {20, theme::on_felt, true, right});
    Panel* body_ = new Panel;
    Confetti* confetti_ = new Confetti;
    std::vector<Label*> odds_;
};

} // namespace parlour::ui
