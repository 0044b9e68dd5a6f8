#include "ui/table/sheet.hpp"

#include <QGraphicsSceneMouseEvent>

namespace parlour::ui {
namespace {

/// Far enough to shade a window of any shape.
constexpr qreal shade_reach = 4000;

QRectF centred_on_stage(QSizeF size) {
    QRectF box({}, size);
    box.moveCenter(theme::stage.center());
    return box.translated(shade_reach, shade_reach);
}

} // namespace

Sheet::Sheet(Screen& screen, const QString& title, QSizeF size)
    : Item(nullptr, inset(theme::stage, -shade_reach)), screen_(screen),
      page_(new Drawing(this, centred_on_stage(size),
                        [](QPainter& painter, const QRectF& box) {
                            draw_card(painter, box, 22);
                            outline_rounded(painter, inset(box, 10), 14, QPen(theme::card_shade, 2));
                        })),
      title_(new Label(page_, {margin, 24, size.width() - 220, 48}, title, {36, theme::ink, true, left})) {
    setCacheMode(NoCache);
    page_->setCacheMode(NoCache);
    setZValue(theme::sheet_layer);
    setAcceptedMouseButtons(Qt::AllButtons);
    setAcceptHoverEvents(true);
    setCursor(Qt::ArrowCursor);
    new Button(page_, {size.width() - margin - 124, 28, 124, 42}, Button::on_card, tr("Close"),
               Qt::Key_Escape, [this] { screen_.close_sheet(); });
}

void Sheet::offer_focus(Control* control) {
    first_focus_ = first_focus_ == nullptr ? control : first_focus_;
}

Button* Sheet::add_main_button(const QString& text, Callback action) {
    const QRectF box = page_->box();
    return new Button(page_, {box.right() - margin - 290, box.bottom() - 84, 290, 58}, Button::brass, text,
                      Qt::Key_Space, std::move(action));
}

Button* Sheet::add_foot_button(const QString& text, int key, Callback action) {
    QRectF place(foot_used_, page_->box().bottom() - 78, 0, 44);
    auto* button = new Button(page_, place, Button::on_card, text, key, std::move(action));
    place.setWidth(button->natural_width());
    button->place(place);
    foot_used_ = place.right() + 10;
    return button;
}

void Sheet::draw(QPainter& painter) const {
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(box(), theme::shadow(0.55));
}

void Sheet::mousePressEvent(QGraphicsSceneMouseEvent* event) {
    // The second half of a double click on the button that opened the sheet must not close it.
    if (event->type() == QEvent::GraphicsSceneMousePress &&
        !page_->box().contains(page_->mapFromParent(event->pos()))) {
        screen_.close_sheet();
    }
}

} // namespace parlour::ui
