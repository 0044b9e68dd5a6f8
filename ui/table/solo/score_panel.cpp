#include "ui/table/solo/score_panel.hpp"

namespace parlour::ui {

void ScorePanel::present(Scoreline score, int tokens) {
    score_ = std::move(score);
    tokens_ = tokens;
    update();
}

void ScorePanel::draw(QPainter& painter) const {
    const qreal width = box().width();
    draw_well(painter, box());
    const qreal figure = text_width(score_.figure, 56, true) + 2;
    draw_line(painter, {20, 4, figure, 68}, score_.figure, {56, theme::chalk, true, left});
    draw_line(painter, {figure + 32, 12, width - figure - 48, 28}, score_.meaning,
              {23, theme::chalk, true, left});
    draw_line(painter, {figure + 32, 39, width - figure - (tokens_ > 0 ? 150 : 48), 28}, score_.turn,
              {20, theme::on_felt, false, left});
    draw_gauge(painter, {20, box().height() - 24, width - 40, 11}, score_.share, score_.colour);
    const qreal pitch = tokens_ > 3 ? 64.0 / (tokens_ - 1) : 32;
    for (int token = 0; token < tokens_; ++token) {
        draw_art(painter, "shell/art/token", {width - 50 - (token * pitch), 41, 31, 31});
    }
}

} // namespace parlour::ui
