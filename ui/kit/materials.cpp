#include "ui/kit/materials.hpp"

#include "engine/random.hpp"

#include <QPaintEngine>
#include <QPixmapCache>
#include <qdrawutil.h>

#include <cmath>

namespace parlour::ui {
namespace {

/// Arrows are drawn, because the typeface has none and a fallback font is slow to find.
bool draw_arrow_key(QPainter& painter, const QRectF& box, const QString& key, const QColor& colour) {
    const qsizetype quarter_turns = QString("→↓←↑").indexOf(key);
    if (key.size() != 1 || quarter_turns < 0) {
        return false;
    }
    painter.save();
    painter.translate(box.center());
    painter.rotate(90.0 * static_cast<qreal>(quarter_turns));
    const qreal reach = box.height() * 0.24;
    painter.setPen(QPen(colour, box.height() * 0.08, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawLine(QPointF(-reach, 0), QPointF(reach, 0));
    painter.drawPolyline(QPolygonF({{reach * 0.2, -reach * 0.8}, {reach, 0}, {reach * 0.2, reach * 0.8}}));
    painter.restore();
    return true;
}

QPixmap kept_picture(const QString& name, QSizeF size, qreal scale,
                     const std::function<void(QPainter&)>& draw) {
    const QSize pixels = (size * scale).toSize().expandedTo({1, 1});
    const QString key = QString("%1 %2 %3").arg(name).arg(pixels.width()).arg(pixels.height());
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture)) {
        picture = QPixmap(pixels);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(pixels.width() / size.width(), pixels.height() / size.height());
        draw(painter);
        painter.end();
        QPixmapCache::insert(key, picture);
    }
    return picture;
}

/// A screen has dozens, and Qt hands each translucent outline to other threads.
void draw_blank_key(QPainter& painter, const QRectF& box, const QColor& colour) {
    const QRectF whole({}, inset(box, -1).size());
    const auto draw = [&](QPainter& on, const QRectF& key) {
        fill_rounded(on, key, key.height() * 0.22, theme::faded(colour, 0.1));
        outline_rounded(on, key, key.height() * 0.22, QPen(theme::faded(colour, 0.55), 1.4));
    };
    if (is_on_paper(painter) || painter.transform().isRotating()) {
        draw(painter, box);
        return;
    }
    const QPixmap picture = kept_picture("key " + colour.name(), whole.size(), pixel_scale(painter),
                                         [&](QPainter& small) { draw(small, inset(whole, 1)); });
    // On whole pixels, where it stays sharp.
    const QRect pixels(painter.deviceTransform().map(inset(box, -1).topLeft()).toPoint(), picture.size());
    painter.drawPixmap(painter.deviceTransform().inverted().mapRect(QRectF(pixels)), picture, picture.rect());
}

} // namespace

qreal pixel_scale(const QPainter& painter) {
    const QTransform transform = painter.deviceTransform();
    return std::max(std::hypot(transform.m11(), transform.m12()),
                    std::hypot(transform.m21(), transform.m22()));
}

void fill_rounded(QPainter& painter, const QRectF& box, qreal radius, const QBrush& brush) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawRoundedRect(box, radius, radius);
}

void outline_rounded(QPainter& painter, const QRectF& box, qreal radius, const QPen& pen) {
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(box, radius, radius);
}

void fill_disc(QPainter& painter, QPointF centre, qreal radius, const QBrush& brush) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawEllipse(centre, radius, radius);
}

QLinearGradient top_lit(const QRectF& box, const QColor& colour, int strength) {
    QLinearGradient gradient(box.topLeft(), box.bottomLeft());
    gradient.setColorAt(0, colour.lighter(strength));
    gradient.setColorAt(1, colour.darker(strength));
    return gradient;
}

void draw_shadow(QPainter& painter, const QRectF& box, qreal radius) {
    if (is_on_paper(painter)) {
        return;
    }
    // One small picture, stretched in the middle, spares many fills of all that it lies under.
    constexpr int reach = 7;
    const int corner = reach + qRound(std::min({radius, box.width() / 2, box.height() / 2}));
    const QSizeF size(QSize(1, 1) * ((2 * corner) + 1));
    const QPixmap picture =
        kept_picture(QString("shadow %1").arg(corner), size, pixel_scale(painter), [&](QPainter& small) {
            for (int layer = 1; layer <= 2 * reach; ++layer) {
                const qreal gap = layer / 2.0;
                fill_rounded(small, inset({{}, size}, gap), corner - gap,
                             theme::shadow(0.006 + (0.002 * layer)));
            }
        });
    const QMargins corners(corner, corner, corner, corner);
    const int pixels = (picture.width() - 1) / 2;
    const QPainter::RenderHints hints = painter.renderHints();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform, false);
    qDrawBorderPixmap(&painter, inset(box, -reach).translated(0, 4).toRect(), corners, picture,
                      picture.rect(), {pixels, pixels, pixels, pixels});
    painter.setRenderHints(hints);
}

