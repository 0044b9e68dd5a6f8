#include "ui/table/solo/ending_card.hpp"

#include "ui/table/durations.hpp"
#include "ui/table/solo/tour_sheet.hpp"

namespace parlour::ui {

EndingCard::EndingCard(QGraphicsItem* parent, QPointF centre)
    : Item(parent, {centre - QPointF(180, 170), QSizeF(360, 340)}),
      confetti_(new Confetti(parent, board_area)) {
    setZValue(theme::card_layer);
    setTransformOriginPoint(box().center());
    hide();
}

void EndingCard::present(Ending ending, const QString& footnote, bool won, Speed speed) {
    ending_ = std::move(ending);
    footnote_ = footnote;
    won_ = won;
    update();
    show();
    entrance_.during(duration::appear, [this](qreal progress) {
        setOpacity(std::min(1.0, 0.1 + (progress * 2)));
        setScale(between(0.7, 1.0, eased(progress, QEasingCurve::OutBack)));
    });
    entrance_.play(speed);
    if (won) {
        confetti_->burst(speed);
    }
}

void EndingCard::set_stars(std::optional<int> stars) {
    stars_ = stars;
    update();
}

void EndingCard::put_away() {
    entrance_.finish();
    confetti_->sweep_up();
    hide();
}

void EndingCard::draw(QPainter& painter) const {
    const qreal width = box().width();
    draw_card(painter, box(), 36);
    outline_rounded(painter, inset(box(), 9), 28, QPen(won_ ? theme::brass : theme::card_shade, 3));
    QRadialGradient glow(width / 2, 100, 130);
    glow.setStops({{0, won_ ? theme::pale_yellow : theme::card_shade}, {1, theme::card}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(glow);
    painter.drawEllipse(QPointF(width / 2, 100), 160, 86);
    ending_.picture(painter, {40, 20, width - 80, stars_ ? 100.0 : 150.0});
    if (stars_) {
        draw_stars(painter, {(width / 2) - 84, 120, 168, 56}, *stars_);
    }
    draw_line(painter, {20, 172, width - 40, 56}, ending_.headline,
              {46, won_ ? theme::green : theme::red, true});
    draw_text(painter, {28, 228, width - 56, 62}, ending_.detail, {23});
    draw_line(painter, {34, 296, width - 68, 28}, footnote_, {18, theme::soft_ink});
}

} // namespace parlour::ui
