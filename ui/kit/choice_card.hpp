#pragma once

#include "ui/kit/control.hpp"
#include "ui/kit/panel.hpp"

namespace parlour::ui {

/// One of several things to pick from: a card with a picture, a name and a line or two. The one that has
/// the focus is on Space.
class ChoiceCard : public Arranging<Control> {
    Q_OBJECT

public:
    struct Face {
        Artist picture;
        QString title;
        QString text;
        /// A small line under the text, and the word beside the key.
        QString footnote = {};
        QString verb = {};
        int title_size = 28;
        /// Goes above the key. The offer adopts its items.
        Box extras = Box(nullptr);
    };

    ChoiceCard(Face face, int key, Callback action);

    QString caption() const override {
        return face_.title + ": " + (face_.verb.isEmpty() ? face_.text : face_.verb);
    }
    void set_verb(const QString& verb);
    void set_focused(bool focused) override;

protected:
    void draw(QPainter& painter) const override;
    void hoverMoveEvent(QGraphicsSceneHoverEvent* event) override;

private:
    void draw_foot(QPainter& painter, const QRectF& box) const;

    Face face_;
    Drawing* foot_;
};

} // namespace parlour::ui
