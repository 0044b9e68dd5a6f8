#include "ui/games/quadropus/arena.hpp"

#include "ui/games/quadropus/words.hpp"
#include "ui/table/durations.hpp"

#include <QPainter>

namespace parlour::ui::quadropus {
namespace {

constexpr qreal hand_side = 98;

/// A place on Red's side, or its mirror image on Green's.
QRectF on_side(Team team, QRectF place) {
    if (team == Team::green) {
        place.moveRight(theme::stage.right() - place.left());
    }
    return place;
}

qreal lane_middle(std::size_t hand) {
    return 124 + (104 * static_cast<qreal>(hand));
}

QRectF hand_place(Team team, std::size_t hand) {
    return on_side(team, square_at({348, lane_middle(hand)}, hand_side));
}

void draw_arms(QPainter& painter, const QRectF& box, Team team) {
    if (team == Team::green) {
        painter.translate(box.width(), 0);
        painter.scale(-1, 1);
    }
    const QColor sleeve = team == Team::red ? QColor(0xCE, 0x4A, 0x3D) : QColor(0x62, 0xB9, 0x6F);
    for (std::size_t hand = 0; hand < rules::hand_count; ++hand) {
        const QPointF shoulder(20, 196 + (22 * static_cast<qreal>(hand)));
        const QPointF wrist(box.width() - 8, lane_middle(hand) - 70);
        QPainterPath arm(shoulder);
        arm.cubicTo(shoulder + QPointF(95, 0), wrist - QPointF(85, 0), wrist);
        painter.strokePath(arm, QPen(theme::ink, 25, Qt::SolidLine, Qt::RoundCap));
        painter.strokePath(arm, QPen(sleeve, 18, Qt::SolidLine, Qt::RoundCap));
    }
}

Artist empty_hand(bool next) {
    return [next](QPainter& painter, const QRectF& box) {
        fill_disc(painter, box.center(), box.width() / 2, theme::felt_edge);
        outline_rounded(painter, inset(box, 3), box.width() / 2,
                        next ? QPen(theme::brass, 6)
                             : QPen(theme::faded(theme::chalk, 0.4), 3, Qt::DashLine));
    };
}

} // namespace

Arena::Arena(QGraphicsItem* parent, const rules::Setup& setup, Speaker& speaker)
    : Group(parent), setup_(setup), speaker_(speaker),
      count_(new Drawing(this, square_at({640, 280}, 300), [](QPainter&, const QRectF&) {})) {
    for (std::size_t hand = 0; hand < rules::hand_count; ++hand) {
        lanes_[hand] = new Lane(this, {400, lane_middle(hand) - 46, 480, 92}, hand);
    }
    for (const Team team : rules::both_teams) {
        add_side(team);
    }
    add_chart();
    count_->setZValue(2);
    count_->setTransformOriginPoint(count_->box().center());
    count_->hide();
}

void Arena::add_side(Team team) {
    Side& side = sides_[team];
    new Drawing(this, on_side(team, {160, 70, 150, 420}),
                [team](QPainter& painter, const QRectF& box) { draw_arms(painter, box, team); });
    side.body = new Drawing(this, on_side(team, {14, 136, 200, 240}), {});
    new Label(this, on_side(team, {24, 84, 180, 46}), name_of(team), {38, theme::chalk, true});
    side.wins = new Label(this, on_side(team, {24, 382, 180, 74}), {}, {72, theme::chalk, true});
    side.wins->keep_quiet();
    new Label(this, on_side(team, {24, 452, 180, 28}),
              counted(setup_.rounds_to_win, tr("of 1 round"), tr("of %1 rounds")), {21, theme::on_felt});
    for (std::size_t hand = 0; hand < rules::hand_count; ++hand) {
        side.hands[hand] = new Drawing(this, hand_place(team, hand), empty_hand(false));
        side.hands[hand]->setZValue(1);
        side.hands[hand]->setTransformOriginPoint(hand_side / 2, hand_side / 2);
    }
}

void Arena::add_chart() {
    auto* strip = new Drawing(this, {24, 494, 1232, 60},
                              [](QPainter& painter, const QRectF& box) { draw_well(painter, box, 14); });
    qreal x = 16;
    for (const Symbol symbol : rules::all_symbols) {
        new Drawing(strip, {x, 5, 50, 50}, hand_picture(symbol));
        new Label(strip, {x + 58, 3, 240, 28}, name_of(symbol), {23, theme::chalk, true, left});
        new Label(strip, {x + 58, 29, 240, 26}, prey_of(setup_.chart, symbol),
                  {20, theme::on_felt, false, left});
        x += 308;
    }
}

void Arena::show_hand(Team team, std::size_t hand, std::optional<Symbol> symbol) {
    Drawing& item = *sides_[team].hands[hand];
    item.setToolTip(symbol ? name_of(*symbol) : tr("Chosen"));
    item.setPos(hand_place(team, hand).topLeft());
    item.redraw([this, team, hand, symbol](QPainter& painter, const QRectF& box) {
        if (lanes_[hand]->lit()) {
            fill_disc(painter, box.center(), (hand_side / 2) + 5, theme::brass);
        }
        draw_hand(painter, box, symbol, team);
        if (lanes_[hand]->winner() == rival(team)) {
            fill_disc(painter, box.center(), hand_side / 2, theme::faded(theme::on_felt, 0.6));
        }
    });
}

void Arena::clear_lanes() {
    std::ranges::for_each(lanes_, &Lane::clear);
}

void Arena::show_entry(Team team, const PartHands& hands, bool secret) {
    clear_lanes();
    bool next = true;
    for (std::size_t hand = 0; hand < rules::hand_count; ++hand) {
        if (hands[hand]) {
            show_hand(team, hand, secret ? std::nullopt : hands[hand]);
        } else {
            sides_[team].hands[hand]->setToolTip({});
            sides_[team].hands[hand]->redraw(empty_hand(std::exchange(next, false)));
        }
    }
}

void Arena::judge(std::size_t hand, const rules::PerTeam<rules::Hands>& hands, bool may_swap) {
    lanes_[hand]->judge(setup_.chart, hands.red[hand], hands.green[hand], may_swap);
    for (const Team team : rules::both_teams) {
        show_hand(team, hand, hands[team][hand]);
    }
}

void Arena::show_meeting(const rules::PerTeam<rules::Hands>& hands, bool may_swap) {
    for (std::size_t hand = 0; hand < rules::hand_count; ++hand) {
        judge(hand, hands, may_swap);
    }
}

void Arena::show_score(const rules::PerTeam<int>& wins, std::optional<Team> pleased) {
    for (const Team team : rules::both_teams) {
        const QString mood = pleased ? (pleased == team ? "-happy" : "-sad") : "";
        const QString picture = "quadropus/art/" + to_qt(parlour::name_of(team, rules::team_names)) + mood;
        sides_[team].wins->set_text(QString::number(wins[team]));
        sides_[team].body->redraw([picture, team](QPainter& painter, const QRectF& box) {
            draw_ground_shadow(painter, {box.center().x(), box.bottom() - 6}, 200, 36);
            draw_facing(painter, picture, box, team);
        });
    }
}

void Arena::count_down(Motion& motion, int beat_ms, const QString& call, bool cover) {
    for (const Team team : rules::both_teams) {
        if (cover) {
            show_entry(team, {Symbol{}, Symbol{}, Symbol{}, Symbol{}}, true);
        }
    }
    for (const QString& word : {QString("3"), QString("2"), QString("1"), call}) {
        motion.cue([this, word, last = word == call] {
            speaker_.play(last ? Tune::go : Tune::beat);
            count_->redraw([word, last](QPainter& painter, const QRectF& box) {
                draw_card(painter, box, box.width() / 2, last ? theme::brass : theme::card);
                draw_line(painter, inset(box, 22), word, {last ? 84 : 200, theme::ink, true});
            });
            count_->show();
            std::ranges::for_each(lanes_, &Lane::hide);
        });
        motion.during(beat_ms, [this](qreal progress) {
            for (const Team team : rules::both_teams) {
                for (std::size_t hand = 0; hand < rules::hand_count; ++hand) {
                    sides_[team].hands[hand]->setY(hand_place(team, hand).y() - (10 * arc(progress)));
                }
            }
        });
    }
    motion.then([this] {
        std::ranges::for_each(lanes_, &Lane::show);
        count_->hide();
    });
}

void Arena::reveal(Motion& motion, const rules::PerTeam<rules::Hands>& hands) {
    motion.then([this, hands] {
        clear_lanes();
        for (const Team team : rules::both_teams) {
            for (std::size_t hand = 0; hand < rules::hand_count; ++hand) {
                show_hand(team, hand, hands[team][hand]);
            }
        }
    });
    for (std::size_t hand = 0; hand < rules::hand_count; ++hand) {
        motion.wait(duration::beat);
        motion.then([this, hand, hands] { judge(hand, hands, false); });
    }
    motion.wait(duration::beat);
}

void Arena::cross_over(Motion& motion, const rules::Round& round) {
    motion.then([this] { clear_lanes(); });
    motion.during(duration::read, [this, round](qreal progress) {
        for (const Team team : rules::both_teams) {
            for (const rules::Pair& pair : round.swaps[team]) {
                for (const auto& [from, to] : {pair, rules::Pair{pair[1], pair[0]}}) {
                    const QPointF bow((from < to ? 56 : -56) * arc(progress), 0);
                    sides_[team].hands[from]->setPos(between(hand_place(team, from).topLeft(),
                                                             hand_place(team, to).topLeft(),
                                                             eased(progress)) +
                                                     bow);
                }
            }
        }
    });
    reveal(motion, {round.final_hands(Team::red), round.final_hands(Team::green)});
}

} // namespace parlour::ui::quadropus
