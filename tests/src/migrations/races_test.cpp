#include "dice/table/solo_table.hpp"
#include "dice/table/stakes.hpp"
#include "migrations/races.hpp"
#include "tests/support/laptop.hpp"

#include <set>

namespace parlour::migrations {
namespace {

using namespace std::chrono_literals;

std::string race_of(const std::string& game, const std::string& rules,
                    const std::vector<std::string>& actions) {
    Json racers = Json::array();
    for (const std::string& own : actions) {
        racers.push_back({{"name", "R"}, {"actions", Json::parse(own)}});
    }
    return test::record_of(game, R"("seed": 4, "rules": )" + rules + R"(, "racers": )" + racers.dump());
}

TEST_CASE("winners are placed by throws and then tokens, and losers by throws survived or by score") {
    const std::string pounce = R"({"do": "roll", "cat": 2, "mouse": 1})";
    Record one = parse_record(race_of("one", R"({"tokens": 3})",
                                      {'[' + pounce + R"(, {"do": "swap"}, {"do": "swap"}, {"do": "keep"}])",
                                       '[' + pounce + R"(, {"do": "keep"}])"}));
    one.setup = {{"mouse", 1}};
    CHECK(summary_of(one)["places"] == Json{2, 1});

    const std::string cheese = R"({"do": "roll", "cat": 2, "mouse": 1})";
    const Json lasting = test::summary_of(
        race_of("one", R"({"tokens": 1, "cheeses": 1})",
                {'[' + cheese + R"(, {"do": "keep"}])",
                 '[' + cheese + R"(, {"do": "swap"}, {"do": "roll", "cat": 1, "mouse": 2}])"}));
    CHECK(lasting["places"] == Json{2, 1});
    CHECK(lasting["racers"][1]["name"] == "R");

    const std::string small = R"({"do": "roll", "face": 5, "square": 1})";
    CHECK(
        test::summary_of(race_of("xob", R"({"tokens": 1, "turn_limit": 1})",
                                 {'[' + small + R"(, {"do": "keep"}])", '[' + small + R"(, {"do": "swap"}])",
                                  '[' + small + R"(, {"do": "keep"}])"}))["places"] == Json{2, 1, 2});
    CHECK(test::summary_of(race_of("xob", "{}", {"[]", '[' + small + ']'}))["places"].is_null());
}

TEST_CASE("a race that breaks its rules is refused at the place") {
    const std::string roll = R"([{"do": "roll", "cat": 1, "mouse": 1}])";
    CHECK(test::fault_of(race_of("one", "{}", {roll, R"([{"do": "roll", "cat": 2, "mouse": 1}])"})) ==
          "racers[1].actions[0]: throw 1 differs from an earlier racer's");
    CHECK(test::fault_of(race_of("one", "{}", {roll, R"([{"do": "keep"}])"}))
              .starts_with("racers[1].actions[0]: no throw is waiting"));
    CHECK(test::fault_of(race_of("one", "{}", {roll})).starts_with("racers: a race has 2 to 24"));
    CHECK(test::fault_of(race_of("one", "{}", std::vector<std::string>(25, "[]"))).ends_with("has 25"));
    Record acting = parse_record(race_of("one", "{}", {roll, roll}));
    CHECK(test::fault_in([&] { find_game("one").odds(acting); }).starts_with("racers:"));
    acting.actions = Json::parse(roll);
    CHECK(test::fault_of(record_text(acting)).starts_with("actions:"));
}

TEST_CASE("each racer's rerolls are their own") {
    const Json racers = test::summary_of(race_of(
        "xob", R"({"tokens": 3})",
        std::vector<std::string>(24, R"([{"do": "roll"}, {"do": "reroll", "die": "face"}])")))["racers"];
    std::set<int> faces;
    std::set<int> squares;
    for (const Json& racer : racers) {
        faces.insert(racer["waiting"]["face"].get<int>());
        squares.insert(racer["waiting"]["square"].get<int>());
    }
    CHECK(faces.size() >= 5);
    CHECK(squares.size() == 1);
}

/// A party night of six, left in the second heat of its first race.
struct RaceNight : test::Laptop {
    Record race = parse_record(test::sample("format-1-race/saves/one.json"));

    RaceNight() {
        now.wall = 1'798'696'000s;
        for (const std::string name : {"evening.json", "guests.json", "saves/one.json"}) {
            disk.files[name] = test::sample("format-1-race/" + name);
        }
    }

