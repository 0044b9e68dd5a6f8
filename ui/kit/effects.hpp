#pragma once

#include "ui/kit/item.hpp"
#include "ui/kit/motion.hpp"

#include <functional>

namespace parlour::ui {

/// What flies over a screen for a moment: coins, dust, large words. Each runs beside the rest of a motion,
/// and leaves nothing behind. Places are the scene's.
class Effects : public Item {
public:
    struct Moment {
        QPointF centre;
        qreal scale = 1;
        qreal degrees = 0;
        qreal opacity = 1;
    };
    using Path = std::function<Moment(qreal progress)>;
    struct Burst {
        QString picture;
        int count = 10;
        qreal size = 40;
        qreal reach = 120;
        /// How far the pieces have sunk by the end. Those that fall are thrown upwards.
        qreal fall = 0;
    };

    Effects();

    void show(Motion& motion, int delay, int milliseconds, QSizeF size, const Artist& artist,
              const Path& path);
    void burst(Motion& motion, int delay, QPointF centre, const Burst& burst);
    /// Large words that pop up and fade.
    void shout(Motion& motion, int delay, QPointF centre, const QString& words, const QColor& colour,
               int size = 96);
    /// In an arc, for duration::flight.
    void fly(Motion& motion, int delay, QPointF from, QPointF to, qreal size, const Artist& artist);
};

/// Swells past its size and settles during the first part of its time.
qreal popped(qreal progress);
/// Fades during the last part.
qreal lingering(qreal progress);

} // namespace parlour::ui
