#include "ui/kit/sheet.hpp"

#include <QGraphicsSceneMouseEvent>

namespace parlour::ui {

Sheet::Sheet(Screen& screen, const QString& title, QSizeF size)
    : screen_(screen), size_(size), page_(new Panel([](QPainter& painter, const QRectF& box) {
          draw_card(painter, box, 22);
          outline_rounded(painter, inset(box, 10), 14, QPen(theme::card_shade, 2));
      })),
      title_(new Label(title, {34, theme::ink, true, left})) {
    page_->setParentItem(this);
    setCacheMode(NoCache);
    page_->setCacheMode(NoCache);
    setZValue(theme::sheet_layer);
    setAcceptedMouseButtons(Qt::AllButtons);
    setAcceptHoverEvents(true);
    setCursor(Qt::ArrowCursor);
}

void Sheet::lay(const Box& contents) {
    auto* closer = new Button(Button::on_card, tr("Close"), Qt::Key_Escape, [this] { close(); });
    const Box buttons = foot_buttons_.empty()
                            ? Box(nullptr)
                            : flow(foot_buttons_).spaced(10).aligned(Qt::AlignLeft | Qt::AlignVCenter);
    const Box foot = either(
        {row({buttons, foot_note_, main_button_}), column({buttons, row({foot_note_, main_button_})})});
    page_->lay(column({row({Box(title_).fill(), Box(closer).aligned(Qt::AlignTop)}), contents.fill(), foot})
                   .spaced(14)
                   .padded(32, 24));
}

void Sheet::arrange() {
    const QRectF room = inset(box(), 12);
    const qreal width = std::min(size_.width() * text_scale(), room.width());
    // What it loses across, it takes down the screen.
    const qreal height = size_.height() > 0
                             ? size_.height() * text_scale() * std::max(1.0, size_.width() / width)
                             : page_->natural_height(width);
    Box(page_).at_most(width, height).place(room);
}

void Sheet::offer_focus(Control* control) {
    if (first_focus_.isNull()) {
        first_focus_ = control;
    }
}

Button* Sheet::add_main_button(const QString& text, Callback action) {
    auto* button =
        new Button(Button::brass, text, Qt::Key_Space, action ? std::move(action) : [this] { close(); });
    main_button_ = Box(button->sized(25)).at_least(240).aligned(Qt::AlignVCenter);
    return button;
}

Button* Sheet::add_foot_button(const QString& text, int key, Callback action) {
    auto* button = new Button(Button::on_card, text, key, std::move(action));
    foot_buttons_.emplace_back(button);
    return button;
}

Label* Sheet::add_foot_note(const QString& text, const QColor& colour) {
    auto* note = new Label(text, {19, colour, false, left});
    foot_note_ = Box(note).fill().at_least(300);
    return note;
}

void Sheet::draw(QPainter& painter) const {
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(boundingRect(), theme::shadow(0.55));
}

void Sheet::mousePressEvent(QGraphicsSceneMouseEvent* event) {
    // The second half of a double click on the button that opened the sheet must not close it.
    if (event->type() == QEvent::GraphicsSceneMousePress &&
        !page_->box().contains(page_->mapFromParent(event->pos()))) {
        close();
    }
}

} // namespace parlour::ui
