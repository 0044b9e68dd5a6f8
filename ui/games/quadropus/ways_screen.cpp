#include "ui/games/quadropus/ways_screen.hpp"

#include "ui/games/quadropus/look.hpp"
#include "ui/games/quadropus/phone_hands.hpp"
#include "ui/games/quadropus/words.hpp"
#include "ui/kit/choice_card.hpp"
#include "ui/party/guest_picker.hpp"
#include "ui/party/options_sheet.hpp"

namespace parlour::ui::quadropus {

WaysScreen::WaysScreen(App& app, Seed seed, const Record* last)
    : PartyScreen(app), seating_(rules::empty_seating(app.party.roster())) {
    rules::Setup setup;
    Way usual = Way::beginner;
    if (last != nullptr) {
        const auto table = app.party.open_as<rules::Table>(*last);
        const TableView view = table->view({}, {});
        std::tie(setup, usual) = std::tie(view.setup, view.way);
        for (std::size_t seat = 0; seat < table->seating.seats().size(); ++seat) {
            for (const party::GuestId guest : table->seating.named(seat)) {
                seating_.sit(guest, seat);
            }
        }
    } else {
        seating_.sit(app.party.player(), 0);
    }
    draft_ = Session<rules::Rules>(setup, seed).record();

    const Box offers = ways(usual);
    const auto rounds = [](int count) { return tr("%n rounds", nullptr, count); };
    const Box options = column(
        {option_choice(
             {tr("A match is won with"), &Record::rules, "rounds_to_win", numbered_answers(1, 9, 1, rounds)},
             draft_, [] {}),
         option_choice({tr("Symbols"),
                        &Record::rules,
                        "symbols",
                        {{"classic", tr("Classic")}, {"balanced", tr("Balanced: each beats just one")}}},
                       draft_, [] {})});
    const Box names = teams();
    auto* card = new Panel(
        card_ground(),
        by_width(row({options.fill(), names.fill()}).spaced(28), column({options, names})).padded(20, 16));
    lay_under_bar(
        back_link(), "Quadropus",
        {phones_link(), link(tr("Rules"), shortcut::rules, [this] { open<RulebookSheet>(rulebook()); })},
        column({offers.fill(), card}).spaced(20));
    WaysScreen::seating_changed();
}

Box WaysScreen::ways(Way usual) {
    std::array<std::vector<Box>, 2> offers;
    for (int index = 0; index < std::ssize(rules::way_names); ++index) {
        const auto way = static_cast<Way>(index);
        auto* offer = new ChoiceCard({art(picture_of(way)), name_of(way), description_of(way)},
                                     shortcut::first_choice + index, [this, way] { start(way); });
        offers.at(rules::bot_of(way) ? 1 : 0).emplace_back(offer);
        if (way == usual) {
            focus(offer);
        }
    }
    const auto group = [](const QString& heading, const std::vector<Box>& members) {
        return column({(new Label(heading, {28, theme::chalk, true}))->on_one_line(),
                       grid(members, members.size(), 16).fill()});
    };
    const Box people = group(tr("Against each other"), offers[0]);
    const Box computer = group(tr("Against the computer, alone or as a pair"), offers[1]);
    return by_width(row({people.fill(2), computer.fill(3)}).spaced(34),
                    column({people.fill(), computer.fill()}).spaced(20));
}

Box WaysScreen::teams() {
    std::vector<Box> rows;
    for (const Team team : rules::both_teams) {
        std::vector<Box> line{
            Box((new Label(name_of(team), {22, colour_of(team), true, left}))->on_one_line())
                .at_least(72 * text_scale())};
        for (const QString& hands : {tr("Upper hands"), tr("Lower hands")}) {
            const auto seat = static_cast<std::size_t>(chips_.size());
            chips_ << new GuestChip(GuestChip::on_card, hands, 0, [this, seat] {
                pick_for_seat(*this, seat_words(seat), seating_, seat, guest_at(seat), seat ^ 1U,
                              [this] { seating_changed(); });
            });
            line.push_back(Box(chips_.last()).fill());
        }
        rows.push_back(row(line).spaced(8));
    }
    return column(rows);
}

party::GuestId WaysScreen::guest_at(std::size_t seat) const {
    const std::vector<party::GuestId>& guests = seating_.seats().at(seat).guests;
    return guests.empty() ? party::GuestId::nobody : guests.front();
}

void WaysScreen::seating_changed() {
    for (std::size_t seat = 0; GuestChip * chip : chips_) {
        chip->show_guest(seating_.roster(), guest_at(seat++));
    }
    app().phones.refresh();
}

std::vector<PhoneSeat> WaysScreen::phone_seats() const {
    return seats_for_phones(seating_);
}

PhoneView WaysScreen::phone_view(party::GuestId /*guest*/, std::size_t /*seat*/,
                                 const QSet<std::size_t>& /*with_phones*/) {
    return {.moment = "ways", .message = tr("Ready. Your hands will come here."), .between_games = true};
}

void WaysScreen::start(Way way) {
    app().go.resume(
        rules::new_match(Session<rules::Rules>::open(draft_).setup(), draft_.seed, way, seating_));
}

} // namespace parlour::ui::quadropus
