#include "ui/solo/ending_card.hpp"

#include "ui/kit/durations.hpp"

namespace parlour::ui {

EndingCard::EndingCard()
    : Panel([this](QPainter& painter, const QRectF& box) { draw_ground(painter, box); }),
      picture_(new Drawing), stars_(new Stars(0)),
      headline_((new Label({}, {44, theme::ink, true}))->on_one_line()), detail_(new Label({}, {23})),
      footnote_(new Label({}, {18, theme::soft_ink})), confetti_(new Confetti) {
    setZValue(theme::card_layer);
    lay(column({Box(picture_).fill().at_least(0, 100), Box(stars_).wide(168).tall(52), headline_, detail_,
                footnote_})
            .spaced(4)
            .padded(26, 20));
    hide();
}

Box EndingCard::overlay() {
    return stack({Box(this)
                      .wide(372 * text_scale())
                      .at_least(372 * text_scale(), 345 * text_scale())
                      .aligned(Qt::AlignVCenter),
                  confetti_});
}

void EndingCard::present(const Ending& ending, const QString& footnote, bool won, Speed speed) {
    won_ = won;
    picture_->redraw(ending.picture);
    headline_->set_text(ending.headline);
    headline_->set_emphasis(won ? theme::green : theme::red, true);
    detail_->set_text(ending.detail);
    footnote_->set_text(footnote);
    update();
    show();
    entrance_.during(duration::appear, [this](qreal progress) {
        setTransformOriginPoint(box().center());
        setOpacity(std::min(1.0, 0.1 + (progress * 2)));
        setScale(between(0.7, 1.0, eased(progress, QEasingCurve::OutBack)));
    });
    entrance_.play(speed);
    if (won) {
        confetti_->burst(speed);
    }
}

void EndingCard::set_stars(std::optional<int> stars) {
    stars_->setVisible(stars.has_value());
    stars_->set_earned(stars.value_or(0));
}

void EndingCard::put_away() {
    entrance_.finish();
    confetti_->sweep_up();
    hide();
}

void EndingCard::draw_ground(QPainter& painter, const QRectF& box) const {
    const QPointF lamp(box.center().x(), 100);
    draw_card(painter, box, 36);
    outline_rounded(painter, inset(box, 9), 28, QPen(won_ ? theme::brass : theme::card_shade, 3));
    QRadialGradient glow(lamp, 130);
    glow.setStops({{0, won_ ? theme::pale_yellow : theme::card_shade}, {1, theme::card}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(glow);
    painter.drawEllipse(lamp, 160, 86);
}

} // namespace parlour::ui
