#include "three_searchers.hpp"

namespace parlour::soqquadro {
namespace {

template <class Why>
bool objects(const Reply& reply, Why why) {
    return !reply.changed && reply.objection == decltype(reply.objection)(why);
}

TEST_CASE("sand runs on the steady clock, and stops where it was if the laptop sleeps") {
    party::Hourglass glass;
    glass.fill(3s);
    CHECK_FALSE(glass.slept_before({1h, 1h}));
    CHECK(glass.left() == 3s);
    glass.set_running(true, {0s, 1h});
    CHECK_FALSE(glass.slept_before({1500ms, 0s}));
    CHECK(glass.left() == 1500ms);
    CHECK(glass.seconds_left() == 2);

    SECTION("it runs out") {
        CHECK_FALSE(glass.slept_before({3400ms, 0s}));
        CHECK(glass.left() == 0s);
    }
    SECTION("either clock shows a sleep") {
        CHECK(glass.slept_before(GENERATE(party::Instant{1600ms, 1h}, party::Instant{1h, 0s})));
        CHECK_FALSE(glass.running());
        CHECK(glass.left() == 1500ms);
    }
}

TEST_CASE_METHOD(ThreeSearchers, "a draw can be put back for four seconds") {
    press(0, Key::green);
    press(1, Key::green);
    laptop.wait(4s);
    CHECK(press(0, Key::oops).changed);
    CHECK(view().seats[0].hand == std::nullopt);
    laptop.wait(1ms);
    CHECK_FALSE(view().offers.has(command::Press{1, Key::oops}));
    CHECK(objects(press(1, Key::oops), Excuse::too_late_to_put_back));
}

TEST_CASE_METHOD(ThreeSearchers, "a manual move is chosen with one key, whose bounce is ignored") {
    lineup.pawns = Pawns::manual;
    start();
    find(0, Key::green);
    CHECK(press(0, Key::discard).changed);
    CHECK_FALSE(press(0, Key::discard).changed);
    CHECK(view().seats[0].move == 2);
    press(0, Key::found);
    CHECK(view().seats[0].pawn == 2);
}

TEST_CASE_METHOD(ThreeSearchers, "a guest presses only their own seat's keys, and does not run the table") {
    CHECK(objects(press(0, Key::green, bo), Hindrance::no_such_seat));
    CHECK(objects(press(0, Key::green, laptop.guest("Onlooker")), Hindrance::no_such_seat));
    CHECK(objects(press(2, Key::green), Hindrance::no_such_seat));
    CHECK(press(1, Key::green, cy).changed);
    reach_race();
    REQUIRE(press(0, Key::found, ada).changed);
    CHECK_FALSE(send(command::Next{}, ada).changed);
    CHECK_FALSE(send(command::Refuse{}, bo).changed);
    CHECK_FALSE(send(party::Pause{true}, bo).changed);
    CHECK(view().claims == std::vector<SeatId>{0});
}

TEST_CASE_METHOD(ThreeSearchers, "a phone sees only its own card, and a pause hides every card") {
    press(1, Key::green);
    CHECK(view().seats[1].hand != std::nullopt);
    CHECK(view(cy).seats[1].hand != std::nullopt);
    CHECK(view(ada).seats[1].hand == std::nullopt);
    reach_race();
    CHECK(view(ada).challenge != std::nullopt);
    send(party::Pause{true});
    CHECK(view().challenge == std::nullopt);
    CHECK(view(cy).seats[1].hand == std::nullopt);
    CHECK(objects(press(1, Key::found), Excuse::paused));
}

TEST_CASE_METHOD(ThreeSearchers, "claims are judged in order while the sand stands still") {
    reach_race();
    const auto sand = view().sand;
    CHECK(objects(press(0, Key::green), Excuse::not_a_claim));
    press(0, Key::found, ada);
    press(1, Key::found, bo);
    CHECK_FALSE(press(1, Key::found, cy).changed);
    let_pass(60s);
    CHECK(view().sand == sand);

    table = laptop.resume<Table>("soqquadro");
    REQUIRE(send(party::Pause{false}).changed);
    CHECK(view().claims == std::vector<SeatId>{0, 1});
    CHECK(view().sand == sand);
    send(command::Refuse{});
    next();
    CHECK(view().scene == Scene::outcome);
    CHECK(view().challenge_winner == 1U);
    CHECK(view().seats[1].found.size() == 1);
    CHECK(objects(press(0, Key::found), Excuse::search_stopped));
    next();
    CHECK(view().scene == Scene::search);
}

TEST_CASE_METHOD(ThreeSearchers,
                 "the sand runs on after a refused claim, and a claim after it scores nothing") {
    reach_race();
    press(1, Key::found);
    send(command::Refuse{});
    let_pass(39s);
    CHECK(view().seconds_left == 1);
    laptop.wait(1s);
    CHECK(press(1, Key::found).cues == std::vector{Cue::time_up});
    CHECK(view().scene == Scene::outcome);
    CHECK_FALSE(view().challenge_winner);
    CHECK(view().claims.empty());
}

TEST_CASE_METHOD(ThreeSearchers, "a laptop that sleeps in a race wakes paused, with its sand") {
    reach_race();
    const auto sand = view().sand;
    laptop.wait(1h);
    send(party::Tick{});
    CHECK(view().paused);
    send(party::Pause{false});
    let_pass(1s);
    CHECK(view().sand == sand - 1s);
}

TEST_CASE_METHOD(ThreeSearchers, "with no hourglass a race lasts until it is given up") {
    lineup.seconds = 0;
    start();
    reach_race();
    let_pass(60s);
    REQUIRE(view().scene == Scene::race);
    send(command::Refuse{});
    CHECK(view().scene == Scene::outcome);
}

TEST_CASE_METHOD(ThreeSearchers, "the find that calls a challenge can be taken back by its seat alone") {
    find(1, Key::green);
    find(0, Key::red);
    find(0, Key::red);
    REQUIRE(view().scene == Scene::call);
    CHECK(view().challenge == std::nullopt);
    CHECK(objects(press(1, Key::oops), Excuse::search_stopped));
    CHECK(press(0, Key::oops).cues == std::vector{Cue::alarm_withdrawn});
    CHECK(view().scene == Scene::search);
}

TEST_CASE_METHOD(ThreeSearchers, "after a trade of seats the win goes to those who sit there, both of them") {
    lineup.toggle_team(0);
    start();
    find(0, Key::green);
    laptop.sit(*table, ada, 1);
    laptop.sit(*table, bo);
    laptop.sit(*table, cy);
    CHECK(table->record().setup.at("players") == Json::array({"Bo & Cy", "Ada"}));
    finish();
    table = laptop.resume<Table>("soqquadro");
    CHECK(laptop.totals(ada) == "1/0");
    CHECK(laptop.totals(bo) == "1/1");
    CHECK(laptop.totals(cy) == "1/1");

    table = laptop.begin<Table>(laptop.successor(*table, 8));
    finish();
    CHECK(laptop.totals(cy) == "2/2");
}

TEST_CASE_METHOD(ThreeSearchers,
                 "a pawn keeps its guests through changes of colour, and through a relaunch") {
    const std::size_t seats = GENERATE(std::size_t{2}, most_seats);
    while (lineup.players().size() < seats) {
        lineup.add_seat();
    }
    lineup.change_pawn(1);
    party::Preferences preferences;
    lineup.remember(preferences);
    const Lineup again(party::Preferences::read(preferences.write()), roster);
    REQUIRE(again.players().size() == seats);
    CHECK(again.players()[1].colour == Colour::yellow);
    CHECK(again.seating.named(1) == std::vector{bo, cy});
    CHECK(lineup.seating.seats()[1].id == "pawn-3");
    CHECK(std::ranges::count(again.players(), Colour::yellow, &Player::colour) == 1);
}

TEST_CASE_METHOD(ThreeSearchers, "a card that is never to be dealt is left out of a rematch") {
    const Cards cards = built_in_set("house", "en");
    laptop.party->change_preferences([&](party::Preferences& preferences) {
        BannedCards banned(preferences);
        banned.toggle(cards.front());
        banned.remember(preferences);
    });
    finish();
    CHECK(laptop.successor(*table, 8).setup.at("cards").size() == cards.size() - 1);
}

} // namespace
} // namespace parlour::soqquadro