    std::map<std::string, int> points() {
        std::map<std::string, int> all;
        for (const party::Score& score : party->book().tonight(now)) {
            all[party->roster().name_of(score.guest)] = score.points;
        }
        return all;
    }

    void check_it_was_split() {
        std::map<std::string, Json> rounds;
        for (const party::Library::Entry& entry : unfinished()) {
            rounds[party->names_in_game(entry).at(0)] = entry.record().actions;
        }
        REQUIRE(rounds.size() == 4);
        CHECK(unfinished().size() == 4);
        for (const Json& racer : race.racers) {
            CHECK(rounds.at(racer["name"]) == racer["actions"]);
        }
        CHECK(points() ==
              std::map<std::string, int>{{"Ada", 5}, {"Bo", 5}, {"Cy", 3}, {"Di", 0}, {"Ed", 1}, {"Flo", 0}});
        CHECK(troubles.empty());
    }
};

TEST_CASE_METHOD(RaceNight,
                 "a stored race becomes a round for each side, and its finished heat is scored once") {
    SECTION("as the game in progress") {}
    SECTION("among the unfinished") {
        disk.rename("saves/one.json", "saves/unfinished/c13feb045cc9200.json");
    }
    SECTION("after a kill before it was removed") {
        relaunch();
        disk.files["saves/one.json"] = test::sample("format-1-race/saves/one.json");
    }
    SECTION("after a launch with a full disk") {
        disk.full = true;
        relaunch();
        disk.full = false;
        troubles.clear();
    }
    relaunch();
    check_it_was_split();
    const auto files = disk.files;
    relaunch();
    CHECK(disk.files == files);
    REQUIRE(disk.list("saves/races").size() == 1);
    CHECK(disk.files.at("saves/races/" + disk.list("saves/races")[0]) ==
          test::sample("format-1-race/saves/one.json"));
}

TEST_CASE_METHOD(RaceNight, "a race that is opened from a file is split in the same way") {
    disk.files.erase("saves/one.json");
    relaunch();
    REQUIRE(unfinished().empty());
    CHECK(import_race(*party, race, games()) == 4);
    check_it_was_split();
    wait(5s);
    import_race(*party, race, games());
    CHECK(points().at("Ada") == 5);
}

TEST_CASE_METHOD(RaceNight, "the rounds of a race are Tactics rounds that earn no more points") {
    relaunch();
    const std::map<std::string, int> before = points();
    int wins = 0;
    for (const party::Library::Entry& entry : unfinished()) {
        host->open(entry.record());
        scheduler->finish();
        const auto table = host->watch<dice::SoloTable>();
        CHECK(table.view().is_tactics());
        // The cat's die can be typed to land on the mouse.
        while (!table.view().standing.over()) {
            const dice::SoloView view = table.view();
            const auto throws = dice::every_throw(view.standing);
            const auto pounce = std::ranges::find(
                throws, dice::Result::won, [&](dice::Dice dice) { return view.round.result_of(dice); });
            table.send(view.standing.tray.waiting
                           ? dice::Action(dice::Keep{})
                           : dice::Roll{pounce == throws.end() ? dice::Dice{} : *pounce});
        }
        wins += table.view().standing.won() ? 1 : 0;
    }
    REQUIRE(wins > 0);
    CHECK(points() == before);
    CHECK(totals(guest("Flo")).starts_with("2/"));
}

TEST_CASE_METHOD(RaceNight,
                 "in a party night a race that was begun has been played, and the others are replaced") {
    relaunch();
    const party::Evening& evening = party->evening();
    CHECK(evening.programme().at(0).is_done());
    CHECK(evening.current() == 1U);
    CHECK(evening.programme().at(2).game == "xob-raid");
    host->open_party_night();
    host->skip_game();
    scheduler->let_pass(2s);
    REQUIRE(host->go_on());
    CHECK(host->activity()->game() == "xob-raid");
    CHECK(host->activity()->seating().seats().size() == 6);
}

TEST_CASE("a robot's round is not kept, and odd notes never stop a race from being split") {
    const Record frozen = parse_record(test::sample("format-1-party/race.json"));
    test::Laptop laptop;
    CHECK(import_race(*laptop.party, frozen, games()) == 1);
    CHECK(laptop.totals(laptop.guest("Ada")) == "1/0");
    for (const auto& member : frozen.table["race"].items()) {
        for (const Json& odd : test::odd_values()) {
            Record damaged = frozen;
            damaged.table["race"][member.key()] = odd;
            CHECK(import_race(*laptop.party, damaged, games()) >= 1);
        }
    }
}

} // namespace
} // namespace parlour::migrations
