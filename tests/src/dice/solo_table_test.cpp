#include "dice/contest/contest.hpp"
#include "dice/daily/daily.hpp"
#include "dice/table/solo_table.hpp"
#include "dice/tour/tour.hpp"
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

/// The first seed with which keeping every throw gives that result.
Record stage_that_ends(int stage, bool won) {
    for (Seed seed = 0;; ++seed) {
        Laptop laptop;
        const auto table = laptop.begin<SoloTable>(stage_round("one", stage, seed));
        keep_every_throw(laptop, *table);
        if (seen(*table).standing.won() == won) {
            return stage_round("one", stage, seed);
        }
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

TEST_CASE("a round that is tried again is helped, keeps its player and its stage, and counts for nothing") {
    Laptop laptop;
    const GuestId ada = laptop.guest("Ada");
    const auto lost = laptop.begin<SoloTable>(stage_that_ends(1, false));
    laptop.sit(*lost, ada);
    CHECK_FALSE(seen(*lost).can_retry());
    keep_every_throw(laptop, *lost);
    REQUIRE(seen(*lost).can_retry());

    for (Seed seed = 0; seed < 6; ++seed) {
        laptop.begin(lost->retry_from(1, seed));
        const auto again = laptop.resume<SoloTable>("one");
        CHECK(again->record().actions == Json::array({lost->record().actions[0]}));
        CHECK(seen(*again).helped);
        CHECK(seen(*again).player == ada);
        CHECK_FALSE(again->code());
        keep_every_throw(laptop, *again);
        CHECK(laptop.successor(*again, 1).table.at("stage") == 1);
    }
    CHECK(laptop.totals(ada) == "1/0");

    const auto contest = laptop.begin<SoloTable>(contest_round({"one", tactics_preset, 1}, {{}, {}}));
    keep_every_throw(laptop, *contest);
    CHECK_FALSE(seen(*contest).can_retry());
}

TEST_CASE("the pieces can be placed before the first throw of an ordinary round, which stays classic") {
    Laptop laptop;
    const Place placing{{{"cat", 2}, {"mouse", 14}}};
    CHECK_FALSE(laptop.send(*laptop.begin<SoloTable>(stage_round("one", 1, 1)), placing));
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

TEST_CASE("winning a stage of the tour earns stars and opens the next, and losing it gives another try") {
    const bool won = GENERATE(true, false);
    Laptop laptop;
    const GuestId ada = laptop.guest("Ada");
    const auto table = laptop.begin<SoloTable>(stage_that_ends(1, won));
    laptop.sit(*table, ada);
    CHECK(table->progress().way == TourTable::way);
    keep_every_throw(laptop, *table);
    CHECK(table->progress().awaits_verdict);
    laptop.solve(*table);

    const party::Tally tally = laptop.party->book().tallies(ada)["one"];
    CHECK(tally.rounds == 1);
    CHECK(tally.choices == seen(*table).judgement->decisions);
    CHECK(tally.all_stars() == std::any_cast<Stage>(seen(*table).detail).stars);
    CHECK(is_stage_open(2, tally.stars) == won);
    CHECK_FALSE(is_stage_open(3, tally.stars));
    CHECK(laptop.successor(*table, 5).table.at("stage") == (won ? 2 : 1));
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

TEST_CASE("a contest passes the same dice from guest to guest, and credits each once") {
    Laptop laptop;
    const std::vector guests{laptop.guest("Ada"), GuestId::nobody, laptop.guest("Bo")};
    auto table = laptop.begin<SoloTable>(
        contest_round({"one", tactics_preset, 4}, {{guests[0], "Ada"}, {}, {guests[2], "Bo"}}));
    for (const GuestId guest : guests) {
        CHECK(seen(*table).player == guest);
        CHECK(laptop.unfinished().size() == 1);
        CHECK_FALSE(laptop.send(*table, Request::move_on));
        REQUIRE(laptop.send(*table, Roll{}));
        CHECK_FALSE(laptop.send(*table, Request::hint));
        keep_every_throw(laptop, *table);
        CHECK_FALSE(laptop.send(*table, Request::take_back));
        table = laptop.resume<SoloTable>("one");
        laptop.solve(*table);
        REQUIRE(laptop.send(*table, Request::move_on));
        table = laptop.resume<SoloTable>("one");
    }
    CHECK(table->progress().closed);
    CHECK_FALSE(laptop.send(*table, Request::move_on));
    REQUIRE(std::any_cast<Contest>(seen(*table).detail).ranking().size() == 3);
    CHECK(std::any_cast<Contest>(seen(*table).detail).ranking().back().place == 1);
    for (const GuestId guest : guests) {
        CHECK(laptop.totals(guest) == (seen(*table).standing.won() ? "1/1" : "1/0"));
    }
}

TEST_CASE("a contest skips an absent guest, and its winner scores tonight") {
    Laptop laptop;
    const std::vector<GuestId> guests = laptop.party->welcome("Ada, Bo, Cy");
    Record record =
        contest_round(fair_round(test::dice_game("one"), tactics_preset, 2),
                      {laptop.party->roster().mention(guests[0]), laptop.party->roster().mention(guests[1]),
                       laptop.party->roster().mention(guests[2])});
    auto table = laptop.begin<SoloTable>(record);
    for (int turn = 0; turn < 2; ++turn) {
        while (!table->view({}, {}).standing.over()) {
            REQUIRE(laptop.send(*table, Roll{}));
            CHECK_FALSE(laptop.send(*table, Request::skip));
            // The first plays as well as can be, and the second keeps every throw.
            laptop.solve(*table);
            for (SoloView view = table->view({}, {}); view.standing.tray.waiting;
                 view = table->view({}, {})) {
                laptop.send(*table,
                            turn == 0 ? view.solution->choices(view.round.moment()).front().action : Keep{});
            }
        }
        REQUIRE(laptop.send(*table, Request::move_on));
    }
    REQUIRE(laptop.send(*table, Request::skip));
    table = laptop.resume<SoloTable>("one");
    CHECK(table->progress().closed);
    CHECK(std::any_cast<Contest>(table->view({}, {}).detail).ranking().back().guest == 2);
    const std::vector<party::Score> tonight = laptop.party->book().tonight(laptop.now);
    REQUIRE(tonight.size() == 2);
    CHECK(std::pair(tonight[0].guest, tonight[0].points) == std::pair(guests[0], 1 + ContestTable::points));
    CHECK(laptop.totals(guests[0]) == "1/1");
}

TEST_CASE("keeping all of a contest's dice loses late, and keeps and swaps alone can win it") {
    const DiceGame& game = test::dice_game(GENERATE("one", "xob"));
    const std::function<bool(const SeededRound&)> can_win = [&](const SeededRound& so_far) {
        const Standing standing = so_far.round().standing();
        return standing.won() ||
               std::ranges::any_of(std::array<Action, 3>{Roll{}, Keep{}, Swap{}}, [&](const Action& action) {
                   SeededRound next = so_far;
                   return standing.turns <= most_fair_turns && next.act(action) && can_win(next);
               });
    };
    for (Seed seed = 0; seed < 6; ++seed) {
        const SeededRound deal(game.board, round_of(fair_round(game, tactics_preset, seed)));
        SeededRound kept = deal;
        while (kept.act(Keep{}) || kept.act(Roll{})) {
        }
        CAPTURE(game.name, seed);
        CHECK(kept.round().standing().result == Result::lost);
        CHECK(kept.round().standing().turns >= 5);
        CHECK(can_win(deal));
    }
}

} // namespace
} // namespace parlour::dice
