#pragma once

#include "ui/table/confetti.hpp"
#include "ui/table/solo/solo_game.hpp"

namespace parlour::ui {

/// How a round ended, in the middle of the board.
class EndingCard : public Item {
    Q_OBJECT

public:
    EndingCard(QGraphicsItem* parent, QPointF centre);

    QString caption() const override {
        return ending_.headline + ' ' + ending_.detail + ' ' + footnote_ +
               (stars_ ? ' ' + tr("%1 of 3 stars").arg(*stars_) : QString());
    }
    void present(Ending ending, const QString& footnote, bool won, Speed speed);
    /// On a stage of the tour.
    void set_stars(std::optional<int> stars);
    void put_away();

protected:
    void draw(QPainter& painter) const override;

private:
    Ending ending_;
    QString footnote_;
    bool won_ = false;
    std::optional<int> stars_;
    Confetti* confetti_;
    Motion entrance_;
};

} // namespace parlour::ui
