#include "ui/shell/shortcut_chip.hpp"

#include "ui/kit/art.hpp"

#include <QPainter>

#include <algorithm>
#include <utility>

namespace parlour::ui {

ShortcutChip::ShortcutChip(MenuShortcut shortcut)
    : Control(0, shortcut.action), shortcut_(std::move(shortcut)) {
    setToolTip(shortcut_.tip);
    keep_quiet();
}

qreal ShortcutChip::figure_width() const {
    return text_size(shortcut_.figure.isEmpty() ? shortcut_.title : shortcut_.figure, {18, {}, true})
               .width() +
           2;
}

qreal ShortcutChip::natural_width() const {
    return std::max(text_size(shortcut_.title, {18, {}, true}).width(), picture_side + 3 + figure_width()) +
           8;
}

void ShortcutChip::draw(QPainter& painter) const {
    fill_rounded(painter, box(), 11,
                 hovered() || shortcut_.fresh ? theme::pale_yellow : theme::faded(theme::card_shade, 0.6));
    if (hovered() || theme::chosen == theme::Kind::contrast) {
        outline_rounded(painter, inset(box(), 1), 11, QPen(theme::ink, 1.5));
    }
    const bool slim = shortcut_.figure.isEmpty();
    const QRectF title(2, 2, box().width() - 4, slim ? 2 : line_height(18));
    if (!slim) {
        draw_line(painter, title, shortcut_.title, {18, theme::ink, true});
    }
    const qreal figure = std::min(figure_width(), box().width() - picture_side - 5);
    const qreal start = box().center().x() - ((picture_side + 3 + figure) / 2);
    draw_art(painter, shortcut_.picture, {start, title.bottom(), picture_side, picture_side});
    draw_line(painter, {start + picture_side + 3, title.bottom(), figure, picture_side},
              slim ? shortcut_.title : shortcut_.figure, {18, theme::ink, true});
    draw_focus(painter, 11);
}

} // namespace parlour::ui
