#include "ui/dice/odds_graph.hpp"

#include "ui/dice/odds_words.hpp"

#include <cmath>

namespace parlour::ui {

OddsGraph::OddsGraph(dice::Goal goal, const dice::History& history, const dice::Review& review, Chosen chosen)
    : goal_(goal), history_(history), review_(review), chosen_(std::move(chosen)) {
    setObjectName("graph");
    if (goal != dice::Goal::win) {
        const auto [worst, best] = std::ranges::minmax(review.steps, {}, &dice::Review::Step::outlook);
        lowest_ = std::floor(worst.outlook) - 1;
        highest_ = std::ceil(best.outlook);
    }
}

void OddsGraph::choose(std::size_t step) {
    step_ = std::min(step, review_.steps.size() - 1);
    update();
    chosen_(step_);
}

bool OddsGraph::step(int direction) {
    choose(direction > 0 ? step_ + 1 : std::max<std::size_t>(step_, 1) - 1);
    return true;
}

void OddsGraph::clicked(QPointF at) {
    const qreal share = std::max(0.0, (at.x() - plot().left()) / plot().width());
    choose(static_cast<std::size_t>(std::lround(share * static_cast<qreal>(review_.steps.size() - 1))));
}

QPointF OddsGraph::point(std::size_t step, double outlook) const {
    const auto last = static_cast<qreal>(std::max<std::size_t>(review_.steps.size(), 2) - 1);
    return {plot().left() + (plot().width() * static_cast<qreal>(step) / last),
            plot().bottom() - (plot().height() * (outlook - lowest_) / (highest_ - lowest_))};
}

void OddsGraph::draw_axes(QPainter& painter) const {
    for (const qreal share : {0.0, 0.5, 1.0}) {
        const double level = between(lowest_, highest_, share);
        const qreal y = point(0, level).y();
        painter.fillRect(QRectF(plot().left(), y - 0.75, plot().width(), 1.5), theme::card_shade.darker(112));
        draw_line(painter, {6, y - 15, plot().left() - 18, 30},
                  goal_ == dice::Goal::win ? with_percent_sign(QString::number(level * 100))
                                           : worth(goal_, level),
                  {18, theme::soft_ink, false, right});
    }
    draw_line(painter, {6, plot().bottom() + 11, plot().left() - 18, 30}, tr("Turn"),
              {18, theme::soft_ink, true, right});
    qreal free_from = 0;
    for (std::size_t step = 1; step < history_.moments.size(); ++step) {
        const int turn = history_.moments[step].turns;
        if (const qreal x = point(step).x(); turn > history_.moments[step - 1].turns && x >= free_from) {
            draw_line(painter, {x - 22, plot().bottom() + 11, 44, 30}, QString::number(turn),
                      {18, theme::soft_ink});
            free_from = x + 36;
        }
    }
}

void OddsGraph::draw(QPainter& painter) const {
    fill_rounded(painter, box(), 14, theme::faded(theme::card_shade, 0.45));
    draw_axes(painter);
    QPolygonF line;
    for (std::size_t step = 0; step < review_.steps.size(); ++step) {
        line << point(step);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::faded(theme::green, 0.14));
    painter.drawPolygon(QPolygonF(line) << plot().bottomRight() << plot().bottomLeft());
    fill_rounded(painter, {point(step_).x() - 2, plot().top() - 10, 4, plot().height() + 18}, 2,
                 theme::brass);
    painter.setPen(QPen(theme::green, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(line);
    const qreal dot = std::min(4.5, plot().width() / static_cast<qreal>(line.size()) / 3);
    for (std::size_t step = 0; step < review_.steps.size(); ++step) {
        const dice::Review::Step& taken = review_.steps[step];
        if (taken.cost > 1e-9) {
            painter.setPen(QPen(theme::red, 5, Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(point(step), point(step, std::max(lowest_, taken.outlook - taken.cost)));
        }
        fill_disc(painter, point(step), dot, theme::green);
    }
    if (review_.costliest) {
        outline_rounded(painter, square_at(point(*review_.costliest), 26), 13, QPen(theme::red, 3));
    }
    fill_disc(painter, point(step_), 8.5, theme::ink);
    fill_disc(painter, point(step_), 6.5, theme::brass);
    draw_focus(painter, 14);
}

} // namespace parlour::ui
