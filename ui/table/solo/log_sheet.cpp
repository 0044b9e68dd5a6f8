#include "ui/table/solo/log_sheet.hpp"

#include <QGraphicsSceneWheelEvent>

namespace parlour::ui {
namespace {

constexpr int log_rows = 10;
constexpr qreal log_pitch = 54;

} // namespace

LogSheet::LogSheet(Screen& screen, const SoloGame& game)
    : Sheet(screen, tr("The throws so far"), {1100, 730}), lines_(game.log()), look_(game.dice_look()),
      first_(static_cast<int>(lines_.size())), rows_(new Group(page())),
      earlier_(add_foot_button(tr("Earlier"), Qt::Key_Up, [this] { scroll(-log_rows); })),
      later_(add_foot_button(tr("Later"), Qt::Key_Down, [this] { scroll(log_rows); })) {
    const Standing standing = game.standing();
    new Label(page(), {320, 652, 430, 44},
              standing.over() ? tr("Seed %1").arg(standing.seed)
                              : tr("The seed is shown once the round is over."),
              {19, theme::soft_ink});
    add_main_button(tr("Back to the game"), [&screen] { screen.close_sheet(); });
    if (lines_.empty()) {
        new Label(page(), {margin, 300, inner_width(), 60}, tr("Nothing has been thrown yet."),
                  {26, theme::soft_ink});
    }
    scroll(0);
}

void LogSheet::wheelEvent(QGraphicsSceneWheelEvent* event) {
    if (event->delta() != 0) {
        scroll(event->delta() > 0 ? -1 : 1);
    }
}

void LogSheet::scroll(int lines) {
    const auto count = static_cast<int>(lines_.size());
    first_ = std::clamp(first_ + lines, 0, std::max(0, count - log_rows));
    earlier_->setEnabled(first_ > 0);
    later_->setEnabled(first_ + log_rows < count);
    rows_->clear();
    for (int index = first_; index < std::min(count, first_ + log_rows); ++index) {
        const LogLine& line = lines_[static_cast<std::size_t>(index)];
        const QRectF row(margin, top + ((index - first_) * log_pitch), inner_width(), log_pitch - 4);
        new Drawing(rows_, row, [this, line, index](QPainter& painter, const QRectF& box) {
            fill_rounded(painter, box, 10, theme::faded(theme::card_shade, index % 2 == 0 ? 0.7 : 0.3));
            draw_line(painter, {14, 0, 86, box.height()}, tr("Turn %1").arg(line.turn),
                      {20, theme::soft_ink, true, left});
            draw_die_face(painter, {106, 6, 38, 38}, look_[0], line.dice[0]);
            draw_die_face(painter, {152, 6, 38, 38}, look_[1], line.dice[1]);
        });
        new Label(rows_, row.adjusted(208, 0, -10, 0), line.story, {20, theme::ink, false, left});
    }
}

} // namespace parlour::ui
