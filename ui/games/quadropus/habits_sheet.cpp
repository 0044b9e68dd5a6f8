#include "ui/games/quadropus/habits_sheet.hpp"

#include "ui/games/quadropus/look.hpp"
#include "ui/games/quadropus/words.hpp"
#include "ui/table/screen.hpp"

#include <QLocale>

namespace parlour::ui::quadropus {

HabitsSheet::HabitsSheet(Screen& screen, const Game& game) : Sheet(screen, tr("Your habits"), {1180, 750}) {
    for (const Team team : rules::both_teams) {
        add_team(team, rules::habits_of(game.setup().chart, game.state().rounds, team));
    }
    new Label(page(), {margin, 664, 790, 60},
              tr("With hindsight, a short match makes anyone look "
                 "predictable, even the Oracle."),
              {19, theme::soft_ink, false, left});
    add_main_button(tr("Got it"), [&screen] { screen.close_sheet(); });
}

void HabitsSheet::add_team(Team team, const rules::Habits& habits) {
    auto* column = new Group(page(), {team == Team::red ? margin : 610, top, 534, 560});
    new Label(column, {0, 0, 170, 70}, name_of(team), {34, colour_of(team), true, left});
    const auto x_of = [](std::size_t index) { return 174 + (90 * static_cast<qreal>(index)); };
    for (const Symbol symbol : rules::all_symbols) {
        new Drawing(column, {x_of(static_cast<std::size_t>(symbol)), 0, 84, 54}, hand_picture(symbol));
        new Label(column, {x_of(static_cast<std::size_t>(symbol)), 54, 84, 24}, name_of(symbol), {18});
    }
    for (std::size_t hand = 0; hand < rules::hand_count; ++hand) {
        const qreal y = 82 + (46 * static_cast<qreal>(hand));
        new Label(column, {0, y, 170, 42}, hand_name(hand), {22, theme::ink, false, left});
        for (std::size_t symbol = 0; symbol < rules::all_symbols.size(); ++symbol) {
            const int count = habits.shown[hand][symbol];
            const qreal share = count / static_cast<qreal>(habits.rounds);
            auto* cell =
                new Drawing(column, {x_of(symbol), y, 84, 42}, [share](QPainter& painter, const QRectF& box) {
                    fill_rounded(painter, box, 8, theme::faded(theme::card_shade, 0.6));
                    fill_rounded(painter, box, 8, theme::faded(theme::brass, share));
                });
            new Label(cell, cell->box(), count == 0 ? "–" : QString("%1×").arg(count),
                      {22, theme::ink, count > 0});
        }
    }
    QStringList remarks;
    if (habits.rounds > 1) {
        remarks << tr("Hands repeated from the round before: %1 of %2.")
                       .arg(habits.repeats)
                       .arg((habits.rounds - 1) * 4);
    }
    if (habits.swap_steps > 0) {
        remarks << tr("Chances to swap that were taken: %1 of %2.")
                       .arg(habits.swap_steps - habits.passes)
                       .arg(habits.swap_steps);
    }
    new Label(column, {0, 274, 534, 64}, remarks.join('\n'), {21, theme::ink, false, top_left});
    new Label(column, {0, 346, 534, 64},
              tr("A perfect opponent who knew this would end %1 rounds ahead in every 100, by opening with "
                 "these and swapping on ties:")
                  .arg(qRound(100 * habits.gain)),
              {22, theme::ink, true, top_left});
    for (std::size_t hand = 0; hand < rules::hand_count; ++hand) {
        const qreal x = 134 * static_cast<qreal>(hand);
        new Drawing(column, {x, 416, 128, 84}, hand_picture(habits.best_reply[hand]));
        new Label(column, {x, 502, 128, 52}, hand_name(hand) + '\n' + name_of(habits.best_reply[hand]), {19});
    }
}

} // namespace parlour::ui::quadropus
