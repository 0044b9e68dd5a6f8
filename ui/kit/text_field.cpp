#include "ui/kit/text_field.hpp"

#include "ui/kit/screen.hpp"

#include <QGraphicsProxyWidget>
#include <QLineEdit>
#include <QPointer>

namespace parlour::ui {

TextField::TextField(const QString& text, const QString& placeholder, int longest, Changed changed)
    : edit_(new QLineEdit), proxy_(new QGraphicsProxyWidget(this)) {
    // Before anything else, as a screen reader's view of it is made at its first change, and kept.
    edit_->setProperty("field", QVariant::fromValue(this));
    edit_->setText(text);
    QPalette palette = edit_->palette();
    palette.setColor(QPalette::Base, Qt::transparent);
    palette.setColor(QPalette::Window, Qt::transparent);
    palette.setColor(QPalette::Text, theme::ink);
    palette.setColor(QPalette::PlaceholderText, theme::soft_ink);
    edit_->setPalette(palette);
    edit_->setAttribute(Qt::WA_TranslucentBackground);
    edit_->setContextMenuPolicy(Qt::NoContextMenu);
    edit_->setFrame(false);
    edit_->setFont(typeface(enlarged(22)));
    edit_->setMaxLength(longest);
    edit_->setCursorPosition(0);
    edit_->setPlaceholderText(placeholder);
    edit_->installEventFilter(this);
    proxy_->setWidget(edit_);
    connect(edit_, &QLineEdit::textEdited, this, std::move(changed));
}

QString TextField::caption() const {
    return edit_->text().isEmpty() ? edit_->placeholderText() : edit_->text();
}

void TextField::set_text(const QString& text) {
    if (text != edit_->text()) {
        edit_->setText(text);
    }
}

void TextField::arrange() {
    proxy_->setGeometry(box().adjusted(10, 2, -10, -2));
}

QObject* TextField::accessible_object() {
    return edit_;
}

TextField* TextField::holding(const QObject* edit) {
    const auto* widget = qobject_cast<const QLineEdit*>(edit);
    return widget == nullptr ? nullptr : widget->property("field").value<TextField*>();
}

void TextField::set_focused(bool focused) {
    Control::set_focused(focused);
    if (focused) {
        proxy_->setFocus(Qt::TabFocusReason);
    } else {
        proxy_->clearFocus();
    }
}

void TextField::take_focus(bool taken) {
    if (auto* screen = qobject_cast<Screen*>(scene()); screen != nullptr && taken != focused()) {
        screen->focus(taken ? this : nullptr);
    }
}

void TextField::activate() {
    const bool leaving = focused();
    take_focus(!leaving);
    if (const Callback next = next_; leaving && next) {
        const QPointer<QLineEdit> edit = edit_;
        const int cursor = edit->cursorPosition();
        next();
        // If the text was refused and the keys came back, typing goes on where it stopped.
        if (edit && holding(edit)->focused()) {
            edit->setCursorPosition(cursor);
        }
    }
}

void TextField::clicked(QPointF) {
    take_focus(true);
}

bool TextField::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress) {
        take_focus(true);
    }
    return false;
}

void TextField::draw(QPainter& painter) const {
    fill_rounded(painter, box(), 10, Qt::white);
    outline_rounded(painter, box(), 10, QPen(theme::card_shade.darker(115), 1.5));
    draw_focus(painter, 10);
}

} // namespace parlour::ui
