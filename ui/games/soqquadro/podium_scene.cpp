#include "ui/games/soqquadro/podium_scene.hpp"

#include "ui/games/soqquadro/audit_words.hpp"
#include "ui/games/soqquadro/words.hpp"

namespace parlour::ui::soqquadro {

namespace {

Box favourite_line(const TableView& view) {
    const QString words = favourite_words(view);
    if (words.isEmpty()) {
        return nullptr;
    }
    return row({icon(art("shell/art/star"), 44), new Label(words, {30, theme::chalk, true})});
}

} // namespace

PodiumScene::PodiumScene(const SceneContext& context) : Scene(context) {
    Button* change = context.button(Button::on_felt, "set-up");
    const Box foot =
        row({stack({Box(change).aligned(Qt::AlignLeft | Qt::AlignVCenter)}).grow(),
             Box(context.button(Button::brass, "next")->sized(32)).grow().at_most(480), space()});
    lay(stack({column({Box(result_).fill(), foot}).spaced(16), confetti_}));
}

void PodiumScene::present(const TableView& view) {
    result_->replace(column(
        {Box(new Label(winners_words(view), {64, theme::chalk, true})).fill().at_most(Box::endless, 170),
         steps(view).fill(5).at_most(1500, 640), favourite_line(view)}));

    if (!std::exchange(celebrated_, true)) {

        confetti_->burst(context().screen.app().speed());
        context().screen.app().speaker.play(Tune::fanfare);
    }
}

Box PodiumScene::steps(const TableView& view) const {
    std::vector<rules::SeatView> ranked = view.seats;
    std::ranges::stable_sort(ranked, {}, &rules::SeatView::place);
    // The best in the middle, and the rest to either side in turn.
    std::deque<Box> steps;
    for (const rules::SeatView& seat : ranked) {
        const auto ahead = static_cast<qreal>(seat.place - 1);
        auto* step =
            new Panel(card_ground(12, ahead == 0 ? theme::pale_yellow : theme::card),
                      column({seat.guests.size() > 1 ? new Label(name_of(seat.player), {22, theme::ink, true})
                                                     : one_line(name_of(seat.player), {32, theme::ink, true}),
                              one_line(seat.left ? tr("Left early") : tr("Box %1").arg(seat.pawn),
                                       {27, theme::soft_ink, true}),
                              Box(new Drawing(ahead == 0 ? art("shell/art/trophy") : Artist())).fill()})
                          .spaced(0)
                          .padded(6));
        const Box stand =
            column({space(0.01 + ahead), context().portrait(seat, seat.guests.size() > 1 ? 84 : 108),
                    Box(step).fill(9 - ahead)})
                .spaced(0)
                .fill()
                .at_most(260);
        steps.size() % 2 == 1 ? steps.push_front(stand) : steps.push_back(stand);
    }
    return row({steps.begin(), steps.end()}).spaced(8);
}

} // namespace parlour::ui::soqquadro
