#pragma once

#include "ui/dice/solo_game.hpp"

namespace parlour::ui {

class OddsGraph;

/// A finished round under the solver's eye: the odds as they went, and the position at any point.
class OddsSheet : public Sheet {
    Q_OBJECT

public:
    /// The round must be over, and its odds worked out.
    OddsSheet(PartyScreen& screen, const SoloGame& game, const host::Watch<dice::SoloTable>& table);

private:
    Box sum() const;
    QString verdict(bool helped) const;
    void show_step(std::size_t step);
    QString account_of(std::size_t step, const dice::Round& then) const;

    const SoloGame& game_;
    dice::SoloView view_;
    dice::Goal goal_;
    dice::History history_;
    dice::Review review_;
    Drawing* board_ = new Drawing;
    Drawing* dice_ = new Drawing;
    Label* account_ = new Label({}, {21, theme::ink, false, left});
    OddsGraph* graph_ = nullptr;
    Button* retry_ = nullptr;
    std::size_t step_ = 0;
};

} // namespace parlour::ui