void draw_ground_shadow(QPainter& painter, QPointF centre, qreal width, qreal height, qreal strength) {
    if (is_on_paper(painter)) {
        return;
    }
    QRadialGradient patch(QPointF(), 1);
    patch.setStops(
        {{0, theme::shadow(strength)}, {0.55, theme::shadow(strength * 0.7)}, {1, theme::shadow(0)}});
    painter.save();
    painter.translate(centre);
    painter.scale(width / 2, height / 2);
    fill_disc(painter, {}, 1, patch);
    painter.restore();
}

void draw_card(QPainter& painter, const QRectF& box, qreal radius, const QColor& colour) {
    if (is_on_paper(painter) && colour == theme::card) {
        outline_rounded(painter, box, radius, QPen(theme::soft_ink, 1));
        return;
    }
    draw_shadow(painter, box, radius);
    const qreal foot = std::min(box.height(), 2 * radius);
    fill_rounded(painter, {box.left(), box.bottom() + 2 - foot, box.width(), foot}, radius,
                 colour.darker(135));
    fill_rounded(painter, box, radius, colour);
}

void fill_wood(QPainter& painter, const QPainterPath& shape, const QColor& colour) {
    const QRectF box = shape.boundingRect();
    QLinearGradient grain(box.topLeft(), box.bottomLeft() + QPointF(box.height() * 0.12, 0));
    Random random(2, Stream::lots, 0);
    const int bands = std::clamp(static_cast<int>(box.height() / 4), 4, 160);
    for (int band = 0; band <= bands; ++band) {
        const qreal at = static_cast<qreal>(band) / bands;
        grain.setColorAt(at, colour.lighter(108 + random.below(12) - static_cast<int>(22 * at)));
    }
    painter.fillPath(shape, grain);
    painter.strokePath(shape, QPen(colour.darker(190), 1.5));
}

void draw_tray(QPainter& painter, const QRectF& box) {
    draw_shadow(painter, box, 20);
    QPainterPath frame;
    frame.addRoundedRect(box, 20, 20);
    fill_wood(painter, frame);
    const QRectF floor = inset(box, 10);
    fill_rounded(painter, floor, 12, theme::felt_edge);
    fill_rounded(painter, floor.adjusted(2, 5, -2, -1), 11, top_lit(floor, theme::felt_lit.lighter(115), 88));
}

void draw_well(QPainter& painter, const QRectF& box, qreal radius) {
    fill_rounded(painter, box, radius, theme::shadow(theme::chosen == theme::Kind::light ? 0.07 : 0.26));
    outline_rounded(painter, box, radius,
                    QPen(theme::faded(theme::chalk, theme::chosen == theme::Kind::contrast ? 1 : 0.1), 1.2));
}

void draw_gauge(QPainter& painter, const QRectF& box, qreal share, const QColor& colour) {
    const qreal radius = box.height() / 2;
    fill_rounded(painter, box, radius, theme::shadow(0.3));
    outline_rounded(painter, box, radius,
                    theme::chosen == theme::Kind::contrast ? QPen(theme::chalk, 2.5)
                                                           : QPen(theme::faded(theme::chalk, 0.25), 1.4));
    if (share > 0) {
        const qreal width = std::clamp(box.width() * share, box.height(), box.width());
        fill_rounded(painter, {box.topLeft(), QSizeF(width, box.height())}, radius, top_lit(box, colour));
    }
}

qreal keycap_height() {
    return 30 * text_scale();
}

qreal keycap_width(const QString& key, qreal height) {
    return key.size() == 1 ? height
                           : text_width(key, enlarged(static_cast<int>(height * 0.6), height * 0.8), true) +
                                 (height * 0.55);
}

void draw_keycap(QPainter& painter, const QRectF& box, const QString& key, const QColor& colour) {
    draw_blank_key(painter, box, colour);
    if (key.size() == 1 && QString(",.;:").contains(key)) {
        // At the size of a letter these would be specks.
        draw_line(painter, box.translated(0, -box.height() * 0.36), key,
                  {static_cast<int>(box.height() * 1.3), colour, true});
    } else if (!draw_arrow_key(painter, box, key, colour)) {
        draw_line(painter, box.adjusted(0, box.height() * 0.1, 0, -box.height() * 0.1), key,
                  {static_cast<int>(box.height() * 0.6), colour, true});
    }
}

bool is_on_paper(const QPainter& painter) {
    return painter.paintEngine()->type() == QPaintEngine::Pdf;
}

} // namespace parlour::ui
