#include "engine/overloaded.hpp"
#include "engine/text.hpp"
#include "tests/support/conformance.hpp"

#include <set>

namespace parlour::soqquadro {
namespace {

using test::fault_in;
using test::fault_of;
using test::record_of;

/// Seven cards in each deck, so that reshuffles come soon.
Cards thinnest_cards() {
    Cards cards;
    for (const Deck deck : all_decks) {
        std::ranges::copy(std::span(house_cards()).subspan(36 * static_cast<std::size_t>(deck), 7),
                          std::back_inserter(cards));
    }
    return cards;
}

/// With one feature each.
Cards own_cards(int green, int yellow, int red) {
    Cards cards;
    for (const auto& [deck, count] :
         {std::pair(Deck::green, green), {Deck::yellow, yellow}, {Deck::red, red}}) {
        for (int card = 0; card < count; ++card) {
            cards.push_back({deck, {"thing " + std::to_string(cards.size())}});
        }
    }
    return cards;
}

Session<Rules> own_game(int green, int yellow, int red, const std::string& mode = "relaxed") {
    return Session<Rules>::open(parse_record(record_of(
        "soqquadro", R"("rules": {"mode": ")" + mode + R"("}, "setup": {"players": ["a"], "cards": )" +
                         write_cards(own_cards(green, yellow, red)).dump() + "}")));
}

Session<Rules> table_of_two(Setup setup = {}) {
    setup.players = {{"Ada"}, {"Bo", Colour::blue}};
    setup.cards = setup.cards.empty() ? house_cards() : setup.cards;
    return {setup, 1};
}

void find(Session<Rules>& game, SeatId seat, std::initializer_list<Deck> decks) {
    for (const Deck deck : decks) {
        if (game.state().phase == Phase::gather) {
            game.act(StartChallenge{});
            game.act(Timeout{});
        }
        game.act(Draw{seat, deck});
        game.act(Found{seat});
    }
}

void check_invariants(const Setup& setup, const State& state) {
    std::multiset<CardId> out;
    for (const Seat& seat : state.seats) {
        if (seat.hand) {
            out.insert(*seat.hand);
            REQUIRE(setup.uses(setup.cards[*seat.hand].deck));
        }
        if (state.phase >= Phase::audit) {
            REQUIRE(seat.pawn <= sum_of_finds(setup, seat));
        } else {
            REQUIRE((setup.pawns == Pawns::manual || seat.pawn == sum_of_finds(setup, seat)));
            REQUIRE(seat.pawn < (state.challenges < 3
                                     ? challenge_boxes.at(static_cast<std::size_t>(state.challenges))
                                     : final_box));
        }
        REQUIRE(seat.discards >= 0);
    }
    REQUIRE(state.challenge.has_value() == (state.phase == Phase::challenge));
    for (const auto& pile : state.piles) {
        out.insert(pile.begin(), pile.end());
    }
    REQUIRE((std::ranges::adjacent_find(out) == out.end()));
}

} // namespace

TEST_CASE("Soqquadro passes the conformance suite") {
    const std::string six = R"("setup": {"players": ["a", "b", "c", "d", "e", "f"], "cards": )" +
                            write_cards(thinnest_cards()).dump() + "}";
    test::Conformance<Rules>{
        .setups =
            {R"("setup": {"players": [""]})", six,
             six + R"(, "rules": {"mode": "extreme", "pawns": "manual"})",
             R"("rules": {"mode": "extreme"}, "setup": {"players": ["a", "b", "c", "d", "e", "f"], "cards": )" +
                 write_cards(own_cards(4, 2, 1)).dump() + "}",
             R"("setup": {"players": ["a", "b"]}, "rules": {"mode": "gentle", "seconds": 0})"},
        .probes = {Draw{0, Deck::red}, Draw{0, Deck::green, 20}, Draw{9, Deck::red}, Found{0}, Discard{1},
                   Move{0, 2}, Move{0, 4}, TakeBack{0}, StartChallenge{}, StartChallenge{9999},
                   WinChallenge{6}, Timeout{}, Reject{0, 0}, Reject{0, 99}, Restore{0, 0}, Finish{}},
        .invariants = check_invariants,
        .seeds = 4}
        .run();
}

TEST_CASE("Soqquadro passes the conformance suite with interruptions") {
    test::Conformance<Rules>{
        .setups = {R"("setup": {"players": [""]})", R"("setup": {"players": ["a", "b", "c", "d", "e"]})"},
        .probes = {Join{"Cy"}, Leave{0}, Leave{7}, EndSearch{}, Draw{3, Deck::red}, TakeBack{0},
                   Reject{0, 0}},
        .invariants = check_invariants,
        .seeds = 30}
        .run();
}

TEST_CASE("Soqquadro: interruptions have their limits") {
    Session<Rules> game(table_of_two().setup(), 1);
    const auto find_red = [&](SeatId seat) {
        game.act(Draw{seat, Deck::red});
        game.act(Found{seat});
    };
    find_red(1);
    game.act(Leave{1});
    CHECK(game.refusal(Leave{0}).value().words() == "the last seat cannot leave");
    CHECK(game.refusal(TakeBack{1}).value().words() == "this seat has left");
    CHECK(game.refusal(Draw{2, Deck::red}).value().words() == "there is no such seat");
    game.act(Join{"Cy"});

    SECTION("a seat that left counts among the six") {
        for (int more = 0; more < 3; ++more) {
            game.act(Join{});
        }
        CHECK_FALSE(game.offers(Join{}));
    }
    SECTION("a challenge admits only the end, and then nothing is taken back") {
        find_red(0);
        find_red(0);
        CHECK_FALSE(game.offers(Join{}));
        CHECK_FALSE(game.offers(Leave{2}));
        game.act(EndSearch{});
        CHECK(game.state().challenges == 1);
        CHECK_FALSE(game.offers(TakeBack{0}));
        CHECK_FALSE(game.offers(EndSearch{}));
        CHECK_FALSE(game.offers(Reject{1, 0}));
        CHECK(game.offers(Reject{0, 0}));
    }
}

TEST_CASE("Soqquadro: a deck deals every card before any comes again") {
    auto game = table_of_two({.cards = thinnest_cards()});
    game.act(Draw{1, Deck::red});
    const CardId held = *game.state().seats[1].hand;
    for (int lap = 0; lap < 3; ++lap) {
        std::set<CardId> dealt{held};
        for (int draw = 0; draw < 6; ++draw) {
            game.act(Draw{0, Deck::red});
            dealt.insert(*game.state().seats[0].hand);
            game.act(Discard{0});
        }
        CHECK(dealt.size() == 7);
    }
}

TEST_CASE("Soqquadro: a seat takes back its own slip and nobody else's") {
    auto game = table_of_two();
    game.act(Draw{0, Deck::red});
    const auto card = game.state().seats[0].hand;
    game.act(GENERATE(Action{Found{0}}, Action{Discard{0}}));
    find(game, 1, {Deck::red});
    const State before = game.state();
    game.act(TakeBack{0});
    CHECK(game.state().seats[0] == Seat{.hand = card});
    CHECK(game.state().seats[1] == before.seats[1]);
    CHECK(game.state().piles == before.piles);
    CHECK_FALSE(game.offers(TakeBack{0}));
}

TEST_CASE("Soqquadro: a draw that is taken back shows no card to come, and is no free discard") {
    auto game = table_of_two();
    game.act(Draw{0, Deck::red});
    const CardId seen = *game.state().seats[0].hand;
    game.act(TakeBack{0});
    CHECK(std::ranges::count(drawable(game.setup(), game.state(), Deck::red, 0), seen) == 0);
    CHECK_FALSE(game.offers(Draw{0, Deck::red}));
    game.act(Draw{0, Deck::green});
    CHECK_FALSE(game.offers(TakeBack{0}));
}

TEST_CASE("Soqquadro: the slip that stopped the search can be undone in time") {
    auto game = table_of_two();
    find(game, 0, {Deck::red, Deck::red});
    game.act(TakeBack{0});
    CHECK(game.summary()["phase"] == "search");
    CHECK(game.summary()["challenges"] == 0);
    game.act(Found{0});
    game.act(StartChallenge{});
    game.act(Timeout{});
    CHECK_FALSE(game.offers(TakeBack{0}));

    find(game, 0, {Deck::red, Deck::red, Deck::red, Deck::red});
    game.act(Reject{0, 0});
    CHECK_FALSE(game.offers(TakeBack{0}));
    game.act(Restore{0, 0});
    game.act(TakeBack{0});
    CHECK(game.summary()["pawns"] == Json{15, 0});
}

TEST_CASE("Soqquadro: winning a challenge can start the next, or end the game") {
    auto game = table_of_two();
    find(game, 0, {Deck::red, Deck::red, Deck::yellow, Deck::red});
    game.act(StartChallenge{});
    game.act(WinChallenge{0});
    CHECK(game.summary()["phase"] == "gather");
    game.act(StartChallenge{});
    game.act(WinChallenge{0});
    CHECK(game.summary()["phase"] == "audit");
    CHECK(game.summary()["found"][0] == Json{3, 3, 2, 3, 2, 3});
}

TEST_CASE("Soqquadro: gentle has no red deck, even for the third challenge") {
    const auto game = table_of_two({.mode = Mode::gentle});
    CHECK_FALSE(game.offers(Draw{0, Deck::red}));
    CHECK(challenge_deck(game.setup(), game.state(), 3) == Deck::yellow);
}

TEST_CASE("Soqquadro: thin decks join, so that any seven cards make a game") {
    using Counts = std::array<int, 3>;
    const auto [given, dealt] = GENERATE(table<Counts, Counts>({{{8, 0, 0}, {8, 0, 0}},
                                                                {{4, 2, 2}, {8, 0, 0}},
                                                                {{7, 4, 3}, {7, 7, 0}},
                                                                {{9, 0, 3}, {12, 0, 0}},
                                                                {{2, 7, 7}, {0, 9, 7}},
                                                                {{2, 3, 7}, {0, 0, 12}},
                                                                {{7, 3, 7}, {10, 0, 7}}}));
    const Cards cards = own_game(given[0], given[1], given[2]).setup().cards;
    CHECK(Counts{count_in(cards, Deck::green), count_in(cards, Deck::yellow), count_in(cards, Deck::red)} ==
          dealt);
}

TEST_CASE("Soqquadro: empty decks are passed over by draws, challenges and the coloured side") {
    const auto challenges = [](const Session<Rules>& game) {
        return std::array{challenge_deck(game.setup(), game.state(), 1),
                          challenge_deck(game.setup(), game.state(), 2),
                          challenge_deck(game.setup(), game.state(), 3)};
    };
    CHECK(challenges(own_game(7, 0, 7)) == std::array{Deck::green, Deck::green, Deck::red});
    CHECK(challenges(own_game(0, 7, 0)) == std::array{Deck::yellow, Deck::yellow, Deck::yellow});
    CHECK(challenges(own_game(0, 0, 7)) == std::array{Deck::red, Deck::red, Deck::red});
    CHECK_FALSE(own_game(7, 0, 7).offers(Draw{0, Deck::yellow}));

    const auto extreme = own_game(7, 7, 0, "extreme");
    State far_on = extreme.state();
    far_on.seats[0].pawn = 12;
    CHECK_FALSE(hindrance(extreme.setup(), far_on, Draw{0, Deck::yellow}));
    CHECK(hindrance(extreme.setup(), far_on, Draw{0, Deck::green}) == Hindrance::deck_too_easy);

    CHECK_THAT(test::fault_in([] { own_game(3, 0, 9, "gentle"); }), containing("not red"));
    // Such games were saved when thin decks did not join, and their reshuffles must fall as they did.
    CHECK(count_in(own_game(7, 7, 3, "gentle").setup().cards, Deck::yellow) == 7);
}

TEST_CASE("Soqquadro: an owed move survives a challenge, and the audit pulls back a cheat") {
    auto game = table_of_two({.pawns = Pawns::manual});
    find(game, 1, {Deck::yellow});
    for (int cheat = 0; cheat < 6; ++cheat) {
        find(game, 0, {Deck::green});
        game.act(Move{0, 3});
        CHECK_FALSE(game.offers(Move{0, 1}));
        if (cheat == 1) {
            game.act(StartChallenge{});
            game.act(WinChallenge{1});
            game.act(Move{1, 1});
        }
    }
    CHECK(game.summary()["pawns"] == Json{6, 2});
    for (const std::size_t card : {0U, 1U, 2U, 3U}) {
        game.act(Reject{0, card});
    }
    game.act(Finish{});
    CHECK(game.summary()["result"] == Json{0, 1});
}

TEST_CASE("Soqquadro: a faulty set-up or deck is refused by place and cause") {
    const auto set_up = [](const std::string& rest) { return fault_of(record_of("soqquadro", rest)); };
    CHECK_THAT(set_up(""), containing("setup.players: missing"));
    CHECK_THAT(set_up(R"("setup": {"players": []})"), containing("1 to 6 seats"));
    CHECK_THAT(set_up(R"("setup": {"players": [")" + std::string(41, 'a') + "\"]}"),
               containing("setup.players[0]: longer than the limit of 40"));
    CHECK_THAT(set_up(R"("setup": {"players": ["a"], "cards": []})"),
               containing("a game needs at least 7 cards"));
    CHECK_THAT(set_up(R"("setup": {"players": ["a"]}, "rules": {"seconds": 5})"),
               containing("rules.seconds: expected 10 to 600, or 0"));

