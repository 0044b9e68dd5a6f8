#include "ui/group/option_card.hpp"

#include "ui/input/keyboard.hpp"
#include "ui/kit/art.hpp"

namespace parlour::ui::group {

void OptionCard::present(const OptionLook& look, const Offer* offer, const QString& how) {
    set_drawn(words_, look.words);
    set_drawn(pictures_, look.pictures);
    set_drawn(how_, how);
    if (const QString legend = offer != nullptr ? keyboard::legend_at(offer->place) : QString();
        legend != key_legend()) {
        set_key_legend(legend);
    }
}

void OptionCard::draw(QPainter& painter) const {
    draw_card(painter, box());
    QRectF room = inset(box(), 8);
    const qreal foot = key_legend().isEmpty() && how_.isEmpty() ? 0 : std::min(56.0, room.height() * 0.22);
    const QRectF under(room.left(), room.bottom() - foot, room.width(), foot);
    if (!key_legend().isEmpty()) {
        draw_keycap(painter, square_at(under.center(), foot * 0.8), key_legend(), theme::ink);
    } else if (!how_.isEmpty()) {
        draw_art(painter, how_, under);
    }
    // Beside so many fingers, the number of a die would mislead.
    const qreal line = how_.isEmpty() ? std::min(34.0, room.height() * 0.16) : 0;
    if (line > 0) {
        draw_line(painter, {room.left(), under.top() - line, room.width(), line}, words_,
                  {26, theme::ink, true});
    }
    room.setBottom(under.top() - line);
    room.setHeight(room.height() / static_cast<qreal>(pictures_.size()));
    for (const QString& picture : pictures_) {
        draw_art(painter, picture, inset(room, 2));
        room.translate(0, room.height());
    }
    draw_focus(painter, 16);
}

} // namespace parlour::ui::group
