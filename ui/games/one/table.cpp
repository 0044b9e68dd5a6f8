#include "ui/games/one/table.hpp"

#include "ui/games/one/craft.hpp"
#include "ui/games/one/words.hpp"
#include "ui/table/solo/solo_listing.hpp"

namespace parlour::ui::one {

GameListing Table::listing() {
    return with_solo_screen<Table>({.name = rules::Game::name,
                                    .title = "ONE",
                                    .tagline = QObject::tr("Be the cat. Catch the mouse."),
                                    .players = QObject::tr("1 player"),
                                    .length = QObject::tr("1 min"),
                                    .rulebook = rulebook,
                                    .craft = craft});
}

void Table::lay_out(QGraphicsItem* parent, Settings&, Callback rearranged) {
    rearranged_ = std::move(rearranged);
    board_ = new Board(parent);
    QObject::connect(board_, &Board::catDropped, board_, [this](int square) { drop(&Setup::cat, square); });
    QObject::connect(board_, &Board::mouseDropped, board_,
                     [this](int square) { drop(&Setup::mouse, square); });
}

void Table::show() {
    board_->present(setup(), position(), placing());
    for (const Preview& preview : previews()) {
        board_->foreshadow(preview.position, preview.swapped);
    }
}

bool Table::start_on(int Setup::* piece, int square) {
    Setup moved = setup();
    moved.*piece = square;
    if (rules::start_refusal(moved.ring, moved.cat, moved.mouse)) {
        return false;
    }
    rearrange(std::move(moved));
    return true;
}

void Table::drop(int Setup::* piece, int square) {
    // Space may have been pressed in the middle of the drag.
    if (placing() && !start_on(piece, square)) {
        objection_ = piece == &Setup::cat && setup().ring[square] == rules::Square::hole
                         ? QObject::tr("Not there: the cat does not fit in a mousehole.")
                         : QObject::tr("Not there: the cat and the mouse start on different squares.");
    }
    rearranged_();
    objection_.clear();
}

bool Table::take_key(int key) {
    if (!placing() || key < Qt::Key_Left || key > Qt::Key_Down) {
        return false;
    }
    const auto piece = key == Qt::Key_Left || key == Qt::Key_Right ? &Setup::cat : &Setup::mouse;
    const bool clockwise = key == Qt::Key_Right || key == Qt::Key_Up;
    int square = setup().*piece;
    for (bool placed = false; !placed; placed = start_on(piece, square)) {
        square = clockwise ? setup().ring.ahead(square, 1) : setup().ring.behind(square, 1);
    }
    rearranged_();
    return true;
}

DiceLook Table::dice_look() const {
    return one::dice_look();
}

QString Table::opening() const {
    if (!objection_.isEmpty()) {
        return objection_;
    }
    return counted(setup().cheeses,
                   QObject::tr("You are the cat. Land on the mouse before it finds a single cheese."),
                   QObject::tr("You are the cat. Land on the mouse before it eats %1 cheeses."));
}

QString Table::throw_label() const {
    return QObject::tr("Roll");
}

Scoreline Table::scoreline() const {
    const int remaining = setup().cheeses - position().cheese;
    QString meaning =
        remaining == 1 ? QObject::tr("more cheese, and you lose") : QObject::tr("more cheeses, and you lose");
    if (standing().over()) {
        meaning = remaining == 1 ? QObject::tr("cheese to spare") : QObject::tr("cheeses to spare");
    }
    return {QString::number(remaining), meaning, turn_words(),
            static_cast<qreal>(position().cheese) / setup().cheeses, theme::red.lighter(130)};
}

Ending Table::ending() const {
    return one::ending(setup(), position());
}

std::vector<Option> Table::options() const {
    return one::options();
}

QString Table::tell(const Events& events) const {
    return one::tell(setup(), events);
}

std::vector<TourStage> Table::stages() const {
    return one::stages();
}

QString Table::foretell(const Preview& preview) const {
    const Position& then = preview.position;
    if (then.result != solo::Result::playing) {
        return then.result == solo::Result::won ? QObject::tr("you catch the mouse!")
                                                : QObject::tr("the mouse eats its fill, and you lose.");
    }
    const int size = setup().ring.size();
    const int ahead = (then.mouse - then.cat + size) % size;
    const QString place =
        ahead * 2 <= size ? QObject::tr("%1 ahead").arg(ahead) : QObject::tr("%1 behind").arg(size - ahead);
    if (then.cheese > position().cheese) {
        return QObject::tr("the mouse eats a cheese, %1.").arg(place);
    }
    return (then.trapped ? QObject::tr("the mouse is trapped, %1.") : QObject::tr("the mouse is %1."))
        .arg(place);
}

} // namespace parlour::ui::one
