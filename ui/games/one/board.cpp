#include "ui/games/one/board.hpp"

#include "engine/overloaded.hpp"
#include "ui/table/durations.hpp"
#include "ui/table/screen.hpp"
#include "ui/table/solo/solo_game.hpp"
#include "ui/table/solo/story_card.hpp"

namespace parlour::ui::one {
namespace {

constexpr qreal hop_height = 20;

void draw_placing_hint(QPainter& painter, const QRectF& box) {
    draw_line(painter, {0, 0, box.width(), 28}, Board::tr("Start elsewhere? Drag a piece, or"),
              {20, theme::on_felt});
    const auto keys = [&](qreal x, const QString& who, const QString& one_way, const QString& other_way) {
        draw_line(painter, {x, 34, 66, 28}, who, {20, theme::on_felt, true, right});
        draw_keycap(painter, {x + 74, 34, 28, 28}, one_way, theme::on_felt);
        draw_keycap(painter, {x + 106, 34, 28, 28}, other_way, theme::on_felt);
    };
    keys(-10, Board::tr("Cat"), "←", "→");
    keys(140, Board::tr("Mouse"), "↑", "↓");
}

} // namespace

Board::Board(QGraphicsItem* parent)
    : Item(parent, square_at(board_area.center() + QPointF(6, -2), 2 * RingGeometry::rim)),
      ring_(new RingItem(this, box())), larder_(new Larder(this, box().center() - QPointF(0, 26))),
      placing_hint_(
          new Drawing(this, {box().center() + QPointF(-150, 112), QSizeF(300, 66)}, draw_placing_hint)),
      marks_(new Group(this)), flying_cheese_(new Drawing(this, {0, 0, 64, 64}, art("one/art/cheese"))),
      cat_(new Piece(this, 104)), mouse_(new Piece(this, 86)) {
    draw_nothing();
    marks_->setZValue(3);
    flying_cheese_->hide();
    flying_cheese_->setZValue(2);
    ring_->setObjectName("ring");
    cat_->setObjectName("cat");
    mouse_->setObjectName("mouse");
    larder_->keep_quiet();
    for (Piece* piece : {cat_, mouse_}) {
        piece->keep_quiet();
        connect(piece, &Piece::dragged, this, [piece](QPointF point) { piece->stand(point, false, 10); });
    }
    connect(cat_, &Piece::dropped, this,
            [this](QPointF point) { Q_EMIT catDropped(ring_->geometry().nearest(point)); });
    connect(mouse_, &Piece::dropped, this,
            [this](QPointF point) { Q_EMIT mouseDropped(ring_->geometry().nearest(point)); });
}

void Board::set_placing(bool placing) {
    marks_->clear();
    placing_hint_->setVisible(placing);
    cat_->set_draggable(placing);
    mouse_->set_draggable(placing);
}

void Board::stand(Piece* piece, qreal square, qreal height) {
    const RingGeometry shape = ring_->geometry();
    piece->stand(shape.at(square), shape.heads_left(square), height);
}

void Board::present(const rules::Setup& setup, const rules::Position& position, bool placing) {
    cheeses_ = setup.cheeses;
    ring_->set_ring(setup.ring, position.eaten);
    larder_->fill(position.cheese, cheeses_);
    larder_->setVisible(position.result == solo::Result::playing);
    set_placing(placing);

    const bool won = position.result == solo::Result::won;
    const bool lost = position.result == solo::Result::lost;
    cat_->set_pose(won ? "cat-happy" : (lost ? "cat-sad" : "cat"));
    mouse_->set_pose(won ? "mouse-caught"
                         : (lost ? "mouse-happy" : (position.trapped ? "mouse-trapped" : "mouse")));
    cat_->set_whereabouts(tr("Cat on square %1").arg(position.cat));
    mouse_->set_whereabouts(tr("Mouse on square %1").arg(position.mouse));
    stand(cat_, position.cat);
    stand(mouse_, position.mouse);
    if (position.cat == position.mouse) {
        const QPointF shared = ring_->geometry().at(position.cat);
        cat_->stand(shared + QPointF(-22, -4), false);
        mouse_->stand(shared + QPointF(26, 6), true);
    }
}

void Board::foreshadow(const rules::Position& position, bool swapped) {
    const RingGeometry shape = ring_->geometry();
    const qreal radius = swapped ? RingGeometry::inner - 12 : RingGeometry::outer - 2;
    const auto mark = [&](int square, qreal aside, const QString& picture) {
        const QPointF centre = shape.at(square, radius);
        const QPointF along =
            QLineF(box().center(), centre).normalVector().unitVector().translated(-box().center()).p2();
        new Drawing(
            marks_, square_at(centre + (along * aside), 50),
            [=](QPainter& painter, const QRectF& box) { draw_badge(painter, box, swapped, picture); });
    };
    const qreal aside = position.cat == position.mouse ? 20 : 0;
    mark(position.mouse, -aside, "one/art/mouse");
    mark(position.cat, aside, "one/art/cat");
}

void Board::hop(Piece* piece, int from, int steps, int milliseconds, Motion& motion) {
    const int count = std::abs(steps);
    motion.during(count * milliseconds, [=, this](qreal progress) {
        stand(piece, from + (steps * progress), hop_height * arc(std::fmod(progress * count, 1)));
    });
    cue_sound(*this, Tune::hop, motion);
}

void Board::jolt(Piece* piece, const QString& pose, Motion& motion) {
    cue_sound(*piece, Tune::loss, motion);
    motion.during(duration::beat, [=](qreal progress) {
        piece->set_pose(pose);
        piece->setTransformOriginPoint(piece->box().center());
        piece->setScale(1 + (0.22 * arc(progress)));
    });
}

void Board::carry_cheese(const rules::CheeseEaten& eaten, Motion& motion) {
    const QPointF from = ring_->geometry().at(eaten.square);
    const QPointF to = larder_->slot_in_parent(eaten.total - 1).center();
    cue_sound(*this, Tune::score, motion);
    motion.during(duration::flight, [=, this](qreal progress) {
        mouse_->set_pose(progress < 1 ? "mouse-happy" : "mouse");
        flying_cheese_->setVisible(progress < 1);
        flying_cheese_->setPos(between(from, to, eased(progress)) - flying_cheese_->box().center() -
                               QPointF(0, 50 * arc(progress)));
    });
    motion.then([this, eaten] { larder_->fill(eaten.total, cheeses_); });
}

void Board::animate(const rules::Game::Events& events, Motion& motion) {
    set_placing(false);
    const Overloaded step{
        [&](const rules::MouseFreed&) { jolt(mouse_, "mouse", motion); },
        [&](const rules::MouseMoved& move) { hop(mouse_, move.from, move.steps, duration::hop, motion); },
        [&](const rules::MouseTrapped&) { jolt(mouse_, "mouse-trapped", motion); },
        [&](const rules::CheeseEaten& eaten) { carry_cheese(eaten, motion); },
        [&](const rules::CatMoved& move) { hop(cat_, move.from, move.steps, duration::hop, motion); },
        [&](const rules::CatBackedOff& retreat) {
            jolt(cat_, "cat-sad", motion);
            hop(cat_, retreat.from, -rules::hole_setback, duration::slow_hop, motion);
        },
        [&](const rules::MouseCaught&) {
            jolt(mouse_, "mouse-caught", motion);
            jolt(cat_, "cat-happy", motion);
        },
    };
    for (const rules::Event& event : events) {
        std::visit(step, event);
    }
}

} // namespace parlour::ui::one
