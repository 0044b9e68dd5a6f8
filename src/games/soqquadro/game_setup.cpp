#include "games/soqquadro/game_setup.hpp"

namespace parlour::soqquadro {
namespace {

Lineup lineup_for(party::Party& party, const party::Fixture* fixture) {
    return fixture != nullptr ? last_lineup(party).drawn_for(*fixture) : last_lineup(party);
}

} // namespace

Lineup last_lineup(party::Party& party) {
    std::optional<Lineup> lineup;
    party.change_guests([&](party::GuestBook& book) { lineup.emplace(party.preferences(), book.roster()); });
    return lineup.value();
}

void choose_card_set(party::Party& party, const std::string& id) {
    Lineup lineup = last_lineup(party);
    lineup.card_set = id;
    if (lineup.mode == Mode::gentle && !dealt(party, lineup).can_deal(0)) {
        lineup.mode = Mode::relaxed;
    }
    party.change_preferences([&](party::Preferences& changed) { lineup.remember(changed); });
}

Cards cards_of(party::Party& party, const CardChoice& choice) {
    const bool built_in = std::ranges::count(set_names, choice.set) > 0;
    if (const std::optional<Json> deck = built_in ? std::nullopt : party.own_file(choice.set);
        deck && deck->contains("cards")) {
        return read_cards(Field(*deck)["cards"]);
    }
    return built_in_set(built_in ? choice.set : "house",
                        choice.language.empty() ? party.language() : choice.language);
}

Setup dealt(party::Party& party, const Lineup& lineup) {
    return lineup.dealt([&](const CardChoice& choice) { return cards_of(party, choice); }, party.language(),
                        BannedCards(party.preferences()));
}

GameSetup::GameSetup(party::Party& party, const NewGame& wanted, const std::optional<std::string>& tried_out)
    : Commanded(std::string(Rules::name), {party.roster(), {}}), lineup_(lineup_for(party, wanted.fixture)),
      seed_(wanted.seed), drawn_(wanted.fixture != nullptr) {
    if (tried_out) {
        usual_set_ = std::exchange(lineup_.card_set, *tried_out);
    }
}

bool GameSetup::take(party::GuestId guest, const Lineup& changed, party::Instant /*now*/) {
    if (guest == party::GuestId::nobody) {
        lineup_ = changed;
    }
    return guest == party::GuestId::nobody;
}

void GameSetup::join(party::GuestId guest, party::Instant /*now*/) {
    if (!seating().seat_of(guest)) {
        lineup_.add_seat();
        lineup_.seating.sit(guest, seating().seats().size() - 1);
    }
}

void GameSetup::store(party::Party& party) {
    for (SeatId seat = 0; seat < seating().seats().size() && !drawn_; ++seat) {
        lineup_.hand_choice_to_guests(seat);
    }
    party.change_guests([this](party::GuestBook& book) { lineup_.hand_over_needs(book.roster()); });
    Lineup kept = lineup_;
    kept.card_set = usual_set_.value_or(kept.card_set);
    party.change_preferences([&](party::Preferences& changed) { kept.remember(changed); });
}

std::optional<Record> GameSetup::successor(party::Party& party, Seed /*seed*/) const {
    Record record = lineup_.record_of(dealt(party, lineup_), seed_);
    party::RoundLabel{.try_out = is_try_out()}.write(record.table);
    return record;
}

Record party_game(party::Party& party, const party::Fixture& fixture) {
    Lineup lineup = lineup_for(party, &fixture);
    Record record = lineup.record_of(dealt(party, lineup), fixture.seed);
    try {
        Session<Rules>::open(record);
    } catch (const Fault&) {
        // Too few cards are left, and a party should not stop for that.
        lineup.card_set = "house";
        record = lineup.record_of(lineup.with_cards(cards_of(party, {"house"})), fixture.seed);
    }
    record.table["starts_paused"] = true;
    return record;
}

} // namespace parlour::soqquadro
