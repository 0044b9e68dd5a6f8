#pragma once

#include "ui/kit/control.hpp"

namespace parlour::ui {

/// A few words and the key that stands for them.
class Button : public Control {
    Q_OBJECT

public:
    enum Look : std::uint8_t {
        brass,   ///< the one thing to do next
        wood,    ///< any other move
        on_felt, ///< quiet, on the table
        on_card, ///< quiet, on card stock
        alarm,   ///< something is wrong
    };

    /// Brass buttons are large, and the rest small.
    Button(Look look, QString text, int key, Callback action);
    Button* sized(int type_size);

    QString caption() const override { return text_; }
    void set_text(const QString& text) { set_measured(text_, text); }
    void set_look(Look look) { set_drawn(look_, look); }
    /// It stands before the words, for whoever cannot read them.
    void set_picture(const QString& name) { set_measured(picture_, name); }
    /// A halo points it out.
    void set_lit(bool lit) { set_drawn(lit_, lit); }
    bool is_lit() const { return lit_; }
    qreal natural_width() const override;
    qreal natural_height(qreal width) const override;

protected:
    void draw(QPainter& painter) const override;

private:
    qreal cap_height() const;
    qreal cap_room() const;
    qreal picture_room() const { return picture_.isEmpty() ? 0 : type_size_ * 1.8; }

    Look look_;
    QString text_;
    QString picture_;
    int type_size_;
    bool lit_ = false;
};

} // namespace parlour::ui
