#include "ui/dice/review_sheet.hpp"

#include "ui/dice/keys.hpp"
#include "ui/dice/odds_sheet.hpp"
#include "ui/dice/plan_words.hpp"

namespace parlour::ui {
namespace {

Box plan_card(const SoloGame& game, const dice::Round& round, const dice::Solution* solution,
              const dice::Plan& plan, const QString& title, bool better) {
    const PlanWords words = words_for(game, round, plan, solution);
    auto* board =
        new Drawing([picture = game.plan_picture(round, plan)](QPainter& painter, const QRectF& box) {
            fill_rounded(painter, box, 14, QColor(theme::palettes[0].felt_lit));
            picture(painter, inset(box, 8));
        });
    return Box(new Panel(strip_ground(better),
                         column({one_line(title.arg(name_of(plan, game.words.die_names(round))),
                                          {24, theme::ink, true}),
                                 Box(board).fill(),
                                 Box(new Label(words.outcome, {20})).at_least(0, 2 * line_height(20))})
                             .spaced(4)
                             .padded(10, 8)))
        .fill();
}

} // namespace

ReviewSheet::ReviewSheet(PartyScreen& screen, const SoloGame& game, const host::Watch<dice::SoloTable>& table,
                         const dice::TurningPoint& point)
    : Sheet(screen, {}, {1240, 780}) {
    const dice::SoloView view = table.view();
    const dice::Round then = view.round.rewound(point.step);
    const dice::Advice& advice = point.advice;
    set_title((point.mistaken ? tr("%1 mattered most") : tr("%1 was your best choice"))
                  .arg(turn_words(then.standing())));

    add_foot_button(tr("The odds, turn by turn"), dice_key::graph,
                    [&screen, &game, table] { screen.open_over<OddsSheet>(game, table); });
    add_foot_button(tr("Try again from here"), dice_key::again,
                    [table, step = point.step, &host = screen.app().host] {
                        host.open(table->retry_from(step, host.fresh_seed()));
                    })
        ->setVisible(view.can_retry());
    add_main_button(tr("Back to the game"));

    const Box better = plan_card(game, then, view.solution.get(), advice.better,
                                 point.mistaken ? tr("Better: %1") : tr("You chose: %1"), true);
    const Box worse = plan_card(game, then, view.solution.get(), advice.worse,
                                point.mistaken ? tr("You chose: %1") : tr("Instead of: %1"), false);
    const std::vector<Box> cards = point.mistaken ? std::vector{worse, better} : std::vector{better, worse};
    const QString why =
        name_of(advice.better, game.words.die_names(then)) + ". " + reason_words(game, then, advice);
    lay(column({by_width(row(cards).spaced(16), column(cards), 900).fill(),
                new Label(why, {25, theme::green, true})}));
}

} // namespace parlour::ui
