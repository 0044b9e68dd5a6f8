#include "ui/games/quadropus/words.hpp"

#include "ui/games/quadropus/look.hpp"

namespace parlour::ui::quadropus {

namespace {

bool offers_two_pairs(const TableView::Side& side) {
    return side.most_pairs == 2;
}

QString partner_question(const rules::PerTeam<rules::Hands>& hands, std::size_t hand) {
    return (hands.red[hand] == hands.green[hand] ? QObject::tr("Swap %1 with which hand?")
                                                 : QObject::tr("Swap %1 with which tied hand?"))
        .arg(hand_name(hand).toLower());
}

/// A word joiner keeps it on one line.
QString after_dash(int figure) {
    return QChar(0x2060) + QString::number(figure);
}

QString match_words(const TableView& view, Team winner) {
    const TableView::Side& side = view.sides[winner];
    const QString names = isolated(to_qt(side.names));
    const QString team = side.computer ? name_of(view.way) : name_of(winner);
    const QString own = QString::number(view.wins[winner]);
    const QString other = after_dash(view.wins[rival(winner)]);
    if (side.named > 1) {
        return QObject::tr("%1 win the match, %2–%3!").arg(names, own, other);
    }
    return QObject::tr("%1 wins the match, %2–%3!")
        .arg(names.isEmpty() ? team : QString("%1 (%2)").arg(team, names), own, other);
}

Prompt swap_prompt(const TableView& view) {
    const QString reveal = QObject::tr("Reveal");
    for (const Team team : rules::both_teams) {
        if (view.sides[team].holds_up_reveal) {
            return {QObject::tr("Not yet! %1 has picked half a swap.").arg(name_of(team)), reveal};
        }
    }
    if (view.step == TableView::Step::reveal) {
        return {QObject::tr("Both teams are in."), reveal};
    }
    if (view.way == Way::keyboard) {
        return {QObject::tr("A tie! A team that picks nothing keeps its hands."), reveal};
    }
    return {QObject::tr("A tie! Each team may swap a tied hand with another."),
            view.sides.red.picks == rules::SwapPicks() ? QObject::tr("Keep and reveal") : reveal};
}

QString round_words(rules::Chart chart, const rules::Round& round) {
    const std::optional<Team> winner = round.winner(chart);
    const Team first = winner.value_or(Team::red);
    const QString score = QString("%1–%2")
                              .arg(round.hands_won(chart, first))
                              .arg(after_dash(round.hands_won(chart, rival(first))));
    QString words = winner ? QObject::tr("%1 takes the round, %2.").arg(name_of(first), score)
                           : QObject::tr("A drawn round, %1.").arg(score);
    const auto swapped = [&](Team team) { return round.final_hands(team) != round.shown[team]; };
    if (swapped(Team::red) && swapped(Team::green)) {
        words += '\n' + QObject::tr("Both teams swapped.");
    } else if (swapped(Team::red) || swapped(Team::green)) {
        words += '\n' + QObject::tr("%1 swapped.").arg(name_of(swapped(Team::red) ? Team::red : Team::green));
    }
    return words;
}

} // namespace

QString name_of(Team team) {
    return team == Team::red ? QObject::tr("Red", "team") : QObject::tr("Green", "team");
}

QString name_of(Symbol symbol) {
    const std::array names{QObject::tr("Shield"), QObject::tr("Spell"), QObject::tr("Sword"),
                           QObject::tr("Talisman")};
    return names.at(static_cast<std::size_t>(symbol));
}

QString name_of(Way way) {
    const std::array names{QObject::tr("Real arms"), QObject::tr("One keyboard"), QObject::tr("The Beginner"),
                           QObject::tr("The Reader"), QObject::tr("The Oracle")};
    return names.at(static_cast<std::size_t>(way));
}

QString description_of(Way way) {
    const std::array words{QObject::tr("Four people stand up. The laptop is the referee."),
                           QObject::tr("Two to four people choose in secret."),
                           QObject::tr("Has habits. Find them, and punish them."),
                           QObject::tr("Learns your habits, and remembers them in a rematch."),
                           QObject::tr("Plays perfectly. Only luck can beat it.")};
    return words.at(static_cast<std::size_t>(way));
}

QString hand_name(std::size_t hand) {
    const std::array names{QObject::tr("Upper right"), QObject::tr("Upper left"), QObject::tr("Lower right"),
                           QObject::tr("Lower left")};
    return names.at(hand);
}

QString prey_of(rules::Chart chart, Symbol symbol) {
    QStringList prey;
    for (const Symbol other : rules::all_symbols) {
        if (rules::beats(chart, symbol, other)) {
            prey << name_of(other);
        }
    }
    return prey.size() == 1 ? QObject::tr("beats %1").arg(prey[0])
                            : QObject::tr("beats %1 and %2").arg(prey[0], prey[1]);
}

QString verdict(rules::Chart chart, Symbol red, Symbol green) {
    if (rules::beats(chart, green, red)) {
        std::swap(red, green);
    }
    if (rules::beats(chart, red, green)) {
        return QObject::tr("%1 beats %2").arg(name_of(red), name_of(green));
    }
    return red == green ? QObject::tr("Tie") : QObject::tr("Neither wins");
}

QString meeting_words(Symbol own, Symbol other) {
    return own == other ? QObject::tr("%1: a tie").arg(name_of(own))
                        : QObject::tr("%1 meets %2").arg(name_of(own), name_of(other));
}

QString swap_words(const rules::Pairs& pairs) {
    QStringList parts;
    for (const auto& [first, second] : pairs) {
        parts << QObject::tr("%1 with %2").arg(hand_name(first).toLower(), hand_name(second).toLower());
    }
    return pairs.empty() ? QObject::tr("Keep all four") : QObject::tr("Swap %1").arg(parts.join(",\n"));
}

SwapAdvice swap_advice(const TableView& view, Team team) {
    const TableView::Side& side = view.sides[team];
    const QString question = QObject::tr("%1: keep, or swap?").arg(name_of(team));
    const QString start_again = QObject::tr("To start again, press Keep.");
    if (!side.picks && side.holds_up_reveal) {
        return {QObject::tr("%1: half a swap").arg(name_of(team)),
                QObject::tr("A swap takes two hands, one of them tied.") + '\n' + start_again};
    }
    if (!side.picks && side.swap_chosen) {
        // The same words after a swap, a bluff and Keep.
        return {QObject::tr("%1 has chosen.").arg(name_of(team)),
                offers_two_pairs(side) ? QObject::tr("This tie allows two pairs.") + '\n' + start_again
                                       : start_again};
    }
    if (!side.picks) {
        return {question, QObject::tr("To swap in secret, press the keys of two hands, one of them tied.") +
                              '\n' + QObject::tr("To bluff, press one key twice.")};
    }
    const rules::SwapPicks& picks = *side.picks;
    if (picks.single) {
        return {partner_question(*view.tied, *picks.single), QObject::tr("Pick it again to put it back.")};
    }
    if (picks.pairs.empty()) {
        return {question, QObject::tr("To swap, pick two hands above. One of them must be tied.")};
    }
    return {swap_words(picks.pairs), picks.allow_another_pair((*view.tied)[team], (*view.tied)[rival(team)])
                                         ? QObject::tr("You may swap the other two as well.")
                                         : start_again};
}

QString swap_advice_for_phone(const TableView& view, Team team) {
    const TableView::Side& side = view.sides[team];
    if (!side.may_swap()) {
        return QObject::tr("A tie, but you have nothing to swap.");
    }
    if (side.picked_elsewhere) {
        return side.swap_chosen ? QObject::tr("Your team has chosen.")
                                : QObject::tr("Your partner is picking the swap.");
    }
    if (side.picks && side.picks->single) {
        return partner_question(*view.tied, *side.picks->single);
    }
    if (side.picks && side.swap_chosen) {
        const bool waiting = view.step != TableView::Step::reveal || view.sides[rival(team)].holds_up_reveal;
        return swap_words(side.picks->pairs) + ".\n" +
               (waiting ? QObject::tr("Waiting for %1.").arg(name_of(rival(team)))
                        : QObject::tr("Both teams are in."));
    }
    return side.picks && !side.picks->pairs.empty()
               ? swap_words(side.picks->pairs) + '?'
               : QObject::tr("A tie! Tap two hands to swap, one of them tied.");
}

Prompt prompt_for(const TableView& view) {
    using Step = TableView::Step;
    if (view.winner) {
        return {match_words(view, *view.winner), QObject::tr("Rematch")};
    }
    if (view.step == Step::result) {
        return {round_words(view.setup.chart, view.rounds.back()), QObject::tr("Next round")};
    }
    if (view.step == Step::count) {
        return {view.tied ? QObject::tr("A tie! Whisper your swap, and make it on the count.")
                          : QObject::tr("Agree on your four symbols."),
                QObject::tr("Count down")};
    }
    if (view.way == Way::referee) {
        return {view.tied ? QObject::tr("Enter any swap that was made.")
                          : QObject::tr("Hold still! Enter what the eight hands show."),
                QObject::tr("Score it")};
    }
    if (view.tied) {
        return swap_prompt(view);
    }
    if (view.step == Step::reveal) {
        return {QObject::tr("Both teams are in."), QObject::tr("Reveal")};
    }
    if (view.way == Way::keyboard && view.sides.red.ready != view.sides.green.ready) {
        const Team slower = view.sides.red.ready ? Team::green : Team::red;
        const QString names = isolated(to_qt(view.sides[slower].names));
        return {QObject::tr("Waiting for %1.").arg(names.isEmpty() ? name_of(slower) : names),
                QObject::tr("Reveal")};
    }
    return {view.way == Way::keyboard ? QObject::tr("Choose in secret: a key for each hand, or a phone.")
                                      : QObject::tr("Pick a symbol for each of your four hands."),
            QObject::tr("Reveal")};
}

Rulebook rulebook() {
    const auto symbol = [](Symbol which, const QString& gesture) {
        return Rule{hand_picture(which), name_of(which),
                    QObject::tr("%1 It %2.").arg(gesture, prey_of(rules::Chart::classic, which))};
    };
    const Artist map = [](QPainter& painter, const QRectF& box) {
        draw_hand_map(painter, inset(box, 6), 0, theme::ink);
    };
    const RulePage game{
        QObject::tr("How to play Quadropus"),
        QObject::tr(
            "A duel of hand signs for two teams with four hands each. All eight hands are shown at once, "
            "and the team that wins more of them takes the round."),
        {{art("quadropus/art/stance"), QObject::tr("Become a Quadropus"),
          QObject::tr(
              "Stand one behind the other. The rear player reaches round to show the two lower hands.")},
         {map, QObject::tr("Like meets like"),
          QObject::tr(
              "Your own upper right meets their own upper right, and so on. On a tie, each team may swap "
              "that hand’s symbol with another of its own.")},
         symbol(Symbol::shield, QObject::tr("A flat palm, facing forward.")),
         symbol(Symbol::spell, QObject::tr("A fist.")),
         symbol(Symbol::sword, QObject::tr("A flat hand, edge on, as for a chop.")),
         symbol(Symbol::talisman, QObject::tr("Crossed fingers."))}};
    const RulePage rulings = rulings_page(
        {{art("quadropus/art/hidden"), QObject::tr("One swap step, in secret"),
          QObject::tr("Both teams choose, then reveal together. Keep your hands, or swap one or two separate "
                      "pairs, each with a tied hand in it.")},
         {art("quadropus/art/green-sad"), QObject::tr("Ties that remain"),
          QObject::tr(
              "Hands that tie after the swap score for nobody. If both teams win as many hands, the round "
              "is drawn.")},
         {art("shell/art/trophy"), QObject::tr("The match"),
          QObject::tr("The first team to take three rounds wins, unless you choose another length.")},
         {hand_picture(Symbol::sword), QObject::tr("Balanced symbols"),
          QObject::tr(
              "Perfect play never needs Sword. With this house rule, each symbol beats just one other.")},
         {art("quadropus/art/keyboard"), QObject::tr("At the keyboard"),
          QObject::tr("Four keys fill your four hands, from the top. After a tie, they pick the hands to "
                      "swap. Hide your fingers."),
          QString()},
         {art("quadropus/art/oracle"), QObject::tr("The computer never peeks"),
          QObject::tr("It knows only what has been revealed, just as you do."), QString()}});
    return {game, rulings};
}

} // namespace parlour::ui::quadropus
