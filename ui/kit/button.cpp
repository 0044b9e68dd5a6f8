#include "ui/kit/button.hpp"

namespace parlour::ui {

Button::Button(Look look, QString text, int key, Callback action)
    : Control(key, std::move(action)), look_(look), text_(std::move(text)),
      type_size_(look == brass ? 29 : 19) {}

Button* Button::sized(int type_size) {
    type_size_ = type_size;
    return this;
}

qreal Button::cap_height() const {
    // A seat's own key is looked for in a hurry, so it is larger.
    const bool seat_key = key() == 0 && key_legend().size() == 1;
    return std::max(keycap_height(), seat_key ? enlarged(type_size_) * 1.55 : 0);
}

qreal Button::cap_room() const {
    return key_legend().isEmpty()
               ? 0
               : keycap_width(key_legend(), cap_height()) + (text_.isEmpty() ? 0 : type_size_ * 0.38);
}

qreal Button::natural_width() const {
    return text_size(text_, {type_size_, {}, true}).width() + picture_room() + cap_room() +
           (type_size_ * 1.2);
}

qreal Button::natural_height(qreal /*width*/) const {
    return (type_size_ * 1.2) + enlarged(type_size_) + (look_ == wood ? 4 : 1);
}

void Button::draw(QPainter& painter) const {
    const qreal radius = std::min(16.0, box().height() * 0.26);
    const QColor ink = std::array{theme::ink, theme::card, theme::chalk, theme::ink, theme::card}.at(look_);
    QRectF face = box();
    painter.setOpacity(isEnabled() ? painter.opacity() : 0.42);
    if (lit_) {
        for (const auto& [width, strength] :
             {std::pair(20.0, 0.18), std::pair(14.0, 0.3), std::pair(8.0, 1.0)}) {
            outline_rounded(painter, box(), radius, QPen(theme::faded(theme::warning, strength), width));
        }
    }
    if (look_ != on_felt && look_ != on_card) {
        const QColor colour = (look_ == brass ? theme::brass : (look_ == wood ? theme::walnut : theme::red))
                                  .lighter(hovered() ? 110 : 100);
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
    const qreal words = std::min(text_size(text_, {type_size_, {}, true}).width() + 2,
                                 face.width() - picture_room() - cap - 8);
    const qreal start = face.center().x() - ((words + cap - picture_room()) / 2);
    if (!picture_.isEmpty()) {
        draw_art(painter, picture_,
                 square_at({start - (picture_room() * 0.55), face.center().y()}, picture_room() * 0.95));
    }
    draw_line(painter, {start, face.top(), words, face.height()}, text_, {type_size_, ink, true});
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
