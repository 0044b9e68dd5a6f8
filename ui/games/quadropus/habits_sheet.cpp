#include "ui/games/quadropus/habits_sheet.hpp"

#include "ui/games/quadropus/look.hpp"
#include "ui/games/quadropus/words.hpp"

namespace parlour::ui::quadropus {
namespace {

/// How often each hand opened with each symbol.
Box openings_table(Team team, const rules::Habits& habits) {
    std::vector<Box> line{Box(one_line(name_of(team), {32, colour_of(team), true, left})).fill(2)};
    for (const Symbol symbol : rules::all_symbols) {
        auto* picture = new Drawing(hand_picture(symbol));
        picture->setToolTip(name_of(symbol));
        line.push_back(Box(picture).fill().tall(52));
    }
    std::vector<Box> rows{row(line).spaced(6)};
    for (std::size_t hand = 0; hand < rules::hand_count; ++hand) {
        line = {Box(one_line(hand_name(hand), {20, theme::ink, false, left})).fill(2)};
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

QString remarks_on(const rules::Habits& habits) {
    QStringList remarks;
    if (const std::optional<Symbol> favourite = habits.favourite()) {
        remarks << HabitsSheet::tr("Favourite symbol: %1.").arg(name_of(*favourite));
    } else {
        remarks << HabitsSheet::tr("No favourite symbol.");
    }
    if (const std::optional<rules::Frequency> repeating = habits.repeating()) {
        const std::array words{HabitsSheet::tr("Changes most hands every round."),
                               HabitsSheet::tr("Repeats some hands, and changes others."),
                               HabitsSheet::tr("Shows much the same every round.")};
        remarks << words.at(static_cast<std::size_t>(*repeating));
    }
    if (const std::optional<rules::Frequency> swapping = habits.swapping()) {
        const std::array words{HabitsSheet::tr("Tends to keep its hands after a tie."),
                               HabitsSheet::tr("Sometimes swaps after a tie."),
                               HabitsSheet::tr("Likes to swap after a tie.")};
        remarks << words.at(static_cast<std::size_t>(*swapping));
    }
    return remarks.join('\n');
}

} // namespace

HabitsSheet::HabitsSheet(Screen& screen, const TableView& view)
    : Sheet(screen, tr("Your habits"), {1180, 0}) {
    std::vector<Box> teams;
    teams.reserve(rules::both_teams.size());
    for (const Team team : rules::both_teams) {
        teams.push_back(team_habits(team, rules::habits_of(view.setup.chart, view.rounds, team)).grow());
    }
    add_foot_note(tr("Anybody looks predictable afterwards. Will they play the same way again?"));
    add_main_button(tr("Got it"));
    lay(column(
        {new Label(tr("How often each hand showed each symbol, before any swap."),
                   {21, theme::ink, false, left}),
         by_width(row({teams[0].fill(), teams[1].fill()}).spaced(40), column(teams).spaced(20), 900)}));
}

Box HabitsSheet::team_habits(Team team, const rules::Habits& habits) {
    std::vector<Box> reply;
    reply.reserve(rules::hand_count);
    for (std::size_t hand = 0; hand < rules::hand_count; ++hand) {
        reply.push_back(column({Box(new Drawing(hand_picture(habits.best_reply[hand]))).tall(60),
                                Box(new Label(hand_name(hand), {18})).grow()})
                            .spaced(2));
    }
    return column({openings_table(team, habits),
                   Box(new Label(remarks_on(habits), {21, theme::ink, false, top_left})).grow(),
                   new Label(tr("Counting swaps, the best answer to %1 was:").arg(name_of(team)),
                             {21, theme::ink, true, top_left}),
                   grid(reply, reply.size(), 4)})
        .spaced(8);
}

} // namespace parlour::ui::quadropus
