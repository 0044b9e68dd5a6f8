#include "ui/games/one/board.hpp"

#include "engine/overloaded.hpp"
#include "ui/kit/durations.hpp"
#include "ui/party/party_screen.hpp"
#include "ui/solo/solo_game.hpp"
#include "ui/solo/story_card.hpp"

namespace parlour::ui::one {
namespace {

constexpr qreal hop_height = 20;

void draw_placing_hint(QPainter& painter, const QRectF& box) {
    draw_line(painter, {0, 0, box.width(), 34}, Board::tr("Start elsewhere? Drag a piece, or"),
              {23, theme::on_felt});
    const auto keys = [&](qreal x, const QString& who, const QString& one_way, const QString& other_way) {
        draw_line(painter, {x, 36, 84, 34}, who, {23, theme::on_felt, true, right});
        draw_keycap(painter, {x + 92, 38, 30, 30}, one_way, theme::on_felt);
        draw_keycap(painter, {x + 126, 38, 30, 30}, other_way, theme::on_felt);
    };
    keys(10, Board::tr("Cat"), "←", "→");
    keys(186, Board::tr("Mouse"), "↑", "↓");
}

} // namespace

// The pieces' heads reach over the rim.
Board::Board()
    : round_(new Group(nullptr, square_at({}, (2 * RingGeometry::rim) + 12))),
      ring_(new RingItem(round_, round_->box())),
      larder_(new Larder(round_, round_->box().center() - QPointF(0, 36))),
      placing_hint_(new Drawing(round_, {round_->box().center() + QPointF(-195, 96), QSizeF(390, 72)},
                                draw_placing_hint)),
      marks_(new Group(round_)), flying_cheese_(new Drawing(round_, {0, 0, 64, 64}, art("one/art/cheese"))),
      cat_(new Piece(round_, 104)), mouse_(new Piece(round_, 86)) {
    lay(new Scaled(round_));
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
    connect(cat_, &Piece::dropped, this, [this](QPointF point) { drop(&rules::Setup::cat, point); });
    connect(mouse_, &Piece::dropped, this, [this](QPointF point) { drop(&rules::Setup::mouse, point); });
}

bool Board::start_on(Start piece, int square) {
    rules::Setup moved = setup_;
    moved.*piece = square;
    if (rules::start_refusal(moved.ring, moved.cat, moved.mouse)) {
        return false;
    }
    Record record;
    rules::Game::write_setup(moved, record);
    Q_EMIT placed(record.setup);
    return true;
}

void Board::drop(Start piece, QPointF point) {
    const int square = ring_->geometry().nearest(point);
    // Space may have been pressed in the middle of the drag, and then the table ignores it.
    if (!start_on(piece, square)) {
        Q_EMIT objected(piece == &rules::Setup::cat && setup_.ring[square] == rules::Square::hole
                            ? tr("Not there: the cat does not fit in a mousehole.")
                            : tr("Not there: the cat and the mouse start on different squares."));
    }
}

bool Board::take_key(int key) {
    if (!placing_ || key < Qt::Key_Left || key > Qt::Key_Down) {
        return false;
    }
    const Start piece =
        key == Qt::Key_Left || key == Qt::Key_Right ? &rules::Setup::cat : &rules::Setup::mouse;
    const bool clockwise = key == Qt::Key_Right || key == Qt::Key_Up;
    int square = setup_.*piece;
    for (bool allowed = false; !allowed; allowed = start_on(piece, square)) {
        square = clockwise ? setup_.ring.ahead(square, 1) : setup_.ring.behind(square, 1);
    }
    return true;
}

void Board::set_placing(bool placing) {
    placing_ = placing;
    marks_->clear();
    placing_hint_->setVisible(placing);
    cat_->set_draggable(placing);
    mouse_->set_draggable(placing);
}

void Board::stand(Piece* piece, qreal square, qreal height) {
    const RingGeometry shape = ring_->geometry();
    piece->stand(shape.at(square), shape.heads_left(square), height);
}

void Board::present(const party::SoloView& view) {
    const auto& round = view.round->as<rules::Game>();
    const rules::Position& position = round.position();
    setup_ = round.setup();
    ring_->set_ring(setup_.ring, position.eaten);
    larder_->fill(position.cheese, setup_.cheeses);
    larder_->setVisible(position.result == solo::Result::playing);
    set_placing(view.can_place);
    for (const auto& preview : round.previews()) {
        foreshadow(preview.position, preview.swapped);
    }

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
        const QPointF along = QLineF(ring_->box().center(), centre)
                                  .normalVector()
                                  .unitVector()
                                  .translated(-ring_->box().center())
                                  .p2();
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
    motion.then([this, eaten] { larder_->fill(eaten.total, setup_.cheeses); });
}

void Board::animate(const party::SoloRound& round, Motion& motion) {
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
    for (const rules::Event& event : round.as<rules::Game>().last_events()) {
        std::visit(step, event);
    }
}

} // namespace parlour::ui::one
