#pragma once

#include "ui/kit/screen.hpp"

namespace parlour::ui {

/// A large card laid over a screen, inside the scene: the rules, the options, the log.
class Sheet : public Item {
    Q_OBJECT

public:
    /// `size` is what it takes if the screen has the room. With no height, it is as tall as its contents.
    Sheet(Screen& screen, const QString& title, QSizeF size);

    /// Says whether the sheet used the key; if not, it goes to the sheet's controls.
    virtual bool take_key(const QKeyEvent&) { return false; }
    /// The sheet that lay over this one has gone.
    virtual void uncovered() {}
    Control* first_focus() const { return first_focus_; }
    void arrange() override;

protected:
    /// Lays out the contents, between the title and the buttons that have been added to the foot.
    void lay(const Box& contents);
    void set_title(const QString& title) { title_->set_text(title); }
    void close() const { screen_.close_sheet(); }
    /// The first control to be named gets the focus when the sheet opens.
    void offer_focus(Control* control);
    /// The brass button at the right of the foot, on Space. With no action, it closes the sheet.
    Button* add_main_button(const QString& text, Callback action = {});
    /// A quiet button, next from the left of the foot.
    Button* add_foot_button(const QString& text, int key, Callback action);
    /// Small words in the foot, between its buttons.
    Label* add_foot_note(const QString& text, const QColor& colour = theme::soft_ink);

    void draw(QPainter& painter) const override;
    void mousePressEvent(QGraphicsSceneMouseEvent* event) override;

private:
    Screen& screen_;
    QSizeF size_;
    Panel* page_;
    Label* title_;
    std::vector<Box> foot_buttons_;
    Box foot_note_ = space();
    Box main_button_;
    QPointer<Control> first_focus_;
};

} // namespace parlour::ui
