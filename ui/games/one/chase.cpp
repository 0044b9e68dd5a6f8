#include "ui/games/one/chase.hpp"

#include "engine/overloaded.hpp"
#include "ui/games/one/tunes.hpp"
#include "ui/kit/durations.hpp"
#include "ui/party/party_screen.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace parlour::ui::one {
namespace {

/// Swings between -1 and 1, and is 0 at both ends.
qreal quiver(qreal progress, int times) {
    return std::sin(progress * times * 2 * std::numbers::pi);
}

bool can_pounce(const Round& round) {
    return !round.standing().over() &&
           std::ranges::any_of(dice::every_throw(round.standing()), [&](dice::Dice dice) {
               const Round::Preview then = round.preview(dice);
               return then.position.result == dice::Result::won && !ran_into_cat(then.events);
           });
}

QString cat_at_rest(const Round& round) {
    if (round.standing().over()) {
        return round.position().result == dice::Result::won ? "cat-happy" : "cat-sad";
    }
    return can_pounce(round) ? "cat-crouch" : "cat";
}

QString mouse_at_rest(const Round& round) {
    const rules::Position& position = round.position();
    if (position.result == dice::Result::won) {
        return ran_into_cat(round.last_events()) ? "mouse-dazed" : "mouse-caught";
    }
    if (position.result == dice::Result::lost) {
        return "mouse-happy";
    }
    if (position.trapped) {
        return "mouse-trapped";
    }
    if (round.setup().ring[position.mouse] == rules::Square::hole && position.turns > 0) {
        return "mouse-hiding";
    }
    return can_pounce(round) ? "mouse-panic" : "mouse";
}

} // namespace

void Chase::stand(Piece* piece, qreal square, qreal height) const {
    const RingGeometry shape = ring_->geometry();
    piece->stand(shape.at(square), shape.heads_left(square), height);
}

QPointF Chase::in_scene(qreal square) const {
    return ring_->mapToScene(ring_->geometry().at(square));
}

void Chase::part(int square, qreal progress, qreal mouse_height) const {
    const RingGeometry shape = ring_->geometry();
    cat_->stand(shape.at(square) + (QPointF(-26, -4) * progress), false);
    mouse_->stand(shape.at(square) + (QPointF(36, 6) * progress), true, mouse_height);
}

void Chase::present(const Round& round) const {
    const rules::Position& position = round.position();
    plates_->fill(position.cheese, round.setup().cheeses);
    cat_->set_pose(cat_at_rest(round));
    mouse_->set_pose(mouse_at_rest(round));
    stand(cat_, position.cat);
    stand(mouse_, position.mouse);
    if (position.cat == position.mouse) {
        part(position.cat, 1);
    }
}

void Chase::animate(const Round& round, Motion& motion, Effects& effects) const {
    const Turn turn{round, motion, effects};
    const Overloaded step{
        [&](const rules::MouseFreed& freed) { wriggle(freed.still_held ? "mouse-trapped" : "mouse", turn); },
        [&](const rules::MouseMoved& move) {
            if (move.by == rules::Prop::passage) {
                slip_through(move, turn);
            } else if (move.steps > 0) {
                scurry(move, turn);
            }
            if (move.steps == 0 || move.scared) {
                start_with(mouse_, "mouse-panic", motion);
                wriggle("mouse", turn);
            }
        },
        [&](const rules::MouseTrapped&) { snap(turn); },
        [&](const rules::TokensEarned& earned) { earn(earned, turn); },
        [&](const rules::CheeseEaten& eaten) { nibble(eaten, turn); },
        [&](const rules::CatMoved& move) { prowl(move, turn); },
        [&](const rules::CatBackedOff& retreat) { back_off(retreat.from, turn); },
        [&](const rules::MouseCaught& caught) { caught.ran_into_cat ? collide(turn) : seize(turn); },
    };
    for (const rules::Event& event : round.last_events()) {
        std::visit(step, event);
    }
    if (!round.last_events().empty() && mouse_at_rest(round) == "mouse-panic") {
        panic(turn);
    }
}

void Chase::start_with(Piece* piece, const QString& pose, Motion& motion) {
    motion.then([piece, pose] { piece->set_pose(pose); });
}

void Chase::run(Piece* piece, const QString& gait, qreal from, qreal steps, Motion& motion) const {
    for (int step = 0; step < steps; ++step) {
        motion.cue([piece, step] { play_sound(*piece, {Tune::hop, step}); }, (step + 1) * duration::stride);
    }
    motion.during(qRound(steps * duration::stride), [=, this](qreal progress) {
        const qreal gone = steps * progress;
        piece->set_pose(gait + (static_cast<int>(gone) % 2 == 0 ? "-1" : "-2"));
        stand(piece, from + gone, 7 * arc(std::fmod(gone, 1)));
    });
}

