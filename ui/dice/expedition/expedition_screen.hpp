#pragma once

#include "ui/dice/expedition/bag.hpp"
#include "ui/dice/expedition/room_row.hpp"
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
    RoomRow* rooms_ = new RoomRow;
    Label* question_ = one_line({}, {34, theme::chalk, true});
    Label* standing_ = new Label({}, {20, theme::on_felt, true, right});
    Panel* body_ = new Panel;
    Confetti* confetti_ = new Confetti;
    std::vector<Label*> odds_;
    Label* choices_ = nullptr;
};

} // namespace parlour::ui
