#include "ui/games/one/board.hpp"

#include "ui/games/one/furnishings.hpp"

namespace parlour::ui::one {
namespace {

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

// The pieces' heads and the marks reach over the rim.
Board::Board()
    : round_(new Group(nullptr, square_at({}, (2 * RingGeometry::rim) + 32))),
      emblem_(new Drawing(round_, {-4, -4, 124, 124}, {})), ring_(new RingItem(round_, round_->box())),
      placing_hint_(new Drawing(round_, {round_->box().center() + QPointF(-195, 62), QSizeF(390, 72)},
                                draw_placing_hint)),
      marks_(new Group(round_, round_->box())), cat_(new Piece(round_, 112)), mouse_(new Piece(round_, 92)),
      chase_(ring_, cat_, mouse_, plates_) {
    lay(new Scaled(round_));
    dice_->setParentItem(round_);
    dice_->place(square_at(round_->box().center(), 2 * RingGeometry::hollow));
    dice_->arrange();
    foresight_->setParentItem(round_);
    foresight_->place(round_->box());
    foresight_->setZValue(3);
    auto* shade = new Drawing(round_, round_->box(),
                              [this](QPainter& painter, const QRectF&) { foresight_->draw_shade(painter); });
    connect(foresight_, &Foresight::changed, shade, [this, shade] {
        shade->update();
        ring_->hush_tips(foresight_->shows_a_throw());
    });
    shade->setZValue(0.4);
    // As large as the board, and nearly always empty.
    shade->setCacheMode(NoCache);
    marks_->setZValue(0.5);
    ring_->setObjectName("ring");
    cat_->setObjectName("cat");
    mouse_->setObjectName("mouse");
    plates_->keep_quiet();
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
    Q_EMIT placed(dice::Place{record.setup});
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
    if (!placing_ || !shortcut::is_arrow(key)) {
        return false;
    }
    const Start piece =
        key == shortcut::left || key == shortcut::right ? &rules::Setup::cat : &rules::Setup::mouse;
    const bool clockwise = key == shortcut::right || key == shortcut::up;
    int square = setup_.*piece;
    for (bool allowed = false; !allowed; allowed = start_on(piece, square)) {
        square = clockwise ? setup_.ring.ahead(square, 1) : setup_.ring.behind(square, 1);
    }
    return true;
}

void Board::set_placing(bool placing) {
    placing_ = placing;
    placing_hint_->setVisible(placing);
    cat_->set_draggable(placing);
    mouse_->set_draggable(placing);
}

void Board::dress(std::optional<QColor> wood, const Artist& emblem) {
    ring_->set_wood(wood.value_or(theme::walnut));
    emblem_->redraw(emblem);
}

void Board::present(const dice::Round& any, bool can_place) {
    const auto& round = any.as<rules::Game>();
    const rules::Position& position = round.position();
    setup_ = round.setup();
    ring_->furnish(setup_, position.eaten);
    mouse_->set_costume(opponent_picture(setup_));
    mouse_->resize(opponent_picture(setup_).isEmpty() ? 92 : 116);
    set_placing(can_place);
    mark_ring(*marks_, round);
    chase_.present(round);
    cat_->set_whereabouts(tr("Cat on square %1").arg(position.cat));
    mouse_->set_whereabouts(tr("Mouse on square %1").arg(position.mouse));
}

void Board::animate(const dice::Round& round, Motion& motion, Effects& effects) {
    set_placing(false);
    // What hangs on a throw stays in view while the dice roll.

    motion.then([this] { marks_->clear(); });
    chase_.animate(round.as<rules::Game>(), motion, effects);
}

} // namespace parlour::ui::one