void Chase::scurry(const rules::MouseMoved& move, const Turn& turn) const {
    const int square = move.from + move.steps;
    if (ran_into_cat(turn.round.last_events())) {
        // The end of a round can take its time.
        turn.motion.wait(duration::beat);
        run(mouse_, "mouse-run", move.from, move.steps - 0.45, turn.motion);
        return;
    }
    run(mouse_, "mouse-run", move.from, move.steps, turn.motion);
    if (ring_->ring()[square % ring_->ring().size()] != rules::Square::hole) {
        start_with(mouse_, "mouse", turn.motion);
        return;
    }
    cue_sound(*mouse_, one_tunes::dive, turn.motion);
    turn.motion.meanwhile(0, duration::appear, [this, square](qreal progress) {
        // It shrinks into the hole, and peeps out again.
        mouse_->set_pose(progress < 0.5 ? "mouse-run-1" : "mouse-hiding");
        stand(mouse_, square);
        mouse_->bend(progress < 0.5 ? 1 - (1.2 * progress)
                                    : between(0.7, 1.0, eased((2 * progress) - 1, QEasingCurve::OutBack)));
    });
    turn.motion.wait(duration::hop);
}

void Chase::slip_through(const rules::MouseMoved& move, const Turn& turn) const {
    const int pips = turn.round.moment().tray.dice[1];
    run(mouse_, "mouse-run", move.from, pips, turn.motion);
    cue_sound(*mouse_, one_tunes::dive, turn.motion);
    turn.motion.during(duration::turn, [this, move, pips](qreal progress) {
        mouse_->set_pose("mouse");
        stand(mouse_, move.from + (progress < 0.5 ? pips : move.steps));
        mouse_->setOpacity(std::abs((2 * progress) - 1));
    });
}

void Chase::earn(const rules::TokensEarned& earned, const Turn& turn) const {
    const QPointF place = in_scene(earned.square);
    cue_sound(*cat_, earned.milk ? one_tunes::purr : Tune::token, turn.motion);
    turn.effects.burst(turn.motion, 0, place, {"shell/art/token", earned.count, 60, 90});
    turn.effects.shout(turn.motion, 0, place - QPointF(0, 90), signed_number(earned.count),
                       theme::pale_yellow, 64);
}

void Chase::wriggle(const QString& pose_after, const Turn& turn) const {
    cue_sound(*mouse_, one_tunes::squeak, turn.motion);
    turn.motion.during(duration::appear,
                       [this](qreal progress) { mouse_->bend(1, 11 * quiver(progress, 3)); });
    start_with(mouse_, pose_after, turn.motion);
}

void Chase::snap(const Turn& turn) const {
    const int square = turn.round.position().mouse;
    const QPointF trap = in_scene(square);
    cue_sound(*mouse_, one_tunes::snap, turn.motion);
    turn.effects.show(turn.motion, 0, duration::flight, {120, 120}, art("one/art/trap-sprung"),
                      [trap](qreal progress) {
                          return Effects::Moment{trap + QPointF(0, 12), popped(progress),
                                                 9 * quiver(progress, 2), lingering(progress)};
                      });
    turn.effects.shout(turn.motion, 0, trap - QPointF(0, 96), QObject::tr("Snap!"), theme::pale_green, 56);
    turn.motion.meanwhile(0, duration::flight, [this, square](qreal progress) {
        mouse_->set_pose(progress < 0.9 ? "mouse-panic" : "mouse-trapped");
        stand(mouse_, square, 56 * arc(progress));
    });
    turn.motion.wait(duration::beat);
}

void Chase::nibble(const rules::CheeseEaten& eaten, const Turn& turn) const {
    const int cheeses = turn.round.setup().cheeses;
    const bool last = eaten.total == cheeses;
    const QPointF plate = in_scene(eaten.square);
    const int chewing = last ? 2 * duration::held_beat : duration::flight;
    const int leaving = last ? chewing : duration::hop;
    cue_sound(*mouse_, one_tunes::nibble, turn.motion);
    turn.motion.meanwhile(0, chewing, [this, last](qreal progress) {
        mouse_->set_pose(progress < 1 || !last ? "mouse-nibble" : "mouse-happy");
        mouse_->bend(1 + (0.08 * quiver(progress, last ? 7 : 3)));
    });
    turn.effects.burst(turn.motion, 0, plate - QPointF(0, 16), {"one/art/cheese", 5, 16, 56, 60});
    turn.effects.fly(turn.motion, leaving, plate, plates_->place_of(eaten.total - 1), 60,
                     art("one/art/cheese"));
    turn.motion.then([this, eaten, cheeses] { plates_->fill(eaten.total, cheeses); },
                     leaving + duration::flight);
    turn.motion.wait(leaving);
    if (last) {
        start_with(cat_, "cat-sad", turn.motion);
        turn.motion.during(2 * duration::flight, [this, eaten](qreal progress) {
            stand(mouse_, eaten.square, 34 * std::abs(quiver(progress, 1)));
        });
    }
}

void Chase::panic(const Turn& turn) const {
    cue_sound(*mouse_, one_tunes::squeak, turn.motion);
    start_with(cat_, "cat-crouch", turn.motion);
    turn.motion.during(duration::beat, [this, square = turn.round.position().mouse](qreal progress) {
        mouse_->set_pose("mouse-panic");
        stand(mouse_, square, 16 * arc(progress));
        mouse_->bend(1 + (0.15 * arc(progress)), 7 * quiver(progress, 2));
    });
}

