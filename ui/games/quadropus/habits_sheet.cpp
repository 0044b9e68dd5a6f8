#include "ui/games/quadropus/habits_sheet.hpp"

#include "ui/games/quadropus/look.hpp"
#include "ui/games/quadropus/words.hpp"

namespace parlour::ui::quadropus {
namespace {

/// How often each hand opened with each symbol.
Box openings_table(Team team, const rules::Habits& habits) {
    const auto first_cell = [](const QString& text, const Lettering& type) {
        return Box((new Label(text, type))->on_one_line()).fill(2);
    };
    std::vector<Box> line{first_cell(name_of(team), {32, colour_of(team), true, left})};
    for (const Symbol symbol : rules::all_symbols) {
        auto* picture = new Drawing(hand_picture(symbol));
        picture->setToolTip(name_of(symbol));
        line.push_back(Box(picture).fill().tall(52));
    }
    std::vector<Box> rows{row(line).spaced(6)};
    for (std::size_t hand = 0; hand < rules::hand_count; ++hand) {
        line = {first_cell(hand_name(hand), {20, theme::ink, false, left})};
        for (const int count : habits.shown[hand]) {
            const Artist ground = [share = count / static_cast<qreal>(habits.rounds)](QPainter& painter,
                                                                                      const QRectF& box) {
                fill_rounded(painter, box, 8, theme::faded(theme::card_shade, 0.6));
                fill_rounded(painter, box, 8, theme::faded(theme::brass, share));
            };
            line.push_back(Box(new Panel(ground, Box(new Label(count == 0 ? "–" : QString("%1×").arg(count),
                                                               {21, theme::ink, count > 0}))
                                                     .padded(0, 4)))
                               .fill());
        }
        rows.push_back(row(line).spaced(6));
    }
    return column(rows).spaced(4);
}

} // namespace

HabitsSheet::HabitsSheet(Screen& screen, const TableView& view)
    : Sheet(screen, tr("Your habits"), {1180, 0}) {
    std::vector<Box> teams;
    teams.reserve(rules::both_teams.size());
    for (const Team team : rules::both_teams) {
        teams.push_back(team_habits(team, rules::habits_of(view.setup.chart, *view.rounds, team)).grow());
    }
    add_foot_note(tr("With hindsight, a short match makes anyone look predictable, even the Oracle."));
    add_main_button(tr("Got it"));
    lay(by_width(row({teams[0].fill(), teams[1].fill()}).spaced(40), column(teams).spaced(20), 900));
}

Box HabitsSheet::team_habits(Team team, const rules::Habits& habits) {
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
    std::vector<Box> reply;
    reply.reserve(rules::hand_count);
    for (std::size_t hand = 0; hand < rules::hand_count; ++hand) {
        reply.push_back(column({Box(new Drawing(hand_picture(habits.best_reply[hand]))).tall(60),
                                Box(new Label(hand_name(hand), {18})).grow()})
                            .spaced(2));
    }
    return column({openings_table(team, habits),
                   new Label(remarks.join('\n'), {19, theme::ink, false, top_left}),
                   new Label(tr("A perfect opponent who knew this would end %1 rounds ahead in every 100, by "
                                "opening with "
                                "these and swapping on ties:")
                                 .arg(qRound(100 * habits.gain)),
                             {20, theme::ink, true, top_left}),
                   grid(reply, reply.size(), 4)})
        .spaced(8);
}

} // namespace parlour::ui::quadropus
