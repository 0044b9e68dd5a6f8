#pragma once

#include <QColor>
#include <QRectF>
#include <array>
#include <string_view>

/// Parlour's look: a wooden game on a felt table under a warm lamp.
namespace parlour::ui::theme {

/// Every screen is laid out on this stage, which the window scales to fit.
inline constexpr QRectF stage{0, 0, 1280, 800};

enum class Kind : std::uint8_t { felt, light, contrast };
inline constexpr std::array<std::string_view, 3> names{"felt", "light", "contrast"};

/// Sets the variables below. Screens that exist keep some of the old colours, so make them anew.
void choose(Kind kind);

inline Kind chosen = Kind::felt;
inline bool large_text = false;

inline QColor felt{0x17, 0x3F, 0x35};
inline QColor felt_lit{0x22, 0x55, 0x45};
inline QColor felt_edge{0x0E, 0x28, 0x22};
/// Words on the felt: strong, quiet, and warning.
inline QColor chalk{0xF7, 0xF0, 0xE1};
inline QColor on_felt{0xC4, 0xD8, 0xCC};
inline QColor warning{0xFB, 0xE5, 0x9E};

inline QColor card{0xF7, 0xF0, 0xE1};
inline QColor card_shade{0xE9, 0xDD, 0xC3};
inline QColor ink{0x23, 0x20, 0x1B};
inline QColor soft_ink{0x66, 0x5B, 0x4B};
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
