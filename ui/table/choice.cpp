#include "ui/table/choice.hpp"

namespace parlour::ui {

Choice::Choice(QGraphicsItem* parent, const QRectF& place, QString question, QStringList answers, int index,
               Changed changed)
    : Control(parent, place, 0, {}), question_(std::move(question)), answers_(std::move(answers)),
      index_(index), changed_(std::move(changed)) {}

bool Choice::step(int direction) {
    const auto count = static_cast<int>(answers_.size());
    index_ = (index_ + direction + count) % count;
    update();
    // A copy, because the answer may lay the page out anew.
    const Changed changed = changed_;
    changed(index_);
    return true;
}

QRectF Choice::answer_box() const {
    return box().adjusted(question_.isEmpty() ? 0 : box().width() * 0.38, 0, 0, 0);
}

void Choice::clicked(QPointF at) {
    const QRectF answer = answer_box();
    step(at.x() >= answer.left() && at.x() < answer.left() + (answer.width() / 3) ? -1 : 1);
}

void Choice::draw(QPainter& painter) const {
    const QRectF answer = answer_box();
    const qreal side = answer.height();
    draw_line(painter, {8, 0, answer.left() - 20, side}, question_, {22, theme::ink, false, left});
    fill_rounded(painter, answer, 12, theme::card_shade.darker(hovered() ? 105 : 100));
    draw_line(painter, answer.adjusted(side, 0, -side, 0), answers_.value(index_), {22, theme::ink, true});
    for (const int way : {-1, 1}) {
        const QPointF centre = answer.center() + QPointF(way * (answer.width() - side) / 2, 0);
        fill_disc(painter, centre, side * 0.36, theme::walnut);
        painter.setPen(QPen(theme::card, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(
            QPolygonF({{-3.0 * way, -7}, {4.0 * way, 0}, {-3.0 * way, 7}}).translated(centre));
    }
    draw_focus(painter, 12);
}

} // namespace parlour::ui
