#include "ui/games/xob/perspective.hpp"

#include <QtMath>

namespace parlour::ui::xob {
namespace {

/// Perspective is exact every so many pixels, and linear between them.
constexpr int run_length = 24;
constexpr int strip_height = 32;

/// Blends two pixels, two channels at a time. `share` of the second is out of 256.
inline QRgb mixed(QRgb first, QRgb second, unsigned share) {
    const QRgb red_blue =
        (((first & 0xFF00FFU) * (256 - share)) + ((second & 0xFF00FFU) * share)) & 0xFF00FF00U;
    const QRgb green = (((first & 0xFF00U) * (256 - share)) + ((second & 0xFF00U) * share)) & 0xFF0000U;
    return (red_blue | green) >> 8U;
}

/// The pixels of row `y` that lie inside a convex polygon, as a half-open range.
std::pair<int, int> crossing(const QPolygonF& corners, qreal y) {
    qreal from = std::numeric_limits<int>::max() / 2.0;
    qreal to = -from;
    for (qsizetype index = 0; index < corners.size(); ++index) {
        const QPointF a = corners[index];
        const QPointF b = corners[(index + 1) % corners.size()];
        if ((a.y() <= y) != (b.y() <= y)) {
            const qreal x = a.x() + ((b.x() - a.x()) * (y - a.y()) / (b.y() - a.y()));
            from = std::min(from, x);
            to = std::max(to, x);
        }
    }
    return {qRound(from), qRound(to)};
}

template <bool filtered>
void sample_row(const QImage& picture, const QTransform& to_picture, QPointF start, std::span<QRgb> row,
                unsigned light) {
    const auto* texels = reinterpret_cast<const QRgb*>(picture.constBits());
    const std::ptrdiff_t width = picture.width();
    const auto fixed_point = [&](std::size_t x) {
        const QPointF at = to_picture.map(start + QPointF(static_cast<qreal>(x), 0)) -
                           QPointF(0.5, 0.5) * (filtered ? 1 : 0);
        const auto inside = [&](qreal value) {
            return static_cast<int>(qBound(0.0, value, picture.width() - 1.01) * 65536);
        };
        return QPoint(inside(at.x()), inside(at.y()));
    };
    QPoint next = fixed_point(0);
    for (std::size_t x = 0; x < row.size(); x += run_length) {
        const std::span run = row.subspan(x, std::min<std::size_t>(run_length, row.size() - x));
        QPoint at = std::exchange(next, fixed_point(x + run.size()));
        const auto count = static_cast<int>(run.size());
        const QPoint step((next.x() - at.x()) / count, (next.y() - at.y()) / count);
        for (QRgb& pixel : run) {
            const QRgb* texel = texels + ((at.y() >> 16) * width) + (at.x() >> 16);
            QRgb colour = *texel;
            if constexpr (filtered) {
                const auto across = static_cast<unsigned>(at.x() >> 8) & 0xFFU;
                colour = mixed(mixed(colour, texel[1], across), mixed(texel[width], texel[width + 1], across),
                               static_cast<unsigned>(at.y() >> 8) & 0xFFU);
            }
            pixel = mixed(0, colour, light) | 0xFF000000U;
            at += step;
        }
    }
}

} // namespace

void draw_in_perspective(QPainter& painter, const QImage& picture, const QPolygonF& corners, qreal light,
                         bool filtered) {
    const auto sample = filtered ? sample_row<true> : sample_row<false>;
    const qreal ratio = painter.device()->devicePixelRatioF();
    const QPolygonF pixels = (painter.transform() * QTransform::fromScale(ratio, ratio)).map(corners);
    const QRect bounds = pixels.boundingRect().toAlignedRect();
    QTransform to_picture;
    if (bounds.isEmpty() || !QTransform::quadToSquare(pixels, to_picture)) {
        return;
    }
    to_picture *= QTransform::fromScale(picture.width(), picture.height());

    painter.save();
    painter.resetTransform();
    // A strip at a time, so that the scratch image stays in the processor's cache.
    QImage strip(bounds.width(), strip_height, QImage::Format_ARGB32_Premultiplied);
    strip.setDevicePixelRatio(ratio);
    for (int top = bounds.top(); top <= bounds.bottom(); top += strip_height) {
        strip.fill(0);
        for (int line = 0; line < strip_height; ++line) {
            const qreal y = top + line + 0.5;
            if (const auto [from, to] = crossing(pixels, y); from < to) {
                QRgb* row = reinterpret_cast<QRgb*>(strip.scanLine(line)) + (from - bounds.left());
                sample(picture, to_picture, {from + 0.5, y}, {row, row + (to - from)},
                       static_cast<unsigned>(light * 256));
            }
        }
        painter.drawImage(QPointF(bounds.left(), top) / ratio, strip);
    }
    painter.restore();
}

} // namespace parlour::ui::xob
