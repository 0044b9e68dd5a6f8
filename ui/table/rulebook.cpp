#include "ui/table/rulebook.hpp"

#include <QKeyEvent>

namespace parlour::ui {

Artist key_picture(int key) {
    return [key](QPainter& painter, const QRectF& box) {
        const qreal width = std::min(box.width(), keycap_width(key_name(key), 40));
        draw_keycap(painter, {box.center().x() - (width / 2), box.center().y() - 20, width, 40},
                    key_name(key), theme::ink);
    };
}

RulebookSheet::RulebookSheet(Screen& screen, Rulebook book)
    : Sheet(screen, {}, {1180, 750}), book_(std::move(book)), contents_(new Group(page())),
      back_(add_foot_button(tr("Back"), Qt::Key_Left, [this] { turn_to(page_number_ - 1); })),
      next_(add_main_button({}, [this] { turn_to(page_number_ + 1); })) {
    turn_to(0);
}

bool RulebookSheet::take_key(const QKeyEvent& event) {
    if (event.key() == Qt::Key_F1) {
        screen().close_sheet();
    } else if (event.key() == Qt::Key_Right) {
        turn_to(std::min(page_number_ + 1, static_cast<int>(book_.size()) - 1));
    } else {
        return false;
    }
    return true;
}

void RulebookSheet::turn_to(int page_number) {
    if (page_number == std::ssize(book_)) {
        screen().close_sheet();
        return;
    }
    page_number_ = page_number;
    const RulePage& shown = book_[static_cast<std::size_t>(page_number)];
    set_title(shown.title);
    back_->setVisible(page_number > 0);
    next_->set_text(page_number + 1 < std::ssize(book_) ? tr("Next page") : tr("Got it"));

    contents_->clear();
    new Label(contents_, {margin, 78, inner_width(), 60}, shown.lead, {23, theme::soft_ink, false, top_left});
    new Label(contents_, {440, 672, 300, 44}, tr("Page %1 of %2").arg(page_number + 1).arg(book_.size()),
              {18, theme::soft_ink});
    const auto rows = static_cast<int>((shown.rules.size() + 1) / 2);
    const QSizeF cell(inner_width() / 2, 504.0 / rows);
    const qreal picture = std::min(116.0, cell.height() - 34);
    int index = 0;
    for (const Rule& rule : shown.rules) {
        const int row = index / 2;
        const QPointF corner(margin + ((index++ % 2) * cell.width()), 160 + (row * cell.height()));
        const QRectF words(corner + QPointF(picture + 18, 0), QSizeF(cell.width() - picture - 40, 30));
        new Drawing(contents_, {corner + QPointF(0, 4), QSizeF(picture, picture)}, rule.picture);
        new Label(contents_, words, rule.heading, {24, theme::ink, true, left});
        new Label(contents_, {words.bottomLeft(), QSizeF(words.width(), cell.height() - 40)}, rule.text,
                  {20, theme::ink, false, top_left});
    }
}

} // namespace parlour::ui
