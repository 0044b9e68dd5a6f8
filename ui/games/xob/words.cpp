#include "ui/games/xob/words.hpp"

#include "engine/overloaded.hpp"
#include "ui/dice/plan_words.hpp"
#include "ui/dice/solo_listing.hpp"
#include "ui/dice/solo_options.hpp"

namespace parlour::ui::xob {
namespace {

/// What a landing gains, or would lose from a purse that held enough.
int due_on(const rules::Setup& setup, const rules::Landed& landing) {
    return landing.points > 0 ? landing.points
                              : rules::payout(setup, 0, {landing.spot.face, landing.spot.square}, true);
}

QString tell_eater(int due, int points) {
    if (due >= 0) {
        return QObject::tr("A point eater, but it takes nothing.");
    }
    if (points == 0) {
        return QObject::tr("A point eater, but your purse is empty.");
    }
    return (points > due ? QObject::tr("A point eater swallows your last %1.")
                         : QObject::tr("A point eater swallows %1."))
        .arg(-points);
}

QString tell_landing(const rules::Setup& setup, const rules::Landed& landing) {
    const int value = landing.square.value;
    const std::array sentences{landing.square.guise == rules::Guise::mushroom
                                   ? QObject::tr("The mushrooms grew only after you landed.")
                                   : QObject::tr("An empty square."),
                               QObject::tr("Treasure! You gain %1.").arg(value),
                               tell_eater(due_on(setup, landing), landing.points),
                               QObject::tr("A monster! Throw again to fight it for %1.").arg(value),
                               QObject::tr("A curse! Every square %1 burns for three throws.").arg(value)};
    const int bonus = landing.points - (landing.square.kind == rules::Kind::treasure ? value : 0);
    return sentences.at(static_cast<std::size_t>(landing.square.kind)) +
           (bonus > 0 ? ' ' + QObject::tr("Doubles pay %1 more!").arg(bonus) : QString());
}

QString tell_battle(const rules::BattleFought& battle) {
    if (battle.margin == 0) {
        return QObject::tr("Equal dice: the battle is a draw.");
    }
    if (battle.margin > 0) {
        return QObject::tr("You beat the monster and gain %1.").arg(battle.points);
    }
    if (battle.points > 0) {
        return QObject::tr("The monster’s die is higher, but your shield pays you %1.").arg(battle.points);
    }
    return battle.points == 0
               ? QObject::tr("The monster’s die is higher, but you had nothing to lose.")
               : QObject::tr("The monster’s die is higher: you pay it %1.").arg(-battle.points);
}

QString tell_bite(const rules::CurseBit& bite) {
    if (bite.points == 0) {
        return QObject::tr("The burning %1 finds your purse empty.").arg(bite.number);
    }
    return (bite.points > 0 ? QObject::tr("The burning %1 costs you %2.")
                            : QObject::tr("The burning %1 pays you %2."))
        .arg(bite.number)
        .arg(std::abs(bite.points));
}

QString foretell_square(rules::Square square) {
    if (square.guise == rules::Guise::mushroom) {
        return square.kind == rules::Kind::blank ? QObject::tr("Mushrooms that have yet to grow")
                                                 : QObject::tr("Mushrooms");
    }
    const std::array names{QObject::tr("An empty square"), QObject::tr("Treasure"), QObject::tr("An eater"),
                           QObject::tr("A battle for %1").arg(square.value),
                           QObject::tr("A curse that burns the %1s").arg(square.value)};
    return names.at(static_cast<std::size_t>(square.kind));
}

QString foretell_landing(const rules::Setup& setup, const rules::Landed& landing) {
    const bool twins = landing.spot.face == landing.spot.square && setup.twists.has(rules::Twist::twins);
    return (twins ? QObject::tr("%1, with Twin gems") : QString("%1")).arg(foretell_square(landing.square));
}

QString foretell_battle(int margin) {
    if (margin == 0) {
        return QObject::tr("A draw");
    }
    return margin > 0 ? QObject::tr("You beat the monster") : QObject::tr("The monster beats you");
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
        QObject::tr("Battle. Throw again: your Face die against a monster’s Square die, for %1 points."),
        QObject::tr("Curse. The %1s burn: for three throws, that number on the Square die costs 5 points.")};
    const rules::Square square = cube[spot];
    QString effect = effects.at(static_cast<std::size_t>(square.kind));
    if (square.guise == rules::Guise::water) {
        effect = QObject::tr("Under water. Nothing happens here.");
    } else if (square.guise == rules::Guise::mushroom && square.kind == rules::Kind::blank) {
        effect = QObject::tr("Mushrooms. They will be worth 5 next turn.");
    }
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

QString Words::suspense(const Round& round, const dice::Stakes& stakes) {
    const int to_go = round.setup().target - round.position().score();
    QStringList lines;
    if (stakes.wins > 0) {
        lines << QObject::tr("%n throws in %1 win!", nullptr, stakes.wins).arg(stakes.throws);
    } else if (round.position().turns > 0 && to_go > 0) {
        lines << QObject::tr("%1 points to go.").arg(to_go);
    }
    QStringList burning;
    for (int number = 1; number <= round.setup().cube.face_size(); ++number) {
        if (rules::burns(round.setup(), round.position(), number)) {
            burning << QString::number(number);
        }
    }
    if (!burning.isEmpty()) {
        const rules::Curses& curses = round.position().curses;
        const auto throws_left = std::ranges::find(curses, burning.first().toInt()) - curses.begin() + 1;
        const QString when = burning.size() > 1 || throws_left == 1 || throws_left > rules::curse_throws
                                 ? QObject::tr("on this throw")
                                 : QObject::tr("for %1 more throws").arg(throws_left);
        const int fire = rules::fire_payout(round.setup());
        lines << (fire > 0 ? QObject::tr("Fire: a Square %1 pays %2 extra, %3.")
                           : QObject::tr("Fire: a Square %1 costs %2 extra, %3."))
                     .arg(burning.join(' ' + QObject::tr("or") + ' '), QString::number(std::abs(fire)), when);
    }
    return lines.join('\n');
}

QString Words::throw_label(const Round& round) {
    return round.position().battle > 0 ? QObject::tr("Fight!") : QObject::tr("Roll");
}

Scoreline Words::scoreline(const Round& round) {
    const rules::Position& position = round.position();
    QString turn = turn_words(round.standing());
    if (const std::optional<int> limit = round.setup().turn_limit; limit && !round.standing().over()) {
        // A battle belongs to the turn that led to it.
        turn = QObject::tr("%n turns left", nullptr, *limit - position.turns + (position.battle > 0 ? 1 : 0));
    }
    return {QString::number(position.score()), QObject::tr("of %1 points").arg(round.setup().target), turn,
            Scoreline::Race{position.score(), round.setup().target, "xob/art/magnet", "xob/art/ghost"}};
}

DieNames Words::die_names(const Round& round) {
    const auto is_fight = [](const rules::Event& event) {
        return std::holds_alternative<rules::BattleFought>(event);
    };
    const std::array names{dice(round)[0].name, dice(round)[1].name};
    const bool ahead = round.position().battle > 0;
    if (ahead || std::ranges::any_of(round.last_events(), is_fight)) {
        return {{QObject::tr("You"), QObject::tr("Monster")},
                {QObject::tr("your die"), QObject::tr("Monster")},
                ahead && !round.moment().tray.waiting ? std::optional(names) : std::nullopt};
    }
    return {names, names};
}

QString Words::foretell(const Round& before, const Round& after) {
    QString what;
    bool burnt = false;
    const Overloaded word{
        [&](const rules::CurseBit&) { burnt = true; },
        [&](const rules::Landed& landing) { what = foretell_landing(before.setup(), landing); },
        [&](const rules::BattleFought& battle) { what = foretell_battle(battle.margin); },
        [](const auto&) {},
    };
    for (const rules::Event& event : after.last_events()) {
        std::visit(word, event);
    }
    what = burnt ? QObject::tr("%1, in fire").arg(what) : what;
    const int gain = after.progress() - before.progress();
    what = gain == 0 ? what : QObject::tr("%1: %2").arg(what, signed_number(gain));
    if (!after.standing().over()) {
        return (what + ". " + earned_words(after.position().earned - before.position().earned)).trimmed();
    }
    return (after.standing().won() ? QObject::tr("%1. You win!") : QObject::tr("%1. You lose.")).arg(what);
}

QString Words::outlook(const Round& after, const dice::Stakes& stakes) {
    const int to_go = after.setup().target - after.position().score();
    QStringList sentences;
    if (after.position().battle > 0) {
        sentences << QObject::tr("Then you throw against the monster.");
    } else {
        sentences << QObject::tr("%1 points to go.").arg(to_go);
    }
    if (stakes.wins > 0) {
        sentences << QObject::tr("Next, %n throws in %1 win.", nullptr, stakes.wins).arg(stakes.throws);
    }
    return sentences.join(' ');
}

QString Words::reason(const dice::Reason& reason) {
    if (reason.kind == dice::Reason::gains) {
        return QObject::tr("It leaves you %1 points richer.").arg(reason.own - reason.other);
    }
    return (reason.kind == dice::Reason::sets_up_wins
                ? QObject::tr("Counting what tokens can do, %1 of the next %2 throws win, against %3.")
                : QObject::tr("From there you lose points on %1 of the next %2 throws, against %3."))
        .arg(reason.own)
        .arg(reason.of)
        .arg(reason.other);
}

QString Words::tell(const Round& round, const rules::Game::Events& events) {
    QStringList sentences;
    const Overloaded word{
        [&](const rules::CurseBit& bite) { sentences << tell_bite(bite); },
        [&](const rules::Landed& landing) {
            sentences << QObject::tr("Face %1, square %2.").arg(landing.spot.face).arg(landing.spot.square)
                      << tell_landing(round.setup(), landing);
        },
        [&](const rules::BattleFought& battle) { sentences << tell_battle(battle); },
        [&](const rules::TokensEarned& earned) { sentences << earned_words(earned.count); },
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
    const QString turns = QObject::tr("%n turns", "in a sentence", position.turns);
    if (position.result == dice::Result::lost) {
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
    auto limits = numbered_answers(1, rules::longest_turn_limit, 1,
                                   [](int turns) { return QObject::tr("%n turns", nullptr, turns); });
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
        tricks_option(),
    };
}

Rulebook rulebook() {
    const DiceLook dice = dice_look(rules::Cube::small_face);
    RulePage game{
        QObject::tr("How to play Xob"),
        QObject::tr("Hunt for treasure all over a cube, and reach 50 points to win. Drag the cube, or use "
                    "the arrow keys, to look round it."),
        {{dice_picture(dice[0], 2, dice[1], 5), QObject::tr("Throw both dice"),
          QObject::tr("Press Space, or flick them. The blue die picks a face, the numbered die picks a "
                      "square on it, and "
                      "you jump there."),
          QObject::tr("One die picks a face, the other picks a square on it, and you jump there.")},
         {art("xob/art/chest"), QObject::tr("Treasure"), QObject::tr("Gain the points shown: 5, 10 or 15.")},
         {art("xob/art/eater"), QObject::tr("Point eater"), QObject::tr("Lose the points shown.")},
         {art("xob/art/battle"), QObject::tr("Battle"),
          QObject::tr("Throw again: the Face die is yours, and the Square die a monster’s. The higher takes "
                      "the points.")},
         {art("xob/art/curse"), QObject::tr("Curse"),
          QObject::tr("It sets a number on fire. For your next three throws, that number on the Square die "
                      "costs 5.")},
         {draw_three_treasures, QObject::tr("Your purse"),
          QObject::tr("Your score is kept in treasure: yellow is 5, blue 10 and green 15.")}}};
    const RulePage rulings = rulings_page(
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
          QObject::tr("With twelve squares a face, use a twelve-sided Square die.")}});
    return {game, with_solo_rules(rulings)};
}

} // namespace parlour::ui::xob
