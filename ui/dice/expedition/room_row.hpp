#pragma once

#include "ui/dice/expedition/expedition_words.hpp"

namespace parlour::ui {

/// The eight rooms in a row: what each has paid or cost, and which is next.
class RoomRow : public Item {
    Q_OBJECT

public:
    RoomRow() { keep_quiet(); }

    QString caption() const override;
    void present(const SoloGame& game, const dice::Expedition& expedition);
    QString tip_at(QPointF point) const override;
    /// Where the stops stand close, their names take two lines.
    qreal natural_height(qreal width) const override {
        return 84 + (line_height(19) * (width < 1100 ? 2 : 1));
    }

protected:
    void draw(QPainter& painter) const override;

private:
    struct Stop {
        Rule card;
        int hue = 0;
        bool forks = false;
        bool has_opponent = false;
        bool rich = false;
        int points = 0;
        int lives_lost = 0;
    };

    QPointF centre_of(int index) const;
    void draw_stop(QPainter& painter, int index) const;

    std::vector<Stop> stops_;
    /// From 0. Once the expedition is finished, it is past the last.
    int reached_ = 0;
};

} // namespace parlour::ui
