#pragma once

#include "ui/table/sheet.hpp"
#include "ui/table/solo/solo_game.hpp"

namespace parlour::ui {

class OddsGraph;

/// A finished round under the solver's eye: the odds as they went, and the position at any point.
class ReviewSheet : public Sheet {
    Q_OBJECT

public:
    ReviewSheet(Screen& screen, const SoloGame& game, const solo::Solution& solution, bool helped);

private:
    void add_verdict(bool helped);
    void show_step(std::size_t step);
    QString account_of(std::size_t step) const;

    Record record_;
    solo::Goal goal_;
    solo::History history_;
    solo::Review review_;
    /// A second table, to wind back and forth.
    std::unique_ptr<SoloGame> replay_;
    Drawing* dice_ = nullptr;
    Label* account_ = nullptr;
    OddsGraph* graph_ = nullptr;
};

} // namespace parlour::ui
