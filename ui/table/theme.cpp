#include "ui/table/theme.hpp"

#include <QPixmapCache>

namespace parlour::ui::theme {

void choose(Kind kind) {
    struct Palette {
        QRgb felt, felt_lit, felt_edge, chalk, on_felt, warning, card, card_shade, ink, soft_ink;
    };
    constexpr std::array<Palette, 3> palettes{{
        {0x173F35, 0x225545, 0x0E2822, 0xF7F0E1, 0xC4D8CC, 0xFBE59E, 0xF7F0E1, 0xE9DDC3, 0x23201B, 0x5E5445},
        {0xD5E2D3, 0xE4EDDF, 0xC2D3C3, 0x16261F, 0x2C4238, 0x7E1F17, 0xFFFDF7, 0xEBE2CE, 0x23201B, 0x5E5445},
        {0x000000, 0x000000, 0x000000, 0xFFFFFF, 0xFFFFFF, 0xFFF04D, 0xFFFFFF, 0xDADADA, 0x000000, 0x000000},
    }};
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
