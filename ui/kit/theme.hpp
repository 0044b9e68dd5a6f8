#pragma once

#include <QColor>
#include <QRectF>
#include <array>

/// Parlour's look: a wooden game on a felt table under a warm lamp.
namespace parlour::ui::theme {

/// Screens are measured in units of which a window of any size and shape has about this many.
inline constexpr QSizeF usual_size{1280, 800};

enum class Kind : std::uint8_t { felt, light, contrast };

struct Palette {
    QRgb felt, felt_lit, felt_edge, chalk, on_felt, warning, card, card_shade, ink, soft_ink;
};
/// In the order of Kind.
inline constexpr std::array<Palette, 3> palettes{{
    {0x173F35, 0x225545, 0x0E2822, 0xF7F0E1, 0xC4D8CC, 0xFBE59E, 0xF7F0E1, 0xE9DDC3, 0x23201B, 0x5E5445},
    {0xD5E2D3, 0xE4EDDF, 0xC2D3C3, 0x16261F, 0x2C4238, 0x7E1F17, 0xFFFDF7, 0xEBE2CE, 0x23201B, 0x5E5445},
    {0x000000, 0x000000, 0x000000, 0xFFFFFF, 0xFFFFFF, 0xFFF04D, 0xFFFFFF, 0xDADADA, 0x000000, 0x000000},
}};

/// Sets the variables below. Screens that exist keep some of the old colours, so make them anew.
void choose(Kind kind);

inline Kind chosen = Kind::felt;
inline bool large_text = false;

inline QColor felt{palettes[0].felt};
inline QColor felt_lit{palettes[0].felt_lit};
inline QColor felt_edge{palettes[0].felt_edge};
/// Words on the felt: strong, quiet, and warning.
inline QColor chalk{palettes[0].chalk};
inline QColor on_felt{palettes[0].on_felt};
inline QColor warning{palettes[0].warning};

inline QColor card{palettes[0].card};
inline QColor card_shade{palettes[0].card_shade};
inline QColor ink{palettes[0].ink};
inline QColor soft_ink{palettes[0].soft_ink};
inline constexpr QColor walnut{0x6B, 0x44, 0x29};
/// For the one thing to do next.
inline constexpr QColor brass{0xE3, 0xB0, 0x4B};
inline constexpr QColor focus{0x6F, 0xC3, 0xFF};

inline constexpr QColor red{0xB8, 0x36, 0x2C};
inline constexpr QColor green{0x27, 0x73, 0x42};
inline constexpr QColor blue{0x1F, 0x5F, 0xA8};
inline constexpr QColor violet{0x63, 0x3A, 0x9C};

/// Pale grounds for squares, under their pictures.
inline constexpr QColor pale_yellow{0xFB, 0xE5, 0x9E};
inline constexpr QColor pale_red{0xF3, 0xBC, 0xAE};
inline constexpr QColor pale_green{0xBF, 0xDD, 0xC0};
inline constexpr QColor pale_blue{0xBC, 0xD8, 0xEE};
inline constexpr QColor pale_violet{0xD9, 0xC6, 0xEE};

inline QColor faded(QColor colour, qreal opacity) {
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

inline QColor shadow(qreal opacity) {
    return faded(Qt::black, opacity);
}

/// Stacking order of what lies over a screen's own items, and hides their tips.
inline constexpr qreal card_layer = 100;
inline constexpr qreal confetti_layer = 101;
inline constexpr qreal sheet_layer = 102;
inline constexpr qreal tip_layer = 103;
inline constexpr qreal notice_layer = 104;

} // namespace parlour::ui::theme
