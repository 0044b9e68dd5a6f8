#include "ui/games/one/words.hpp"

#include "engine/overloaded.hpp"
#include "ui/dice/plan_words.hpp"
#include "ui/dice/solo_listing.hpp"
#include "ui/dice/solo_options.hpp"
#include "ui/games/one/furnishings.hpp"

namespace parlour::ui::one {
namespace {

QString tell_detour(rules::Prop prop, bool of_mouse) {
    if (!of_mouse) {
        return prop == rules::Prop::rug ? QObject::tr("You slide along the rug.")
                                        : QObject::tr("You slip on the soap.");
    }
    if (prop == rules::Prop::soap) {
        return QObject::tr("The mouse slips on the soap.");
    }
    return prop == rules::Prop::blocks ? QObject::tr("The blocks stop the mouse.")
                                       : QObject::tr("The mouse takes the secret door.");
}

bool is_scared(const rules::Game::Events& events) {
    const auto* run = events.empty() ? nullptr : std::get_if<rules::MouseMoved>(&events.front());
    return run != nullptr && run->scared;
}

/// An `opponent` takes the mouse's place.
Artist pair_picture(const QString& cat, const QString& mouse, const QString& opponent = {}) {
    return [=](QPainter& painter, const QRectF& box) {
        const qreal size = std::min(box.height(), box.width() * 0.62);
        draw_art(painter, "one/art/" + cat, square_at(box.center() - QPointF(size * 0.36, 0), size));
        draw_art(painter, opponent.isEmpty() ? "one/art/" + mouse : opponent,
                 square_at(box.center() + QPointF(size * 0.44, size * 0.1), size * 0.8));
    };
}

} // namespace

DiceLook dice_look() {
    return {{{QObject::tr("Cat"), {0x26, 0x24, 0x28}, Qt::white},
             {QObject::tr("Mouse"), {0xFD, 0xFB, 0xF4}, theme::ink}}};
}

bool ran_into_cat(const rules::Game::Events& events) {
    const auto* caught = events.empty() ? nullptr : std::get_if<rules::MouseCaught>(&events.back());
    return caught != nullptr && caught->ran_into_cat;
}

DiceLook Words::dice(const Round& /*round*/) {
    return dice_look();
}

QString Words::opening(const Round& round) {
    const QString meal = QObject::tr("%n cheeses", "to be eaten", round.setup().cheeses);
    return (round.setup().catching == rules::Catch::either
                ? QObject::tr(
                      "You are the cat. Land on the mouse, or let it run into you, before it eats %1.")
                : QObject::tr("You are the cat. Land on the mouse before it eats %1."))
        .arg(meal);
}

QString Words::suspense(const Round& round, const dice::Stakes& stakes) {
    QStringList lines;
    if (stakes.wins > 0) {
        lines << QObject::tr("%n throws in 36 catch it.", nullptr, stakes.wins);
    }
    if (stakes.losses > 0) {
        lines << (round.moment().tray.tokens > 0
                      ? QObject::tr("After %n throws in 36, only a reroll could save you.", nullptr,
                                    stakes.losses)
                      : QObject::tr("One more cheese, and you lose: %n throws in 36 feed it.", nullptr,
                                    stakes.losses));
    }
    return lines.isEmpty() && round.position().turns > 0 ? QObject::tr("No throw can catch it yet.")
                                                         : lines.join('\n');
}

QString Words::throw_label(const Round& /*round*/) {
    return QObject::tr("Roll");
}

Scoreline Words::scoreline(const Round& round) {
    const int remaining = round.setup().cheeses - round.position().cheese;
    QString meaning =
        remaining == 1 ? QObject::tr("more cheese, and you lose") : QObject::tr("more cheeses, and you lose");
    if (round.standing().over()) {
        meaning = remaining == 1 ? QObject::tr("cheese to spare") : QObject::tr("cheeses to spare");
    }
    return {QString::number(remaining), meaning, turn_words(round.standing())};
}

DieNames Words::die_names(const Round& /*round*/) {
    const std::array names{dice_look()[0].name, dice_look()[1].name};
    return {names, names};
}

std::vector<int> next_meals(const Round& round) {
    std::vector<int> squares;
    for (int run = 1; run <= round.board().sides[1]; ++run) {
        // Not doubles, which have rules of their own.
        if (const rules::Position next = round.preview({run == 1 ? 2 : 1, run}).position;
            next.cheese > round.position().cheese) {
            squares.push_back(next.mouse);
        }
    }
    return squares;
}

QString Words::foretell(const Round& before, const Round& after) {
    const rules::Position& then = after.position();
    if (then.result == dice::Result::won) {
        return ran_into_cat(after.last_events()) ? QObject::tr("The mouse runs into you. You win!")
                                                 : QObject::tr("You catch the mouse!");
    }
    if (then.result == dice::Result::lost) {
        return QObject::tr("The mouse eats its last cheese, and you lose.");
    }
    QString mouse = then.mouse == before.position().mouse ? QObject::tr("The mouse stays where it is.")
                                                          : QObject::tr("The mouse eats nothing.");
    if (then.cheese > before.position().cheese) {
        mouse = QObject::tr("The mouse eats a cheese.");
    } else if (is_scared(after.last_events())) {
        mouse = QObject::tr("Your Glare stops the mouse from eating.");
    } else if (then.mouse == before.position().mouse && !before.position().trapped &&
               after.setup().twists.has(rules::Twist::snake_eyes)) {
        mouse = QObject::tr("Snake eyes freeze the mouse.");
    } else if (then.trapped && !before.position().trapped) {
        mouse = QObject::tr("The mouse runs into a trap.");
    }
    for (const rules::Event& event : after.last_events()) {
        if (const auto* run = std::get_if<rules::MouseMoved>(&event); run != nullptr && run->by) {
            mouse = tell_detour(*run->by, true) + ' ' + mouse;
        } else if (const auto* walk = std::get_if<rules::CatMoved>(&event); walk != nullptr && walk->by) {
            mouse += ' ' + tell_detour(*walk->by, false);
        } else if (std::holds_alternative<rules::CatBackedOff>(event)) {
            mouse += ' ' + QObject::tr("You back off a hole.");
        }
    }
    return (mouse + ' ' + earned_words(then.earned - before.position().earned)).trimmed();
}

QString Words::outlook(const Round& after, const dice::Stakes& stakes) {
    const auto meals = static_cast<int>(next_meals(after).size());
    const QString catches = stakes.wins > 0
                                ? QObject::tr("Next turn, %n throws in 36 catch it.", nullptr, stakes.wins)
                                : QObject::tr("Next turn, no throw can catch it.");
    if (after.position().trapped) {
        return catches + ' ' + QObject::tr("It cannot move or eat.");
    }
    int doubles = 0;
    bool guarded = false;
    for (int run = 1; run <= after.board().sides[1]; ++run) {
        doubles += after.preview({run, run}).position.cheese > after.position().cheese ? 1 : 0;
        guarded = guarded || is_scared(after.preview({run == 1 ? 2 : 1, run}).events);
    }
    QStringList sentences{catches};
    if (meals > 0) {
        sentences << QObject::tr("It would eat on %1 of the 6 squares that it can reach.").arg(meals);
    } else {
        sentences << (guarded ? QObject::tr("Your Glare guards the cheese that it can reach.")
                              : QObject::tr("It can reach no cheese."));
    }
    if (doubles > 0 && after.setup().twists.has(rules::Twist::eats_on_doubles)) {
        sentences << QObject::tr("The Duchess eats on %1 of the 6 doubles.").arg(doubles);
    }
    return sentences.join(' ');
}

QString Words::reason(const dice::Reason& reason) {
    if (reason.kind == dice::Reason::gains) {
        return QObject::tr("It keeps the mouse from a cheese.");
    }
    if (reason.kind == dice::Reason::sets_up_wins) {
        return QObject::tr("Counting what tokens can do, %1 of the next 36 throws catch it, against %2.")
            .arg(reason.own)
            .arg(reason.other);
    }
    if (reason.own % 6 == 0 && reason.other % 6 == 0) {
        return QObject::tr("From there the mouse has cheese on %1 of its six squares, against %2.")
            .arg(reason.own / 6)
            .arg(reason.other / 6);
    }
    return QObject::tr("From there the mouse eats on %1 of the next 36 throws, against %2.")
        .arg(reason.own)
        .arg(reason.other);
}

QString Words::tell(const Round& round, const rules::Game::Events& events) {
    const rules::Setup& setup = round.setup();
    // One sentence for each piece: what befalls it replaces the plain account of its move.
    QString mouse;
    QString cat;
    int steps = 0;
    int earned = 0;
    const Overloaded word{
        [&](const rules::MouseFreed& freed) {
            mouse = freed.still_held ? QObject::tr("The mouse is stuck in the glue.")
                                     : QObject::tr("The mouse spent its move getting out of the trap.");
        },
        [&](const rules::MouseMoved& move) {
            steps = move.steps;
            const bool hidden = setup.ring[setup.ring.ahead(move.from, steps)] == rules::Square::hole;
            mouse = (hidden ? QObject::tr("The mouse ran %1, into a mousehole.")
                            : QObject::tr("The mouse ran %1."))
                        .arg(steps);
            if (steps == 0) {
                mouse = QObject::tr("Doubles: the mouse froze.");
            } else if (move.by) {
                mouse = tell_detour(*move.by, true);
            } else if (move.scared) {
                mouse = QObject::tr("The mouse ran %1, and dared not eat under your glare.").arg(steps);
            }
        },
        [&](const rules::MouseTrapped&) {
            mouse = (setup.twists.has(rules::Twist::glue)
                         ? QObject::tr("The mouse ran %1, into a trap! It misses two moves.")
                         : QObject::tr("The mouse ran %1, into a trap! It misses a move."))
                        .arg(steps);
        },
        [&](const rules::CheeseEaten& eaten) {
            mouse = (eaten.total == setup.cheeses
                         ? QObject::tr("The mouse ran %1 and ate its last cheese before the cat could move.")
                         : QObject::tr("The mouse ran %1 and found a cheese."))
                        .arg(steps);
        },
        [&](const rules::CatMoved& move) {
            steps = move.steps;
            cat = move.lunge ? cat + ' ' + QObject::tr("Its long paws reached one further.")
                             : QObject::tr("The cat went %1.").arg(steps);
            cat = move.by ? tell_detour(*move.by, false) : cat;
        },
        [&](const rules::TokensEarned& tokens) { earned += tokens.count; },
        [&](const rules::CatBackedOff&) {
            cat = QObject::tr("The cat went %1, met a mousehole and backed off two.").arg(steps);
        },
        [&](const rules::MouseCaught& caught) {
            if (caught.ran_into_cat) {
                mouse = QObject::tr("The mouse ran %1, straight into the cat!").arg(steps);
            } else {
                cat += ' ' + QObject::tr("Right onto the mouse!");
            }
        },
    };
    for (const rules::Event& event : events) {
        std::visit(word, event);
    }
    return (mouse + ' ' + cat + ' ' + earned_words(earned)).trimmed();
}

Ending Words::ending(const Round& round) {
    const rules::Setup& setup = round.setup();
    const rules::Position& position = round.position();
    const QString turns = QObject::tr("%n turns", "in a sentence", position.turns);
    if (position.result == dice::Result::lost) {
        return {QObject::tr("It got away"), QObject::tr("You lose: the mouse ate its fill in %1.").arg(turns),
                pair_picture("cat-sad", "mouse-happy", opponent_picture(setup))};
    }
    if (ran_into_cat(round.last_events())) {
        return {QObject::tr("Bonk!"), QObject::tr("It ran right into you. You win in %1.").arg(turns),
                pair_picture("cat-happy", "mouse-dazed", opponent_picture(setup))};
    }
    const QString spare = QObject::tr("%n cheeses", "to spare", setup.cheeses - position.cheese);
    return {QObject::tr("Caught!"), QObject::tr("You win in %1, with %2 to spare.").arg(turns, spare),
            pair_picture("cat-happy", "mouse-caught", opponent_picture(setup))};
}

std::vector<Option> options() {
    const auto cheeses = [](int count) { return QObject::tr("%n cheeses", nullptr, count); };
    return {
        {QObject::tr("Play on"),
         &Record::setup,
         "board",
         {{rules::write_ring(rules::classic_ring()), QObject::tr("the classic ring")}}},
        {QObject::tr("The mouse wins with"), &Record::rules, "cheeses",
         numbered_answers(1, rules::most_cheeses, 1, cheeses)},
        {QObject::tr("A mouse that lands on the cat"),
         &Record::rules,
         "catch",
         {{"either", QObject::tr("is caught")}, {"cat-only", QObject::tr("is safe")}}},
        {QObject::tr("A cheese square feeds the mouse"),
         &Record::rules,
         "cheese",
         {{"every-landing", QObject::tr("every time")}, {"each-once", QObject::tr("only once")}}},
        tokens_option(),
        tricks_option(),
    };
}

Rulebook rulebook() {
    const DiceLook dice = dice_look();
    RulePage game{
        QObject::tr("How to play ONE"),
        QObject::tr(
            "You are the cat. You and the mouse chase each other clockwise round a ring that has no end."),
        {{dice_picture(dice[0], 5, dice[1], 3), QObject::tr("Throw both dice"),
          QObject::tr(
              "Press Space, or flick them. The black die moves the cat, and the white die moves the mouse."),
          QObject::tr("The dark die moves the cat, and the light die moves the mouse.")},
         {pair_picture("cat-happy", "mouse-caught"), QObject::tr("Catch the mouse"),
          QObject::tr("You win if you land on the mouse, and also if it lands on you.")},
         {art("one/art/cheese"), QObject::tr("Cheese"),
          QObject::tr("The mouse scores one each time it lands here. At six cheeses, you lose.")},
         {art("one/art/hole"), QObject::tr("Mousehole"),
          QObject::tr("Only the mouse fits. If you land here, you go back two squares.")},
         {art("one/art/trap"), QObject::tr("Mousetrap"),
          QObject::tr("A mouse that lands here misses its next move. Now is your chance.")},
         {art("one/art/cat"), QObject::tr("Start where you like"),
          QObject::tr("Before the first throw, drag either piece, or move them with the arrow keys."),
          QObject::tr("Put the pieces opposite each other, or anywhere else.")}}};
    const RulePage rulings = rulings_page(
        {{art("one/art/mouse"), QObject::tr("The mouse moves first"),
          QObject::tr("If it lands on you, it is caught before it can eat. Its last cheese ends the round "
                      "before you move.")},
         {art("one/art/mouse-trapped"), QObject::tr("The cat always moves"),
          QObject::tr(
              "You move even while the mouse is trapped, and backing off a mousehole can land you on it.")},
         {art("one/art/mouse-happy"), QObject::tr("Only landing counts"),
          QObject::tr("Passing a square or a piece does nothing. Cheese never runs out, and cheese and traps "
                      "ignore you.")},
         {art("one/art/cat-sad"), QObject::tr("At the start"),
          QObject::tr(
              "The pieces start apart, and the cat not on a mousehole. A starting square has no effect.")}});
    return {game, with_solo_rules(rulings)};
}

} // namespace parlour::ui::one
