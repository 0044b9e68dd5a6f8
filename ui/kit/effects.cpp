#include "ui/kit/effects.hpp"

#include "engine/random.hpp"
#include "ui/kit/durations.hpp"

#include <QGraphicsScene>
#include <QGraphicsView>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <cmath>
#include <memory>
#include <numbers>

namespace parlour::ui {
namespace {

/// However it is then turned and scaled. Qt's ItemCoordinateCache of a given size is painted at that size,
/// outside its item.
Artist drawn_once(const Artist& artist, QSizeF size, const QGraphicsView* view) {
    const qreal scale = view != nullptr ? view->transform().m11() * view->devicePixelRatioF() : 1;
    QImage image((size * scale).toSize().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter onto(&image);
    onto.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    onto.scale(scale, scale);
    artist(onto, {{}, size});
    onto.end();
    return [image](QPainter& painter, const QRectF& box) { painter.drawImage(box, image); };
}

Artist outlined_words(const QString& words, const QColor& colour, int size) {
    return [=](QPainter& painter, const QRectF& box) {
        QPainterPath letters;
        letters.addText(QPointF(), typeface(size, true), words);
        letters.translate(box.center() - letters.boundingRect().center());
        painter.strokePath(letters,
                           QPen(theme::ink, size * 0.15, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.fillPath(letters, top_lit(box, colour));
    };
}

} // namespace

qreal popped(qreal progress) {
    return between(0.4, 1.0, eased(std::min(1.0, progress * 3.5), QEasingCurve::OutBack));
}

qreal lingering(qreal progress) {
    return std::min(1.0, (1 - progress) * 5);
}

Effects::Effects() {
    draw_nothing();
    setObjectName("effects");
    setZValue(theme::confetti_layer);
}

void Effects::show(Motion& motion, int delay, int milliseconds, QSizeF size, const Artist& artist,
                   const Path& path) {
    motion.meanwhile(delay, milliseconds, [=, this, sprite = std::make_shared<Drawing*>()](qreal progress) {
        if (progress >= 1) {
            delete std::exchange(*sprite, nullptr);

            return;
        }
        if (*sprite == nullptr) {
            *sprite = new Drawing(this, {{}, size}, drawn_once(artist, size, scene()->views().value(0)));
            (*sprite)->set_overhang(0);
            (*sprite)->setTransformOriginPoint((*sprite)->box().center());
            (*sprite)->setCacheMode(NoCache);
        }

        const Moment now = path(progress);
        (*sprite)->setPos(mapFromScene(now.centre) - (*sprite)->box().center());
        (*sprite)->setScale(now.scale);
        (*sprite)->setRotation(now.degrees);
        (*sprite)->setOpacity(now.opacity);
    });
}

void Effects::burst(Motion& motion, int delay, QPointF centre, const Burst& burst) {
    Random random(static_cast<Seed>(std::abs(centre.x() + centre.y())), Stream::lots, 0);
    const qreal fan = burst.fall > 0 ? 2.2 : 2 * std::numbers::pi;
    for (int piece = 0; piece < burst.count; ++piece) {
        const qreal angle = (((piece + random.fraction()) / burst.count) - 0.5) * fan;
        const QPointF way =
            QPointF(std::sin(angle), -std::cos(angle)) * burst.reach * between(0.55, 1.0, random.fraction());
        const qreal spin = between(-200.0, 200.0, random.fraction());
        show(motion, delay, duration::burst, {burst.size, burst.size}, art(burst.picture),
             [=](qreal progress) {
                 const qreal out = eased(progress, QEasingCurve::OutCubic);
                 return Moment{centre + (way * out) + QPointF(0, burst.fall * progress * progress),
                               between(0.5, 1.0, out), spin * progress, std::min(1.0, (1 - progress) * 3)};
             });
    }
}

void Effects::shout(Motion& motion, int delay, QPointF centre, const QString& words, const QColor& colour,
                    int size) {
    const QSizeF room(text_width(words, size, true) + (size * 0.3), size * 1.25);
    // It rises as it fades, and has to stay in the window.
    const QRectF bounds =
        scene()->sceneRect().adjusted(room.width() / 2, (room.height() / 2) + 30, -room.width() / 2, 0);
    const QPointF start(std::max(bounds.left(), std::min(centre.x(), bounds.right())),
                        std::max(centre.y(), bounds.top()));
    show(motion, delay, duration::burst, room, outlined_words(words, colour, size), [start](qreal progress) {
        return Moment{start - QPointF(0, 30 * progress), popped(progress), 0, lingering(progress)};
    });
}

void Effects::fly(Motion& motion, int delay, QPointF from, QPointF to, qreal size, const Artist& artist) {
    show(motion, delay, duration::flight, {size, size}, artist, [=](qreal progress) {
        return Moment{between(from, to, eased(progress)) - QPointF(0, 70 * arc(progress)),
                      1 + (0.3 * arc(progress))};
    });
}

} // namespace parlour::ui
