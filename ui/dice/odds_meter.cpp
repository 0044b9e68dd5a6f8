#include "ui/dice/odds_meter.hpp"

#include "ui/dice/odds_words.hpp"

namespace parlour::ui {

OddsMeter::OddsMeter() {
    setObjectName("meter");
}

void OddsMeter::present(const dice::SoloView& view) {
    chance_.reset();
    setToolTip(view.too_large ? too_large_for_odds()
                              : tr("The exact odds from here, if every choice is the best one."));
    if (const auto& solution = view.solution) {
        const double value = solution->value(view.round.moment());
        figure_ = worth(solution->goal(), value);
        meaning_ = tr("to go, on average");
        if (solution->goal() == dice::Goal::win) {
            chance_ = value;
            meaning_ = value > 0 ? tr("chance to win") : tr("cannot be won");
        }
    } else {
        figure_ = "…";
        meaning_ = view.too_large ? tr("too large for odds") : tr("working it out");
    }
    rearrange();
    update();
}

void OddsMeter::draw(QPainter& painter) const {
    const qreal width = box().width() - 24;
    draw_well(painter, box(), 14);
    const QRectF figure(12, chance_ ? 1 : 6, width, line_height(29));
    draw_line(painter, figure, figure_, {29, theme::chalk, true});
    draw_line(painter, {12, figure.bottom() - 2, width, line_height(18)}, meaning_, {18, theme::on_felt});
    if (chance_) {
        draw_gauge(painter, {12, box().bottom() - 14, width, 7}, *chance_, theme::pale_green);
    }
}

} // namespace parlour::ui
