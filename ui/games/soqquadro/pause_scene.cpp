#include "ui/games/soqquadro/pause_scene.hpp"

#include "ui/games/soqquadro/words.hpp"

namespace parlour::ui::soqquadro {

PauseScene::PauseScene(const SceneContext& context, std::vector<Box> others)
    : Scene(context, drawn(draw_well, 22)), headline_(one_line({}, {72, theme::chalk, true})),
      remark_(new Label({}, {28, theme::on_felt})) {
    lay(column({space(), headline_, remark_, seats_, space(),
                Box(context.button(Button::brass, "next")->sized(34)).at_least(400).aligned(Qt::AlignHCenter),
                flow(std::move(others))})
            .spaced(16)
            .padded(24, 18));
}

void PauseScene::present(const TableView& view) {
    headline_->set_text(view.awaits_start ? tr("Find your pawn") : tr("Paused"));

    remark_->set_text(((view.awaits_start ? safety_words() : QString()) + '\n' + area_words(view)).trimmed());
    std::vector<Box> cards;
    for (const rules::SeatView& seat : view.all_seats()) {
        cards.push_back(seat_card(view, seat, cards.size()));
    }
    seats_->replace(by_width(grid(cards, cards.size() == 4 ? 2 : std::min<std::size_t>(cards.size(), 3)),
                             grid(cards, std::min<std::size_t>(cards.size(), 2))));
}

Box PauseScene::seat_card(const TableView& view, const rules::SeatView& seat, rules::SeatId id) const {
    const Speaking own(to_qt(seat.player.language));
    QStringList keys;
    for (std::size_t key = 0; key < rules::key_count; ++key) {
        keys << context().keys.legend({id, static_cast<Key>(key)});
    }
    const QString news = comings_and_goings(view, id);
    const QString means = seat.uses_keys ? tr("Keys: %1").arg(keys.join("  ")) : QString();
    const Box name = seat.guests.size() > 2 ? new Label(name_of(seat.player), {24, theme::ink, true, left})
                                            : one_line(name_of(seat.player), {32, theme::ink, true, left});
    const QString note = news.isEmpty() ? means : news;
    const Box words = column(
        {row({context().portrait(seat, seat.guests.size() > 2 ? 30 : 44), name.fill()}).spaced(8),
         note.isEmpty() ? nullptr
                        : one_line(note, {22, news.isEmpty() ? theme::soft_ink : theme::red, false, left})});
    return Box(new Panel(card_ground(14), words.spaced(0).padded(12, 6))).at_most(560);
}

} // namespace parlour::ui::soqquadro
