#pragma once

#include "ui/table/control.hpp"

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
    };

    Button(QGraphicsItem* parent, const QRectF& place, Look look, QString text, int key, Callback action);

    QString caption() const override { return text_; }
    void set_text(const QString& text);
    void set_look(Look look);
    /// The width that its words and key need.
    qreal natural_width() const;

protected:
    void draw(QPainter& painter) const override;

private:
    int type_size() const;
    qreal cap_height() const;
    qreal cap_room() const;

    Look look_;
    QString text_;
};

} // namespace parlour::ui
