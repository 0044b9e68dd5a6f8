#include "dice/daily/daily.hpp"
#include "dice/expedition/expedition_table.hpp"
#include "games/quadropus/table.hpp"
#include "games/soqquadro/table.hpp"
#include "host/evening_pages.hpp"
#include "tests/support/laptop.hpp"

namespace parlour::host {
namespace {

using namespace std::chrono_literals;
using party::GuestId;

struct Room : test::Laptop {
    Watch<dice::SoloTable> solo() { return host->watch<dice::SoloTable>(); }
    const party::Table& table() { return *host->watch<party::Table>(); }

    void keep_every_throw() {
        while (solo().send(dice::Keep{}) || solo().send(dice::Roll{})) {
        }
    }

    /// A party night of one game, which is begun.
    void start_night_of(const std::string& game) {
        party::Evening plan = party::Evening::plan({}, party->welcome("Ada, Bo, Cy, Di"), {}, 3);
        plan.add({game, find_game(game).party_format});
        host->start_evening(plan, false);
        scheduler->let_pass(2s);
        REQUIRE(host->go_on());
        REQUIRE(host->is_party_night());
    }

    void finish_soqquadro() {
        const auto game = host->watch<soqquadro::Table>();
        game.send(party::Pause{false});
        REQUIRE(game.send(soqquadro::command::Press{0, soqquadro::Key::green}));
        REQUIRE(game.send(soqquadro::command::Press{0, soqquadro::Key::found}));
        REQUIRE(game.send(soqquadro::command::EndSearch{}));
        while (!game->progress().closed) {
            REQUIRE(game.send(soqquadro::command::Next{}));
        }
    }
};

TEST_CASE_METHOD(Room, "a view and a watch outlive their round, and the watch then changes nothing") {
    const GuestId bo = party->welcome("Ada, Bo").at(1);
    host->open({.game = "one", .rules = {{"tokens", 3}}});
    const auto first = solo();
    keep_every_throw();
    const dice::SoloView seen = first.view();

    host->pass_laptop(bo);
    scheduler->finish();
    CHECK(seen.round.history().moments.size() == seen.standing.actions + 1);
    CHECK(first.view().judgement);
    CHECK_FALSE(first.send(dice::Request::take_back));
    CHECK(solo().view().player == bo);
    CHECK(solo().view().standing.actions == 0);
}

TEST_CASE_METHOD(Room, "Play gives an ordinary round after a daily round that was opened and never begun") {
    host->open(dice::daily_record("one", std::chrono::year(2026) / 12 / 25));
    host->leave();
    CHECK_FALSE(host->continues("one"));
    host->play("one");
    CHECK(solo().view().category == "classic");
}

TEST_CASE_METHOD(Room, "Play takes up the round in progress, after a kill too") {
    host->play("xob");
    REQUIRE(solo().send(dice::Roll{}));
    const Record left = table().record();
    relaunch();
    CHECK(host->continues("xob"));
    host->play("xob");
    CHECK(table().record() == left);
}

TEST_CASE_METHOD(Room, "Play leaves an unfinished expedition waiting, and counts nothing of it") {
    host->open(dice::new_expedition("one", {1, 3}));
    while (solo().send(dice::Choose{0})) {
    }
    REQUIRE(solo().send(dice::Roll{}));
    const Record left = table().record();
    host->leave();
    host->play("one");
    CHECK(solo().view().category == "classic");
    REQUIRE(solo().send(dice::Roll{}));
    relaunch();
    CHECK(dice::expedition_to_continue(*party, "one", GuestId::nobody) == left);
    CHECK(totals(GuestId::nobody) == "0/0");
}

TEST_CASE_METHOD(Room, "a new game in a party night takes the place of the programme's") {
    start_night_of("soqquadro");
    const std::string replaced = table().label.id;
    host->start_anew("soqquadro");
    CHECK(host->is_party_night());
    REQUIRE(host->go_on());
    REQUIRE(table().label.id != replaced);
    finish_soqquadro();
    REQUIRE(host->go_on());
    CHECK(host->has<Programme>());
    CHECK_FALSE(party->evening().current());
    CHECK(totals(guest("Ada")).starts_with("1/"));
}

TEST_CASE_METHOD(Room,
                 "a file that is opened in a party night is no part of it, and the programme's game waits") {
    start_night_of("quadropus");
    const std::string waiting = table().label.id;
    host->open(party->adopt({.game = "quadropus", .seed = 9}));
    CHECK_FALSE(host->is_party_night());
    host->leave();
    CHECK(host->activity() == nullptr);
    host->open_party_night();
    scheduler->let_pass(2s);
    REQUIRE(host->go_on());
    CHECK(table().label.id == waiting);
}

TEST_CASE_METHOD(Room,
                 "an ending gives way to steady presses after three seconds, and to one after a pause") {
    const auto [gap, earliest, latest] = GENERATE(
        Catch::Generators::table<int, int, int>({{333, 3000, 3333}, {100, 3000, 3100}, {600, 1100, 1200}}));
    host->play("xob");
    keep_every_throw();
    host->hold_presses();
    int waited = 0;
    for (; !host->go_on(); waited += gap) {
        REQUIRE(waited < latest);
        scheduler->let_pass(std::chrono::milliseconds(gap));
    }
    CHECK(waited >= earliest);
    CHECK(solo().view().standing.actions == 0);
}

TEST_CASE_METHOD(Room, "a record that does not replay leaves the game in play as it was") {
    host->play("one");
    const auto before = solo();
    CHECK_THROWS_AS(host->open({.game = "one", .actions = Json::parse(R"([{"do": "keep"}])")}), Fault);
    CHECK(before.send(dice::Roll{}));
}

TEST_CASE_METHOD(Room, "the odds of a board are worked out once for a run of rounds on it") {
    host->open({.game = "xob", .rules = {{"tokens", 3}}});
    scheduler->finish();
    keep_every_throw();
    REQUIRE(host->go_on());
    CHECK_FALSE(scheduler->is_working());
    CHECK(solo().view().solution != nullptr);
}

} // namespace
} // namespace parlour::host
