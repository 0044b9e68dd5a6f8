#include "ui/games/one/hunt/hunt_stage.hpp"

#include "ui/dice/tunes.hpp"
#include "ui/games/one/tunes.hpp"
#include "ui/kit/die.hpp"
#include "ui/kit/durations.hpp"
#include "ui/kit/solids.hpp"
#include "ui/party/party_screen.hpp"

namespace parlour::ui::one {
namespace {

using group::rules::View;

constexpr qreal ring_side = (2 * RingGeometry::rim) + 76;
constexpr QPointF ring_middle(ring_side / 2, (ring_side / 2) + 8);
constexpr qreal mouse_size = 116;
constexpr qreal die_radius = 208;

Artist white_die(int value, qreal spin = 0) {
    return [=](QPainter& painter, const QRectF& box) {
        draw_die(painter, box, {{}, Qt::white, theme::ink},
                 QQuaternion::fromAxisAndAngle(1, 0.6F, 0.3F, static_cast<float>(spin)) *
                     showing_face(6, value, 10));
    };
}

/// The run that the ring shows: the open one, the last, or else the mouse waiting for the dice.
hunt::Run run_in(const hunt::State& state) {
    return state.open.value_or(state.last.value_or(hunt::Run{state.mouse, state.square}));
}

bool is_caught(const hunt::Run& run) {
    return run.catchers() > 0;
}

int pick_of(const hunt::Run& run, std::size_t seat) {
    return seat < run.picks.size() ? run.picks[seat] : 0;
}

/// The first cat on a square has its paws on it. The others queue behind, and the three queues fan out.
QPointF place_in_queue(const hunt::Run& run, int die, int rank) {
    const RingGeometry shape(ring_middle, rules::classic_ring().size());
    const auto option = static_cast<std::size_t>(std::ranges::find(run.dice, die) - run.dice.begin());
    const std::array tails{shape.at(run.from - 5, 175), shape.at(run.from + 15.5, 150),
                           shape.at(run.from + 12, 175)};
    QLineF queue(shape.at(run.square_of(die), RingGeometry::hollow - 16), tails.at(option));
    const auto cats = static_cast<qreal>(std::ranges::count(run.picks, die));
    queue.setLength(1 + (rank * std::min(62.0, queue.length() / cats)));
    const QLineF aside = queue.normalVector().unitVector();
    return queue.p2() + (QPointF(aside.dx(), aside.dy()) * (cats > 5 && rank > 0 ? (rank % 2 * 48) - 24 : 0));
}

} // namespace

HuntStage::HuntStage()
    : scene_(new Group(nullptr, {0, 0, ring_side, ring_side})),
      ring_(new RingItem(scene_, square_at(ring_middle, ring_side))) {
    // A rug, on which black cats can be seen.
    (new Drawing(scene_, square_at(ring_middle, 2 * RingGeometry::inner),
                 [](QPainter& painter, const QRectF& box) {
                     fill_disc(painter, box.center(), box.width() / 2, QColor(0xC9, 0xA7, 0x74));
                     painter.setPen(QPen(QColor(0xB5, 0x8F, 0x5C), 5));
                     for (const qreal margin : {34.0, 48.0, 150.0}) {
                         painter.drawEllipse(inset(box, margin));
                     }
                 }))
        ->setZValue(-1);
    for (std::size_t die = 0; die < dice_.size(); ++die) {
        lights_.at(die) = new Drawing(scene_, {}, {});
        stakes_.at(die) = new Drawing(scene_, {}, {});
        dice_.at(die) = new Drawing(scene_, square_at({}, 62), {});
    }
    lay(new Scaled(scene_));
}

void HuntStage::cast(const View& view, const hunt::Run& run, bool revealed) {
    const RingGeometry shape(ring_middle, rules::classic_ring().size());
    const auto plays = [&](std::size_t seat) {
        return view.seats[seat].presence == group::rules::Presence::here;
    };
    while (actors_.size() < view.seats.size()) {
        auto* piece = new Piece(scene_, mouse_size);
        actors_.push_back({piece, new Drawing(piece, {}, {})});
    }
    const auto cats = static_cast<std::size_t>(
        std::ranges::count(view.seats, group::rules::Presence::here, &group::rules::SeatView::presence));
    // The cats keep to the far side, clear of the dice.
    const QPointF den = shape.at(run.from + 11.5, 52);
    const std::vector<QRectF> homes =
        group::huddle(square_at(den, 290), cats - (plays(run.mouse) ? 1 : 0), 135);
    std::map<int, int> piled;
    for (std::size_t seat = 0, cat = 0; seat < actors_.size(); ++seat) {
        Actor& actor = actors_[seat];
        const bool is_mouse = seat == run.mouse;
        actor.piece->set_shown(plays(seat));
        if (!plays(seat)) {
            continue;
        }
        const qreal size =
            is_mouse ? mouse_size : std::clamp(homes[cat].width() * 0.9, 64.0, revealed ? 84.0 : 110.0);
        actor.piece->resize(size);
        actor.home = actor.rest =
            is_mouse ? shape.at(run.from) : homes[cat++].center() + QPointF(0, (size / 2) - 28);
        if (const int die = pick_of(run, seat); revealed && die != 0) {
            actor.rest = is_mouse ? shape.at(run.square_of(die)) : place_in_queue(run, die, piled[die]++);
        }
        const qreal badge = std::max(size * 0.48, 42.0);
        actor.badge->place(square_at({size / 2, is_mouse ? size * 0.06 : -badge * 0.1}, badge));
        if (const std::pair face(view.seats[seat].guest.avatar, view.seats[seat].input);
            std::exchange(actor.face, face) != face) {
            actor.badge->redraw([own = view.seats[seat]](QPainter& painter, const QRectF& box) {
                group::draw_face(painter, box, own);
            });
        }
    }
}

void HuntStage::light_squares(const hunt::Run& run) {
    if (std::exchange(lit_, std::pair(run.from, run.dice)) == std::pair(run.from, run.dice)) {
        return;
    }
    const RingGeometry shape(ring_middle, rules::classic_ring().size());
    for (std::size_t die = 0; die < dice_.size(); ++die) {
        const int value = run.dice.at(die);
        for (Drawing* part : {lights_.at(die), stakes_.at(die), dice_.at(die)}) {
            part->setVisible(value != 0);
        }
        if (value == 0) {
            continue;
        }
        const int square = run.square_of(value);
        const QPainterPath outline = shape.outline(square);
        lights_.at(die)->place(outline.boundingRect());
        lights_.at(die)->redraw(
            [path = outline.translated(-outline.boundingRect().topLeft())](QPainter& painter, const QRectF&) {
                painter.strokePath(path, QPen(theme::ink, 17, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
                painter.strokePath(
                    path, QPen(theme::brass.lighter(125), 11, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            });
        stakes_.at(die)->place(square_at(shape.at(square, RingGeometry::rim + 8), 60));
        stakes_.at(die)->redraw(art(QString("shell/art/points-%1").arg(hunt::stake_on(square))));
        dice_.at(die)->place(square_at(shape.at(square, die_radius), 62));
        dice_.at(die)->redraw(white_die(value));
    }
}

void HuntStage::present(const View& view) {
    const auto& state = std::any_cast<const hunt::State&>(view.state);
    const hunt::Run run = run_in(state);
    const bool revealed = !state.open && state.last;
    cast(view, run, revealed);
    light_squares(run);
    std::ranges::for_each(dice_, [&](Drawing* die) { die->setVisible(state.open.has_value()); });
    for (std::size_t seat = 0; seat < actors_.size(); ++seat) {
        const Actor& actor = actors_[seat];
        if (seat == run.mouse) {
            actor.piece->set_pose(!revealed ? "mouse" : (is_caught(run) ? "mouse-caught" : "mouse-happy"));
        } else if (revealed && pick_of(run, seat) != 0) {
            actor.piece->set_pose(pick_of(run, seat) == pick_of(run, run.mouse) ? "cat-happy" : "cat-sad");
        } else {
            actor.piece->set_pose(view.seats[seat].has_picked ? "cat-crouch" : "cat");
        }
        const QPointF ahead = RingGeometry(ring_middle, rules::classic_ring().size()).at(run.from + 3.5);
        actor.piece->stand(actor.rest, ahead.x() < actor.rest.x(), 0);
        actor.piece->setZValue(seat == run.mouse ? 3 : actor.piece->zValue());
    }
}

void HuntStage::stand_mouse(const hunt::Run& run, qreal square, qreal height) const {
    const RingGeometry shape(ring_middle, rules::classic_ring().size());
    actors_[run.mouse].piece->stand(shape.at(square), shape.heads_left(square), height);
    actors_[run.mouse].piece->setZValue(3);
}

void HuntStage::animate(const View& view, Motion& motion, Effects& effects) {
    const auto& state = std::any_cast<const hunt::State&>(view.state);
    if (state.open) {
        present(view);
        throw_dice(*state.open, motion);
    } else if (state.last) {
        cast(view, *state.last, true);
        std::ranges::for_each(dice_, &QGraphicsItem::hide);
        leap(*state.last, motion);
        motion.wait(2 * duration::held_beat);
        scurry(*state.last, motion);
        conclude(*state.last, motion, effects);
        motion.then([this, view] { present(view); });
    }
}

void HuntStage::throw_dice(const hunt::Run& run, Motion& motion) {
    for (std::size_t die = 0; die < dice_.size(); ++die) {
        Drawing* thrown = dice_.at(die);
        const int delay = static_cast<int>(die) * duration::beat;
        const auto light = [this, die](bool lit) {
            lights_.at(die)->setVisible(lit);
            stakes_.at(die)->setVisible(lit);
        };
        light(false);
        thrown->hide();
        motion.meanwhile(delay, duration::burst,
                         [thrown, to = thrown->pos(), value = run.dice.at(die)](qreal progress) {
                             const qreal gone = eased(progress, QEasingCurve::OutQuad);
                             thrown->show();
                             thrown->setPos(between(ring_middle - thrown->box().center(), to, gone) -
                                            QPointF(0, 90 * arc(gone)));
                             thrown->redraw(white_die(value, 540 * (1 - gone)));
                         });
        motion.cue([this] { play_sound(*this, dice_tunes::wood_knock); }, delay + duration::burst);
        motion.then([light] { light(true); }, delay + duration::burst);
    }
    motion.join();
}

void HuntStage::leap(const hunt::Run& run, Motion& motion) {
    cue_sound(*this, one_tunes::pounce, motion);
    for (std::size_t seat = 0; seat < run.picks.size(); ++seat) {
        if (seat != run.mouse && run.picks[seat] != 0) {
            motion.meanwhile(static_cast<int>(seat % 4) * 30, duration::burst,
                             [actor = actors_[seat]](qreal progress) {
                                 actor.piece->set_pose(progress < 1 ? "cat-leap" : "cat-crouch");
                                 actor.piece->stand(between(actor.home, actor.rest, eased(progress)),
                                                    actor.rest.x() < actor.home.x(), 110 * arc(progress));
                             });
        }
    }
    motion.join();
    cue_sound(*this, one_tunes::thump, motion);
}

void HuntStage::scurry(const hunt::Run& run, Motion& motion) {
    Piece* mouse = actors_[run.mouse].piece;
    const int goal = run.picks[run.mouse];
    for (int step = 1; step <= goal; ++step) {
        motion.during(duration::slow_hop, [=, this](qreal progress) {
            mouse->set_pose(step % 2 == 0 ? "mouse-run-1" : "mouse-run-2");
            stand_mouse(run, run.from + step - 1 + progress, 14 * arc(progress));
        });
        cue_sound(*this, {Tune::hop, step}, motion);
        // It dithers on every lit square, its own too, so that no stop gives it away.
        if (std::ranges::count(run.dice, step) > 0) {
            motion.during(duration::held_beat + duration::hop, [mouse](qreal progress) {
                mouse->set_pose("mouse");
                mouse->bend(1 - (0.18 * arc(progress)), 10 * std::sin(progress * 4 * std::numbers::pi));
            });
        }
    }
}

void HuntStage::conclude(const hunt::Run& run, Motion& motion, Effects& effects) {
    const QPointF place = place_of(run.mouse);
    cue_sound(*this, is_caught(run) ? one_tunes::snap : one_tunes::squeak, motion);
    effects.burst(motion, 0, place, {is_caught(run) ? "one/art/dust" : "shell/art/star", 9, 60, 150});
    effects.shout(motion, 0, scene_->mapToScene(ring_middle),
                  is_caught(run) ? QObject::tr("Caught!") : QObject::tr("Got away!"), theme::pale_yellow,
                  110);
}

QPointF HuntStage::place_of(std::size_t seat) const {
    return scene_->mapToScene(seat < actors_.size() ? actors_[seat].rest : ring_middle);
}

} // namespace parlour::ui::one
