#include "ui/games/one/ring_marks.hpp"

#include "ui/dice/marks.hpp"
#include "ui/dice/odds_words.hpp"
#include "ui/games/one/ring_geometry.hpp"

namespace parlour::ui::one {
namespace {

Drawing* add_mark(Group& marks, const QString& name, const QRectF& place, const QString& tip,
                  const Artist& artist) {
    auto* mark = new Drawing(&marks, place, artist);
    mark->setObjectName(name);
    mark->setToolTip(tip);
    return mark;
}

void mark_endings(Group& marks, const Round& round, const RingGeometry& shape) {
    std::map<std::pair<dice::Result, int>, int> throws;
    for (const dice::Dice dice : dice::every_throw(round.standing())) {
        if (const dice::Result result = dice::verdict_on(dice::thrown(round, dice));
            result != dice::Result::playing) {
            ++throws[{result, round.preview(dice).position.mouse}];
        }
    }
    for (const auto& [ending, count] : throws) {
        const dice::Result result = ending.first;
        const int square = ending.second;
        const bool won = result == dice::Result::won;
        const QRectF place = shape.outline(square).boundingRect();
        add_mark(marks, won ? "catch-mark" : "loss-mark", place, {}, [=](QPainter& painter, const QRectF&) {
            painter.translate(-place.topLeft());
            painter.strokePath(shape.outline(square),
                               QPen(Qt::white, 10, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter.strokePath(shape.outline(square), QPen(colour_of(result).lighter(125), 6, Qt::SolidLine,
                                                           Qt::RoundCap, Qt::RoundJoin));
        })->setZValue(-1);
        const QString tip = won ? QObject::tr("Throws that catch the mouse here: %1 in 36.")
                                : QObject::tr("Throws that give it its last cheese here: %1 in 36.");
        add_mark(marks, "verdict",
                 square_at(shape.at(square, won ? RingGeometry::rim : RingGeometry::hollow), 38),
                 tip.arg(count), drawn(draw_verdict, result));
    }
}

} // namespace

void mark_ring(Group& marks, const Round& round) {
    marks.clear();
    const RingGeometry shape(marks.box().center(), round.setup().ring.size());
    if (!round.standing().tray.waiting && !round.standing().over()) {
        mark_endings(marks, round, shape);
    }
}

} // namespace parlour::ui::one
