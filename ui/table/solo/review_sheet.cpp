#include "ui/table/solo/review_sheet.hpp"

#include "ui/table/host.hpp"
#include "ui/table/screen.hpp"
#include "ui/table/solo/odds_graph.hpp"
#include "ui/table/solo/odds_words.hpp"
#include "ui/table/solo/tally_sheet.hpp"

namespace parlour::ui {
namespace {

constexpr qreal review_column = 600;
constexpr qreal review_width = 584;

} // namespace

ReviewSheet::ReviewSheet(Screen& screen, const SoloGame& game, const solo::Solution& solution, bool helped)
    : Sheet(screen, tr("Luck or skill?"), {1220, 760}), record_(game.record()), goal_(solution.goal()),
      history_(game.history()), review_(solo::review(solution, history_)), replay_(game.another()) {
    constexpr qreal scale = 0.6;
    auto* felt = new Drawing(page(), {margin, top, 540, 450}, [](QPainter& painter, const QRectF& box) {
        fill_rounded(painter, box, 14, theme::felt_lit);
    });
    auto* board = new Group(felt, {4, 3 - (board_area.top() * scale), 0, 0});
    board->setScale(scale);
    board->setEnabled(false);
    replay_->set_fixed(true);
    replay_->lay_out(board, screen.host().settings(), [] {});

    dice_ = new Drawing(page(), {margin, 574, 116, 54}, [](QPainter&, const QRectF&) {});
    account_ = new Label(page(), {margin + 130, 546, 410, 118}, {}, {22, theme::ink, false, left});
    graph_ = new OddsGraph(page(), {review_column, top, review_width, 320}, goal_, history_, review_,
                           [this](std::size_t step) { show_step(step); });
    offer_focus(graph_);
    add_verdict(helped);

    add_foot_button(tr("Earlier"), Qt::Key_Left, [this] { graph_->step(-1); });
    add_foot_button(tr("Later"), Qt::Key_Right, [this] { graph_->step(1); });
    if (const auto costliest = review_.costliest) {
        add_foot_button(tr("Costliest choice"), Qt::Key_C, [this, costliest] { graph_->choose(*costliest); });
    }
    add_foot_button(tr("Are the dice fair?"), Qt::Key_D, [&screen, &game] { screen.open<TallySheet>(game); });
    add_main_button(tr("Back to the game"), [&screen] { screen.close_sheet(); });
    graph_->choose(review_.costliest.value_or(0));
}

void ReviewSheet::add_verdict(bool helped) {
    const bool to_win = goal_ == solo::Goal::win;
    const auto change = [&](double amount) {
        const QString size = difference(goal_, amount);
        return size == difference(goal_, 0) ? size : ((amount > 0) == to_win ? "+" : "−") + size;
    };
    const solo::Judgement& judged = review_.judgement;
    const std::array<std::pair<QString, QString>, 4> sum{
        {{tr("At the start"), worth(goal_, review_.steps.front().outlook)},
         {tr("Luck"), change(review_.luck)},
         {tr("Your choices"), change(-judged.cost)},
         {tr("In the end"), worth(goal_, review_.steps.back().outlook)}}};
    QRectF tile(review_column, 424, 137, 92);
    for (const auto& [meaning, figure] : sum) {
        auto* ground = new Drawing(page(), tile, [](QPainter& painter, const QRectF& box) {
            fill_rounded(painter, box, 12, theme::card_shade);
        });
        new Label(ground, {6, 8, 125, 28}, meaning, {19, theme::ink});
        new Label(ground, {6, 40, 125, 38}, figure, {to_win ? 29 : 22, theme::ink, true});
        tile.translate(149, 0);
    }
    QStringList verdict{review_.luck >= 0 ? tr("The dice were on your side.")
                                          : tr("The dice were against you.")};
    if (review_.costliest && judged.cost > std::abs(review_.luck)) {
        verdict = {tr("Your choices mattered more than the dice.")};
    }
    if (judged.decisions == 0) {
        verdict << tr("This round was all luck: try Tactics for choices of your own.");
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
    new Label(page(), {review_column + 4, 528, review_width - 8, 120}, verdict.join(' '),
              {24, theme::ink, false, left});
}

QString ReviewSheet::account_of(std::size_t step) const {
    const solo::Review::Step& taken = review_.steps[step];
    const QString odds = (goal_ == solo::Goal::win ? tr("Chance to win: %1.") : tr("On course for %1."))
                             .arg(worth(goal_, taken.outlook));
    if (!taken.best) {
        return odds + ' ' + (step == 0 ? tr("Nothing has been thrown yet.") : replay_->story());
    }
    const QString chosen = name_of(history_.actions[step], replay_->dice_look());
    const QString best = name_of(*taken.best, replay_->dice_look());
    return odds + ' ' +
           (chosen == best
                ? tr("You chose %1, the best choice.").arg(chosen)
                : tr("You chose %1. %2 was %3 better.").arg(chosen, best, difference(goal_, taken.cost)));
}

void ReviewSheet::show_step(std::size_t step) {
    Record earlier = record_;
    earlier.actions.erase(earlier.actions.begin() + static_cast<std::ptrdiff_t>(step), earlier.actions.end());
    replay_->open(earlier);
    replay_->show();
    account_->set_text(account_of(step));
    dice_->redraw([look = replay_->dice_look(), dice = history_.moments[step].tray.dice](QPainter& painter,
                                                                                         const QRectF&) {
        if (dice[0] > 0) {
            draw_die_face(painter, {0, 0, 54, 54}, look[0], dice[0]);
            draw_die_face(painter, {62, 0, 54, 54}, look[1], dice[1]);
        }
    });
}

} // namespace parlour::ui
