#include "ui/kit/felt.hpp"

#include "engine/random.hpp"
#include "ui/kit/theme.hpp"

#include <cmath>

namespace parlour::ui {
namespace {

QImage felt_fibres() {
    constexpr int side = 128;
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    Random random(1, Stream::lots, 0);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const int grain = random.below(25) - 16;
            image.setPixel(
                x, y, grain > 0 ? qRgba(grain / 2, grain / 2, grain / 2, grain / 2) : qRgba(0, 0, 0, -grain));
        }
    }
    return image;
}

} // namespace

Felt::Felt(QSizeF size, std::optional<int> hue)
    : size_(size), colours_{theme::felt_lit, theme::felt, theme::felt_edge},
      has_fibres_(theme::chosen != theme::Kind::contrast) {
    for (QColor& colour : colours_) {
        colour = hue ? QColor::fromHsl(*hue, colour.hslSaturation(), colour.lightness()) : colour;
    }
}

void Felt::draw(QPainter& painter) const {
    const QRectF whole({}, size_);
    // The light changes so slowly that it can be worked out for a sixteenth of the pixels.
    QImage light((size_ / 4).toSize(), QImage::Format_RGB32);
    QRadialGradient lamp(whole.center() - QPointF(80, 60), std::hypot(whole.width(), whole.height()) * 0.61);
    lamp.setStops({{0, colours_[0]}, {0.5, colours_[1]}, {1, colours_[2]}});
    QPainter on_light(&light);
    on_light.scale(light.width() / whole.width(), light.height() / whole.height());
    on_light.fillRect(whole, lamp);
    on_light.end();
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform, false);
    painter.drawImage(whole, light);
    const QRectF pixels = painter.transform().mapRect(whole);
    painter.resetTransform();
    static const QImage fibres = felt_fibres();
    if (has_fibres_) {
        painter.fillRect(pixels, QBrush(fibres));
    }
    painter.restore();
}

QImage Felt::picture(QSize pixels) const {
    QImage image(pixels, QImage::Format_RGB32);
    QPainter painter(&image);
    painter.scale(pixels.width() / size_.width(), pixels.height() / size_.height());
    draw(painter);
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
