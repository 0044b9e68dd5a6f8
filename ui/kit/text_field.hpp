#pragma once

#include "ui/kit/control.hpp"

class QGraphicsProxyWidget;
class QLineEdit;

namespace parlour::ui {

/// A line of text to type, on card stock. It is a real QLineEdit, for the sake of input methods.
class TextField : public Control {
    Q_OBJECT

public:
    using Changed = std::function<void(const QString&)>;

    TextField(const QString& text, const QString& placeholder, int longest, Changed changed);

    QString caption() const override;
    QAccessible::Role role() const override { return QAccessible::EditableText; }
    /// The line edit, because it is what reports typing.
    QObject* accessible_object() override;
    /// The field of a line edit, if it has one.
    static TextField* holding(const QObject* edit);
    /// Leaves the caret alone if the text is the same.
    void set_text(const QString& text);
    qreal natural_width() const override { return 200; }
    qreal natural_height(qreal /*width*/) const override { return line_height(22) + 20; }
    void arrange() override;
    void set_focused(bool focused) override;
    /// Enter ends the typing, so that Space is the next thing again.
    void activate() override;
    /// What Enter does after it has left the field.
    void set_next(Callback next) { next_ = std::move(next); }

protected:
    void draw(QPainter& painter) const override;
    void clicked(QPointF) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Callback next_;
    void take_focus(bool taken);

    QLineEdit* edit_;
    QGraphicsProxyWidget* proxy_;
};

} // namespace parlour::ui
