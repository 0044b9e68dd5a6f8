#include "ui/games/xob/board.hpp"

#include "engine/overloaded.hpp"
#include "ui/games/xob/words.hpp"
#include "ui/kit/durations.hpp"
#include "ui/solo/story_card.hpp"

namespace parlour::ui::xob {
Board::Board(Host& host)
    : host_(host), turning_hint_(new Label(tr("Drag the cube, or use the arrow keys, to look round it."),
                                           {19, theme::on_felt})) {
    constexpr QPointF centre(290, 262);
    auto* scene = new Group(nullptr, {0, 0, 600, 560});
    new Drawing(scene, {centre + QPointF(-300, 130), QSizeF(620, 170)},
                [](QPainter& painter, const QRectF& box) {
                    draw_ground_shadow(painter, box.center(), box.width(), box.height(), 0.5);
                });
    cube_ = new CubeItem(scene, centre);
    battle_ = new BattleCard(scene, centre + QPointF(10, 10));
    const Box side =
        column({Box(treasury_->pile()).fill().at_least(0, 110).at_most(Box::endless, 160), curses_,
                space(0.01), Box(map_).fill().at_least(0, 140).at_most(Box::endless, 200)})
            .spaced(8);
    const Box middle = column({Box(new Scaled(scene)).fill(),
                               stack({turning_hint_, prospects_}).tall(2 * line_height(19) + 12).kept(),
                               Box(treasury_->purse()).tall(88)})
                           .spaced(8);
    lay(stack({row({side.wide(232), middle.fill()}).spaced(16), treasury_}));
    connect(map_, &CubeMap::faceChosen, this, [this](int face) { cube_->look_at(face, host_.speed()); });
}

void Board::present(const party::SoloView& view) {
    const Round& round = view.round->as<rules::Game>();
    const rules::Cube& cube = round.setup().cube;
    const rules::Position& position = round.position();
    const DiceLook look = Words::dice(round);
    square_die_ = look[1];
    cube_->present(cube, position.piece);
    map_->present(cube, position.piece);
    treasury_->present(position.purse);
    battle_->present(position.battle, look);
    turning_hint_->setVisible(view.can_place);
    show_curses(position.curses);

    std::vector<Box> cards;
    for (const Round::Preview& preview :
         position.battle == 0 ? round.previews() : std::vector<Round::Preview>()) {
        const rules::Spot spot{preview.dice[0], preview.dice[1]};
        map_->foreshadow(spot, preview.swapped);
        cards.push_back(Box(prospect(cube, spot, preview.swapped)).grow().at_most(300 * text_scale()));
    }
    prospects_->replace(row(cards).spaced(8));
}

bool Board::take_key(int key) {
    const bool arrow = key >= Qt::Key_Left && key <= Qt::Key_Down;
    if (arrow) {
        cube_->nudge(key, host_.speed());
    }
    return arrow;
}

Item* Board::prospect(const rules::Cube& cube, rules::Spot spot, bool swapped) {
    const rules::Square square = cube[spot];
    auto* badge =
        new Drawing([swapped](QPainter& painter, const QRectF& box) { draw_badge(painter, box, swapped); });
    auto* picture = new Drawing(square.kind == rules::Kind::blank ? Artist() : art(picture_of(square.kind)));
    auto* card = new Panel(card_ground(14, ground_of(square.kind)),
                           row({Box(badge).wide(28).tall(28),
                                Box(new Label(tr("Face %1\nSquare %2").arg(spot.face).arg(spot.square),
                                              {18, theme::ink, false, left}))
                                    .grow(),
                                Box(picture).fill().at_most(50),
                                (new Label(worth_of(square), {24, theme::ink, true}))->on_one_line()})
                               .spaced(4)
                               .padded(8, 3));
    card->setToolTip(explain(cube, spot));
    return card;
}

void Board::show_curses(const rules::Curses& curses) {
    if (std::exchange(shown_curses_, curses) == curses) {
        return;
    }
    std::vector<Box> cards;
    for (int throws = 1; throws <= rules::curse_throws; ++throws) {
        const int number = curses.at(static_cast<std::size_t>(throws - 1));
        if (number == 0) {
            continue;
        }
        auto* die = new Drawing([number, look = square_die_](QPainter& painter, const QRectF& box) {
            draw_die_face(painter, box, look, number);
        });
        const Box words =
            column({(new Label(tr("costs %1").arg(rules::curse_cost), {21, theme::violet, true, left}))
                        ->on_one_line(),
                    (new Label(counted(throws, tr("1 more throw"), tr("%1 more throws")),
                               {18, theme::ink, false, left}))
                        ->on_one_line()});
        auto* card = new Panel(
            card_ground(14, theme::pale_violet),
            row({column({Box(new Drawing(art("xob/art/curse"))).tall(30), Box(die).tall(30).wide(30)})
                     .spaced(0)
                     .wide(40),
                 words.spaced(0).fill()})
                .spaced(8)
                .padded(8, 4));
        card->setToolTip(tr("While this curse runs, a Square die showing %1 costs you %2 points.")
                             .arg(number)
                             .arg(rules::curse_cost));
        card->setData(0, number);
        cards.emplace_back(card);
    }
    curses_->replace(column(cards).spaced(8));
}

void Board::animate(const party::SoloRound& round, Motion& motion) {
    const solo::Dice dice = round.standing().tray.dice;
    map_->clear_marks();
    prospects_->replace({});
    turning_hint_->hide();
    const Overloaded step{
        [&](const rules::CurseBit& bite) {
            motion.during(duration::flight, [this, bite](qreal progress) {
                for (QGraphicsItem* card : curses_->childItems()) {
                    card->setX(card->data(0) == bite.number ? 12 * std::sin(progress * 25) * (1 - progress)
                                                            : 0);
                }
            });
        },
        [&](const rules::CursesChanged& change) {
            motion.then([this, change] { show_curses(change.curses); });
        },
        [&](const rules::Landed& landing) {
            cube_->jump(landing.spot, motion);
            if (landing.square.kind == rules::Kind::battle) {
                battle_->raise(landing.square.value, motion);
            }
        },
        [&](const rules::BattleFought& battle) { battle_->fight(dice, battle, motion); },
        [&](const rules::PieceTaken& piece) { treasury_->fly(piece.value, true, motion); },
        [&](const rules::PiecePaid& piece) { treasury_->fly(piece.value, false, motion); },
    };
    for (const rules::Event& event : round.as<rules::Game>().last_events()) {
        std::visit(step, event);
    }
}

} // namespace parlour::ui::xob
