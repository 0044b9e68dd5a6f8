#include "ui/shell/shortcut_chip.hpp"

#include "ui/kit/art.hpp"

#include <QPainter>

#include <algorithm>
#include <utility>

namespace parlour::ui {

ShortcutChip::ShortcutChip(MenuShortcut shortcut)
    : Control(shortcut.key, shortcut.action), shortcut_(std::move(shortcut)) {
    setToolTip(shortcut_.tip);
    keep_quiet();
}

void ShortcutChip::draw(QPainter& painter) const {
    fill_rounded(painter, box(), 11,
                 hovered() || shortcut_.fresh ? theme::pale_yellow : theme::card_shade.lighter(103));
    if (hovered() || theme::chosen == theme::Kind::contrast) {
        outline_rounded(painter, inset(box(), 1), 11, QPen(theme::ink, 1.5));
    }
    const qreal middle = box().center().y();
    const qreal cap = keycap_width(key_legend(), keycap_height());
    const QRectF key(box().right() - cap - 6, middle - (keycap_height() / 2), cap, keycap_height());
    const QRectF words(picture_side + 14, 0, key.left() - picture_side - 20, box().height());
    const Lettering title{19, theme::ink, true, left};
    const Lettering figure{18, theme::ink, false, right};
    draw_art(painter, shortcut_.picture, square_at({7 + (picture_side / 2), middle}, picture_side));
    draw_line(painter, words, shortcut_.title, title);
    if (!shortcut_.figure.isEmpty() &&
        text_size(shortcut_.title, title).width() + text_size(shortcut_.figure, figure).width() + 8 <
            words.width()) {
        draw_line(painter, words, shortcut_.figure, figure);
    }
    draw_keycap(painter, key, key_legend(), theme::ink);
    draw_focus(painter, 11);
}

} // namespace parlour::ui
