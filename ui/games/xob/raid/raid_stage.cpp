#include "ui/games/xob/raid/raid_stage.hpp"

#include "ui/games/xob/tunes.hpp"
#include "ui/kit/art.hpp"
#include "ui/kit/durations.hpp"
#include "ui/party/party_screen.hpp"

namespace parlour::ui::xob {
namespace {

using group::rules::View;

constexpr QPointF cube_middle(285, 270);
constexpr QRectF haul_box(590, 0, 400, 146);
constexpr QRectF riders_box(612, 150, 356, 170);
constexpr QRectF cart_box(580, 270, 420, 140);
constexpr QRectF danger_box(590, 420, 400, 64);
constexpr QRectF home_box(590, 500, 400, 216);

Artist haul_picture(int haul) {
    return [haul](QPainter& painter, const QRectF& box) {
        // A pile, from its foot up, with a coin for every five.
        int left = std::min(haul / 5, 28);
        for (int row = 0, wide = left > 15 ? 7 : (left > 6 ? 5 : 3); left > 0; ++row, --wide) {
            for (int coin = 0; coin < wide && left > 0; ++coin, --left) {
                draw_art(painter, "xob/art/coin",
                         square_at({120 + ((coin - ((wide - 1) / 2.0)) * 30), box.bottom() - 34 - (row * 15)},
                                   58));
            }
        }
        draw_line(painter, {230, 20, box.width() - 230, box.height() - 20}, QString::number(haul),
                  {104, theme::chalk, true});
    };
}

Artist danger_picture(std::size_t deadly, int multiplier) {
    return [=](QPainter& painter, const QRectF& box) {
        constexpr qreal squares = 36;
        draw_art(painter, "xob/art/eater", {0, 0, box.height(), box.height()});
        const QRectF gauge = box.adjusted(box.height() + 8, 14, multiplier > 1 ? -84 : 0, -14);
        draw_gauge(painter, gauge, static_cast<qreal>(deadly) / squares, theme::red.lighter(135));
        if (multiplier > 1) {
            draw_line(painter, {box.right() - 80, 0, 80, box.height()}, QString("×%1").arg(multiplier),
                      {52, theme::warning, true});
        }
    };
}

} // namespace

RaidStage::RaidStage()
    : scene_(new Group(nullptr, {0, 0, 1000, 720})),
      spotlight_(new Drawing(scene_, inset(riders_box, -40),
                             [](QPainter& painter, const QRectF& box) {
                                 QRadialGradient glow(box.center(), box.height() / 2);
                                 glow.setStops({{0.5, theme::faded(theme::pale_yellow, 0.85)},
                                                {1, theme::faded(theme::pale_yellow, 0)}});
                                 fill_disc(painter, box.center(), box.height() / 2, glow);
                             })),
      cube_(new CubeItem(scene_, cube_middle)), battle_(new BattleCard(scene_, cube_middle)),
      dice_(new DiceFelt(DiceFelt::tray)), haul_(new Drawing(scene_, haul_box, {})),
      danger_(new Drawing(scene_, danger_box, {})) {
    cube_->set_piece_picture("xob/art/cart-small");
    dice_->setParentItem(scene_);
    dice_->place({40, 572, 490, 146});
    dice_->set_look(dice_look(rules::Cube::small_face));
    (new Drawing(scene_, cart_box, art("xob/art/cart")))->setZValue(1);
    new Drawing(scene_, home_box, [](QPainter& painter, const QRectF& box) {
        draw_well(painter, box);
        draw_art(painter, "xob/art/home", square_at({50, box.center().y()}, 88));
    });
    lay(new Scaled(scene_));
}

std::vector<QRectF> RaidStage::places(const View& view, raid::Seats aboard) {
    raid::Seats at_home;
    for (std::size_t seat = 0; seat < view.seats.size(); ++seat) {
        at_home[seat] = view.seats[seat].presence == group::rules::Presence::here && !aboard[seat];
    }
    const std::vector<QRectF> in_cart = group::huddle(riders_box.adjusted(0, 0, 0, -36), aboard.count(), 124);
    const std::vector<QRectF> indoors = group::huddle(home_box.adjusted(100, 8, -8, -8), at_home.count(), 84);
    std::vector<QRectF> all(view.seats.size());
    for (std::size_t seat = 0, rider = 0, watcher = 0; seat < all.size(); ++seat) {
        if (aboard[seat]) {
            // Each row looks over the heads of the next, from inside the cart.
            const qreal rows_behind = in_cart.back().bottom() - in_cart[rider].bottom();
            all[seat] = in_cart[rider++];
            all[seat].moveBottom(riders_box.bottom() - 28 - (rows_behind * 0.72));
        } else if (at_home[seat]) {
            all[seat] = indoors[watcher++];
        }
    }
    return all;
}

void RaidStage::seat_riders(const View& view, raid::Seats aboard) {
    aboard_ = aboard;
    places_ = places(view, aboard);
    while (riders_.size() < view.seats.size()) {
        riders_.push_back({new Drawing(scene_, {}, {})});
    }
    for (std::size_t seat = 0; Rider & rider : riders_) {
        const group::rules::SeatView& own = view.seats[seat];
        rider.picture->setVisible(!places_[seat].isEmpty());
        rider.picture->place(places_[seat++]);
        if (const std::pair face(own.guest.avatar, own.input); std::exchange(rider.face, face) != face) {
            rider.picture->redraw([own](QPainter& painter, const QRectF& box) {
                group::draw_face(painter, inset(box, 1), own);
            });
        }
    }
    spotlight_->setVisible(aboard.count() == 1);
}

void RaidStage::show_haul(int haul) {
    if (std::exchange(haul_shown_, haul) != haul) {
        haul_->redraw(haul_picture(haul));
    }
}

void RaidStage::show_danger(const raid::State& state) {
    const std::vector<rules::Spot> deadly = state.deadly_spots();
    cube_->set_curses(state.curses);
    cube_->set_deadly(deadly);
    if (const std::pair danger(deadly.size(), state.multiplier());
        std::exchange(danger_shown_, danger) != danger) {
        danger_->redraw(danger_picture(danger.first, danger.second));
    }
}

void RaidStage::present(const View& view) {
    const auto& state = std::any_cast<const raid::State&>(view.state);
    cube_->present(rules::classic_cube(), state.piece);
    battle_->present(state.battle * state.multiplier(), dice_look(rules::Cube::small_face));
    dice_->present({.dice = state.last.dice}, DiceFelt::Use::none);
    seat_riders(view, state.aboard);
    show_haul(state.haul);
    show_danger(state);
}

void RaidStage::animate(const View& view, Motion& motion, Effects& effects) {
    const auto& state = std::any_cast<const raid::State&>(view.state);
    const raid::Happening& last = state.last;
    if (last.kind == raid::Happening::reveal) {
        jump_off(view, state, motion, effects);
    } else if (last.kind != raid::Happening::start) {
        dice_->animate(dice::Roll{}, {last.dice}, false, motion);
        motion.join();
        land(state, motion, effects);
    }
    motion.then([this, view] { present(view); });
}

void RaidStage::land(const raid::State& state, Motion& motion, Effects& effects) {
    const raid::Happening& last = state.last;
    if (last.kind == raid::Happening::battle) {
        battle_->fight(last.dice, {std::abs(last.points), last.dice[0] - last.dice[1], last.points}, motion,
                       effects);
        add_to_haul(last, battle_->place_of_monster(), motion, effects);
        return;
    }
    const rules::Spot spot{last.dice[0], last.dice[1]};
    const QPointF place = cube_->place_of(spot);
    cube_->jump(spot, motion);
    if (last.ends_trip) {
        lose_haul(last, place, motion, effects);
    } else if (last.kind == raid::Happening::treasure) {
        add_to_haul(last, place, motion, effects);
    } else if (last.kind == raid::Happening::curse) {
        cue_sound(*this, xob_tunes::curse, motion);
        effects.burst(motion, 0, place, {"xob/art/flame", 9, 80, 170, 1});
        motion.join();
    } else if (last.kind == raid::Happening::battle_begun) {
        battle_->raise(state.battle * state.multiplier(), motion);
    }
}

void RaidStage::add_to_haul(const raid::Happening& happening, QPointF from, Motion& motion,
                            Effects& effects) {
    if (happening.points == 0) {
        return;
    }
    const QPointF pile = haul_->mapToScene(QPointF(120, 100));
    const bool gains = happening.points > 0;
    cue_sound(*this, gains ? xob_tunes::coins : xob_tunes::growl, motion);
    effects.shout(motion, 0, from - QPointF(0, 90), signed_number(happening.points),
                  gains ? theme::pale_yellow : theme::pale_red, 120);
    for (int coin = 0; coin < std::min(std::abs(happening.points) / 5, 8); ++coin) {
        effects.fly(motion, coin * duration::stride, gains ? from : pile, gains ? pile : from, 48,
                    art("xob/art/coin"));
    }
    motion.join();
}

void RaidStage::lose_haul(const raid::Happening& happening, QPointF from, Motion& motion, Effects& effects) {
    const bool eaten = happening.kind == raid::Happening::eaten;
    const QPointF cart = scene_->mapToScene(riders_box.center() - QPointF(0, 60));
    cue_sound(*this, eaten ? xob_tunes::growl : xob_tunes::curse, motion);
    // It looms up from its square, and then falls on the cart.
    for (const bool shut : {false, true}) {
        effects.show(motion, 0, 2 * duration::read, {330, 330},
                     art(!eaten ? "xob/art/flame" : (shut ? "xob/art/eater-shut" : "xob/art/eater")),
                     [=](qreal progress) {
                         const qreal way = eased(std::min(1.0, progress * 2), QEasingCurve::InCubic);
                         const bool is_shut = progress > 0.5 && std::fmod(progress, 0.16) < 0.08;
                         return Effects::Moment{between(from, cart, way),
                                                between(0.35, 1.0, std::min(1.0, progress * 3)), 0,
                                                is_shut == shut ? lingering(progress) : 0};
                     });
    }
    motion.wait(duration::read);
    cue_sound(*this, eaten ? xob_tunes::chomp : xob_tunes::sizzle, motion);
    motion.then([this] { show_haul(0); });
    effects.burst(motion, 0, cart, {"xob/art/coin", 12, 40, 260, 260});
    effects.shout(motion, duration::beat, cart + QPointF(0, 170), signed_number(happening.points),
                  theme::pale_red, 120);
    motion.join();
}

void RaidStage::jump_off(const View& view, const raid::State& state, Motion& motion, Effects& effects) {
    const raid::Seats leaving = state.last.seats;
    const raid::Seats staying = aboard_ & ~leaving;
    const std::vector<QRectF> before = std::exchange(places_, places(view, staying));
    // Everybody ducks, so that nobody's choice shows before the others'.
    cue_sound(*this, xob_tunes::creak, motion);
    motion.during(duration::burst, [this, before, ducking = aboard_](qreal progress) {
        for (std::size_t seat = 0; seat < before.size(); ++seat) {
            riders_[seat].picture->setPos(before[seat].topLeft() +
                                          QPointF(0, ducking[seat] ? 26 * arc(progress) : 0));
        }
    });
    cue_sound(*this, leaving.any() ? Tune::swish : Tune::reveal, motion);
    if (leaving.none()) {
        effects.shout(motion, 0, scene_->mapToScene(cart_box.center()), QObject::tr("Onward!"),
                      theme::pale_yellow, 84);
    }
    motion.during(duration::burst, [this, before, after = places_, leaving](qreal progress) {
        for (std::size_t seat = 0; seat < before.size(); ++seat) {
            const QPointF middle = between(before[seat].center(), after[seat].center(), eased(progress)) -
                                   QPointF(0, leaving[seat] ? 150 * arc(progress) : 0);
            riders_[seat].picture->setZValue(leaving[seat] && progress < 1 ? 2 : 0);
            riders_[seat].picture->place(
                square_at(middle, progress < 1 ? before[seat].width() : after[seat].width()));
        }
    });
    motion.wait(state.last.ends_trip ? duration::read : 0);
}

QPointF RaidStage::place_of(std::size_t seat) const {
    return scene_->mapToScene(seat < places_.size() ? places_[seat].center() : home_box.center());
}

} // namespace parlour::ui::xob
