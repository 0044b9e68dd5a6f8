#pragma once

#include "ui/table/screen.hpp"

namespace parlour::ui {

/// A large card laid over a screen, inside the scene: the rules, the options, the log.
class Sheet : public Item {
    Q_OBJECT

public:
    static constexpr qreal margin = 36;
    /// Where the contents start, below the title.
    static constexpr qreal top = 88;
    /// The room that a row of buttons takes at the foot.
    static constexpr qreal foot = 92;

    Sheet(Screen& screen, const QString& title, QSizeF size);

    /// Says whether the sheet used the key; if not, it goes to the sheet's controls.
    virtual bool take_key(const QKeyEvent&) { return false; }
    Control* first_focus() const { return first_focus_; }

protected:
    Screen& screen() const { return screen_; }
    /// The parent of the contents.
    Item* page() const { return page_; }
    qreal inner_width() const { return page_->box().width() - (2 * margin); }
    void set_title(const QString& title) { title_->set_text(title); }
    /// The first control to be named gets the focus when the sheet opens.
    void offer_focus(Control* control);

    /// The brass button at the right of the foot, on Space.
    Button* add_main_button(const QString& text, Callback action);
    /// A quiet button, next from the left of the foot.
    Button* add_foot_button(const QString& text, int key, Callback action);

    void draw(QPainter& painter) const override;
    void mousePressEvent(QGraphicsSceneMouseEvent* event) override;

private:
    Screen& screen_;
    Item* page_;
    Label* title_;
    Control* first_focus_ = nullptr;
    qreal foot_used_ = margin;
};

} // namespace parlour::ui
