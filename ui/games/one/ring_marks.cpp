#include "ui/games/one/ring_marks.hpp"

#include "ui/dice/marks.hpp"
#include "ui/dice/odds_words.hpp"
#include "ui/games/one/ring_geometry.hpp"
#include "ui/kit/hotspot.hpp"

namespace parlour::ui::one {
namespace {

void draw_corner_verdict(QPainter& painter, const QRectF& box, dice::Result result) {
    draw_verdict(painter, square_at(box.topRight() + QPointF(-1, 1), 27), result);
}

Hotspot<Drawing>* add_mark(Group& marks, const QString& name, const QRectF& place, const QString& tip,
                           const Artist& artist) {
    auto* mark = new Hotspot<Drawing>(&marks, place, artist);
    mark->setObjectName(name);
    mark->setToolTip(tip);
    return mark;
}

void mark_endings(Group& marks, const Round& round, const RingGeometry& shape) {
    std::map<std::pair<dice::Result, int>, int> throws;
    for (const dice::Dice dice : dice::every_throw(round.standing())) {
        if (const rules::Position then = round.preview(dice).position; then.result != dice::Result::playing) {
            ++throws[{then.result, then.mouse}];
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

void mark_rerolls(Group& marks, const Round& round, const RingGeometry& shape, std::size_t die) {
    const bool cat = die == 0;
    if (!cat && round.position().trapped) {
        return;
    }
    // The mouse moves first, so what it decides is not the cat's die's doing.
    const rules::Game::Events kept = round.preview(round.standing().tray.dice).events;
    if (cat && std::ranges::none_of(kept, [](const rules::Event& event) {
            return std::holds_alternative<rules::CatMoved>(event);
        })) {
        return;
    }
    const DiceLook look = Words::dice(round);
    // The cat's lie on the outer rim and the mouse's on the inner, each beside the square that it leads to.
    const qreal radius = cat ? RingGeometry::rim + 2 : RingGeometry::hollow - 2;
    const qreal size = std::min(34.0, QLineF(shape.at(0, radius), shape.at(1, radius)).length() - 3);
    for (const dice::Dice dice : dice::rerolls_of(round.standing(), die)) {
        const Round::Preview then = round.preview(dice, true);
        const int value = dice.at(die);
        const dice::Result result = then.position.result;
        const QString tip = QObject::tr("%1. If it shows %2: %3")
                                .arg(name_of(dice::Reroll{die}, look))
                                .arg(value)
                                .arg(Words::foretell(round, then));
        add_mark(
            marks, QString("reroll-%1-%2").arg(die).arg(value),
            square_at(shape.at((cat ? round.position().cat : round.position().mouse) + value, radius), size),
            tip, [=](QPainter& painter, const QRectF& box) {
                if (result != dice::Result::playing) {
                    fill_rounded(painter, inset(box, -5), 11, colour_of(result).lighter(130));
                }
                draw_die_face(painter, box, look.at(die), value);
                draw_corner_verdict(painter, box, result);
            });
    }
}

void mark_decision(Group& marks, const Round& round, const RingGeometry& shape, const Round::Preview& preview,
                   const DecisionChosen& chosen) {
    const bool swapped = preview.swapped;
    const rules::Position& then = preview.position;
    const dice::Action decision = swapped ? dice::Action(dice::Swap{}) : dice::Keep{};
    const QString tip = name_of(decision, Words::dice(round)) + ": " + Words::foretell(round, preview);
    const auto mark = [&](int square, const QString& piece, dice::Result result) {
        // Where both decisions lead to one square, they share it.
        const bool shared = std::ranges::any_of(round.previews(), [&](const Round::Preview& other) {
            return other.swapped != swapped &&
                   (other.position.cat == square || other.position.mouse == square);
        });
        const qreal aside = shared ? 20 : 0;
        const qreal radius = ((RingGeometry::outer + RingGeometry::inner) / 2) + (swapped ? -aside : aside);
        add_mark(marks, QString(swapped ? "swap-" : "keep-") + piece,
                 square_at(shape.at(square, radius), shared ? 42 : 54), tip,
                 [=](QPainter& painter, const QRectF& box) {
                     draw_badge(painter, box, swapped, "one/art/" + piece);
                     draw_corner_verdict(painter, box, result);
                 })
            ->on_click([chosen, decision] { chosen(decision); });
    };
    const bool won = then.result == dice::Result::won;
    if (!won) {
        mark(then.mouse, "mouse", then.result);
    }
    if (then.result != dice::Result::lost) {
        mark(then.cat, "cat", then.result);
    }
}

} // namespace

void mark_ring(Group& marks, const Round& round, const DecisionChosen& chosen) {
    marks.clear();
    const RingGeometry shape(marks.box().center(), round.setup().ring.size());
    if (round.standing().tray.waiting) {
        mark_rerolls(marks, round, shape, 0);
        mark_rerolls(marks, round, shape, 1);
        for (const Round::Preview& preview : round.previews()) {
            mark_decision(marks, round, shape, preview, chosen);
        }
    } else if (!round.standing().over()) {
        mark_endings(marks, round, shape);
    }
}

} // namespace parlour::ui::one
