#include "ui/dice/expedition/choices.hpp"

#include "ui/kit/choice_card.hpp"

namespace parlour::ui {
namespace {

using dice::Expedition;
using Chosen = ExpeditionChoices::Chosen;

int key_of_option(std::size_t option) {
    return shortcut::first_choice + static_cast<int>(option);
}

/// A board on its room's floor.
Artist room_picture(const SoloGame& game, const dice::Round& round, const dice::Room& room) {
    return [floor = floor_of(game, room), chart = chart_of(game, round, room)](QPainter& painter,
                                                                               const QRectF& box) {
        floor(painter, box);
        chart(painter, inset(box, 8));
    };
}

dice::Round board_of(const Expedition& expedition, const dice::Room& room) {
    return expedition.map().open(expedition.round_in(room)).round();
}

ExpeditionChoices single_door(const SoloGame& game, const dice::SoloView& view, const Chosen& chosen) {
    const Expedition& expedition = expedition_in(view);
    const dice::Room room = expedition.room();
    const Rule card = room_card(game, expedition, room);

    auto* enter = new Button(Button::brass, QObject::tr("Go in"), shortcut::next, [chosen] { chosen(0); });
    const Box chart = new Drawing(room_picture(game, view.round, room));
    const Box words = new Panel(
        card_ground(20), column({Box(new Drawing(card.picture)).fill().at_most(220, 220),
                                 one_line(card.heading, {36, theme::ink, true}), new Label(card.text, {24}),
                                 new Label(game.map().terms(view.round), {21, theme::soft_ink, true}),

                                 space(0.01), Box(enter).at_least(0, 68)})
                             .spaced(6)
                             .padded(22, 16));
    return {
        QObject::tr("Room %1 of %2").arg(room.number).arg(dice::expedition_rooms),
        by_width(row({chart.fill(6), words.fill(5)}).spaced(24), column({chart.fill(), words.fill(1.2)}), 900)
            .at_most(1300)};
}

ExpeditionChoices fork(const SoloGame& game, const Expedition& expedition, const Chosen& chosen) {
    const Rule card = room_card(game, expedition, expedition.room());
    std::vector<Box> doors;
    for (const bool rich : {false, true}) {
        const dice::Room behind = expedition.room(expedition.room().number, rich);
        const dice::Round round = board_of(expedition, behind);
        QString prize = rich ? QObject::tr("Double points, and a rare charm") : QObject::tr("A charm");
        if (expedition.heals(behind)) {
            prize = QObject::tr("A life back, and a charm");
        }
        const std::size_t option = doors.size();
        auto* price = new Label(rich ? game.map().rich_price : QObject::tr("The room as it is."),
                                {21, rich ? theme::red : theme::soft_ink, true});
        doors.emplace_back(new ChoiceCard({room_picture(game, round, behind),
                                           prize,
                                           game.map().terms(round),
                                           {},
                                           rich ? QObject::tr("The rich way") : QObject::tr("The safe way"),
                                           26,
                                           price},
                                          key_of_option(option), [chosen, option] { chosen(option); }));
    }
    return {QObject::tr("%1: the path forks").arg(card.heading),
            column({new Label(card.text, {22, theme::chalk}), grid(doors, doors.size(), 28).fill()})
                .spaced(8)
                .at_most(1200)};
}

Box opponent_ahead(const SoloGame& game, const Expedition& expedition) {
    const dice::Room room = expedition.opponents_room();
    const Rule card = room_card(game, expedition, room);
    const dice::Round round = board_of(expedition, room);
    const Box words =
        column({new Label(QObject::tr("Waiting in room %1: %2").arg(room.number).arg(card.heading),
                          {22, theme::chalk, true}),
                new Label(card.text, {20, theme::chalk}),
                new Label(game.map().terms(round).section('\n', 0, 0), {20, theme::on_felt})})
            .spaced(2);
    const Box chart = new Drawing(room_picture(game, round, room));
    return new Panel({}, by_width(row({chart.fill(), words.aligned(Qt::AlignVCenter).fill()}),
                                  column({words, chart.fill()}).spaced(8), 700));
}

ExpeditionChoices offer(const SoloGame& game, const Expedition& expedition, const Chosen& chosen) {
    ExpeditionChoices charms{Expedition::offers_rare(expedition.attempts().back().room)
                                 ? QObject::tr("Pick a rare charm")
                                 : QObject::tr("Pick a charm")};
    std::vector<Box> offers;
    for (const std::string& name : expedition.offer()) {
        const Rule charm = charm_card(game, name);
        const std::size_t option = offers.size();
        const Box partners =
            new Label(partner_words(game, name, expedition), {19, theme::green.darker(115), true});
        const Box odds = charms.odds.emplace_back(one_line({}, {20, theme::green, true}));
        offers.emplace_back(new ChoiceCard(
            {charm.picture,
             charm.heading,
             charm.text,
             {},
             QObject::tr("Take it"),
             30,
             column({partners.at_least(0, 2 * line_height(19)), odds.tall(line_height(20))}).spaced(0)},
            key_of_option(option), [chosen, option] { chosen(option); }));
    }
    const Box cards = grid(offers, offers.size(), 16);
    const Box ahead = opponent_ahead(game, expedition);
    charms.layout = by_width(row({cards.fill(7), ahead.fill(3)}).spaced(24).at_most(1500, 600 * text_scale()),
                             column({cards.fill(2), ahead.fill()}));
    return charms;
}

} // namespace

ExpeditionChoices ExpeditionChoices::at(const SoloGame& game, const dice::SoloView& view,
                                        const Chosen& chosen) {
    const Expedition& expedition = expedition_in(view);
    if (expedition.phase() == Expedition::Phase::offer) {
        return offer(game, expedition, chosen);
    }
    return expedition.room().is_fork() ? fork(game, expedition, chosen) : single_door(game, view, chosen);
}

} // namespace parlour::ui
