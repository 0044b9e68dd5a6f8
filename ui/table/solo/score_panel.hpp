#pragma once

#include "ui/table/solo/solo_game.hpp"

namespace parlour::ui {

/// How the round stands, and the tokens left.
class ScorePanel : public Item {
public:
    using Item::Item;

    QString caption() const override { return score_.figure + ' ' + score_.meaning + ". " + score_.turn; }
    void present(Scoreline score, int tokens);

protected:
    void draw(QPainter& painter) const override;

private:
    Scoreline score_;
    int tokens_ = 0;
};

} // namespace parlour::ui
