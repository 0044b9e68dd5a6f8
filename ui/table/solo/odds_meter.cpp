#include "ui/table/solo/odds_meter.hpp"

#include "ui/table/solo/odds_words.hpp"

namespace parlour::ui {

OddsMeter::OddsMeter(QGraphicsItem* parent, const QRectF& place) : Item(parent, place) {
    setObjectName("meter");
}

void OddsMeter::present(const Analyst& analyst, const solo::Moment& now) {
    chance_.reset();
    setToolTip(analyst.gave_up() ? too_large_for_odds()
                                 : tr("The exact odds from here, if every choice is the best one."));
    if (const auto& solution = analyst.solution()) {
        const double value = solution->value(now);
        figure_ = worth(solution->goal(), value);
        meaning_ = tr("to go, on average");
        if (solution->goal() == solo::Goal::win) {
            chance_ = value;
            meaning_ = value > 0 ? tr("chance to win") : tr("cannot be won");
        }
    } else {
        figure_ = "…";
        meaning_ = analyst.gave_up() ? tr("too large for odds") : tr("working it out");
    }
    update();
}

void OddsMeter::draw(QPainter& painter) const {
    const qreal width = box().width() - 24;
    draw_well(painter, box(), 14);
    draw_line(painter, {12, chance_ ? 1.0 : 6.0, width, 36}, figure_, {29, theme::chalk, true});
    draw_line(painter, {12, chance_ ? 33.0 : 39.0, width, 24}, meaning_, {18, theme::on_felt});
    if (chance_) {
        draw_gauge(painter, {12, 60, width, 7}, *chance_, theme::pale_green);
    }
}

} // namespace parlour::ui
