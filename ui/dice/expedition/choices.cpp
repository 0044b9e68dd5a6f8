#include "ui/dice/expedition/choices.hpp"

#include "ui/kit/choice_card.hpp"
#include "ui/kit/hotspot.hpp"

namespace parlour::ui {
namespace {

using dice::Expedition;
using Chosen = ExpeditionChoices::Chosen;

int key_of_option(std::size_t option) {
    return shortcut::first_choice + static_cast<int>(option);
}

Box odds_line(ExpeditionChoices& choices) {
    return Box(choices.odds.emplace_back(one_line({}, {21, theme::green, true}))).tall(line_height(21));
}

Box portrait(const Rule& card, const QString& text) {
    return column({Box(new Drawing(card.picture)).fill().at_most(220, 220),
                   one_line(card.heading, {36, theme::ink, true}), new Label(text, {24})})
        .spaced(6);
}

Box beside_chart(const Box& chart, const Box& words) {
    const Box card = Box(new Panel(card_ground(20), words.padded(22, 16)));
    return by_width(row({chart.fill(6), card.fill(5)}).spaced(24), column({chart.fill(), card.fill()}), 900)
        .at_most(1300);
}

ExpeditionChoices single_door(const SoloGame& game, const Expedition& expedition, const Chosen& chosen) {
    const dice::Room room = expedition.room();
    const Rule card = room_card(game, expedition, room);
    const dice::Round round = expedition.map().open(expedition.round()).round();
    ExpeditionChoices door{QObject::tr("Room %1 of %2").arg(room.number).arg(dice::expedition_rooms)};
    const QString text = room.number == 1 && expedition.attempts().empty() ? game.map().pitch : card.text;
    auto* enter = new Button(Button::brass, QObject::tr("Go in"), shortcut::next, [chosen] { chosen(0); });
    door.layout = beside_chart(
        new Drawing(chart_of(game, round)),
        column({portrait(card, text).fill(), new Label(game.map().terms(round), {21, theme::soft_ink, true}),
                odds_line(door), Box(enter).at_least(0, 68)})
            .spaced(6));
    return door;
}

ExpeditionChoices fork(const SoloGame& game, const Expedition& expedition, const Chosen& chosen) {
    const dice::Room room = expedition.room();
    ExpeditionChoices doors{QObject::tr("%1: the path forks").arg(room_card(game, expedition, room).heading)};
    std::vector<Box> offers;
    for (const bool rich : {false, true}) {
        const dice::Room behind = expedition.room(room.number, rich);
        const dice::Round round =
            expedition.map().open(expedition.map().round(behind, expedition.charms())).round();
        const QString prize = (rich ? QObject::tr("%1, and a rare charm") : QObject::tr("%1, and a charm"))
                                  .arg(points_words(Expedition::points_for(behind)));
        const std::size_t option = offers.size();
        offers.emplace_back(new ChoiceCard({chart_of(game, round),
                                            prize,
                                            game.map().terms(round),
                                            {},
                                            rich ? QObject::tr("The rich way") : QObject::tr("The safe way"),
                                            26,
                                            odds_line(doors)},
                                           key_of_option(option), [chosen, option] { chosen(option); }));
    }
    doors.layout = grid(offers, offers.size(), 28).at_most(1200);
    return doors;
}

ExpeditionChoices placing(const SoloGame& game, const Expedition& expedition, const Chosen& chosen) {
    const Rule charm = charm_card(game, expedition.placing());
    const dice::Round round = expedition.map().open(expedition.round()).round();
    const QRectF whole(0, 0, MapLook::chart_side, MapLook::chart_side);
    auto* board = new Group(nullptr, whole);
    new Drawing(board, whole, chart_of(game, round));
    ExpeditionChoices sites{QObject::tr("Where do you want it?")};
    std::vector<Box> buttons;
    for (const int square : expedition.sites()) {
        const std::size_t option = buttons.size();
        const Callback choose = [chosen, option] { chosen(option); };
        const QRectF place = game.map().site(round, square);
        // Towards the middle, where the numbers of neighbours do not cover each other's squares.
        const QPointF aside = QVector2D(whole.center() - place.center()).normalized().toPointF() * 66;
        auto* site =
            new Hotspot<Drawing>(board, place, [option, aside](QPainter& painter, const QRectF& box) {
                const PictureText numeral;
                outline_rounded(painter, box, 18, QPen(theme::ink, 14));
                outline_rounded(painter, box, 18, QPen(theme::brass, 8));
                const QRectF disc = square_at(box.center() + aside, 50);
                fill_disc(painter, disc.center(), 28, theme::ink);
                fill_disc(painter, disc.center(), 25, theme::brass);
                draw_line(painter, disc, QString::number(option + 1), {38, theme::ink, true});
            });
        site->set_overhang(64);
        site->setObjectName(QString("site-%1").arg(option + 1));
        site->on_click(choose);
        buttons.push_back(
            column({new Button(Button::wood, QObject::tr("Here"), key_of_option(option), choose),
                    odds_line(sites)})
                .spaced(4)
                .fill());
    }
    sites.layout = beside_chart(
        new Scaled(board),
        column({portrait(charm, charm.text).fill(),
                new Label(QObject::tr("Click one of the numbered squares."), {21, theme::soft_ink, true}),
                row(buttons)}));
    return sites;
}

ExpeditionChoices offer(const SoloGame& game, const Expedition& expedition, const Chosen& chosen) {
    ExpeditionChoices charms{Expedition::offers_rare(expedition.attempts().back().room)
                                 ? QObject::tr("Pick a rare charm")
                                 : QObject::tr("Pick a charm")};
    std::vector<Box> offers;
    for (const std::string& name : expedition.offer()) {
        const Rule charm = charm_card(game, name);
        const std::size_t option = offers.size();
        offers.emplace_back(new ChoiceCard(
            {charm.picture, charm.heading, charm.text, {}, QObject::tr("Take it"), 32, odds_line(charms)},
            key_of_option(option), [chosen, option] { chosen(option); }));
    }
    charms.layout = grid(offers, offers.size(), 24).at_most(1140, 520 * text_scale());
    return charms;
}

} // namespace

ExpeditionChoices ExpeditionChoices::at(const SoloGame& game, const Expedition& expedition,
                                        const Chosen& chosen) {
    if (expedition.phase() == Expedition::Phase::door) {
        return (expedition.room().is_fork() ? fork : single_door)(game, expedition, chosen);
    }
    return (expedition.phase() == Expedition::Phase::placing ? placing : offer)(game, expedition, chosen);
}

} // namespace parlour::ui
