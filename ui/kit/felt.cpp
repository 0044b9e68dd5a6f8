#include "ui/kit/felt.hpp"

#include "engine/random.hpp"
#include "ui/kit/theme.hpp"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <span>

namespace parlour::ui {
namespace {

constexpr int weave = 128;
/// A square of fibres that repeats: translucent white and black, premultiplied.
using Fibres = std::array<std::array<QRgb, weave>, weave>;

Fibres felt_fibres() {
    Fibres fibres{};
    Random random(1, Stream::lots, 0);
    for (auto& line : fibres) {
        for (QRgb& fibre : line) {
            const int grain = random.below(25) - 16;
            fibre = grain > 0 ? qRgba(grain / 2, grain / 2, grain / 2, grain / 2) : qRgba(0, 0, 0, -grain);
        }
    }
    return fibres;
}

QRgb under_fibre(QRgb cloth, QRgb fibre) {
    const QRgb shown = 256 - (fibre >> 24U);
    const QRgb red_and_blue = (((cloth & 0xFF00FFU) * shown) >> 8U) & 0xFF00FFU;
    const QRgb green = (((cloth & 0xFF00U) * shown) >> 8U) & 0xFF00U;
    return ((red_and_blue | green) + fibre) | 0xFF000000U;
}

} // namespace

Felt::Felt(QSizeF size, std::optional<int> hue)
    : size_(size), colours_{theme::felt_lit, theme::felt, theme::felt_edge},
      has_fibres_(theme::chosen != theme::Kind::contrast) {
    for (QColor& colour : colours_) {
        colour = hue ? QColor::fromHsl(*hue, colour.hslSaturation(), colour.lightness()) : colour;
    }
}

QImage Felt::light(QSize pixels) const {
    const QRectF whole({}, size_);
    QRadialGradient lamp(whole.center() - QPointF(80, 60), std::hypot(whole.width(), whole.height()) * 0.61);
    lamp.setStops({{0, colours_[0]}, {0.5, colours_[1]}, {1, colours_[2]}});
    QImage image(pixels, QImage::Format_RGB32);
    QPainter painter(&image);
    painter.scale(pixels.width() / whole.width(), pixels.height() / whole.height());
    painter.fillRect(whole, lamp);
    return image;
}

// Not with QPainter, which would share so large a job among all cores, the main thread's too.
QImage Felt::picture(QSize pixels) const {
    // The light changes so slowly that it is worked out for squares of this many pixels.
    constexpr int patch = 4;
    const QImage lit = light({(pixels.width() + patch - 1) / patch, (pixels.height() + patch - 1) / patch});
    static const Fibres fibres = felt_fibres();
    QImage image(lit.size() * patch, QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y) {
        const auto* cloth = reinterpret_cast<const QRgb*>(lit.constScanLine(y / patch));
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        const QRgb* woven = fibres.at(y % weave).data();
        for (int x = 0, width = image.width(); x < width; x += patch) {
            std::array<QRgb, patch> run{};
            std::ranges::transform(std::span(woven + (x % weave), patch), run.begin(),
                                   [colour = cloth[x / patch], mask = has_fibres_ ? ~0U : 0U](QRgb fibre) {
                                       return under_fibre(colour, fibre & mask);
                                   });
            std::ranges::copy(run, line + x);
        }
    }
    return image;
}

void FeltCache::prepare(const Felt& felt, QSize pixels) {
    if (felt != felt_ || pixels != pixels_) {
        felt_ = felt;
        pixels_ = pixels;
        picture_ = {};
        picture_ = std::async(std::launch::async, [felt, pixels] { return felt.picture(pixels); });
    }
}

const QImage& FeltCache::picture(const Felt& felt, QSize pixels) {
    prepare(felt, pixels);
    return picture_.get();
}

} // namespace parlour::ui
