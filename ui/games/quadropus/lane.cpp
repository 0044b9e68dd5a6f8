#include "ui/games/quadropus/lane.hpp"

#include "ui/games/quadropus/words.hpp"

namespace parlour::ui::quadropus {

Lane::Lane(std::size_t hand) : hand_(hand) {
    setToolTip(tr("Right and left are each team’s own, so these two hands are diagonally opposite."));
}

QString Lane::heading() const {
    return winner_ ? tr("%1: %2 wins").arg(hand_name(hand_), name_of(*winner_)) : hand_name(hand_);
}

QString Lane::caption() const {
    return verdict_.isEmpty() ? heading() : heading() + ". " + verdict_;
}

void Lane::clear() {
    verdict_.clear();
    winner_.reset();
    lit_ = false;
    update();
}

void Lane::judge(rules::Chart chart, Symbol red, Symbol green, bool may_swap) {
    clear();
    lit_ = may_swap && red == green;
    verdict_ = lit_ ? tr("Tie: you may swap") : verdict(chart, red, green);
    if (rules::beats(chart, red, green) || rules::beats(chart, green, red)) {
        winner_ = rules::beats(chart, red, green) ? Team::red : Team::green;
    }
}

void Lane::draw(QPainter& painter) const {
    const qreal middle = box().center().y();
    const QRectF plaque = box().adjusted(36, 3, -36, -3);
    const qreal figure = std::min(plaque.height() - 16, 70.0);
    const QRectF map(plaque.left() + 12, middle - (figure / 2), figure, figure);
    const QRectF words = plaque.adjusted(figure + 20, 2, -10, -2);
    if (verdict_.isEmpty()) {
        painter.setPen(QPen(theme::faded(theme::chalk, 0.35), 3, Qt::DotLine, Qt::RoundCap));
        painter.drawLine(QPointF(0, middle), QPointF(plaque.left(), middle));
        painter.drawLine(QPointF(plaque.right(), middle), QPointF(box().right(), middle));
        draw_well(painter, plaque);
        draw_hand_map(painter, map, hand_, theme::chalk);
        draw_line(painter, words, heading(), {32, theme::on_felt, true});
        return;
    }
    const QColor ground =
        winner_ ? pale_colour_of(*winner_) : (lit_ ? theme::pale_yellow : theme::card_shade);
    const QColor line = winner_ ? colour_of(*winner_).lighter(135) : (lit_ ? theme::brass : theme::on_felt);
    painter.setPen(QPen(line, 8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawLine(QPointF(6, middle), QPointF(box().right() - 6, middle));
    if (winner_) {
        // The blow lands on the loser.
        const qreal tip = winner_ == Team::red ? box().right() - 6 : 6;
        const qreal back = tip + (winner_ == Team::red ? -18 : 18);
        painter.drawPolyline(QPolygonF({{back, middle - 16}, {tip, middle}, {back, middle + 16}}));
    }
    draw_card(painter, plaque, 16, ground);
    draw_hand_map(painter, map, hand_, theme::ink);
    draw_line(painter, words.adjusted(0, 0, 0, -words.height() * 0.58), heading(), {20, theme::ink});
    draw_line(painter, words.adjusted(0, words.height() * 0.36, 0, 0), verdict_, {30, theme::ink, true});
}

} // namespace parlour::ui::quadropus
