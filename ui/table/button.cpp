#include "ui/table/button.hpp"

namespace parlour::ui {

Button::Button(QGraphicsItem* parent, const QRectF& place, Look look, QString text, int key, Callback action)
    : Control(parent, place, key, std::move(action)), look_(look), text_(std::move(text)) {}

void Button::set_text(const QString& text) {
    if (std::exchange(text_, text) != text) {
        update();
    }
}

void Button::set_look(Look look) {
    if (std::exchange(look_, look) != look) {
        update();
    }
}

int Button::type_size() const {
    return std::clamp(static_cast<int>(box().height() * 0.45), 17, 34);
}

qreal Button::cap_height() const {
    // A seat's own key is looked for in a hurry, so it is larger.
    const bool seat_key = key() == 0 && key_legend().size() == 1;
    return seat_key ? std::min(box().height() * 0.7, 46.0) : std::clamp(box().height() * 0.5, 24.0, 32.0);
}

qreal Button::cap_room() const {
    return key_legend().isEmpty()
               ? 0
               : keycap_width(key_legend(), cap_height()) + (text_.isEmpty() ? 0 : type_size() * 0.38);
}

qreal Button::natural_width() const {
    return text_width(text_, enlarged(type_size(), box().height()), true) + cap_room() + 30;
}

void Button::draw(QPainter& painter) const {
    const qreal radius = std::min(16.0, box().height() * 0.26);
    const QColor ink = std::array{theme::ink, theme::card, theme::chalk, theme::ink}.at(look_);
    QRectF face = box();
    painter.setOpacity(isEnabled() ? painter.opacity() : 0.42);
    if (look_ == brass || look_ == wood) {
        const QColor colour = (look_ == brass ? theme::brass : theme::walnut).lighter(hovered() ? 110 : 100);
        draw_shadow(painter, inset(face, 3), radius);
        fill_rounded(painter, face.adjusted(0, 4, 0, 0), radius, colour.darker(160));
        face = face.adjusted(0, 0, 0, -4).translated(0, pressed() ? 3 : 0);
        fill_rounded(painter, face, radius, top_lit(face, colour, 109));
        outline_rounded(painter, inset(face, 1), radius - 1, QPen(theme::faded(Qt::white, 0.2), 1.2));
    } else {
        fill_rounded(painter, face, radius,
                     theme::faded(ink, (hovered() ? 0.17 : 0.08) + (pressed() ? 0.08 : 0)));
        if (theme::chosen == theme::Kind::contrast) {
            outline_rounded(painter, inset(face, 1), radius, QPen(ink, 2));
        }
    }

    const qreal cap = cap_room();
    const qreal words =
        std::min(text_width(text_, enlarged(type_size(), box().height()), true) + 1, face.width() - cap - 12);
    const qreal start = face.center().x() - ((words + cap) / 2);
    draw_line(painter, {start, face.top(), words, face.height()}, text_, {type_size(), ink, true});
    if (!key_legend().isEmpty()) {
        const QString name = key_legend();
        const qreal width = keycap_width(name, cap_height());
        draw_keycap(
            painter,
            {start + words + cap - width, face.center().y() - (cap_height() / 2), width, cap_height()}, name,
            ink);
    }
    draw_focus(painter, radius);
}

} // namespace parlour::ui
