#include "ui/solo/score_panel.hpp"

namespace parlour::ui {

ScorePanel::ScorePanel()
    : Panel([](QPainter& painter, const QRectF& box) { draw_well(painter, box); }),
      figure_((new Label({}, {50, theme::chalk, true, left}))->on_one_line()),
      meaning_(new Label({}, {21, theme::chalk, true, left})),
      turn_((new Label({}, {19, theme::on_felt, false, left}))->on_one_line()), tokens_(new Drawing),
      gauge_(new Drawing) {
    for (Label* label : {figure_, meaning_, turn_}) {
        label->keep_quiet();
    }
    lay(column({row({figure_, column({meaning_, row({Box(turn_).fill(), Box(tokens_).wide(96)}).spaced(0)})
                                  .spaced(0)
                                  .fill()}),
                Box(gauge_).tall(11)})
            .spaced(2)
            .padded(18, 10));
}

void ScorePanel::present(const Scoreline& score, int tokens) {
    figure_->set_text(score.figure);
    meaning_->set_text(score.meaning);
    turn_->set_text(score.turn);
    gauge_->redraw([score](QPainter& painter, const QRectF& box) {
        draw_gauge(painter, box, score.share, score.colour);
    });
    tokens_->setVisible(tokens > 0);
    tokens_->redraw([tokens](QPainter& painter, const QRectF& box) {
        const qreal pitch = tokens > 3 ? 64.0 / (tokens - 1) : 32;
        for (int token = 0; token < tokens; ++token) {
            draw_art(painter, "shell/art/token",
                     square_at({box.right() - 15 - (token * pitch), box.center().y()}, 29));
        }
    });
}

} // namespace parlour::ui
