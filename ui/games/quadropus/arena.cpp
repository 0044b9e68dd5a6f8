#include "ui/games/quadropus/arena.hpp"

#include "ui/games/quadropus/tunes.hpp"
#include "ui/games/quadropus/words.hpp"
#include "ui/kit/durations.hpp"

namespace parlour::ui::quadropus {
namespace {

void draw_empty_hand(QPainter& painter, const QRectF& box, bool next) {
    fill_disc(painter, box.center(), box.width() / 2, theme::felt_edge);
    outline_rounded(painter, inset(box, 3), box.width() / 2,
                    next ? QPen(theme::brass, 6) : QPen(theme::faded(theme::chalk, 0.4), 3, Qt::DashLine));
}

} // namespace

Arena::Arena(const rules::Setup& setup, Speaker& speaker, Item* notice,
             const rules::PerTeam<SwapPicker*>& pickers)
    : setup_(setup), speaker_(speaker), pickers_(pickers), count_(new Drawing) {
    const Box red = make_side(Team::red);
    const Box green = make_side(Team::green);
    std::vector<Box> meetings;
    meetings.reserve(rules::hand_count);
    for (std::size_t hand = 0; hand < rules::hand_count; ++hand) {
        lanes_[hand] = new Lane(hand);
        meetings.push_back(row({Box(sides_.red.places[hand]).wide(98), Box(lanes_[hand]).fill().kept(),
                                Box(sides_.green.places[hand]).wide(98)})
                               .spaced(3)
                               .fill()
                               .at_most(Box::endless, 130));
    }
    const Box lanes =
        stack({column(meetings).spaced(5), Box(notice).padded(104, 0), Box(count_).at_most(300, 300)});
    const Box wide =
        row({red.fill(2.2), Box(sides_.red.arms).fill().at_most(200), lanes.fill(7.4).at_most(900),
             Box(sides_.green.arms).fill().at_most(200), green.fill(2.2)})
            .spaced(0);
    const Box tall =
        column({row({red.fill(), green.fill()}).fill(2), lanes.padded(SwapPicker::reach() - 10, 0).fill(3)});
    lay(column({by_width(wide, tall).fill(), make_chart()}).spaced(8));
    const auto give_way = [this, notice] {
        std::ranges::for_each(lanes_, [notice](Lane* lane) { lane->setVisible(!notice->isVisible()); });
    };
    connect(notice, &Item::visibleChanged, this, give_way);
    give_way();
    count_->setZValue(2);
    count_->hide();
}

Box Arena::make_side(Team team) {
    pickers_[team]->setParentItem(this);
    pickers_[team]->setZValue(1.5);
    Side& side = sides_[team];
    side.arms = new Drawing([this, team](QPainter& painter, const QRectF&) { draw_arms(painter, team); });
    side.arms->set_overhang(120);
    side.arms->setZValue(-1);
    side.body = new Drawing;
    side.names = new Label({}, {22, theme::chalk, true});
    side.wins = one_line({}, {60, theme::chalk, true});
    side.wins->keep_quiet();
    for (std::size_t hand = 0; hand < rules::hand_count; ++hand) {
        side.places[hand] = new Group(nullptr);
        side.places[hand]->setZValue(1);
        side.hands[hand] = new Drawing(side.places[hand], {}, drawn(draw_empty_hand, false));
    }
    return column({one_line(name_of(team), {34, theme::chalk, true}), side.names,
                   Box(side.body).fill().at_most(280, 320), side.wins,
                   new Label(tr("of %n rounds", nullptr, setup_.rounds_to_win), {20, theme::on_felt})})
        .spaced(0);
}

Item* Arena::make_chart() const {
    std::vector<Box> entries;
    entries.reserve(rules::all_symbols.size());
    for (const Symbol symbol : rules::all_symbols) {
        entries.push_back(
            row({icon(hand_picture(symbol), 46),
                 column({new Label(name_of(symbol), {20, theme::chalk, true, left}),
                         new Label(prey_of(setup_.chart, symbol), {18, theme::on_felt, false, left})})
                     .spaced(0)
                     .grow()})
                .spaced(8)
                .grow());
    }
    return new Panel(drawn(draw_well, 14), either({row(entries), grid(entries, 2, 4)}).padded(12, 4));
}

void Arena::arrange() {
    Panel::arrange();
    for (const Team team : rules::both_teams) {
        std::array<QRectF, rules::hand_count> discs;
        for (std::size_t hand = 0; hand < rules::hand_count; ++hand) {
            const QSizeF room = sides_[team].places[hand]->box().size();
            const qreal side = std::min(room.width(), room.height());
            sides_[team].hands[hand]->place({0, 0, side, side});
            sides_[team].hands[hand]->setTransform(
                QTransform::fromTranslate((room.width() - side) / 2, (room.height() - side) / 2));
            discs[hand] = square_at(sides_[team].places[hand]->pos() + QRectF({}, room).center(), side);
        }
        pickers_[team]->lay_over(discs);
    }
}

void Arena::draw_arms(QPainter& painter, Team team) const {
    const Side& side = sides_[team];
    const QColor sleeve = team == Team::red ? QColor(0xCE, 0x4A, 0x3D) : QColor(0x62, 0xB9, 0x6F);
    for (std::size_t hand = 0; hand < rules::hand_count; ++hand) {
        const QPointF shoulder = side.arms->mapFromItem(side.body, side.body->box().center()) +
                                 QPointF(team == Team::red ? 40 : -40, (18 * static_cast<qreal>(hand)) - 10);
        const QPointF wrist = side.arms->mapFromItem(side.places[hand], side.places[hand]->box().center());
        const QPointF bend((wrist.x() - shoulder.x()) * 0.6, 0);
        QPainterPath arm(shoulder);
        arm.cubicTo(shoulder + bend, wrist - bend, wrist);
        painter.strokePath(arm, QPen(theme::ink, 25, Qt::SolidLine, Qt::RoundCap));
        painter.strokePath(arm, QPen(sleeve, 18, Qt::SolidLine, Qt::RoundCap));
    }
}

void Arena::show_names(Team team, const QString& names) {
    if (sides_[team].names->caption() != names) {
        sides_[team].arms->update();
    }
    sides_[team].names->set_text(names);
    sides_[team].names->setVisible(!names.isEmpty());
}

void Arena::show_hand(Team team, std::size_t hand, std::optional<Symbol> symbol) {
    Drawing& item = *sides_[team].hands[hand];
    item.setToolTip(symbol ? name_of(*symbol) : tr("Chosen"));
    item.setPos({});
    item.redraw([this, team, hand, symbol](QPainter& painter, const QRectF& box) {
        if (lanes_[hand]->lit()) {
            fill_disc(painter, box.center(), (box.width() / 2) + 5, theme::brass);
        }
        draw_hand(painter, box, symbol, team);
        if (lanes_[hand]->winner() == rival(team)) {
            fill_disc(painter, box.center(), box.width() / 2, theme::faded(theme::on_felt, 0.6));
        }
    });
}

void Arena::clear_lanes() {
    std::ranges::for_each(lanes_, &Lane::clear);
}

void Arena::show_entry(Team team, const std::array<bool, rules::hand_count>& chosen, const PartHands& hands) {
    clear_lanes();
    bool next = true;
    for (std::size_t hand = 0; hand < rules::hand_count; ++hand) {
        if (chosen[hand]) {
            show_hand(team, hand, hands[hand]);
        } else {
            sides_[team].hands[hand]->setToolTip({});
            sides_[team].hands[hand]->redraw(drawn(draw_empty_hand, std::exchange(next, false)));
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
        const QString picture = picture_of(team) + mood;
        sides_[team].wins->set_text(QString::number(wins[team]));
        sides_[team].body->redraw([picture, team](QPainter& painter, const QRectF& box) {
            const qreal height = std::min(box.height(), box.width() * 1.2);
            draw_ground_shadow(painter, box.center() + QPointF(0, (height / 2) - 6), height / 1.2, 36);
            draw_facing(painter, picture, box, team);
        });
    }
}

void Arena::count_down(Motion& motion, int beat_ms, const QString& call, bool cover) {
    for (const Team team : rules::both_teams) {
        if (cover) {
            show_entry(team, {true, true, true, true}, {});
        }
    }
    for (const QString& word : {QString("3"), QString("2"), QString("1"), call}) {
        motion.cue([this, word, last = word == call] {
            speaker_.play(last ? Sound(Tune::go) : Sound(quadropus_tunes::shake, 3 - word.toInt()));
            count_->redraw([word, last](QPainter& painter, const QRectF& room) {
                const QRectF box = square_at(room.center(), std::min(room.width(), room.height()));
                draw_card(painter, box, box.width() / 2, last ? theme::brass : theme::card);
                draw_line(painter, inset(box, 22), word, {last ? 84 : 200, theme::ink, true});
            });
            count_->show();
            std::ranges::for_each(lanes_, [](Lane* lane) { lane->setOpacity(0); });
        });
        motion.during(beat_ms, [this](qreal progress) {
            for (const Team team : rules::both_teams) {
                for (std::size_t hand = 0; hand < rules::hand_count; ++hand) {
                    sides_[team].hands[hand]->setY(-10 * arc(progress));
                }
            }
        });
    }
    motion.then([this] {
        std::ranges::for_each(lanes_, [](Lane* lane) { lane->setOpacity(1); });
        count_->hide();
    });
}

void Arena::reveal(Motion& motion, const rules::PerTeam<rules::Hands>& hands) {
    motion.cue([this] { speaker_.play(Tune::reveal); });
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
        motion.cue([this, hand] { speaker_.play({Tune::hop, 2 * static_cast<int>(hand)}); });
        motion.then([this, hand, hands] { judge(hand, hands, false); });
    }
    motion.wait(duration::beat);
}

void Arena::cross_over(Motion& motion, const rules::Round& round) {
    motion.then([this] { clear_lanes(); });
    motion.cue([this] { speaker_.play(Tune::swish); });
    motion.during(duration::read, [this, round](qreal progress) {
        for (const Team team : rules::both_teams) {
            for (const rules::Pair& pair : round.swaps[team]) {
                for (const auto& [from, to] : {pair, rules::Pair{pair[1], pair[0]}}) {
                    const QPointF bow((from < to ? 56 : -56) * arc(progress), 0);
                    sides_[team].hands[from]->setPos(
                        ((sides_[team].places[to]->pos() - sides_[team].places[from]->pos()) *
                         eased(progress)) +
                        bow);
                }
            }
        }
    });
    reveal(motion, {round.final_hands(Team::red), round.final_hands(Team::green)});
}

} // namespace parlour::ui::quadropus
