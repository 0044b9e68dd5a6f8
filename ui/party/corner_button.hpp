#pragma once

#include "ui/kit/control.hpp"

#include <QWidget>

namespace parlour::ui {

class Speaker;

/// A small picture button for what every screen has. Their keys are F-keys, which on a laptop are often
/// media keys.
class CornerButton : public Control {
    Q_OBJECT

public:
    qreal natural_width() const override { return 44 * text_scale(); }

    QString tip_at(QPointF /*point*/) const override { return caption() + " (" + key_legend() + ')'; }

protected:
    using Control::Control;

    /// Draws the picture with the painter's pen, within 12 units of the origin.
    virtual void draw_picture(QPainter& painter) const = 0;
    void draw(QPainter& painter) const final;
};

class MuteButton : public CornerButton {
    Q_OBJECT

public:
    explicit MuteButton(Speaker& speaker);
    QString caption() const override;

protected:
    void draw_picture(QPainter& painter) const override;

private:
    Speaker& speaker_;
};

class FullScreenButton : public CornerButton {
    Q_OBJECT

public:
    FullScreenButton();
    QString caption() const override;

protected:
    void draw_picture(QPainter& painter) const override;

private:
    QWidget* shown_in() const;
    bool is_full_screen() const { return shown_in() != nullptr && shown_in()->isFullScreen(); }
};

} // namespace parlour::ui
