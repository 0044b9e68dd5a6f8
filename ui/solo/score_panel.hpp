#pragma once

#include "ui/solo/solo_game.hpp"

namespace parlour::ui {

/// How the round stands, and the tokens left.
class ScorePanel : public Panel {
public:
    ScorePanel();

    QString caption() const override {
        return figure_->caption() + ' ' + meaning_->caption() + ". " + turn_->caption();
    }
    void present(const Scoreline& score, int tokens);

private:
    Label* figure_;
    Label* meaning_;
    Label* turn_;
    Drawing* tokens_;
    Drawing* gauge_;
};

} // namespace parlour::ui
