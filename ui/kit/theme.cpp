#include "ui/kit/theme.hpp"

#include <QPixmapCache>

namespace parlour::ui::theme {

void choose(Kind kind) {
    const Palette& palette = palettes.at(static_cast<std::size_t>(kind));
    chosen = kind;
    felt = palette.felt;
    felt_lit = palette.felt_lit;
    felt_edge = palette.felt_edge;
    chalk = palette.chalk;
    on_felt = palette.on_felt;
    warning = palette.warning;
    card = palette.card;
    card_shade = palette.card_shade;
    ink = palette.ink;
    soft_ink = palette.soft_ink;
    QPixmapCache::clear();
}

} // namespace parlour::ui::theme