void Chase::prowl(const rules::CatMoved& move, const Turn& turn) const {
    const rules::Position& end = turn.round.position();
    const bool catches =
        end.result == dice::Result::won && ring_->ring().ahead(move.from, move.steps) == end.mouse;
    const int leap = std::min(move.steps, catches ? 3 : 2);
    const int spring = move.from + move.steps - leap;
    run(cat_, "cat-stalk", move.from, move.steps - leap, turn.motion);

    if (catches && !end.trapped) {
        cue_sound(*mouse_, one_tunes::squeak, turn.motion);
        start_with(mouse_, "mouse-panic", turn.motion);
    }
    turn.motion.during(catches ? duration::held_beat : duration::stride, [=, this](qreal progress) {
        cat_->set_pose("cat-crouch");
        stand(cat_, spring);
        cat_->bend(1 - (0.16 * progress), catches ? 4 * quiver(progress, 3) : 0);
    });
    cue_sound(*cat_, {one_tunes::pounce, 0, catches ? 1 : 0.5F}, turn.motion);
    turn.motion.during(catches ? duration::appear : duration::slow_hop, [=, this](qreal progress) {
        cat_->set_pose(progress < 1 || catches ? "cat-leap" : "cat");
        stand(cat_, spring + (leap * progress), (catches ? 84 : 22 * leap) * arc(progress));
        cat_->bend(1, progress < 1 ? between(-22.0, 22.0, progress) : 0);
    });
    cue_sound(*cat_, {Tune::hop, move.steps - 1}, turn.motion);
}

void Chase::back_off(int from, const Turn& turn) const {
    cue_sound(*cat_, one_tunes::bump, turn.motion);
    turn.motion.during(duration::hop, [this](qreal progress) {
        cat_->set_pose("cat-surprised");
        cat_->bend(1 + (0.2 * arc(progress)));
    });
    turn.motion.during(duration::slow_hop, [this, from](qreal progress) {
        stand(cat_, from - (rules::hole_setback * progress), 30 * arc(progress));
        cat_->bend(1, -24 * arc(progress));
    });
    start_with(cat_, "cat", turn.motion);
}

void Chase::seize(const Turn& turn) const {
    const int square = turn.round.position().cat;
    const QPointF place = in_scene(square);
    cue_sound(*cat_, one_tunes::thump, turn.motion);
    turn.effects.burst(turn.motion, 0, place, {"one/art/dust", 12, 84, 120});
    // A cloud hides the scuffle for a beat.
    turn.effects.show(turn.motion, 0, duration::burst, {190, 190}, art("one/art/dust"),
                      [place](qreal progress) {
                          return Effects::Moment{place - QPointF(0, 14), popped(progress),
                                                 14 * quiver(progress, 3), lingering(progress)};
                      });
    turn.motion.wait(duration::held_beat);
    turn.motion.then([this, square] {
        cat_->set_pose("cat-happy");
        mouse_->set_pose("mouse-caught");
        part(square, 1);
    });
    cue_sound(*cat_, one_tunes::purr, turn.motion);
    turn.effects.shout(turn.motion, 0, place - QPointF(0, 116), QObject::tr("Got you!"), theme::pale_yellow,
                       72);
}

void Chase::collide(const Turn& turn) const {
    const int square = turn.round.position().cat;
    const QPointF place = in_scene(square);
    cue_sound(*cat_, one_tunes::bonk, turn.motion);
    turn.effects.shout(turn.motion, 0, place - QPointF(0, 116), QObject::tr("Bonk!"), theme::pale_yellow, 80);
    turn.effects.burst(turn.motion, 0, in_scene(square - 0.3), {"shell/art/star", 7, 34, 96});
    turn.motion.during(duration::beat, [this](qreal progress) {
        cat_->set_pose("cat-surprised");
        cat_->bend(1 + (0.25 * arc(progress)));
        mouse_->bend(1 + (0.7 * arc(progress)));
    });
    // It bounces off, turns a somersault, and sees stars.
    turn.motion.during(duration::held_beat, [this, square](qreal progress) {
        mouse_->set_pose("mouse-dazed");
        part(square, progress, 90 * arc(progress));
        mouse_->bend(1, -360 * progress);
    });
    cue_sound(*cat_, one_tunes::purr, turn.motion);
    start_with(cat_, "cat-happy", turn.motion);
    const QPointF head = ring_->mapToScene(ring_->geometry().at(square) + QPointF(36, -50));
    for (const qreal phase : {0.0, 1 / 3.0, 2 / 3.0}) {
        turn.effects.show(
            turn.motion, 0, duration::read, {24, 24}, art("shell/art/star"), [head, phase](qreal progress) {
                const qreal angle = ((1.5 * progress) + phase) * 2 * std::numbers::pi;
                return Effects::Moment{head + QPointF(32 * std::cos(angle), 10 * std::sin(angle)), 1, 0,
                                       lingering(progress)};
            });
    }
}

} // namespace parlour::ui::one
