#include "ui/games/xob/throw_grid.hpp"

#include "ui/dice/marks.hpp"
#include "ui/dice/odds_words.hpp"

#include <QGraphicsSceneMouseEvent>

namespace parlour::ui::xob {
namespace {

/// Round the cells: the dice at the top and the left, and the rerolls at the bottom and the right.
constexpr qreal grid_edge = 36;
constexpr qreal tallest_cell = 62;

} // namespace

ThrowGrid::ThrowGrid() {
    setObjectName("grid");
    setAcceptedMouseButtons(Qt::LeftButton);
    keep_quiet();
}

void ThrowGrid::present(const Round& round) {
    const rules::Position& position = round.position();
    const dice::Standing standing = round.standing();
    const std::vector<dice::Trick> tricks = dice::tricks_on(standing.tray, standing.sides);
    Contents now{round.setup().cube, {}, {}, rules::fire_payout(round.setup()), position.battle > 0, {}, {}};
    for (const dice::Dice dice : dice::every_throw(standing)) {
        Cell& shown = now.cells.emplace_back(Cell{
            dice, square_for(round, dice), standing.over() ? dice::Result::playing : round.result_of(dice)});
        if (shown.square.kind == rules::Kind::battle || shown.square.kind == rules::Kind::curse) {
            shown.bonus = payout_for(round, dice);
        }
        for (const dice::Trick& trick : tricks) {
            shown.trick =
                dice::dice_after(trick, standing.tray.dice, standing.sides) == dice ? trick : shown.trick;
        }
        if (dice[0] == 1 && rules::burns(round.setup(), position, dice[1])) {
            now.burning << dice[1];
        }
    }
    for (const Round::Preview& preview : round.previews()) {
        (preview.swapped ? now.swapped : now.kept) = preview.dice;
    }
    if (now != contents_) {
        contents_ = std::move(now);
        update();
    }
}

void ThrowGrid::put_out() {
    if (std::exchange(contents_.kept, std::nullopt)) {
        contents_.swapped.reset();
        update();
    }
}

QRectF ThrowGrid::cell(dice::Dice dice) const {
    const int rows = contents_.cube.face_size();
    const QSizeF pitch((box().width() - (2 * grid_edge)) / rules::Cube::face_count,
                       std::min(tallest_cell, (box().height() - (2 * grid_edge) - line_height(19)) / rows));
    const QPointF corner(grid_edge, box().center().y() - (((pitch.height() * rows) - line_height(19)) / 2));
    return {corner + QPointF((dice[0] - 1) * pitch.width(), (dice[1] - 1) * pitch.height()), pitch};
}

const ThrowGrid::Cell* ThrowGrid::cell_at(QPointF point) const {
    const auto found = std::ranges::find_if(
        contents_.cells, [&](const Cell& shown) { return cell(shown.dice).contains(point); });
    return found == contents_.cells.end() ? nullptr : &*found;
}

std::optional<dice::Action> ThrowGrid::way_to(dice::Dice dice) const {
    if (!contents_.kept) {
        return std::nullopt;
    }
    const dice::Dice kept = *contents_.kept;
    if (dice == kept || dice == contents_.swapped) {
        return dice == kept ? dice::Action(dice::Keep{}) : dice::Swap{};
    }
    if (dice[0] == kept[0] || dice[1] == kept[1]) {
        const std::optional<dice::Trick> trick = std::ranges::find(contents_.cells, dice, &Cell::dice)->trick;
        return trick ? dice::Action(*trick) : dice::Reroll{dice[0] == kept[0] ? 1U : 0U};
    }
    return std::nullopt;
}

QString ThrowGrid::tip_at(QPointF point) const {
    const Cell* shown = cell_at(point);
    if (shown == nullptr) {
        return {};
    }
    QStringList lines{contents_.battle
                          ? tr("You: %1. The monster: %2.").arg(shown->dice[0]).arg(shown->dice[1])
                          : explain(contents_.cube, {shown->dice[0], shown->dice[1]})};
    if (contents_.burning.contains(shown->dice[1])) {
        lines << tr("This number is burning: %1.").arg(signed_number(contents_.fire));
    }
    if (const std::optional<dice::Action> way = way_to(shown->dice)) {
        lines << (std::holds_alternative<dice::Reroll>(*way) ? tr("%1 could bring this.") : tr("Click: %1"))
                     .arg(name_of(*way, dice_look(contents_.cube.face_size())));
    }
    return lines.join('\n');
}

void ThrowGrid::mouseReleaseEvent(QGraphicsSceneMouseEvent* event) {
    if (const Cell* shown = cell_at(event->pos())) {
        const std::optional<dice::Action> way = way_to(shown->dice);
        // A look at what a reroll could bring must not cost a token.
        way && !std::holds_alternative<dice::Reroll>(*way) ? Q_EMIT chosen(*way)
                                                           : Q_EMIT faceChosen(shown->dice[0]);
    }
}

void ThrowGrid::draw_cell(QPainter& painter, const Cell& shown) const {
    const QRectF place = inset(cell(shown.dice), 1.5);
    const rules::Kind kind = shown.square.kind;
    const bool lit = way_to(shown.dice).has_value();
    // Before a throw, only a win is news: on a last turn all else loses.
    const bool decisive = shown.result == dice::Result::won ? lit || !contents_.kept
                                                            : shown.result == dice::Result::lost && lit;
    QColor ink = lit ? theme::ink : theme::chalk;
    QColor ground =
        lit ? ground_of(kind)
            : theme::faded(ground_of(kind).darker(theme::chosen == theme::Kind::light ? 110 : 100),
                           theme::chosen == theme::Kind::light ? 0.6 : 0.1);
    if (decisive) {
        ink = Qt::white;
        ground = colour_of(shown.result);
    } else if (!lit && theme::chosen != theme::Kind::light) {
        ink = ground_of(kind);
    }
    fill_rounded(painter, place, 7, ground);
    if (kind == rules::Kind::curse) {
        draw_art(painter, picture_of(kind), inset(place, 2));
    } else if (kind == rules::Kind::blank) {
        fill_disc(painter, place.center(), 2.5, ink);
    } else {
        draw_line(painter, place, worth_of(shown.square), {20, ink, true});
    }
    if (shown.bonus > 0) {
        const PictureText on_the_gem;
        draw_treasure(painter, square_at(place.bottomRight() - QPointF(8, 8), 22), rules::twins_bonus);
    }
    if (shown.trick && contents_.kept) {
        outline_rounded(painter, inset(place, 2), 6,
                        QPen(decisive ? Qt::white : theme::ink, 2, Qt::DashLine));
    }
    if (decisive) {
        draw_verdict(painter,
                     square_at(place.topRight() + QPointF(-7, 6), std::min(20.0, place.height() * 0.5)),
                     shown.result);
    }
}

void ThrowGrid::draw_edges(QPainter& painter) const {
    const DiceLook look = dice_look(contents_.cube.face_size());
    for (int face = 1; face <= rules::Cube::face_count; ++face) {
        const QRectF first = cell({face, 1});
        draw_die_face(painter, square_at({first.center().x(), first.top() - (grid_edge / 2)}, 28), look[0],
                      face);
    }
    for (int square = 1; square <= contents_.cube.face_size(); ++square) {
        const QRectF first = cell({1, square});
        const QRectF die = square_at({grid_edge / 2, first.center().y()}, std::min(28.0, first.height() - 2));
        if (contents_.burning.contains(square)) {
            draw_art(painter, "xob/art/flame", inset(die, -13).translated(0, -9));
            outline_rounded(painter, first | cell({rules::Cube::face_count, square}), 8,
                            QPen(theme::violet.lighter(170), 3));
        }
        draw_die_face(painter, die, look[1], square);
    }
}

void ThrowGrid::draw_decisions(QPainter& painter, dice::Dice kept) const {
    const QRectF row = cell({1, kept[1]}) | cell({rules::Cube::face_count, kept[1]});
    const QRectF column = cell({kept[0], 1}) | cell({kept[0], contents_.cube.face_size()});
    // At the end of each line, the die whose reroll moves along it.
    const DiceLook look = dice_look(contents_.cube.face_size());
    const std::array ends{QPointF(row.right() + (grid_edge / 2), row.center().y()),
                          QPointF(column.center().x(), column.bottom() + (grid_edge / 2))};
    for (std::size_t die = 0; die < ends.size(); ++die) {
        draw_die_face(painter, square_at(ends.at(die), 30), look.at(die), 0);
    }
    for (const bool swapped : {true, false}) {
        if (const std::optional<dice::Dice> dice = swapped ? contents_.swapped : kept) {
            const QRectF place = cell(*dice);
            outline_rounded(painter, place, 8, QPen(theme::ink, 7));
            outline_rounded(painter, place, 8, QPen(swapped ? theme::focus : theme::brass, 4));
            draw_badge(painter, square_at(place.topLeft() + QPointF(1, 1), 23), swapped);
        }
    }
}

void ThrowGrid::draw(QPainter& painter) const {
    for (const Cell& shown : contents_.cells) {
        draw_cell(painter, shown);
    }
    draw_edges(painter);
    draw_line(painter, {0, cell({1, 1}).top() - grid_edge - line_height(19), box().width(), line_height(19)},
              contents_.battle ? tr("Your die, against the monster’s") : caption(),
              {19, theme::on_felt, true});
    if (contents_.kept) {
        draw_decisions(painter, *contents_.kept);
    }
}

} // namespace parlour::ui::xob
