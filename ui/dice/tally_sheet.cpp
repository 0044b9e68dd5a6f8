#include "ui/dice/tally_sheet.hpp"

#include <numeric>

namespace parlour::ui {

TallySheet::TallySheet(PartyScreen& screen, const SoloGame& game, const dice::Round& round)
    : Sheet(screen, tr("Are the dice fair?"), {1180, 760}) {
    const DiceLook dice = game.words.dice(round);
    const dice::DiceTally thrown = dice::tally(round.actions(), round.standing().sides);
    std::vector<Box> charts;
    for (std::size_t die = 0; die < dice.size(); ++die) {
        std::vector<int> ever =
            screen.app().party.book().dice(dice::die_key(game.name(), die, dice[die].sides));
        ever.resize(thrown[die].size());
        charts.emplace_back(chart(tr("%1 die, this round").arg(dice[die].name), dice[die], thrown[die]));
        charts.emplace_back(chart(tr("%1 die, all finished rounds").arg(dice[die].name), dice[die], ever));
    }
    add_foot_note(tr("A round’s throws are fixed by its seed before it starts. The dice know nothing of the "
                     "board, or of how you are doing."));
    add_main_button(tr("Back"));
    lay(by_width(grid(charts, 2), grid(charts, 1), 900));
}

Item* TallySheet::chart(const QString& title, const DieLook& die, const std::vector<int>& counts) {
    auto* bars = new Drawing([die, counts](QPainter& painter, const QRectF& box) {
        const qreal pitch = box.width() / die.sides;
        const qreal floor = box.bottom() - 38;
        const int most = std::max(1, std::ranges::max(counts));
        for (int value = 1; value <= die.sides; ++value) {
            const int count = counts[static_cast<std::size_t>(value - 1)];
            const qreal x = pitch * (value - 0.5);
            const qreal height = 2 + (std::max(0.0, floor - line_height(18) - 2) * count / most);
            fill_rounded(painter, {x - (pitch * 0.32), floor - height, pitch * 0.64, height}, 3,
                         theme::green);
            draw_line(painter, {x - (pitch / 2), floor - height - line_height(18), pitch, line_height(18)},
                      QString::number(count), {18, theme::ink, true});
            draw_die_face(painter, square_at({x, box.bottom() - 17}, 32), die, value);
        }
    });
    const int total = std::accumulate(counts.begin(), counts.end(), 0);
    const std::optional<double> chance = dice::chance_of_unevenness(counts);
    const QString verdict =
        chance ? tr("Fair dice are this uneven, or more, %1 times in 100.").arg(qRound(*chance * 100))
               : tr("Too few throws to tell anything.");
    return new Panel(
        strip_ground(),
        column({new Label(title + " · " + tr("%n throws", nullptr, total), {20, theme::ink, true, left}),
                Box(bars).fill(), new Label(verdict, {18, theme::ink, false, left})})
            .spaced(4)
            .padded(16, 8));
}

} // namespace parlour::ui
