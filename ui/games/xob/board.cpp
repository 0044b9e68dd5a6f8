#include "ui/games/xob/board.hpp"

#include "engine/overloaded.hpp"
#include "ui/games/xob/tunes.hpp"
#include "ui/kit/art.hpp"
#include "ui/kit/durations.hpp"
#include "ui/party/party_screen.hpp"

#include <cmath>

namespace parlour::ui::xob {
namespace {

constexpr QSizeF actor_size(210, 210);

/// A square's picture leaps out at the room. `second` takes its place while `is_second` holds.
void act_out(const QString& first, const QString& second, bool (*is_second)(qreal), QPointF place,
             Motion& motion, Effects& effects) {
    for (const bool later : {false, true}) {
        effects.show(motion, 0, duration::burst, actor_size, art(later ? second : first),
                     [=](qreal progress) {
                         return Effects::Moment{place, popped(progress), 0,
                                                is_second(progress) == later ? lingering(progress) : 0};
                     });
    }
}

/// The curses, and the Dragon's fire in the last place that they leave.
rules::Curses flames_of(const rules::Setup& setup, rules::Curses curses) {
    const auto last = curses.rbegin();
    if (const auto free = std::ranges::find(last, curses.rend(), 0);
        free != curses.rend() && setup.twists.has(rules::Twist::burning_six)) {
        *free = 6;
    }
    return curses;
}

void shout_points(int points, QPointF place, int delay, Motion& motion, Effects& effects) {
    if (points != 0) {
        effects.shout(motion, delay, place - QPointF(0, 130), signed_number(points),
                      points > 0 ? theme::pale_yellow : theme::pale_red, 128);
    }
}

} // namespace

Board::Board(App& app) : app_(app) {
    constexpr QPointF centre(280, 256);
    auto* scene = new Group(nullptr, {0, 0, 580, 560});
    new Drawing(scene, {centre + QPointF(-290, 130), QSizeF(600, 160)},
                [](QPainter& painter, const QRectF& box) {
                    draw_ground_shadow(painter, box.center(), box.width(), box.height(), 0.5);
                });
    cube_ = new CubeItem(scene, centre);
    battle_ = new BattleCard(scene, centre + QPointF(10, 10));
    solid_ = new Scaled(scene);
    const Box tray =
        row({Box(dice_).fill(), Box(emblem_).wide(150)}).fill().at_least(0, 150).at_most(Box::endless, 210);
    lay(column({stack({solid_, flat_}).fill(4), tray}).spaced(8));
}

void Board::flatten(qreal share) {
    solid_->setOpacity(1 - share);
    flat_->setOpacity(share);
}

void Board::dress(std::optional<QColor> wood, const Artist& emblem) {
    cube_->set_wood(wood.value_or(cube_wood));
    flat_->set_wood(wood.value_or(cube_wood));
    emblem_->redraw(emblem);
    emblem_->setVisible(emblem != nullptr);
}

void Board::present(const dice::Round& any, bool /*can_place*/) {
    const Round& round = any.as<rules::Game>();
    const rules::Position& position = round.position();
    const dice::Tray tray = any.standing().tray;
    cube_->present(cube_in_play(round), position.piece);
    cube_->set_curses(flames_of(round.setup(), position.curses));
    battle_->set_opponent(opponent_picture(round.setup()));

    purse_->present(position.purse);
    battle_->present(position.battle, Words::dice(round), tray.waiting ? tray.dice : dice::Dice());
    flatten(tray.waiting ? 1 : 0);
}

bool Board::take_key(int key) {
    const bool arrow = shortcut::is_arrow(key);
    if (arrow) {
        cube_->nudge(key, app_.speed());
    }
    return arrow;
}

void Board::land(const rules::Landed& landing, Motion& motion, Effects& effects) {
    cube_->jump(landing.spot, motion);
    const QPointF place = cube_->place_of(landing.spot);
    switch (landing.square.kind) {
    case rules::Kind::treasure:
        cue_sound(*this, xob_tunes::creak, motion);
        act_out(
            "xob/art/chest-closed", "xob/art/chest", [](qreal progress) { return progress > 0.2; }, place,
            motion, effects);
        motion.wait(duration::hop);
        cue_sound(*this, xob_tunes::coins, motion);
        effects.burst(motion, 0, place, {"xob/art/coin", 5 + landing.points, 44, 290, 250});
        break;
    case rules::Kind::eater:
        act_out(
            picture_of(landing.square),
            landing.square.guise == rules::Guise::none ? "xob/art/eater-shut" : picture_of(landing.square),
            [](qreal progress) { return progress > 0.3 && std::fmod(progress - 0.3, 0.3) < 0.17; }, place,
            motion, effects);
        motion.cue([this] { play_sound(*this, xob_tunes::chomp); }, duration::beat);
        break;
    case rules::Kind::curse:
        cue_sound(*this, xob_tunes::curse, motion);
        act_out(
            "xob/art/flame", picture_of(landing.square), [](qreal progress) { return progress > 0.15; },
            place, motion, effects);
        effects.shout(motion, 0, place - QPointF(0, 130), tr("The %1s burn!").arg(landing.square.value),
                      theme::pale_violet, 64);
        break;
    case rules::Kind::battle: battle_->raise(landing.square.value, motion); break;
    case rules::Kind::blank: break;
    }
    shout_points(landing.points, place, 0, motion, effects);
}

void Board::animate(const dice::Round& round, Motion& motion, Effects& effects) {
    const dice::Standing standing = round.standing();
    const Round& xob = round.as<rules::Game>();
    if (!standing.tray.waiting) {
        flatten(0);
    } else {
        motion.then([this, round] { flat_->present(round); });
        motion.during(solid_->opacity() > 0 ? duration::appear : 0,
                      [this](qreal progress) { flatten(std::max(flat_->opacity(), progress)); });
    }

    // Treasure flies to and from whatever has just happened, one piece after another.
    QPointF cause;
    int delay = 0;
    const auto happen_at = [&](QPointF place) {
        cause = place;
        delay = 0;
    };
    const Overloaded step{
        [&](const rules::CurseBit& bite) {
            happen_at(dice_->place_of(1));
            cue_sound(*this, xob_tunes::sizzle, motion);
            effects.burst(motion, 0, cause, {"xob/art/flame", 7, 70, 110, 1});
            shout_points(-bite.points, cause + QPointF(0, 40), 0, motion, effects);
            motion.wait(duration::hop);
        },
        [&](const rules::CursesChanged& change) {
            motion.then(
                [this, flames = flames_of(xob.setup(), change.curses)] { cube_->set_curses(flames); });
        },
        [&](const rules::Landed& landing) {
            land(landing, motion, effects);
            happen_at(cube_->place_of(landing.spot));
        },
        [&](const rules::BattleFought& battle) {
            battle_->fight(standing.tray.dice, battle, motion, effects);
            happen_at(battle_->place_of_monster());
            shout_points(battle.points, cause + QPointF(-110, 130), 0, motion, effects);
            if (battle.points != 0) {
                motion.cue([this, won = battle.points >
                                        0] { play_sound(*this, won ? xob_tunes::coins : xob_tunes::growl); },
                           duration::beat);
            }
        },
        [&](const rules::TokensEarned& earned) {
            effects.burst(motion, 0, dice_->place_of(0), {"shell/art/token", earned.count, 60, 90});
        },
        [&](const rules::PieceTaken& piece) {
            purse_->take(piece.value, cause, delay + duration::beat, motion, effects);
        },
        [&](const rules::PiecePaid& piece) {
            purse_->pay(piece.value, cause, std::exchange(delay, delay + duration::stride), motion, effects);
        },
    };
    for (const rules::Event& event : xob.last_events()) {
        std::visit(step, event);
    }
}

} // namespace parlour::ui::xob
