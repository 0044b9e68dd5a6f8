#include "dice/table/solo_table.hpp"
#include "tests/support/laptop.hpp"

namespace parlour::party {
namespace {

using namespace std::chrono_literals;
using test::Laptop;

constexpr dice::Roll pounce{{2, 1}};

/// `pounce` wins it at once.
Record short_round(int tokens = 0) {
    return {.game = "one", .setup = {{"mouse", 1}}, .rules = {{"tokens", tokens}}};
}

SoloView seen(const SoloTable& table) {
    return table.view(GuestId::nobody, {});
}

void keep_every_throw(Laptop& laptop, SoloTable& table) {
    while (!seen(table).standing.over()) {
        REQUIRE(laptop.send(table,
                            seen(table).standing.tray.waiting ? dice::Action(dice::Keep{}) : dice::Roll{}));
    }
}

/// The first seed with which keeping every throw gives that result.
Record stage_that_ends(int stage, bool won) {
    for (Seed seed = 0;; ++seed) {
        Laptop laptop;
        const auto table = laptop.begin<SoloTable>(stage_round("one", stage, seed));
        keep_every_throw(laptop, *table);
        if (seen(*table).won() == won) {
            return stage_round("one", stage, seed);
        }
    }
}

TEST_CASE("a solo round counts once for whoever plays it, and shows its seed only at the end") {
    Laptop laptop;
    const GuestId ada = laptop.guest("Ada");
    auto table = laptop.begin<SoloTable>(short_round());
    table->seating.sit(ada, 0);
    CHECK_FALSE(seen(*table).seed);
    CHECK_FALSE(laptop.send(*table, pounce, laptop.guest("Bo")));
    CHECK_FALSE(laptop.send(*table, dice::Keep{}));
    REQUIRE(laptop.send(*table, pounce, ada));
    REQUIRE(seen(*table).won());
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
    table->seating.sit(ada, 0);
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
    CHECK_FALSE(laptop.send(*table, dice::command::TakeHint{}));
    REQUIRE(laptop.send(*table, pounce));
    SECTION("a hint") {
        REQUIRE(laptop.send(*table, dice::command::TakeHint{}));
    }
    SECTION("a take-back") {
        REQUIRE(laptop.send(*table, dice::Swap{}));
        REQUIRE(laptop.send(*table, dice::command::TakeBack{}));
    }
    REQUIRE(laptop.send(*table, dice::Keep{}));
    CHECK(seen(*laptop.resume<SoloTable>("one")).mode.helped);
    CHECK(laptop.totals(GuestId::nobody) == "1/1");
    CHECK(laptop.party->book().tallies(GuestId::nobody)["one"].best.empty());
}

TEST_CASE("typed dice can be taken back, across a kill, and the seed's never can") {
    Laptop laptop;
    auto table = laptop.begin<SoloTable>(fresh_round("xob", 1, nullptr));
    REQUIRE(laptop.send(*table, dice::Roll{}));
    CHECK_FALSE(laptop.send(*table, dice::command::TakeBack{}));
    REQUIRE(laptop.send(*table, dice::Roll{{1, 5}}));
    table = laptop.resume<SoloTable>("xob");
    CHECK(laptop.send(*table, dice::command::TakeBack{}));
    CHECK_FALSE(laptop.send(*table, dice::command::TakeBack{}));
    CHECK(seen(*table).standing.actions == 1);
    CHECK_FALSE(seen(*table).mode.helped);
}

TEST_CASE("a round that is tried again is helped, keeps its player and its stage, and counts for nothing") {
    Laptop laptop;
    const GuestId ada = laptop.guest("Ada");
    const auto lost = laptop.begin<SoloTable>(stage_that_ends(1, false));
    lost->seating.sit(ada, 0);
    CHECK_FALSE(seen(*lost).can_retry);
    keep_every_throw(laptop, *lost);
    REQUIRE(seen(*lost).can_retry);

    for (Seed seed = 0; seed < 6; ++seed) {
        laptop.begin(lost->retry_from(1, seed));
        const auto again = laptop.resume<SoloTable>("one");
        CHECK(again->record().actions == Json::array({lost->record().actions[0]}));
        CHECK(seen(*again).mode.helped);
        CHECK(seen(*again).player == ada);
        CHECK_FALSE(again->code());
        keep_every_throw(laptop, *again);
        CHECK(PlayMode::read(again->next_round(1).notes()).stage == 1);
    }
    CHECK(laptop.totals(ada) == "1/0");

    const auto contest = laptop.begin<SoloTable>(contest_round({"one", dice::tactics_preset, 1}, {{}, {}}));
    keep_every_throw(laptop, *contest);
    CHECK_FALSE(seen(*contest).can_retry);
}

TEST_CASE("the pieces can be placed before the first throw of an ordinary round, which stays classic") {
    Laptop laptop;
    const dice::command::Place placing{{{"cat", 2}, {"mouse", 14}}};
    CHECK_FALSE(laptop.send(*laptop.begin<SoloTable>(stage_round("one", 1, 1)), placing));
    const auto table = laptop.begin<SoloTable>(fresh_round("one", 1, nullptr));
    CHECK(table->code());
    CHECK_FALSE(laptop.send(*table, dice::command::Place{{{"cat", 999}}}));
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
    table->seating.sit(ada, 0);
    CHECK(table->progress().purpose == Purpose::tour);
    const dice::Solution solution = seen(*table).round->solver()({});
    CHECK_FALSE(laptop.send(*table, dice::command::Judge{&solution}));
    keep_every_throw(laptop, *table);
    REQUIRE(laptop.send(*table, dice::command::Judge{&solution}));

    const Tally tally = laptop.party->book().tallies(ada)["one"];
    CHECK(tally.rounds == 1);
    CHECK(tally.choices == seen(*table).mode.judgement->decisions);
    CHECK(tally.all_stars() == seen(*table).stars());
    CHECK(is_stage_open(2, tally.stars) == won);
    CHECK_FALSE(is_stage_open(3, tally.stars));
    CHECK(PlayMode::read(table->next_round(5).notes()).stage == (won ? 2 : 1));
}

TEST_CASE("the daily round is the same for all, and only a guest's first try of the day is unhelped") {
    Roster roster;
    const GuestId ada = roster.add("Ada");
    const GuestId bo = roster.add("Bo");
    const GuestId cy = roster.add("Cy");
    DailyTries tries{"2026-12-25", {{.name = "CY"}}};
    const auto attempt = [&](GuestId guest, int day) {
        return daily_try("one", 2026y / 12 / day, guest, roster, tries);
    };
    const Record first = attempt(ada, 25);
    CHECK_FALSE(PlayMode::read(first.notes()).helped);
    CHECK(attempt(bo, 25) == first);
    roster.rename(ada, "Adele");
    CHECK(PlayMode::read(attempt(ada, 25).notes()).helped);
    CHECK(PlayMode::read(attempt(cy, 25).notes()).helped);

    const Record tomorrow = attempt(ada, 26);
    CHECK_FALSE(PlayMode::read(tomorrow.notes()).helped);
    CHECK(tomorrow.seed != first.seed);
}

TEST_CASE("a contest passes the same dice from guest to guest, and credits each once") {
    Laptop laptop;
    const std::vector guests{laptop.guest("Ada"), GuestId::nobody, laptop.guest("Bo")};
    auto table = laptop.begin<SoloTable>(
        contest_round({"one", dice::tactics_preset, 4}, {{guests[0], "Ada"}, {}, {guests[2], "Bo"}}));
    for (const GuestId guest : guests) {
        CHECK(seen(*table).player == guest);
        CHECK(laptop.unfinished().size() == 1);
        CHECK_FALSE(laptop.send(*table, dice::command::PassOn{}));
        REQUIRE(laptop.send(*table, dice::Roll{}));
        CHECK_FALSE(laptop.send(*table, dice::command::TakeHint{}));
        keep_every_throw(laptop, *table);
        CHECK_FALSE(laptop.send(*table, dice::command::TakeBack{}));
        table = laptop.resume<SoloTable>("one");
        REQUIRE(laptop.send(*table, dice::command::PassOn{}));
        table = laptop.resume<SoloTable>("one");
    }
    CHECK(table->progress().closed);
    CHECK_FALSE(laptop.send(*table, dice::command::PassOn{}));
    REQUIRE(table->finished_contest().ranking().size() == 3);
    CHECK(table->finished_contest().ranking().back().place == 1);
    for (const GuestId guest : guests) {
        CHECK(laptop.totals(guest) == (seen(*table).won() ? "1/1" : "1/0"));
    }
}

} // namespace
} // namespace parlour::party