    const auto deck = [](const std::string& card) {
        return R"({"kind": "deck", "cards": [{"deck": " Red", "features": ["B ", "Orange"]}, )" + card + "]}";
    };
    CHECK_THAT(fault_in([&] { test::checked(deck(R"({"deck": "red", "features": ["B", "a", "c"]})")); }),
               containing("cards[1].features: a card has one or two features"));
    CHECK_THAT(fault_in([&] { test::checked(deck(R"({"deck": "green", "features": [" "]})")); }),
               containing("cards[1].features[0]: this is empty"));
    Warnings warnings;
    const Json normalised =
        test::check_file(deck(R"({"deck": "red", "features": ["orange", "b"]})"), warnings);
    CHECK(normalised["cards"][0] == Json{{"deck", "red"}, {"features", {"B", "Orange"}}});
    REQUIRE(warnings.size() == 2);
    CHECK(warnings[0].words() == "cards[1] is a duplicate of cards[0]");
}

TEST_CASE("Soqquadro: each built-in set has 108 different cards, with two examples each") {
    const char* language = GENERATE("en", "it", "es", "fr", "de", "pt_BR");
    for (const std::string_view set : set_names) {
        const Cards cards = built_in_set(set, language);
        std::set<std::string> identities;
        for (const Card& card : cards) {
            CAPTURE(card.identity());
            CHECK(identities.insert(card.identity()).second);
            REQUIRE(card.examples.size() == 2);
            CHECK(card.language == language);
            const bool has_letter = std::ranges::count(card.features, 1U, &std::string::size) > 0;
            const Card abroad = worded_in(card, card.language == "de" ? "fr" : "de");
            CHECK((abroad.language == card.language) == has_letter);
            CHECK(worded_in(abroad, language).features == card.features);
            CHECK(worded_in(card, language) == card);
            for (const std::string& feature : card.features) {
                if (feature.size() == 1) {
                    CHECK((set != "pictures"));
                    CHECK(bare_letters(card.examples[0]).starts_with(lowered(feature)));
                    CHECK(bare_letters(card.examples[1]).starts_with(lowered(feature)));
                }
            }
        }
        for (const Deck deck : all_decks) {
            CHECK(count_in(cards, deck) == 36);
        }
    }
}

TEST_CASE("Soqquadro: a card of the host's own is translated as far as Parlour knows its features") {
    using Words = std::vector<std::string>;
    const auto worded = [](const Words& features, const char* language, const char* hosts) {
        return worded_in({Deck::yellow, features}, language, hosts).features;
    };
    CHECK(worded({"Round", "Grandpa’s"}, "de", "en_GB") == Words{"rund", "Grandpa’s"});
    CHECK(worded({"Round", "rose"}, "en", "en_GB") == Words{"Round", "rose"});
    CHECK(worded({"round", "rose"}, "it", "fr_FR") == Words{"rotondo", "rosa"});
}

} // namespace parlour::soqquadro
