#include "games/soqquadro/lineup.hpp"

#include "party/names.hpp"

#include <cstdlib>

namespace parlour::soqquadro {
namespace {

constexpr auto picture_set = "pictures";
constexpr auto banned_key = "soqquadro_never_deal";
constexpr auto lineup_key = "soqquadro_setup";

} // namespace

party::Seat seat_for(const Player& player) {
    return {"pawn-" + std::to_string(static_cast<int>(player.colour) + 1), player.team ? 2U : 1U};
}

party::Seating seating_of(const std::vector<Player>& players, const Field& notes, party::Roster& roster) {
    party::Seating seating(roster, {});
    std::vector<std::string> labels;
    for (const Player& player : players) {
        seating.add_seat(seat_for(player));
        labels.push_back(player.name);
    }
    seating.read(notes["guests"], labels, roster);
    return seating;
}

Lineup::Lineup(const party::Preferences& preferences, party::Roster& roster) : seating(roster, {}) {
    const Field stored = Field::forgiving(preferences.others)[lineup_key];
    const Field notes = stored["table"];
    try {
        const Setup setup = Rules::read_setup(stored["setup"], stored["rules"]);
        std::tie(players_, mode, pawns, seconds) =
            std::tie(setup.players, setup.mode, setup.pawns, setup.seconds);
        seating = seating_of(players_, notes, roster);
    } catch (const Fault&) {
        std::ranges::for_each(players_, [this](const Player& player) { seating.add_seat(seat_for(player)); });
    }
    card_set = notes["cards"].text_or();
    area = notes["area"].text_or();
    for (const Field& choice : stored["readings"].items_if_any()) {
        choices_[choice["of"].text_or()] = {choice["cards"].text_or(), choice["language"].text_or()};
    }
}

void Lineup::remember(party::Preferences& preferences) const {
    Record start = record_of(with_cards({}), 0);
    start.setup.erase("cards");
    preferences.others[lineup_key] = {{"setup", start.setup}, {"rules", start.rules}, {"table", start.table}};
    for (const auto& [chooser, choice] : choices_) {
        if (choice != CardChoice()) {
            preferences.others[lineup_key]["readings"].push_back(
                {{"of", chooser}, {"cards", choice.set}, {"language", choice.language}});
        }
    }
}

std::vector<std::string> Lineup::choosers_at(SeatId seat) const {
    std::vector<std::string> choosers;
    for (const party::GuestId guest : seating.named(seat)) {
        choosers.push_back(std::to_string(static_cast<std::uint64_t>(guest)));
        // What was chosen under another entry that turned out to be this guest.
        for (const auto& [chooser, choice] : choices_) {
            const auto id = static_cast<party::GuestId>(std::strtoull(chooser.c_str(), nullptr, 10));
            if (id != guest && seating.roster().listed_id(id) == guest) {
                choosers.push_back(chooser);
            }
        }
    }
    return choosers.empty() ? std::vector{seating.seats().at(seat).id} : choosers;
}

party::Needs Lineup::needs_of(party::GuestId guest) const {
    return changed_needs_.contains(guest) ? changed_needs_.at(guest) : seating.roster().needs_of(guest);
}

CardChoice Lineup::cards_of(SeatId seat) const {
    CardChoice choice;
    for (const std::string& chooser : choosers_at(seat)) {
        if (choice == CardChoice() && choices_.contains(chooser)) {
            choice = choices_.at(chooser);
        }
    }
    for (const party::GuestId guest : seating.named(seat)) {
        choice.set = needs_of(guest).pictures ? picture_set : choice.set;
        choice.language = choice.language.empty() ? needs_of(guest).language : choice.language;
    }
    return choice;
}

bool Lineup::mixes_languages(SeatId seat, const std::string& language) const {
    std::set<std::string> read;
    for (const party::GuestId guest : seating.named(seat)) {
        read.insert(needs_of(guest).language_or(language));
    }
    return read.size() > 1;
}

void Lineup::choose_cards(SeatId seat, const CardChoice& choice) {
    const CardChoice before = cards_of(seat);
    for (const std::string& chooser : choosers_at(seat)) {
        choices_.erase(chooser);
    }
    const std::vector<party::GuestId> guests = seating.named(seat);
    const bool pictures = choice.set == picture_set;
    choices_[choosers_at(seat).front()] =
        guests.empty() ? choice : CardChoice{pictures ? "" : choice.set, ""};
    // A language is the whole team's, but only its first guest comes to need pictures.
    for (const party::GuestId guest : guests) {
        party::Needs needs = needs_of(guest);
        const bool first = guest == guests.front();
        needs.pictures = pictures && (needs.pictures || (first && before.set != picture_set));
        if (choice.language != before.language) {
            needs.language = choice.language;
        }
        changed_needs_[guest] = needs;
    }
}

void Lineup::hand_over_needs(party::Roster& roster) {
    for (const auto& [guest, needs] : std::exchange(changed_needs_, {})) {
        roster.set_needs(guest, needs);
    }
}

void Lineup::hand_choice_to_guests(SeatId seat) {
    if (seating.named(seat).empty()) {
        return;
    }
    if (const auto chosen = choices_.extract(seating.seats().at(seat).id);
        chosen && cards_of(seat) == CardChoice()) {
        choose_cards(seat, chosen.mapped());
    }
}

std::vector<Player> Lineup::players() const {
    std::vector<Player> named = players_;
    for (SeatId seat = 0; seat < named.size(); ++seat) {
        named[seat].name = party::tidy_name(seating.label(seat));
    }
    return named;
}

void Lineup::add_seat() {
    if (players_.size() < most_seats) {
        players_.push_back({.colour = first_free_colour(players_, players_.back().colour)});
        seating.add_seat(seat_for(players_.back()));
    }
}

void Lineup::remove_seat(SeatId seat) {
    if (players_.size() > 1) {
        choices_.erase(seat_for(players_.at(seat)).id);
        players_.erase(players_.begin() + static_cast<std::ptrdiff_t>(seat));
        seating.remove_seat(seat);
    }
}

void Lineup::change_pawn(SeatId seat) {
    const Colour wanted = first_free_colour(players_, players_.at(seat).colour);
    std::swap(choices_[seat_for(players_[seat]).id], choices_[seat_for({.colour = wanted}).id]);
    if (const auto other = std::ranges::find(players_, wanted, &Player::colour); other != players_.end()) {
        other->colour = players_[seat].colour;
    }
    players_[seat].colour = wanted;
    for (SeatId each = 0; each < players_.size(); ++each) {
        seating.set_id(each, seat_for(players_[each]).id);
    }
}

void Lineup::toggle_team(SeatId seat) {
    players_.at(seat).team = !players_[seat].team;
    seating.set_capacity(seat, seat_for(players_[seat]).capacity);
}

Setup Lineup::dealt(const CardSource& source, const std::string& language, const BannedCards& banned) const {
    Setup setup = with_cards({});
    const std::string shared = card_set.empty() ? "house" : card_set;
    std::vector<CardChoice> seats(setup.players.size());
    for (SeatId seat = 0; seat < seats.size(); ++seat) {
        seats[seat] = cards_of(seat);
        // A thing's initial is not the same in two languages.
        if ((seats[seat].set.empty() ? shared : seats[seat].set) == "house" &&
            mixes_languages(seat, language)) {
            seats[seat].set = picture_set;
        }
    }
    deal_sets(setup, {shared, language}, seats, source);
    setup.cards = banned.without_them(std::move(setup.cards));
    for (int set = 0; !setup.cards.empty() && set <= setup.cards.back().set; ++set) {
        join_thin_decks(setup.cards, set);
    }
    return setup;
}

Record Lineup::record_of(const Setup& setup, Seed seed) const {
    Record start{.game = std::string(Rules::name), .seed = seed};
    Rules::write_setup(setup, start);
    start.table = {{"cards", card_set}, {"area", area}, {"guests", seating.write()}};
    return start;
}

Lineup Lineup::seated_as(std::vector<Player> players, const party::Seating& seats) const {
    Lineup seated = *this;
    seated.players_ = std::move(players);
    seated.seating = seats;
    for (SeatId id = 0; Player & player : seated.players_) {
        player = {.colour = player.colour, .team = player.team || seats.named(id).size() > 1};
        ++id;
    }
    return seated;
}

Lineup Lineup::drawn_for(const party::Fixture& fixture) const {
    std::vector<Player> players;
    party::Seating seats(seating.roster(), {});
    for (const std::vector<party::GuestId>& side : fixture.sides) {
        if (!side.empty() && players.size() < most_seats) {
            players.push_back({.colour = static_cast<Colour>(players.size())});
            seats.add_seat({seat_for(players.back()).id, side.size(), side});
        }
    }
    return players.empty() ? *this : seated_as(players, seats);
}

BannedCards::BannedCards(const party::Preferences& preferences) {
    for (const std::string& identity : Field::forgiving(preferences.others)[banned_key].texts()) {
        identities_.insert(identity);
    }
}

void BannedCards::remember(party::Preferences& preferences) const {
    preferences.others[banned_key] = identities_;
}

void BannedCards::toggle(const Card& card) {
    if (identities_.erase(card.identity()) == 0) {
        identities_.insert(card.identity());
    }
}

Cards BannedCards::without_them(Cards cards) const {
    std::erase_if(cards, [this](const Card& card) { return contains(card); });
    return cards;
}

} // namespace parlour::soqquadro
