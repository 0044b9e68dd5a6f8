#pragma once

#include "ui/kit/item.hpp"

#include <QAccessible>

namespace parlour::ui {

using Callback = std::function<void()>;

/// An item that answers to the mouse, to its own key, and to Enter while it has the focus.
class Control : public Item {
    Q_OBJECT

public:
    explicit Control(int key = 0, Callback action = {});

    int key() const { return key_; }
    void set_key(int key) { set_measured(key_, key); }
    /// The key as it is printed on the control.
    QString key_legend() const;
    /// For a key that the screen routes itself, by its place on the keyboard.
    void set_key_legend(const QString& legend) { set_measured(key_legend_, legend); }
    bool focused() const { return focused_; }
    virtual void set_focused(bool focused) { set_drawn(focused_, focused); }

    virtual void activate();
    /// Left or right while it has the focus. Says whether it had a use for that.
    virtual bool step(int) { return false; }

    /// What it is to a screen reader.
    virtual QAccessible::Role role() const { return QAccessible::Button; }
    /// For a radio button or a check box.
    virtual bool checked() const { return false; }
    /// The object that stands for it in a screen reader's view.
    virtual QObject* accessible_object() { return this; }

protected:
    bool hovered() const { return hovered_ && isEnabled(); }
    bool pressed() const { return pressed_; }
    void draw_focus(QPainter& painter, qreal radius) const;
    virtual void clicked(QPointF) { activate(); }

    void hoverEnterEvent(QGraphicsSceneHoverEvent*) override { set_drawn(hovered_, true); }
    void hoverLeaveEvent(QGraphicsSceneHoverEvent*) override { set_drawn(hovered_, false); }
    void mousePressEvent(QGraphicsSceneMouseEvent*) override { set_drawn(pressed_, true); }
    void mouseReleaseEvent(QGraphicsSceneMouseEvent* event) override;

private:
    int key_;
    QString key_legend_;
    Callback action_;
    bool focused_ = false;
    bool hovered_ = false;
    bool pressed_ = false;
};

/// A key as it is printed on a button.
QString key_name(int key);

} // namespace parlour::ui
