#include "ui/games/quadropus/ways_screen.hpp"

#include "ui/games/quadropus/look.hpp"
#include "ui/games/quadropus/words.hpp"
#include "ui/kit/choice_card.hpp"
#include "ui/party/guest_picker.hpp"
#include "ui/party/options_sheet.hpp"

namespace parlour::ui::quadropus {

WaysScreen::WaysScreen(App& app)
    : PartyScreen(app), setup_(app.host.watch<rules::MatchSetup>()),
      draft_(Session<rules::Rules>(setup_->setup, setup_->seed).record()) {
    const Box offers = ways(setup_->usual_way);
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
    lay_under_bar(back_link(), "Quadropus", {phones_link(), rules_link(rulebook)},
                  column({offers.fill(), card}).spaced(20));
    WaysScreen::follow({});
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
        return column(
            {one_line(heading, {28, theme::chalk, true}), grid(members, members.size(), 16).fill()});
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
            Box(one_line(name_of(team), {22, colour_of(team), true, left})).at_least(72 * text_scale())};
        for (const QString& hands : {tr("Upper hands"), tr("Lower hands")}) {
            const auto seat = static_cast<std::size_t>(chips_.size());
            chips_ << new GuestChip(GuestChip::on_card, hands, 0, [this, seat] {
                pick_for_seat(*this, seat_words(seat), seat, setup_->seating().guest_at(seat), seat ^ 1U);
            });
            line.push_back(Box(chips_.last()).fill());
        }
        rows.push_back(row(line).spaced(8));
    }
    return column(rows);
}

bool WaysScreen::follow(const party::Change& /*change*/) {
    for (std::size_t seat = 0; GuestChip * chip : chips_) {
        chip->show_guest(setup_->seating().roster(), setup_->seating().guest_at(seat++));
    }
    return true;
}

PhoneView WaysScreen::phone_view(party::GuestId /*guest*/, std::size_t /*seat*/) {
    return {.moment = "ways", .message = tr("Ready. Your hands will come here.")};
}

void WaysScreen::start(Way way) {
    app().host.open(
        rules::new_match(Session<rules::Rules>::open(draft_).setup(), draft_.seed, way, setup_->seating()));
}

} // namespace parlour::ui::quadropus
