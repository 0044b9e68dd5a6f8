#include "ui/kit/felt.hpp"

#include "engine/random.hpp"
#include "ui/kit/theme.hpp"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <cstring>

namespace parlour::ui {
namespace {

/// The light changes so slowly that it is worked out for squares of this many pixels.
constexpr int patch = 4;
constexpr int weave = 128;
/// A fibre adds up to this to each channel of a cloth that was dyed half as much darker.
constexpr int brightest_fibre = 8;
constexpr int strip_rows = 16;

using Pair = std::uint64_t;
/// A square of greys that repeats, two pixels to a number.
using Fibres = std::array<std::array<Pair, weave / 2>, weave>;

Fibres felt_fibres() {
    Fibres fibres{};
    Random random(1, Stream::lots, 0);
    for (auto& line : fibres) {
        for (Pair& pair : line) {
            constexpr int greys = brightest_fibre + 1;
            const auto both = static_cast<Pair>(random.below(greys * greys));
            pair = (((both / greys) << 32U) | (both % greys)) * 0x010101U;
        }
    }
    return fibres;
}

QColor under_fibres(const QColor& colour) {
    const auto dyed = [](int channel) {
        return std::clamp(channel - (brightest_fibre / 2) - 1, 0, 254 - brightest_fibre);
    };
    return {dyed(colour.red()), dyed(colour.green()), dyed(colour.blue())};
}

} // namespace

Felt::Felt(QSize pixels, std::optional<int> hue)
    : pixels_(pixels), colours_{theme::felt_lit, theme::felt, theme::felt_edge} {
    for (QColor& colour : colours_) {
        colour = hue ? QColor::fromHsl(*hue, colour.hslSaturation(), colour.lightness()) : colour;
    }
}

const QImage& Felt::light() const {
    if (light_.isNull()) {
        light_ = QImage((pixels_.width() + patch - 1) / patch, (pixels_.height() + patch - 1) / patch,
                        QImage::Format_RGB32);
        const QSizeF size = light_.size();
        QRadialGradient lamp(size.width() * 0.44, size.height() * 0.43,
                             std::hypot(size.width(), size.height()) * 0.61);
        lamp.setStops({{0, under_fibres(colours_[0])},
                       {0.5, under_fibres(colours_[1])},
                       {1, under_fibres(colours_[2])}});
        QPainter(&light_).fillRect(light_.rect(), lamp);
    }
    return light_;
}

void Felt::draw(QPainter& painter, const QRect& part) const {
    if (theme::chosen == theme::Kind::contrast) {
        painter.fillRect(part, colours_[1]);
        return;
    }
    const QRect shown = part & QRect({}, light().size() * patch);
    static const Fibres fibres = felt_fibres();
    const int first = shown.left() / patch;
    const int last = shown.right() / patch;
    // A strip at a time, so that it stays in the processor's cache.
    QImage strip((last + 1 - first) * patch, strip_rows, QImage::Format_RGB32);
    for (int top = shown.top(); top <= shown.bottom(); top += strip_rows) {
        const int rows = std::min(strip_rows, shown.bottom() + 1 - top);
        for (int y = top; y < top + rows; ++y) {
            const auto* cloth = reinterpret_cast<const QRgb*>(light_.constScanLine(y / patch));
            const Pair* woven = fibres.at(y % weave).data();
            uchar* out = strip.scanLine(y - top);
            for (int x = first; x <= last; ++x, out += 2 * sizeof(Pair)) {
                const Pair colour = cloth[x] * Pair{0x1'0000'0001};
                const Pair* over = woven + (static_cast<std::size_t>(x) * 2 % (weave / 2));
                const std::array run{colour + over[0], colour + over[1]};
                std::memcpy(out, run.data(), sizeof(run));
            }
        }
        painter.drawImage(first * patch, top, strip, 0, 0, strip.width(), rows);
    }
}

} // namespace parlour::ui
