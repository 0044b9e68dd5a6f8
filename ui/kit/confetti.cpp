#include "ui/kit/confetti.hpp"

#include "engine/random.hpp"
#include "ui/kit/durations.hpp"

#include <numbers>

namespace parlour::ui {

Confetti::Confetti() {
    setCacheMode(NoCache);
    setZValue(theme::confetti_layer);
    hide();
}

void Confetti::burst(Speed speed) {
    sweep_up();
    motion_.during(duration::confetti, [this](qreal age) {
        age_ = age;
        setVisible(age < 1);
        update();
    });
    motion_.play(speed == Speed::instant ? speed : Speed::normal);
}

void Confetti::draw(QPainter& painter) const {
    const std::array colours{theme::brass, theme::card,       theme::pale_red,
                             theme::focus, theme::pale_green, theme::red};
    const qreal spread = eased(std::min(1.0, age_ * 1.8), QEasingCurve::OutCubic);
    const QTransform base = painter.transform();
    painter.setOpacity(std::min(1.0, (1 - age_) * 4));
    Random random(3, Stream::lots, 0);
    for (std::size_t scrap = 0; scrap < 130; ++scrap) {
        const qreal angle = random.fraction() * 2 * std::numbers::pi;
        const qreal reach = (0.35 + (0.65 * random.fraction())) * spread / 2;
        const qreal spin = ((random.fraction() * 18) + 4) * age_;
        const QPointF at =
            box().center() +
            QPointF(std::cos(angle) * reach * box().width(),
                    (std::sin(angle) * reach * 0.7 - 0.12 * spread + 0.27 * age_ * age_) * box().height());
        painter.setTransform(QTransform()
                                 .translate(at.x(), at.y())
                                 .rotateRadians(angle + spin)
                                 .scale(1, std::cos(spin * 1.7)) *
                             base);
        painter.fillRect(QRectF(-7, -4.5, 14, 9), colours[scrap % colours.size()]);
    }
}

} // namespace parlour::ui
