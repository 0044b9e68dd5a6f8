#pragma once

#include "ui/dice/solo_game.hpp"

namespace parlour::ui {

/// How the round stands: the score, the game's own picture of it, the tokens left, and what there is to beat.
class ScorePanel : public Panel {
    Q_OBJECT

public:
    /// What a race to a target is measured against.
    struct Rivals {
        std::optional<int> par;
        std::optional<party::Run> ghost;
        QString ghost_name;
    };

    explicit ScorePanel(Item* gains);

    QString caption() const override {
        return figure_->caption() + ' ' + meaning_->caption() + ". " + turn_->caption();
    }
    void present(const Scoreline& score, const dice::Standing& standing, const Rivals& rivals);

private:
    void present_race(const Scoreline::Race& race, int turn, const Rivals& rivals);
    Label* figure_;
    Label* meaning_;
    Label* turn_;
    Drawing* tokens_;
    Drawing* track_;
    Label* par_;
    Label* ghost_name_;
    Drawing* ghost_picture_;
    Panel* par_note_;
    Panel* ghost_note_;
};

} // namespace parlour::ui
