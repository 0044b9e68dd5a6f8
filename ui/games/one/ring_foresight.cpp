#include "ui/games/one/ring_foresight.hpp"

#include "dice/table/stakes.hpp"
#include "ui/dice/marks.hpp"
#include "ui/games/one/furnishings.hpp"
#include "ui/kit/art.hpp"
#include "ui/kit/theme.hpp"

#include <set>

namespace parlour::ui::one {
namespace {

/// How a piece's way is drawn.
struct Lane {
    qreal radius;
    QColor line;
    QColor casing;
    const char* piece;
};

constexpr Lane cat_lane{RingGeometry::rim - 5, QColor(0x1B, 0x19, 0x1D), QColor(0xFF, 0xFF, 0xFF),
                        "one/art/cat"};
constexpr Lane mouse_lane{RingGeometry::hollow + 5, QColor(0xFF, 0xFF, 0xFF), QColor(0x1B, 0x19, 0x1D),
                          "one/art/mouse"};

QPen round_pen(const QColor& colour, qreal width) {
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

void stroke_in_lane(QPainter& painter, const QPainterPath& path, const Lane& lane, qreal width) {
    painter.strokePath(path, round_pen(lane.casing, width + 4));
    painter.strokePath(path, round_pen(lane.line, width));
}

/// With a stud on each square that is counted.
void draw_run(QPainter& painter, const RingGeometry& shape, const Lane& lane, qreal radius, int from,
              int steps) {
    QPainterPath path(shape.at(from, radius));
    constexpr int parts = 6;
    for (int part = 1; part <= parts * std::abs(steps); ++part) {
        path.lineTo(shape.at(from + std::copysign(static_cast<qreal>(part) / parts, steps), radius));
    }
    stroke_in_lane(painter, path, lane, 8);
    for (int step = 1; step <= steps; ++step) {
        fill_disc(painter, shape.at(from + step, radius), 11, lane.casing);
        fill_disc(painter, shape.at(from + step, radius), 9, lane.line);
    }
}

/// The piece, small, beside the square on which it ends. `news` is a picture of what befalls it there.
void draw_end(QPainter& painter, const RingGeometry& shape, const Lane& lane, int square, const Artist& news,
              const QString& costume = {}) {
    stroke_in_lane(painter, shape.outline(square), lane, 6);
    const bool outside = lane.radius > RingGeometry::outer;
    const QPointF place = shape.at(square, lane.radius + (outside ? 4 : -16));
    fill_disc(painter, place, 27, theme::ink);
    fill_disc(painter, place, 24.5, outside ? theme::pale_yellow : theme::pale_blue);
    draw_art(painter, costume.isEmpty() ? lane.piece : costume, square_at(place, 46));
    if (news) {
        news(painter, square_at(outside ? shape.at(square) : shape.at(square, lane.radius - 62), 46));
    }
}

void draw_meal(QPainter& painter, const QRectF& box) {
    fill_disc(painter, box.center(), box.width() / 2, theme::red);
    fill_disc(painter, box.center(), box.width() * 0.42, Qt::white);
    draw_art(painter, "one/art/cheese", inset(box, box.width() * 0.12));
}

void draw_snare(QPainter& painter, const QRectF& box) {
    fill_disc(painter, box.center(), box.width() / 2, theme::green);
    fill_disc(painter, box.center(), box.width() * 0.42, Qt::white);
    draw_art(painter, "one/art/trap-sprung", inset(box, box.width() * 0.12));
}

Artist mouse_news(const Round& before, const Round& then, dice::Result verdict) {
    if (verdict == dice::Result::lost) {
        return drawn(draw_verdict, verdict);
    }
    if (then.position().cheese > before.position().cheese) {
        return draw_meal;
    }
    return then.position().trapped && !before.position().trapped ? draw_snare : Artist();
}

void draw_ways(QPainter& painter, const RingGeometry& shape, const Round& before, const Round& then, bool cat,
               bool mouse) {
    const dice::Result result = then.standing().result;
    for (const rules::Event& event : then.last_events()) {
        if (const auto* run = std::get_if<rules::MouseMoved>(&event); run != nullptr && mouse) {
            draw_run(painter, shape, mouse_lane, mouse_lane.radius, run->from, run->steps);
        } else if (const auto* walk = std::get_if<rules::CatMoved>(&event); walk != nullptr && cat) {
            draw_run(painter, shape, cat_lane, cat_lane.radius, walk->from, walk->steps);
        } else if (const auto* back = std::get_if<rules::CatBackedOff>(&event); back != nullptr && cat) {
            draw_run(painter, shape, cat_lane, cat_lane.radius - 15, back->from, -rules::hole_setback);
        }
    }
    if (mouse) {
        draw_end(painter, shape, mouse_lane, then.position().mouse, mouse_news(before, then, result),
                 opponent_picture(then.setup()));
    }
    if (cat && result != dice::Result::lost) {
        draw_end(painter, shape, cat_lane, then.position().cat,
                 result == dice::Result::won ? drawn(draw_verdict, result) : Artist());
    }
}

/// The catches and the cheeses that the next throw could bring.
void draw_outlook(QPainter& painter, const RingGeometry& shape, const Round& then) {
    std::set<int> catches;
    for (const dice::Dice dice : dice::every_throw(then.standing())) {
        if (const rules::Position next = then.preview(dice).position; next.result == dice::Result::won) {
            catches.insert(next.mouse);
        }
    }
    for (const int square : next_meals(then)) {
        draw_meal(painter, square_at(shape.at(square, mouse_lane.radius), 36));
    }
    for (const int square : catches) {
        draw_verdict(painter, square_at(shape.at(square, cat_lane.radius), 36), dice::Result::won);
    }
}

/// Whether it is the cat's, and the square.
using Stops = std::vector<std::pair<bool, int>>;

/// Where the pieces landed on the last throw, if they were carried on from there.
Stops stops_on_the_way(const Round& then) {
    const dice::Dice pips = then.moment().tray.dice;
    Stops stops;
    for (const rules::Event& event : then.last_events()) {
        if (const auto* run = std::get_if<rules::MouseMoved>(&event);
            run != nullptr && run->steps > pips[1]) {
            stops.emplace_back(false, then.setup().ring.ahead(run->from, pips[1]));
        } else if (const auto* walk = std::get_if<rules::CatMoved>(&event); walk != nullptr && walk->by) {
            stops.emplace_back(true, then.setup().ring.ahead(walk->from, pips[0]));
        } else if (const auto* back = std::get_if<rules::CatBackedOff>(&event)) {
            stops.emplace_back(true, back->from);
        }
    }
    return stops;
}

/// With the squares on which they ended. A win is the cat's square, and a loss the mouse's.
Stops stops_of(const Round& then) {
    Stops stops = stops_on_the_way(then);
    if (then.position().result != dice::Result::lost) {
        stops.emplace_back(true, then.position().cat);
    }
    if (!then.standing().won()) {
        stops.emplace_back(false, then.position().mouse);
    }
    return stops;
}

/// Each face lies beside the square that it leads to.
void draw_reroll(QPainter& painter, const RingGeometry& shape, const Round& round, const dice::Plan& plan,
                 std::size_t die) {
    const Lane& lane = die == 0 ? cat_lane : mouse_lane;
    const int from = die == 0 ? round.position().cat : round.position().mouse;
    const qreal size =
        std::min(42.0, QLineF(shape.at(0, lane.radius), shape.at(1, lane.radius)).length() - 3);
    // The cat's die does not change where the mouse goes, but the mouse's may end the round before the cat
    // moves.
    for (int face = 1; face <= round.board().sides.at(die); ++face) {
        if (const Round then = dice::kept(dice::after(round, plan, face)).as<rules::Game>();
            !then.standing().over() && dice::dice_of(round, plan).at(1 - die) != face) {
            draw_ways(painter, shape, round, then, die == 1, die == 0);
            break;
        }
    }
    for (int face = 1; face <= round.board().sides.at(die); ++face) {
        const dice::Round fallen = dice::after(round, plan, face);
        const dice::Result verdict = dice::verdict_on(fallen);
        draw_die_face(painter, square_at(shape.at(from + face, lane.radius), size),
                      Words::dice(round).at(die), face);
        const Artist news = verdict == dice::Result::playing && die == 1
                                ? mouse_news(round, dice::kept(fallen).as<rules::Game>(), verdict)
                                : drawn(draw_verdict, verdict);
        if (news) {
            news(painter, square_at(shape.at(from + face, lane.radius - 50), size * 0.86));
        }
    }
}

} // namespace

void draw_plan(QPainter& painter, const RingGeometry& shape, const Foresight::Sight& sight) {
    const Round round = sight.round.as<rules::Game>();
    if (sight.plan.reroll) {
        draw_reroll(painter, shape, round, sight.plan, *sight.plan.reroll);
        return;
    }
    const Round then = dice::after(round, sight.plan).as<rules::Game>();
    draw_ways(painter, shape, round, then, true, true);
    if (sight.closely && !then.standing().over()) {
        draw_outlook(painter, shape, then);
    }
}

RingGeometry RingForesight::geometry(const dice::Round& round) const {
    return {box().center(), round.as<rules::Game>().setup().ring.size()};
}

QPainterPath RingForesight::shape() const {
    // The dice in the middle, and the pieces while no throw waits, must still be reached.
    QPainterPath band;
    if (sight()) {
        band.addEllipse(square_at(box().center(), 2 * (RingGeometry::rim + 16)));
        band.addEllipse(square_at(box().center(), 2 * RingGeometry::hollow));
    }
    return band;
}

std::vector<dice::Plan> RingForesight::plans_for(const dice::Round& round) const {
    std::vector<dice::Plan> distinct;
    std::vector<std::pair<rules::Position, Stops>> reached;
    for (const dice::Plan& plan : dice::sure_plans(round)) {
        const Round then = dice::after(round, plan).as<rules::Game>();
        const std::pair way(then.position(), stops_on_the_way(then));
        if (plan.cost() == 0 ||
            (way.first.result != dice::Result::lost && std::ranges::count(reached, way) == 0)) {
            distinct.push_back(plan);
            reached.push_back(way);
        }
        // Nobody is tempted to pay for a win that is theirs for nothing.
        if (plan.cost() == 0 && then.standing().won()) {
            break;
        }
    }
    return distinct;
}

std::vector<RingForesight::Target> RingForesight::targets() const {
    std::vector<Target> all;
    for (const dice::Plan& plan : plans()) {
        const Round round = sight().value().round.as<rules::Game>();
        const Round played = dice::after(round, plan).as<rules::Game>();
        const rules::Position then = played.position();
        for (const auto& [cat, square] : stops_of(played)) {
            const Target target{cat, square, plan, then.result};
            const auto known = std::ranges::find_if(all, [&](const Target& other) {
                return other.cat == target.cat && other.square == target.square;
            });
            // Of two ways at one price, that which leaves the other piece alone is what a player expects.
            const std::size_t other = cat ? 1 : 0;
            if (known == all.end()) {
                all.push_back(target);
            } else if (known->result != dice::Result::won &&
                       (then.result == dice::Result::won ||
                        (plan.cost() == known->plan.cost() &&
                         dice::dice_of(round, plan).at(other) == round.moment().tray.dice.at(other)))) {
                all.erase(known);
                all.push_back(target);
            }
        }
    }
    return all;
}

QPointF RingForesight::place_of(const Target& target) const {
    return geometry(sight().value().round)
        .at(target.square, target.cat ? RingGeometry::outer - 14 : RingGeometry::inner + 14);
}

std::optional<dice::Plan> RingForesight::plan_at(QPointF point) const {
    std::vector<Target> here = targets();
    const int square = geometry(sight().value().round).nearest(point);
    std::erase_if(here, [square](const Target& target) { return target.square != square; });
    // Both pieces may reach one square, which they then share.
    const auto nearest = std::ranges::min_element(
        here, {}, [&](const Target& target) { return QLineF(place_of(target), point).length(); });
    return nearest == here.end() ? std::nullopt : std::optional(nearest->plan);
}

void RingForesight::draw_shade(QPainter& painter) const {
    const std::optional<Sight>& shown = sight();
    if (!shown) {
        return;
    }
    const Round round = shown->round.as<rules::Game>();
    std::set<int> lit;
    for (const Target& target : shown->plan.reroll ? std::vector<Target>() : targets()) {
        lit.insert(target.square);
    }
    for (int face = 1; face <= (shown->plan.reroll ? round.board().sides.at(*shown->plan.reroll) : 1);
         ++face) {
        const Round then = dice::kept(dice::after(round, shown->plan, face)).as<rules::Game>();
        lit.insert({then.position().cat, then.position().mouse});
        for (const auto& [cat, square] : stops_on_the_way(then)) {
            lit.insert(square);
        }
    }
    for (int square = 0; square < round.setup().ring.size(); ++square) {
        if (!lit.contains(square)) {
            painter.fillPath(geometry(round).outline(square), theme::faded(theme::walnut.darker(260), 0.6));
        }
    }
}

void RingForesight::draw(QPainter& painter) const {
    const std::optional<Sight>& shown = sight();
    if (!shown) {
        return;
    }
    const RingGeometry ring = geometry(shown->round);
    std::vector<Target> lit = shown->plan.reroll ? std::vector<Target>() : targets();
    std::erase_if(lit, [](const Target& target) { return target.plan.cost() == 0; });

    draw_plan(painter, ring, *shown);
    for (const Target& target : lit) {
        if (shown->closely && target.plan != shown->plan) {
            continue;
        }
        draw_cost(painter, place_of(target), 26, target.plan.cost());
        if (!shown->closely && target.result == dice::Result::won && target.plan.cost() == 1) {
            draw_verdict(painter, square_at(ring.at(target.square, RingGeometry::inner + 26), 40),
                         target.result);
        }
    }
}

} // namespace parlour::ui::one
