#pragma once

#include "ui/kit/control.hpp"
#include "ui/kit/panel.hpp"

namespace parlour::ui {

/// A control that is only a caption and a picture.
class DrawnControl : public Arranging<Control> {
public:
    using Look = std::function<void(QPainter&, const QRectF& box, const DrawnControl& self)>;
    using Control::hovered;

    /// `radius` is that of its corners, which the mark of the focus follows.
    DrawnControl(QString caption, qreal radius, Look look, Callback action)
        : Arranging(0, std::move(action)), caption_(std::move(caption)), radius_(radius),
          look_(std::move(look)) {}
    /// Makes it a radio button or a check box.
    DrawnControl* checkable(QAccessible::Role role, std::function<bool()> checked) {
        role_ = role;
        checked_ = std::move(checked);
        return this;
    }
    void set_caption(const QString& caption) {
        if (std::exchange(caption_, caption) != caption) {
            update();
        }
    }
    /// Its action may change what it shows.
    void activate() override {
        update();
        Control::activate();
    }
    QString caption() const override { return caption_; }
    QAccessible::Role role() const override { return role_; }
    bool checked() const override { return checked_ && checked_(); }

protected:
    void draw(QPainter& painter) const override {
        look_(painter, box(), *this);
        draw_focus(painter, radius_);
    }

private:
    QString caption_;
    qreal radius_;
    Look look_;
    QAccessible::Role role_ = QAccessible::Button;
    std::function<bool()> checked_;
};

} // namespace parlour::ui
