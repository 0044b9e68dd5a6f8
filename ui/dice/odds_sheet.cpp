#include "ui/dice/odds_sheet.hpp"

#include "ui/dice/odds_graph.hpp"
#include "ui/dice/odds_words.hpp"
#include "ui/dice/plan_words.hpp"
#include "ui/dice/tally_sheet.hpp"

namespace parlour::ui {
OddsSheet::OddsSheet(PartyScreen& screen, const SoloGame& game, const host::Watch<dice::SoloTable>& table)
    : Sheet(screen, tr("Luck or skill?"), {1240, 760}), game_(game), view_(table.view()),
      goal_(view_.solution->goal()), history_(view_.round.history()),
      review_(dice::review(*view_.solution, history_)),
      graph_(new OddsGraph(goal_, history_, review_, [this](std::size_t step) { show_step(step); })) {
    offer_focus(graph_);
    add_foot_button(tr("Earlier"), shortcut::left, [this] { graph_->step(-1); });
    add_foot_button(tr("Later"), shortcut::right, [this] { graph_->step(1); });
    if (const auto costliest = review_.costliest) {
        add_foot_button(tr("Costliest choice"), dice_key::costliest,
                        [this, costliest] { graph_->choose(*costliest); });
    }
    retry_ =
        add_foot_button(tr("Try again from here"), dice_key::again, [this, table, &host = screen.app().host] {
            host.open(table->retry_from(step_, host.fresh_seed()));
        });
    retry_->setToolTip(tr("With new dice. It is marked as helped, and counts for nothing."));
    retry_->setVisible(view_.can_retry());
    add_foot_button(tr("Are the dice fair?"), dice_key::fairness,
                    [this, &screen] { screen.open_over<TallySheet>(game_, view_.round); });
    add_main_button(tr("Back to the game"), [&screen] { screen.close_sheets(); });
    const Box position =
        column({Box(board_).fill(),
                row({Box(dice_).wide(116).tall(54), Box(account_).fill()}).at_least(0, 4 * line_height(21))});
    const Box odds =
        column({Box(graph_).fill(), sum(), new Label(verdict(view_.helped), {22, theme::ink, false, left})});
    lay(by_width(row({position.fill(9), odds.fill(11)}).spaced(24), column({position.fill(), odds.fill()}),
                 900));
    graph_->choose(review_.costliest.value_or(0));
}

Box OddsSheet::sum() const {
    const bool to_win = goal_ == dice::Goal::win;
    const auto change = [&](double amount) {
        const QString size = difference(goal_, amount);
        return size == difference(goal_, 0) ? size : ((amount > 0) == to_win ? "+" : "−") + size;
    };
    const dice::Judgement& judged = review_.judgement;
    const std::array<std::pair<QString, QString>, 4> terms{
        {{tr("At the start"), worth(goal_, review_.steps.front().outlook)},
         {tr("Luck"), change(review_.luck)},
         {tr("Your choices"), change(-judged.cost)},
         {tr("In the end"), worth(goal_, review_.steps.back().outlook)}}};
    std::vector<Box> tiles;
    tiles.reserve(terms.size());
    for (const auto& [meaning, figure] : terms) {
        tiles.push_back(
            Box(new Panel(strip_ground(), column({new Label(meaning, {18}),
                                                  new Label(figure, {to_win ? 26 : 19, theme::ink, true})})
                                              .spaced(0)
                                              .padded(6, 8)))
                .grow());
    }
    return row(tiles).spaced(8);
}

QString OddsSheet::verdict(bool helped) const {
    const dice::Judgement& judged = review_.judgement;
    QStringList verdict{review_.luck >= 0 ? tr("The dice were on your side.")
                                          : tr("The dice were against you.")};
    if (review_.costliest && judged.cost > std::abs(review_.luck)) {
        verdict = {tr("Your choices mattered more than the dice.")};
    }
    if (judged.decisions == 0) {
        verdict << tr("This round was all luck: switch tokens on for choices of your own.");
    } else if (!review_.costliest) {
        verdict << tr("Every choice you made was the best one.");
    } else {
        verdict << tr("Best choices: %1 of %2. The red ring marks the costliest.")
                       .arg(judged.best)
                       .arg(judged.decisions);
    }
    if (helped) {
        verdict << tr("You had help.");
    }
    return verdict.join(' ');
}

QString OddsSheet::account_of(std::size_t step, const dice::Round& then) const {
    const dice::Review::Step& taken = review_.steps[step];
    const QString odds = (goal_ == dice::Goal::win ? tr("Chance to win: %1.") : tr("On course for %1."))
                             .arg(worth(goal_, taken.outlook));
    if (!taken.best) {
        return odds + ' ' + (step == 0 ? tr("Nothing has been thrown yet.") : game_.words.story(then));
    }
    const QString chosen = name_of(history_.actions[step], game_.words.die_names(then));
    if (chosen == name_of(*taken.best, game_.words.die_names(then))) {
        return odds + ' ' + tr("You chose %1, the best choice.").arg(chosen);
    }
    // Of equal choices, the one that the hint and the review name.
    const QString best = name_of(dice::advise(then, *view_.solution).better, game_.words.die_names(then));
    return odds + ' ' +
           tr("You chose %1. %2 was %3 better.").arg(chosen, best, difference(goal_, taken.cost));
}

void OddsSheet::show_step(std::size_t step) {
    step_ = step;
    retry_->setEnabled(step < history_.actions.size());
    const dice::Round then = view_.round.rewound(step);
    board_->redraw([picture = game_.picture(then)](QPainter& painter, const QRectF& box) {
        fill_rounded(painter, box, 14, QColor(theme::palettes[0].felt_lit));
        picture(painter, inset(box, 12));
    });
    account_->set_text(account_of(step, then));
    dice_->redraw([look = game_.words.dice(then), dice = history_.moments[step].tray.dice](QPainter& painter,
                                                                                           const QRectF&) {
        if (dice[0] > 0) {
            draw_die_face(painter, {0, 0, 54, 54}, look[0], dice[0]);
            draw_die_face(painter, {62, 0, 54, 54}, look[1], dice[1]);
        }
    });
}

} // namespace parlour::ui
