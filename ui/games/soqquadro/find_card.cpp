#include "ui/games/soqquadro/find_card.hpp"

#include "ui/games/soqquadro/card_face.hpp"

namespace parlour::ui::soqquadro {

FindCard::FindCard(const rules::SeatView::FoundCard& find, int key, const Callback& action)
    : Control(key, action), find_{as_spoken(find.card), find.rejected, find.survived} {
    setEnabled(static_cast<bool>(action));
}

FindCard* FindCard::print_key(bool printed) {
    set_drawn(prints_key_, printed && key() != 0);
    return this;
}

QString FindCard::caption() const {
    return find_.rejected ? tr("Rejected: %1").arg(card_words(find_.card)) : card_words(find_.card);
}

void FindCard::draw(QPainter& painter) const {
    const qreal radius = std::min(box().width() / 24, box().height() / 10);
    draw_shadow(painter, box(), radius);
    draw_card_face(painter, box(), find_.card);
    if (find_.rejected || hovered()) {
        fill_rounded(painter, box(), radius, theme::shadow(find_.rejected ? 0.4 : 0.07));
    }
    if (find_.rejected || find_.survived) {
        const qreal side = std::min(box().height() * 0.62, box().width() * 0.24);
        draw_art(painter, find_.rejected ? "soqquadro/art/wrong" : "soqquadro/art/found",
                 {-8, box().bottom() + 8 - side, side, side});
    }
    if (prints_key_) {
        const QRectF cap(box().right() - keycap_height() + 4, -6, keycap_height() + 2, keycap_height() + 2);
        fill_rounded(painter, inset(cap, -2), 8, theme::card);
        draw_keycap(painter, cap, key_legend(), theme::ink);
    }
    draw_focus(painter, radius);
}

} // namespace parlour::ui::soqquadro
