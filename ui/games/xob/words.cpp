#include "ui/games/xob/words.hpp"

#include "engine/overloaded.hpp"
#include "ui/solo/solo_listing.hpp"

namespace parlour::ui::xob {
namespace {

QString tell_landing(const rules::Landed& landing) {
    const int value = landing.square.value;
    switch (landing.square.kind) {
    case rules::Kind::treasure: return QObject::tr("Treasure! You gain %1.").arg(value);
    case rules::Kind::eater:
        if (landing.points == 0) {
            return QObject::tr("A point eater, but your purse is empty.");
        }
        return (-landing.points < value ? QObject::tr("A point eater swallows your last %1.")
                                        : QObject::tr("A point eater swallows %1."))
            .arg(-landing.points);
    case rules::Kind::battle: return QObject::tr("A battle for %1! Throw again to fight it.").arg(value);
    case rules::Kind::curse:
        return QObject::tr("Cursed! For three throws, a Square die showing %1 costs 5.").arg(value);
    case rules::Kind::blank: break;
    }
    return QObject::tr("An empty square.");
}

QString tell_battle(const rules::BattleFought& battle) {
    if (battle.margin == 0) {
        return QObject::tr("Equal dice: the battle is a draw.");
    }
    if (battle.margin > 0) {
        return QObject::tr("The Face die is higher: you win the battle and gain %1.").arg(battle.points);
    }
    return battle.points == 0
               ? QObject::tr("The Square die is higher, but you had nothing to lose.")
               : QObject::tr("The Square die is higher: you lose the battle and pay %1.").arg(-battle.points);
}

void draw_three_treasures(QPainter& painter, const QRectF& box) {
    const qreal size = box.height() * 0.52;
    draw_treasure(painter, square_at(box.center() + QPointF(0, -0.44) * size, size), 15);
    draw_treasure(painter, square_at(box.center() + QPointF(-0.48, 0.44) * size, size), 5);
    draw_treasure(painter, square_at(box.center() + QPointF(0.48, 0.44) * size, size), 10);
}

} // namespace

QString explain(const rules::Cube& cube, rules::Spot spot) {
    const std::array effects{
        QObject::tr("Empty. Nothing happens here."), QObject::tr("Treasure. Gain %1 points."),
        QObject::tr("Point eater. Lose %1 points."),
        QObject::tr("Battle. Throw again: gain %1 if the Face die is higher, lose %1 if the Square die is."),
        QObject::tr("Curse. For three throws, a Square die showing %1 costs 5 points.")};
    const rules::Square square = cube[spot];
    const QString& effect = effects.at(static_cast<std::size_t>(square.kind));
    return QObject::tr("Face %1, square %2").arg(spot.face).arg(spot.square) + '\n' +
           (square.kind == rules::Kind::blank ? effect : effect.arg(square.value));
}

QString Words::opening(const Round& round) {
    const rules::Setup& setup = round.setup();
    const QString goal =
        setup.turn_limit
            ? QObject::tr("Collect %1 points by turn %2.").arg(setup.target).arg(*setup.turn_limit)
            : QObject::tr("Collect %1 points of treasure.").arg(setup.target);
    return goal + ' ' + QObject::tr("The dice pick a face and a square, and your piece jumps there.");
}

QString Words::throw_label(const Round& round) {
    return round.position().battle > 0 ? QObject::tr("Fight!") : QObject::tr("Roll");
}

Scoreline Words::scoreline(const Round& round) {
    const rules::Position& position = round.position();
    QString turn = turn_words(round.standing());
    if (const std::optional<int> limit = round.setup().turn_limit; limit && !round.standing().over()) {
        turn =
            counted(*limit - position.turns, QObject::tr("Last turn to come"), QObject::tr("%1 turns left"));
    }
    return {QString::number(position.score()), QObject::tr("of %1 points").arg(round.setup().target), turn,
            static_cast<qreal>(position.score()) / round.setup().target};
}

QString Words::foretell(const Round& round, const Round::Preview& preview) {
    const rules::Position& then = preview.position;
    const int gain = then.score() - round.position().score();
    QStringList parts{gain == 0 ? QObject::tr("no points")
                                : QObject::tr("%1 points").arg(signed_number(gain))};
    if (then.result != solo::Result::playing) {
        return (then.result == solo::Result::won ? QObject::tr("%1, and you win!")
                                                 : QObject::tr("%1, and you lose."))
            .arg(parts[0]);
    }
    if (then.battle > 0) {
        parts << QObject::tr("a battle for %1").arg(then.battle);
    } else if (then.curses.back() != 0) {
        parts << QObject::tr("a curse on %1").arg(then.curses.back());
    }
    if (gain == 0 && parts.size() > 1) {
        parts.removeFirst();
    }
    return parts.join(", ") + '.';
}

QString Words::tell(const Round& /*round*/, const rules::Game::Events& events) {
    QStringList sentences;
    const Overloaded word{
        [&](const rules::CurseBit& bite) {
            sentences << (bite.points > 0 ? QObject::tr("The cursed %1 costs you 5.")
                                          : QObject::tr("The cursed %1 finds your purse empty."))
                             .arg(bite.number);
        },
        [&](const rules::Landed& landing) {
            sentences << QObject::tr("Face %1, square %2.").arg(landing.spot.face).arg(landing.spot.square)
                      << tell_landing(landing);
        },
        [&](const rules::BattleFought& battle) { sentences << tell_battle(battle); },
        [](const auto&) {},
    };
    for (const rules::Event& event : events) {
        std::visit(word, event);
    }
    return sentences.join(' ');
}

Ending Words::ending(const Round& round) {
    const rules::Setup& setup = round.setup();
    const rules::Position& position = round.position();
    const QString turns = counted(position.turns, QObject::tr("one turn"), QObject::tr("%1 turns"));
    if (position.result == solo::Result::lost) {
        return {QObject::tr("Out of turns"),
                QObject::tr("You lose, with %1 of %2 points after %3.")
                    .arg(position.score())
                    .arg(setup.target)
                    .arg(turns),
                art("xob/art/eater")};
    }
    return {QObject::tr("You’re rich!"),
            QObject::tr("You win, with %1 points in %2.").arg(position.score()).arg(turns),
            art("xob/art/chest")};
}

std::vector<Option> options() {
    auto limits = numbered_answers(1, rules::longest_turn_limit, 1, [](int turns) {
        return counted(turns, QObject::tr("1 turn"), QObject::tr("%1 turns"));
    });
    limits.insert(limits.begin(), {nullptr, QObject::tr("as many turns as it takes")});
    return {
        {QObject::tr("Play on"),
         &Record::setup,
         "board",
         {{rules::write_cube(rules::classic_cube()), QObject::tr("the classic cube")},
          {rules::write_cube(rules::big_cube()), QObject::tr("the big cube, 12 squares a face")}}},
        {QObject::tr("You win with"), &Record::rules, "target",
         numbered_answers(5, rules::highest_target, 5,
                          [](int points) { return QObject::tr("%1 points").arg(points); })},
        {QObject::tr("You have"), &Record::rules, "turn_limit", limits},
        {QObject::tr("Curses bite"),
         &Record::rules,
         "curse",
         {{"every-roll", QObject::tr("on every throw")},
          {"moves-only", QObject::tr("on moves, but not in battles")}}},
        tokens_option(),
    };
}

Rulebook rulebook() {
    const DiceLook dice = dice_look(rules::Cube::small_face);
    RulePage game{
        QObject::tr("How to play Xob"),
        QObject::tr(
            "Your magnetic piece jumps all over a cube, hunting for treasure. Reach 50 points to win."),
        {{dice_picture(dice[0], 2, dice[1], 5), QObject::tr("Throw both dice"),
          QObject::tr("Press Space. The blue die picks a face, the numbered die picks a square on it, and "
                      "you jump there."),
          QObject::tr("One die picks a face, the other picks a square on it, and you jump there.")},
         {art("xob/art/chest"), QObject::tr("Treasure"), QObject::tr("Gain the points shown: 5, 10 or 15.")},
         {art("xob/art/eater"), QObject::tr("Point eater"), QObject::tr("Lose the points shown.")},
         {art("xob/art/battle"), QObject::tr("Battle"),
          QObject::tr("Throw again. If the Face die is higher you gain the points; if the Square die is, you "
                      "lose them.")},
         {art("xob/art/curse"), QObject::tr("Curse"),
          QObject::tr(
              "It names a number. For your next three throws, a Square die showing that number costs 5.")},
         {draw_three_treasures, QObject::tr("Your purse"),
          QObject::tr("Your score is kept in treasure from the pile: yellow is 5, blue 10 and green 15.")}}};
    RulePage rulings{
        QObject::tr("Parlour’s rulings"),
        QObject::tr(
            "The first page is the game’s own rules. These are the details that Parlour had to settle."),
        {{art("xob/art/curse"), QObject::tr("Curses come first"),
          QObject::tr("A curse bites before the square pays, in battles too. Several can run at once, and "
                      "landing on one again renews it.")},
         {art("xob/art/battle"), QObject::tr("A battle is part of its turn"),
          QObject::tr(
              "The piece stays put, and equal dice change nothing. With a turn limit, a last battle is "
              "still fought.")},
         {art("xob/art/magnet"), QObject::tr("You cannot owe"),
          QObject::tr("You start off the cube with nothing, and never drop below 0. The same square counts "
                      "again each time.")},
         {dice_picture(dice[0], 4, dice_look(rules::Cube::big_face)[1], 11), QObject::tr("The big cube"),
          QObject::tr("Twelve squares a face and a twelve-sided Square die, which makes battles far riskier. "
                      "It is under Options."),
          QObject::tr("With twelve squares a face, use a twelve-sided Square die.")}}};
    std::ranges::copy(solo_table_rules(), std::back_inserter(rulings.rules));
    return {game, rulings};
}

} // namespace parlour::ui::xob
