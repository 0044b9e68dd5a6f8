#include "ui/games/xob/flat_cube.hpp"

#include "dice/table/stakes.hpp"
#include "ui/dice/marks.hpp"
#include "ui/kit/art.hpp"
#include "ui/kit/theme.hpp"

#include <map>

namespace parlour::ui::xob {
namespace {

/// At the top and the left, for the dice and their names.
constexpr QMarginsF flat_edges{78, 70, 12, 12};

QRectF flat_board_in(const QRectF& box) {
    QRectF board(0, 0, std::min(box.width(), box.height() * 1.75), std::min(box.height(), box.width() * 0.9));
    board.moveCenter(box.center());
    return board;
}

QRectF flat_cell(const QRectF& box, dice::Dice sides, dice::Dice dice) {
    const QRectF cells = flat_board_in(box).marginsRemoved(flat_edges);
    const QSizeF pitch(cells.width() / sides[0], cells.height() / sides[1]);
    return {cells.topLeft() + QPointF((dice[0] - 1) * pitch.width(), (dice[1] - 1) * pitch.height()), pitch};
}

/// Those that are worth a look: none that pays to lose, and none beside a keep that wins.
std::vector<dice::Plan> worthwhile_plans(const dice::Round& round) {
    std::vector<dice::Plan> plans = dice::sure_plans(round);
    const bool keep_wins = round.result_of(round.moment().tray.dice) == dice::Result::won;
    std::erase_if(plans, [&](const dice::Plan& plan) {
        return plan.cost() > 0 &&
               (keep_wins || round.result_of(dice::dice_of(round, plan)) == dice::Result::lost);
    });
    return plans;
}

/// A square that the waiting throw can, or may, lead to.
struct Reached {
    Round then;
    int cost = 0;
    dice::Result verdict = dice::Result::playing;
};

std::map<dice::Dice, Reached> reached_from(const Foresight::Sight& sight) {
    std::map<dice::Dice, Reached> all;
    const dice::Round& round = sight.round;
    for (int face = 1; sight.plan.reroll && face <= round.board().sides.at(*sight.plan.reroll); ++face) {
        const dice::Round fallen = dice::after(round, sight.plan, face);
        all.emplace(fallen.moment().tray.dice,
                    Reached{dice::kept(fallen).as<rules::Game>(), 0, dice::verdict_on(fallen)});
    }
    if (sight.plan.reroll) {
        return all;
    }
    std::vector<dice::Plan> plans = worthwhile_plans(round);
    plans.insert(plans.begin(), sight.plan);
    for (const dice::Plan& plan : plans) {
        const dice::Round then = dice::after(round, plan);
        // A win by a longer chain is the player's to find.
        const bool is_told = plan == sight.plan || (then.standing().won() && plan.cost() <= 1);
        all.emplace(dice::dice_of(round, plan),
                    Reached{then.as<rules::Game>(), plan.cost(),
                            is_told ? then.standing().result : dice::Result::playing});
    }
    return all;
}

/// In a battle, what the two dice make of it.
std::pair<QString, QColor> look_at_square(const Round& round, dice::Dice dice) {
    if (round.position().battle == 0) {
        const rules::Square square =
            rules::square_after(round.setup(), round.position().turns, {dice[0], dice[1]});
        return {picture_of(square), ground_of(square)};
    }
    for (const rules::Event& event : round.preview(dice).events) {
        if (const auto* battle = std::get_if<rules::BattleFought>(&event);
            battle != nullptr && battle->margin != 0) {
            const QString opponent = opponent_picture(round.setup());
            return battle->margin > 0
                       ? std::pair(QString("xob/art/hero"), theme::pale_yellow)
                       : std::pair(opponent.isEmpty() ? "xob/art/monster" : opponent, theme::pale_red);
        }
    }
    return {picture_of(rules::Kind::battle), theme::card};
}

void draw_flat_square(QPainter& painter, const QRectF& box, const Round& round, dice::Dice dice,
                      const Reached* reached) {
    const auto [picture, ground] = look_at_square(round, dice);
    const qreal side = std::min(box.height() - 4, box.width() * 0.46);
    if (reached == nullptr) {
        fill_rounded(painter, box, 8, theme::shadow(0.38));
        painter.setOpacity(0.3);
        if (!picture.isEmpty()) {
            draw_art(painter, picture, square_at(box.center(), side * 0.8));
        }
        painter.setOpacity(1);
        return;
    }
    fill_rounded(painter, box, 8, ground);
    if (!picture.isEmpty()) {
        draw_art(painter, picture, square_at({box.left() + 3 + (side / 2), box.center().y()}, side));
    }
    QRectF words = box.adjusted(side + 3, 1, -3, -1);
    const qreal coin = std::min(21.0, box.height() * 0.42);
    if (reached->cost > 0) {
        draw_cost(painter, {words.center().x(), box.bottom() - (coin * 0.62)}, coin, reached->cost);
        words.setBottom(box.bottom() - coin);
    }
    const int gain = reached->then.progress() - round.progress();
    const int stake = reached->then.position().battle;
    QString figure = gain == 0 ? QString(stake > 0 ? "" : "0") : signed_number(gain);
    figure += stake > 0 ? QString("±%1").arg(stake) : QString();
    const QColor ink =
        stake > 0 ? theme::blue : (gain == 0 ? theme::soft_ink : (gain > 0 ? theme::green : theme::red));
    // A gain and a stake share the square's whole width.
    if (gain != 0 && stake > 0) {
        words.setLeft(box.left() + 3);
        fill_rounded(painter, words, 6, theme::faded(ground, 0.85));
    }
    draw_line(painter, words, figure,
              {qRound(std::min(30.0, words.height() * 0.84) / text_scale()), ink.darker(120), true});
}

void draw_flat_edges(QPainter& painter, const QRectF& box, const Round& round) {
    const dice::Dice sides = round.board().sides;
    const DiceLook look = Words::dice(round);
    const DieNames names = Words::die_names(round);
    const QRectF board = flat_board_in(box);
    const Lettering type{20, Qt::white, true};
    draw_line(painter,
              {board.left() + flat_edges.left(), board.top() + 3,
               board.width() - flat_edges.left() - flat_edges.right(), 28},
              names.labels[0], type);
    painter.save();
    painter.translate(board.left() + 3, board.bottom() - flat_edges.bottom());
    painter.rotate(-90);
    draw_line(painter, {0, 0, board.height() - flat_edges.top() - flat_edges.bottom(), 28}, names.labels[1],
              type);
    painter.restore();
    for (int face = 1; face <= sides[0]; ++face) {
        const QRectF first = flat_cell(box, sides, {face, 1});
        draw_die_face(painter, square_at({first.center().x(), first.top() - 19}, 32), look[0], face);
    }
    for (int square = 1; square <= sides[1]; ++square) {
        const QRectF first = flat_cell(box, sides, {1, square});
        const QRectF die =
            square_at({first.left() - 23, first.center().y()}, std::min(32.0, first.height() - 2));
        if (rules::burns(round.setup(), round.position(), square)) {
            draw_art(painter, "xob/art/flame", inset(die, -15).translated(0, -10));
            outline_rounded(painter, first | flat_cell(box, sides, {sides[0], square}), 9,
                            QPen(theme::violet.lighter(170), 3));
        }
        draw_die_face(painter, die, look[1], square);
    }
}

/// The way that the dice take from square to square, and a frame where they end.
void draw_flat_plan(QPainter& painter, const QRectF& box, const Foresight::Sight& sight) {
    const dice::Dice sides = sight.round.board().sides;
    dice::Dice dice = sight.round.moment().tray.dice;
    for (const dice::Action& change : sight.plan.changes) {
        outline_rounded(painter, inset(flat_cell(box, sides, dice), 3), 8, QPen(Qt::white, 3, Qt::DotLine));
        dice = dice::dice_after(change, dice, sides);
    }
    if (!sight.plan.reroll) {
        const QRectF end = flat_cell(box, sides, dice);
        outline_rounded(painter, end, 10, QPen(theme::ink, 10));
        outline_rounded(painter, end, 10, QPen(theme::brass.lighter(115), 6));
        draw_art(painter, "xob/art/magnet", square_at(end.topLeft() + QPointF(8, 6), 36));
    }
}

} // namespace

void draw_flat_cube(QPainter& painter, const QRectF& box, const Foresight::Sight& sight, const QColor& wood) {
    const PictureText on_the_board;
    const Round round = sight.round.as<rules::Game>();
    const dice::Dice sides = round.board().sides;
    QPainterPath frame;
    frame.addRoundedRect(flat_board_in(box), 18, 18);
    draw_shadow(painter, flat_board_in(box), 18);
    fill_wood(painter, frame, wood.darker(135));

    const std::map<dice::Dice, Reached> reached = reached_from(sight);
    for (const dice::Dice dice : dice::every_throw(round.standing())) {
        draw_flat_square(painter, inset(flat_cell(box, sides, dice), 2.5), round, dice,
                         reached.contains(dice) ? &reached.at(dice) : nullptr);
    }
    draw_flat_edges(painter, box, round);
    draw_flat_plan(painter, box, sight);
    const auto mark = [&](dice::Dice dice, dice::Result result, qreal size) {
        draw_verdict(painter, square_at(flat_cell(box, sides, dice).bottomLeft() + QPointF(16, -14), size),
                     result);
    };
    const std::optional<Round> then = sight.closely && !sight.plan.reroll
                                          ? std::optional(reached.at(dice::dice_of(round, sight.plan)).then)
                                          : std::nullopt;
    // The squares on which the next throw would win, if it is thrown for these same squares.
    if (then && !then->standing().over()) {
        for (const dice::Dice dice : round.position().battle + then->position().battle == 0
                                         ? dice::every_throw(round.standing())
                                         : std::vector<dice::Dice>()) {
            mark(dice, then->result_of(dice) == dice::Result::won ? dice::Result::won : dice::Result::playing,
                 20);
        }
        return;
    }
    for (const auto& [dice, there] : reached) {
        mark(dice, there.verdict, 26);
    }
}

std::vector<dice::Plan> FlatCube::plans_for(const dice::Round& round) const {
    return worthwhile_plans(round);
}

QRectF FlatCube::cell(dice::Dice dice) const {
    return flat_cell(box(), sight().value().round.board().sides, dice);
}

std::optional<dice::Plan> FlatCube::plan_at(QPointF point) const {
    const auto found = std::ranges::find_if(plans(), [&](const dice::Plan& plan) {
        return cell(dice::dice_of(sight().value().round, plan)).contains(point);
    });
    return found == plans().end() ? std::nullopt : std::optional(*found);
}

QString FlatCube::tip_at(QPointF point) const {
    const std::optional<Sight>& shown = sight();
    // The card beside the board tells of a square that is lit.
    if (!shown || plan_at(point) || shown->round.as<rules::Game>().position().battle > 0) {
        return {};
    }
    for (const dice::Dice dice : dice::every_throw(shown->round.standing())) {
        if (cell(dice).contains(point)) {
            return explain(cube_in_play(shown->round.as<rules::Game>()), {dice[0], dice[1]});
        }
    }
    return {};
}

void FlatCube::draw(QPainter& painter) const {
    if (const std::optional<Sight>& shown = sight()) {
        draw_flat_cube(painter, box(), *shown, wood_);
    }
}

} // namespace parlour::ui::xob
