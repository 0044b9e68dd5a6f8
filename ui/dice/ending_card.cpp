#include "ui/dice/ending_card.hpp"

#include "ui/kit/durations.hpp"

namespace parlour::ui {

EndingCard::EndingCard()
    : Panel([this](QPainter& painter, const QRectF& box) { draw_ground(painter, box); }),
      confetti_(new Confetti) {
    setZValue(theme::card_layer);
    hide();
}

Box EndingCard::overlay() {
    return stack({Box(this).wide(424 * text_scale()).aligned(Qt::AlignVCenter), confetti_});
}

void EndingCard::fill(const Box& contents) {
    replace(contents.spaced(6).padded(26, 22));
}

void EndingCard::bring_in(bool won, Speed speed) {
    won_ = won;
    update();
    show();
    entrance_.during(duration::appear, [this](qreal progress) {
        setOpacity(std::min(1.0, 0.1 + (progress * 2)));
        // It rises, and does not grow: at each new scale its words would be drawn anew.
        setTransform(QTransform::fromTranslate(0, 90 * (1 - eased(progress, QEasingCurve::OutBack))));
    });
    entrance_.play(speed);
    if (won) {
        confetti_->burst(speed);
    }
}

void EndingCard::put_away() {
    entrance_.finish();
    confetti_->sweep_up();
    hide();
}

void EndingCard::draw_ground(QPainter& painter, const QRectF& box) const {
    const QPointF lamp(box.center().x(), 88);
    draw_card(painter, box, 36);
    outline_rounded(painter, inset(box, 9), 28, QPen(won_ ? theme::brass : theme::card_shade, 3));
    QRadialGradient glow(lamp, 130);
    glow.setStops({{0, won_ ? theme::pale_yellow : theme::card_shade}, {1, theme::card}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(glow);
    painter.drawEllipse(lamp, 160, 74);
}

} // namespace parlour::ui
