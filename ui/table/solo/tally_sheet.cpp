#include "ui/table/solo/tally_sheet.hpp"

#include "ui/table/host.hpp"
#include "ui/table/solo/solo_listing.hpp"

#include <numeric>

namespace parlour::ui {

TallySheet::TallySheet(Screen& screen, const SoloGame& game)
    : Sheet(screen, tr("Are the dice fair?"), {1180, 740}) {
    const DiceLook dice = game.dice_look();
    const solo::DiceTally round = solo::tally(game.history().actions, {dice[0].sides, dice[1].sides});
    for (std::size_t die = 0; die < dice.size(); ++die) {
        std::vector<int> ever =
            screen.host().statistics().dice(die_key(game.record().game, die, dice[die].sides));
        ever.resize(round[die].size());
        const QRectF place(margin + (static_cast<qreal>(die) * 564), top, 544, 270);
        add_chart(place, tr("%1 die, this round").arg(dice[die].name), dice[die], round[die]);
        add_chart(place.translated(0, 282), tr("%1 die, all finished rounds").arg(dice[die].name), dice[die],
                  ever);
    }
    new Label(page(), {margin, 652, 790, 64},
              tr("A round’s throws are fixed by its seed before it starts. The dice know nothing of the "
                 "board, or of how you are doing."),
              {20, theme::soft_ink, false, left});
    add_main_button(tr("Back to the game"), [&screen] { screen.close_sheet(); });
}

void TallySheet::add_chart(const QRectF& place, const QString& title, const DieLook& die,
                           const std::vector<int>& counts) {
    auto* chart = new Drawing(page(), place, [die, counts](QPainter& painter, const QRectF& box) {
        fill_rounded(painter, box, 14, theme::faded(theme::card_shade, 0.45));
        const qreal pitch = (box.width() - 32) / die.sides;
        const int most = std::max(1, std::ranges::max(counts));
        for (int value = 1; value <= die.sides; ++value) {
            const int count = counts[static_cast<std::size_t>(value - 1)];
            const qreal x = 16 + (pitch * (value - 0.5));
            const qreal height = 2 + (104.0 * count / most);
            fill_rounded(painter, {x - (pitch * 0.32), 180 - height, pitch * 0.64, height}, 3, theme::green);
            draw_line(painter, {x - (pitch / 2), 155 - height, pitch, 24}, QString::number(count),
                      {18, theme::ink, true});
            draw_die_face(painter, square_at({x, 203}, 34), die, value);
        }
    });
    const int total = std::accumulate(counts.begin(), counts.end(), 0);
    new Label(chart, {18, 10, 508, 32}, title + " · " + counted(total, tr("1 throw"), tr("%1 throws")),
              {22, theme::ink, true, left});
    const std::optional<double> chance = chance_of_unevenness(counts);
    new Label(chart, {18, 230, 508, 30},
              chance ? tr("Fair dice are this uneven, or more, %1 times in 100.").arg(qRound(*chance * 100))
                     : tr("Too few throws to tell anything."),
              {20, theme::ink, false, left});
}

} // namespace parlour::ui
