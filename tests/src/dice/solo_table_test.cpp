#include "dice/daily/daily.hpp"
#include "dice/table/solo_table.hpp"
#include "tests/support/laptop.hpp"

namespace parlour::dice {
namespace {

using namespace std::chrono_literals;
using party::GuestId;
using test::Laptop;

constexpr Roll pounce{{2, 1}};

/// `pounce` wins it at once.
Record short_round(int tokens = 0) {
    return {.game = "one", .setup = {{"mouse", 1}}, .rules = {{"tokens", tokens}}};
}

SoloView seen(const SoloTable& table) {
    return table.view(GuestId::nobody, {});
}

void keep_every_throw(Laptop& laptop, SoloTable& table) {
    while (!seen(table).standing.over()) {
        REQUIRE(laptop.send(table, seen(table).standing.tray.waiting ? Action(Keep{}) : Roll{}));
    }
}

TEST_CASE("a solo round counts once for whoever plays it, and shows its seed only at the end") {
    Laptop laptop;
    const GuestId ada = laptop.guest("Ada");
    auto table = laptop.begin<SoloTable>(short_round());
    laptop.sit(*table, ada);
    CHECK_FALSE(seen(*table).seed);
    CHECK_FALSE(laptop.send(*table, pounce, laptop.guest("Bo")));
    CHECK_FALSE(laptop.send(*table, Keep{}));
    REQUIRE(laptop.send(*table, pounce, ada));
    REQUIRE(seen(*table).standing.won());
    CHECK(seen(*table).seed);

    table = laptop.resume<SoloTable>("one");
    CHECK(seen(*table).player == ada);
    CHECK(laptop.totals(ada) == "1/1");
    CHECK(laptop.party->book().tallies(ada)["one"].best == std::map<std::string, int>{{"classic", -1}});
    CHECK(laptop.party->book().dice(die_key("one", 0, 6)) == std::vector{0, 1, 0, 0, 0, 0});
}

TEST_CASE("a round that was saved but not yet counted is counted at the next launch") {
    Laptop laptop;
    const GuestId ada = laptop.guest("Ada");
    const auto table = laptop.begin<SoloTable>(short_round());
    laptop.sit(*table, ada);
    REQUIRE(table->take({}, pounce, laptop.now));
    laptop.party->library().keep(*table, laptop.now);
    laptop.relaunch();
    CHECK(laptop.unfinished().empty());
    CHECK(laptop.totals(ada) == "1/1");
}

TEST_CASE("a finished round from elsewhere counts for nobody") {
    Laptop elsewhere;
    const auto table = elsewhere.begin<SoloTable>(short_round());
    REQUIRE(elsewhere.send(*table, pounce));
    Laptop laptop;
    laptop.begin(laptop.party->adopt(table->record()));
    CHECK(laptop.resume("one")->progress().closed);
    CHECK(laptop.party->book().tonight(laptop.now).empty());
}

TEST_CASE("a round with a hint or a take-back is won, but is nobody's best") {
    Laptop laptop;
    const auto table = laptop.begin<SoloTable>(short_round(3));
    CHECK_FALSE(laptop.send(*table, Request::hint));
    REQUIRE(laptop.send(*table, pounce));
    SECTION("a hint") {
        REQUIRE(laptop.send(*table, Request::hint));
        laptop.solve(*table);
    }
    SECTION("a take-back") {
        REQUIRE(laptop.send(*table, Swap{}));
        REQUIRE(laptop.send(*table, Request::take_back));
    }
    REQUIRE(laptop.send(*table, Keep{}));
    CHECK(seen(*laptop.resume<SoloTable>("one")).helped);
    CHECK(laptop.totals(GuestId::nobody) == "1/1");
    CHECK(laptop.party->book().tallies(GuestId::nobody)["one"].best.empty());
}

TEST_CASE("typed dice can be taken back, across a kill, and the seed's never can") {
    Laptop laptop;
    auto table = laptop.begin<SoloTable>(fresh_round(test::dice_game("xob"), 1, nullptr));
    REQUIRE(laptop.send(*table, Roll{}));
    CHECK_FALSE(laptop.send(*table, Request::take_back));
    REQUIRE(laptop.send(*table, Roll{{1, 5}}));
    table = laptop.resume<SoloTable>("xob");
    CHECK(laptop.send(*table, Request::take_back));
    CHECK_FALSE(laptop.send(*table, Request::take_back));
    CHECK(seen(*table).standing.actions == 1);
    CHECK_FALSE(seen(*table).helped);
}

TEST_CASE("a decision can be taken back, and a thrown die never") {
    Laptop laptop;
    const auto table = laptop.begin<SoloTable>({.game = "xob", .seed = 1, .rules = {{"tokens", 3}}});
    for (const auto& [action, allowed] : std::vector<std::pair<Action, bool>>{
             {Roll{}, false}, {Swap{}, true}, {Reroll{0}, false}, {Keep{}, true}}) {
        REQUIRE(laptop.send(*table, action));
        CHECK(seen(*table).offers.has(Request::take_back) == allowed);
    }
}

TEST_CASE("a round that is tried again is helped, keeps its player, and counts for nothing") {
    Laptop laptop;
    const GuestId ada = laptop.guest("Ada");
    const auto first = laptop.begin<SoloTable>(round_of({"one", tactics_preset, 1}));
    laptop.sit(*first, ada);
    CHECK_FALSE(seen(*first).can_retry());
    keep_every_throw(laptop, *first);
    REQUIRE(seen(*first).can_retry());

    for (Seed seed = 0; seed < 6; ++seed) {
        laptop.begin(first->retry_from(1, seed));
        const auto again = laptop.resume<SoloTable>("one");
        CHECK(again->record().actions == Json::array({first->record().actions[0]}));
        CHECK(seen(*again).helped);
        CHECK(seen(*again).player == ada);
        CHECK_FALSE(again->code());
        keep_every_throw(laptop, *again);
    }
    CHECK(laptop.totals(ada) == (seen(*first).standing.won() ? "1/1" : "1/0"));
    const auto daily = laptop.begin<SoloTable>(daily_record("one", 2026y / 12 / 25));
    keep_every_throw(laptop, *daily);
    CHECK_FALSE(seen(*daily).can_retry());
}

TEST_CASE("the pieces can be placed before the first throw of an ordinary round, which stays classic") {
    Laptop laptop;
    const Place placing{{{"cat", 2}, {"mouse", 14}}};
    CHECK_FALSE(laptop.send(*laptop.begin<SoloTable>(daily_record("one", 2026y / 12 / 25)), placing));
    const auto table = laptop.begin<SoloTable>(fresh_round(test::dice_game("one"), 1, nullptr));
    CHECK(table->code());
    CHECK_FALSE(laptop.send(*table, Place{{{"cat", 999}}}));
    REQUIRE(laptop.send(*table, placing));
    CHECK(table->record().setup.at("mouse") == 14);
    CHECK_FALSE(table->code());
    keep_every_throw(laptop, *table);
    CHECK_FALSE(laptop.send(*table, placing));
    CHECK(table->result()->category == "classic");
}

TEST_CASE("the daily round is the same for all, and only a guest's first try of the day is unhelped") {
    Laptop laptop;
    const GuestId ada = laptop.guest("Ada");
    laptop.party->change_preferences(
        [](party::Preferences& changed) { changed.daily["one"] = {"2026-12-25", {{.name = "CY"}}}; });
    const auto is_helped = [&](GuestId guest, int day) {
        laptop.party->set_player(guest);
        laptop.host->open(daily_record("one", 2026y / 12 / day));
        const auto table = laptop.host->watch<SoloTable>();
        REQUIRE(table.send(Roll{}));
        return table.view().helped;
    };
    CHECK_FALSE(is_helped(ada, 25));
    CHECK_FALSE(is_helped(laptop.guest("Bo"), 25));
    laptop.party->change_guests([&](party::GuestBook& book) { book.roster().rename(ada, "Adele"); });
    CHECK(is_helped(ada, 25));
    CHECK(is_helped(laptop.guest("Cy"), 25));
    CHECK_FALSE(is_helped(ada, 26));
    CHECK(daily_record("one", 2026y / 12 / 26).seed != daily_record("one", 2026y / 12 / 25).seed);
}

} // namespace
} // namespace parlour::dice
