#include "ui/games/xob/board.hpp"

#include "engine/overloaded.hpp"
#include "ui/games/xob/words.hpp"
#include "ui/table/durations.hpp"
#include "ui/table/solo/story_card.hpp"

namespace parlour::ui::xob {
namespace {

CubeItem* cube_with_shadow(QGraphicsItem* parent) {
    new Drawing(parent, {cube_centre + QPointF(-300, 130), QSizeF(620, 170)},
                [](QPainter& painter, const QRectF& box) {
                    draw_ground_shadow(painter, box.center(), box.width(), box.height(), 0.5);
                });
    return new CubeItem(parent, cube_centre);
}

} // namespace

Board::Board(QGraphicsItem* parent, Settings& settings)
    : Item(parent, {}), cube_(cube_with_shadow(this)), map_(new CubeMap(this, {24, 560})),
      curses_(new Group(this, {24, 254, 0, 0})), marks_(new Group(this)),
      battle_(new BattleCard(this, cube_centre + QPointF(0, 10))),
      treasury_(new Treasury(this, {24, 78, 208, 160}, {330, 680, 540, 96})),
      turning_hint_(new Label(this, {330, 642, 540, 28},
                              tr("Drag the cube, or use the arrow keys, to look round it."),
                              {19, theme::on_felt})) {
    draw_nothing();
    connect(map_, &CubeMap::faceChosen, this,
            [this, &settings](int face) { cube_->look_at(face, settings.speed()); });
}

void Board::present(const rules::Setup& setup, const rules::Position& position, bool starting) {
    marks_->clear();
    const DiceLook look = dice_look(setup.cube.face_size());
    square_die_ = look[1];
    cube_->present(setup.cube, position.piece);
    map_->present(setup.cube, position.piece);
    treasury_->present(position.purse);
    battle_->present(position.battle, look);
    turning_hint_->setVisible(starting);
    show_curses(position.curses);
}

void Board::foreshadow(const rules::Cube& cube, rules::Spot spot, bool swapped) {
    const QPointF on_map = map_->mapToParent(map_->cell(spot).center());
    new Drawing(marks_, square_at(on_map, 28),
                [swapped](QPainter& painter, const QRectF& box) { draw_badge(painter, box, swapped); });
    auto* card = new Drawing(marks_, {swapped ? 606.0 : 330.0, 598, 264, 72},
                             [swapped, square = cube[spot]](QPainter& painter, const QRectF& box) {
                                 draw_card(painter, box, 14, ground_of(square.kind));
                                 draw_badge(painter, {12, 19, 34, 34}, swapped);
                                 if (square.kind != rules::Kind::blank) {
                                     draw_art(painter, picture_of(square.kind), {154, 8, 56, 56});
                                     draw_line(painter, {212, 8, 44, 56}, QString::number(square.value),
                                               {32, theme::ink, true});
                                 }
                             });
    new Label(card, {56, 6, 100, 60}, tr("Face %1\nSquare %2").arg(spot.face).arg(spot.square),
              {20, theme::ink, false, left});
    card->setToolTip(explain(cube, spot));
}

void Board::show_curses(const rules::Curses& curses) {
    curses_->clear();
    QRectF place(0, 0, 208, 84);
    for (int throws = 1; throws <= rules::curse_throws; ++throws) {
        const int number = curses.at(static_cast<std::size_t>(throws - 1));
        if (number == 0) {
            continue;
        }
        auto* card =
            new Drawing(curses_, place, [number, die = square_die_](QPainter& painter, const QRectF& box) {
                draw_card(painter, box, 14, theme::pale_violet);
                draw_art(painter, "xob/art/curse", {6, 10, 62, 62});
                draw_die_face(painter, {74, 9, 40, 40}, die, number);
                draw_line(painter, {120, 9, 82, 40}, tr("costs %1").arg(rules::curse_cost),
                          {22, theme::violet, true, left});
            });
        new Label(card, {72, 50, 126, 28}, counted(throws, tr("1 more throw"), tr("%1 more throws")),
                  {20, theme::ink, false, left});
        card->setToolTip(tr("While this curse runs, a Square die showing %1 costs you %2 points.")
                             .arg(number)
                             .arg(rules::curse_cost));
        card->setData(0, number);
        place.translate(0, 96);
    }
}

void Board::animate(const rules::Game::Events& events, solo::Dice dice, Motion& motion) {
    marks_->clear();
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
    for (const rules::Event& event : events) {
        std::visit(step, event);
    }
}

} // namespace parlour::ui::xob
