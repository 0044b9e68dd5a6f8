#include "engine/overloaded.hpp"
#include "games/soqquadro/card_list.hpp"
#include "games/soqquadro/demonstration.hpp"
#include "games/soqquadro/game_setup.hpp"
#include "games/soqquadro/table.hpp"

namespace parlour::soqquadro {
namespace {

constexpr std::array<std::string_view, 3> mode_names{"relaxed", "gentle", "extreme"};
constexpr std::array<std::string_view, 2> pawns_names{"automatic", "manual"};
constexpr std::array<std::string_view, 6> colour_names{"red", "blue", "yellow", "green", "purple", "white"};

/// In the order of Action's alternatives.
constexpr std::array<std::string_view, 15> verbs{
    "draw",   "found",   "discard", "move", "take-back", "start-challenge", "win-challenge", "timeout",
    "reject", "restore", "finish",  "join", "leave",     "end-search",      "change-cards"};

template <std::size_t... all>
Action blank_action(std::size_t verb, std::index_sequence<all...> /*verbs*/) {
    return std::array{Action(std::in_place_index<all>)...}.at(verb);
}

std::string read_language(const Field& field) {
    constexpr std::size_t longest_code = 12;
    return field.present() ? field.text(longest_code) : "";
}

/// What a game adds to a card or a seat, if it has them.
void write_reading(Json& object, int set, const std::string& language) {
    if (set != 0) {
        object["set"] = set;
    }
    if (!language.empty()) {
        object["language"] = language;
    }
}

Cards read_dealt_cards(const Field& list) {
    Cards cards = read_cards(list);
    for (std::size_t index = 0; const Field& field : list.items()) {
        cards[index].set = field["set"].integer_or(0, 0, last_set);
        cards[index++].language = read_language(field["language"]);
    }
    return cards;
}

std::vector<Player> read_players(const Field& setup) {
    const std::vector<Field> names = setup["players"].items();
    if (names.empty() || names.size() > most_seats) {
        setup["players"].refuse(Cause::of("a game has 1 to 6 seats, and this one has %1").with(names.size()));
    }
    const std::vector<Field> seats = setup["seats"].present() ? setup["seats"].items() : std::vector<Field>();
    if (setup["seats"].present() && seats.size() != names.size()) {
        setup["seats"].refuse(Cause::of("expected one entry for each of the players"));
    }
    std::vector<Player> players;
    for (SeatId id = 0; id < names.size(); ++id) {
        Player player{names[id].text(limits::name_characters), static_cast<Colour>(id)};
        if (!seats.empty()) {
            player.colour = seats[id]["colour"].choice_or(player.colour, colour_names);
            player.team = seats[id]["team"].boolean_or(false);
            player.set = seats[id]["set"].integer_or(0, 0, last_set);
            player.language = read_language(seats[id]["language"]);
            if (std::ranges::count(players, player.colour, &Player::colour) > 0) {
                seats[id]["colour"].refuse(Cause::of("another seat has this colour"));
            }
        }
        players.push_back(std::move(player));
    }
    return players;
}

} // namespace

Setup Rules::read_setup(const Field& setup, const Field& rules) {
    Setup result{.players = read_players(setup)};
    result.cards = setup["cards"].present() ? read_dealt_cards(setup["cards"]) : house_cards();
    result.challenge_set = setup["challenge_set"].integer_or(0, 0, last_set);
    rules.allow_only({"mode", "pawns", "seconds"});
    result.mode = rules["mode"].choice_or(result.mode, mode_names);
    result.pawns = rules["pawns"].choice_or(result.pawns, pawns_names);
    if (const Field seconds = rules["seconds"]; seconds.present()) {
        if (seconds.json() != 0 && !(seconds.json() >= 10 && seconds.json() <= 600)) {
            seconds.expected(Cause::of("10 to 600, or 0 for no hourglass"));
        }
        result.seconds = seconds.integer(0, 600);
    }
    std::set<int> sets{0, result.challenge_set};
    std::ranges::transform(result.players, std::inserter(sets, sets.end()), &Player::set);
    for (const int set : sets) {
        // With enough cards in each deck that is used, a thin red one stays out of a gentle game.
        if (!result.can_deal(set) || !result.deals(Deck::green, set) || !result.deals(Deck::yellow, set)) {
            join_thin_decks(result.cards, set);
        }
        if (const auto count = std::ranges::count(result.cards, set, &Card::set);
            count < fewest_cards_in_deck) {
            setup["cards"].refuse(
                Cause::of("a game needs at least 7 cards, and this one has %1").with(count));
        }
        if (!result.can_deal(set)) {
            setup["cards"].refuse(Cause::of("a gentle game needs at least 7 cards that are not red"));
        }
    }
    return result;
}

void Rules::write_setup(const Setup& setup, Record& record) {
    record.setup = Json::object();
    for (const Player& player : setup.players) {
        record.setup["players"].push_back(player.name);
        record.setup["seats"].push_back(
            {{"colour", name_of(player.colour, colour_names)}, {"team", player.team}});
        write_reading(record.setup["seats"].back(), player.set, player.language);
    }
    if (setup.challenge_set != 0) {
        record.setup["challenge_set"] = setup.challenge_set;
    }
    Json& cards = record.setup["cards"] = write_cards(setup.cards);
    for (std::size_t index = 0; index < cards.size(); ++index) {
        write_reading(cards[index], setup.cards[index].set, setup.cards[index].language);
    }
    record.rules = {{"mode", name_of(setup.mode, mode_names)},
                    {"pawns", name_of(setup.pawns, pawns_names)},
                    {"seconds", setup.seconds}};
}

Action Rules::read_action(const Setup& setup, const Field& field) {
    Action action = blank_action(field["do"].choice(verbs), std::make_index_sequence<verbs.size()>());
    const auto index = [&](const char* key, std::size_t count) {
        return static_cast<std::size_t>(field[key].integer(0, static_cast<int>(count) - 1));
    };
    const auto read_members = [&](auto& some) {
        // Who has joined by now is for the rules to say.
        if constexpr (requires { some.seat; }) {
            some.seat = index("seat", most_seats);
        }
        if constexpr (requires { some.deck; }) {
            some.deck = field["deck"].choice<Deck>(deck_names);
        }
        if constexpr (requires { some.name; }) {
            some.name = field["name"].text(limits::name_characters);
        }
        if constexpr (requires { some.reading; }) {
            some.reading = {field["set"].integer(0, last_set), read_language(field["language"])};
            some.challenge_set = field["challenge_set"].integer_or(0, 0, last_set);
        }
        if constexpr (requires { some.by; }) {
            some.by = field["by"].integer(1, longest_move);
        }
        if constexpr (requires { some.find; }) {
            some.find = index("card", limits::actions);
        }
        if constexpr (requires { some.card; }) {
            some.card =
                field["card"].present() ? std::optional(index("card", setup.cards.size())) : std::nullopt;
        }
    };
    std::visit(read_members, action);
    return action;
}

Json Rules::write_action(const Setup&, const Action& action) {
    Json json = {{"do", name_of(action.index(), verbs)}};
    const auto write_members = [&](const auto& some) {
        if constexpr (requires { some.seat; }) {
            json["seat"] = some.seat;
        }
        if constexpr (requires { some.deck; }) {
            json["deck"] = name_of(some.deck, deck_names);
        }
        if constexpr (requires { some.name; }) {
            json["name"] = some.name;
        }
        if constexpr (requires { some.reading; }) {
            write_reading(json, some.reading.set, some.reading.language);
            json.update({{"set", some.reading.set}, {"challenge_set", some.challenge_set}});
        }
        if constexpr (requires { some.by; }) {
            json["by"] = some.by;
        }
        if constexpr (requires { some.find; }) {
            json["card"] = some.find;
        }
        if constexpr (requires { some.card; }) {
            if (some.card) {
                json["card"] = *some.card;
            }
        }
    };
    std::visit(write_members, action);
    return json;
}

Json Rules::summary(const Setup& setup, const State& state) {
    Json json = {{"result", over(state) ? Json(leaders(state)) : Json()},
                 {"phase", name_of(state.phase, phase_names)},
                 {"challenges", state.challenges}};
    for (const Seat& seat : state.seats) {
        json["pawns"].push_back(seat.pawn);
        json["discards"].push_back(seat.discards);
        Json& values = json["found"].emplace_back(Json::array());
        for (const Find& find : seat.found) {
            values.push_back(setup.cards[find.card].value());
        }
    }
    return json;
}

GameEntry entry() {
    return {.name = Rules::name,
            .replay = replay<Rules>,
            .file_kind = "deck",
            .check = check_deck,
            .from_list = deck_from_list,
            .table = party::make_table<Table>,
            .start = [](party::Party& party, const NewGame& wanted) -> std::unique_ptr<party::Activity> {
                return std::make_unique<GameSetup>(party, wanted);
            },
            .party_format = {.kind = party::Format::teams,
                             .minutes = 22,
                             .needs_running = true,
                             .most_sides = most_seats},
            .party_record = party_game,
            .demonstration = demonstration};
}

} // namespace parlour::soqquadro
