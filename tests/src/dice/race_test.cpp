#include "dice/contest/contest.hpp"
#include "games/one/game.hpp"
#include "games/xob/game.hpp"
#include "tests/support/laptop.hpp"

#include <set>

namespace parlour::dice {
namespace {

using namespace std::chrono_literals;
using party::GuestId;
using test::Laptop;
using RacePhase = RaceView::Phase;
std::string race_of(const std::string& game, const std::string& rules,
                    const std::vector<std::string>& actions) {
    Json racers = Json::array();
    for (const std::string& own : actions) {
        racers.push_back({{"name", "R"}, {"actions", Json::parse(own)}});
    }
    return test::record_of(game, R"("seed": 4, "rules": )" + rules + R"(, "racers": )" + racers.dump());
}

/// Ada and Bo on phones, and Cy at the keyboard.
struct Race {
    Laptop laptop;
    GuestId ada = laptop.guest("Ada");
    GuestId bo = laptop.guest("Bo");
    GuestId cy = laptop.guest("Cy");
    std::unique_ptr<RaceTable> table = laptop.begin<RaceTable>(
        race_record(test::dice_game("xob"), {{{ada}, {bo}, {cy}}, {ada, bo}}, laptop.party->roster(), 3));

    Race() { send(party::Attend{{ada, bo}}); }
    bool send(const RaceCommand& command, GuestId from = GuestId::nobody) {
        laptop.solve(*table);
        return laptop.send(*table, command, from);
    }
    RaceView view(GuestId guest = GuestId::nobody) const { return table->view(guest, laptop.now); }
    void wait(std::chrono::seconds time) {
        for (; time > 0s; --time) {
            laptop.wait(1s);
            send(party::Tick{});
        }
    }
    void press_until(RacePhase phase) {
        for (int presses = 0; view().phase != phase; ++presses) {
            REQUIRE(presses < 500);
            send(NextStep{});
        }
    }
};

TEST_CASE("winners are placed by throws and then tokens, and losers by throws survived or by score") {
    const std::string pounce = R"({"do": "roll", "cat": 2, "mouse": 1})";
    Record one = parse_record(race_of("one", R"({"tokens": 3})",
                                      {'[' + pounce + R"(, {"do": "swap"}, {"do": "swap"}, {"do": "keep"}])",
                                       '[' + pounce + R"(, {"do": "keep"}])"}));
    one.setup = {{"mouse", 1}};
    CHECK(find_game("one").replay(one)["places"] == Json{2, 1});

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

TEST_CASE("on every racing board, keeping all of a deal loses late, and keeps and swaps alone can win it") {
    const std::string game = GENERATE("one", "xob");
    const DiceGame& kind = test::dice_game(game);
    const std::function<bool(const SeededRound&)> can_win = [&](const SeededRound& so_far) {
        const Standing standing = so_far.round().standing();
        return standing.won() ||
               std::ranges::any_of(std::array<Action, 3>{Roll{}, Keep{}, Swap{}}, [&](const Action& action) {
                   SeededRound next = so_far;
                   return standing.turns <= most_fair_turns && next.act(action) && can_win(next);
               });
    };
    for (const int preset : race_presets(game)) {
        for (Seed seed = 0; seed < 3; ++seed) {
            const SeededRound deal(kind.board, round_of(fair_round(kind, preset, seed)));
            SeededRound kept = deal;
            while (kept.act(Keep{}) || kept.act(Roll{})) {
            }
            CAPTURE(game, preset, seed);
            CHECK(kept.round().board().tokens > 0);
            CHECK(kept.round().standing().result == Result::lost);
            CHECK(kept.round().standing().turns >= 5);
            CHECK(can_win(deal));
        }
    }
}

TEST_CASE("phones decide in secret, the keyboard after them, and all is shown together") {
    Race race;
    const auto known = [&](GuestId viewer, std::size_t seat) {
        return race.view(viewer).racers.at(seat).round->actions().size();
    };
    CHECK_FALSE(race.send(NextStep{}, race.ada));
    REQUIRE(race.send(NextStep{}));
    CHECK_FALSE(race.send(Keep{}));
    CHECK_FALSE(race.send(Reroll{0, 6}, race.ada));
    CHECK_FALSE(race.send(Roll{}, race.ada));
    REQUIRE(race.send(Reroll{0}, race.ada));
    REQUIRE(race.send(Keep{}, race.ada));
    CHECK_FALSE(race.send(Keep{}, race.ada));

    // A kill gives nothing away either.
    race.table = race.laptop.resume<RaceTable>("xob");
    CHECK(race.view().paused);
    race.send(party::Attend{{race.ada, race.bo}});
    race.send(NextStep{});
    CHECK(race.view().phase == RacePhase::secret);
    CHECK(known(race.ada, 0) == 3);
    CHECK(known(race.bo, 0) == 0);
    CHECK(known(GuestId::nobody, 0) == 0);

    REQUIRE(race.send(Keep{}, race.bo));
    CHECK(race.view().at_keyboard == 2);
    CHECK(known(GuestId::nobody, 0) == 0);
    CHECK_FALSE(race.view().racers[0].choices.has_value());
    REQUIRE(race.send(Keep{}));
    CHECK(race.view().phase == RacePhase::ready);
    CHECK(known(race.bo, 0) == 3);
    CHECK(race.view().racers[0].choices.value_or(std::vector<Action>()).size() == 2);
}

TEST_CASE("nobody absent blocks a throw") {
    Race race;
    race.wait(60s);
    REQUIRE(race.view().throws == 0);
    race.send(NextStep{});
    SECTION("the countdown keeps their dice, and the next throw follows by itself") {
        race.wait(19s);
        CHECK(race.view().phase == RacePhase::secret);
        race.wait(1s);
        CHECK(race.view().at_keyboard == 2);
        race.wait(20s);
        CHECK(race.table->record().racers[1]["actions"].back()["do"] == "keep");
        race.wait(5s);
        CHECK(race.view().throws == 2);
    }
    SECTION("with no countdown, a phone that has gone is not awaited") {
        race.send(SetCountdown{0});
        race.send(Keep{}, race.ada);
        race.wait(200s);
        CHECK(race.view().phase == RacePhase::secret);
        race.send(party::Attend{{race.ada}});
        CHECK(race.view().at_keyboard == 2);
    }
    SECTION("a pause or a sleep stops the countdown") {
        race.send(party::Pause{});
        race.wait(60s);
        race.send(NextStep{});
        race.laptop.wait(1h);
        race.send(party::Tick{});
        CHECK(race.view().paused);
        CHECK(race.view().racers[0].deciding);
    }
}

TEST_CASE(
    "a guest who joins before the first throw races at once, and a fifth at the keyboard joins a team") {
    Race race;
    for (const GuestId guest : race.laptop.party->welcome("Dee, Eve, Flo, Gus")) {
        race.table->join(guest, race.laptop.now);
    }
    CHECK(test::summary_of(race.table->text())["racers"].size() == 6);
    CHECK(race.table->seating().label(2) == "Cy & Gus");
}

TEST_CASE("a race is three heats on different boards, and a latecomer joins the next") {
    Race race;
    const GuestId dee = race.laptop.guest("Dee");
    std::set<Json> boards;
    for (int heat = 1; heat <= 3; ++heat) {
        boards.insert(race.table->record().setup);
        race.send(NextStep{});
        race.table->join(dee, race.laptop.now);
        CHECK(!race.view().racers.at(3).round == (heat == 1));
        race.press_until(heat < 3 ? RacePhase::heat_over : RacePhase::over);
        CHECK(test::summary_of(race.table->text())["places"].size() == (heat == 1 ? 3 : 4));
        race.table = race.laptop.resume<RaceTable>("xob");
        race.send(NextStep{});
    }
    CHECK(boards.size() == 3);
    // All kept every throw, so they share every heat.
    CHECK(race.view().racers[0].points == 3 + 4 + 4);
    CHECK(race.view().racers[3].points == 4 + 4);
    CHECK(race.laptop.totals(race.ada) == "1/1");
    const std::vector<party::Score> tonight = race.laptop.party->book().tonight(race.laptop.now);
    CHECK(tonight.front().points == RaceTable::points);
    CHECK(std::pair(tonight.back().guest, tonight.back().points) == std::pair(dee, 0));
}

TEST_CASE("a stronger robot scores more, and beating robots alone scores once a night", "[long]") {
    const std::string game = GENERATE("one", "xob");
    Laptop laptop;
    const GuestId ada = laptop.guest("Ada");
    std::array<int, 4> points{};
    for (Seed seed = 0; seed < 12; ++seed) {
        const auto table = laptop.begin<RaceTable>(
            race_record(test::dice_game(game), {{{ada}}, {}, {Robot::easy, Robot::fair, Robot::perfect}},
                        laptop.party->roster(), seed));
        while (table->view({}, {}).phase != RacePhase::over) {
            laptop.solve(*table);
            table->take({}, NextStep{}, laptop.now);
        }
        laptop.party->save(*table);
        for (std::size_t seat = 0; seat < points.size(); ++seat) {
            points.at(seat) += table->view({}, {}).racers[seat].points;
        }
    }
    CAPTURE(game, points);
    CHECK(std::ranges::is_sorted(points, std::less_equal()));
    CHECK(laptop.party->book().tonight(laptop.now).front().points <= 1);
}

TEST_CASE("odd values in a race's notes never stop it from opening and finishing") {
    Race race;
    race.press_until(RacePhase::heat_over);
    const Record saved = race.table->record();
    for (const auto& member : saved.table["race"].items()) {
        for (const Json& odd : test::odd_values()) {
            Record damaged = saved;
            damaged.table["race"][member.key()] = odd;
            race.table = race.laptop.begin<RaceTable>(damaged);
            CHECK(race.view().racers.size() >= 3);
        }
        race.press_until(RacePhase::over);
    }
}

TEST_CASE("a race on a board of its own is one heat at the keyboard, whatever its notes say") {
    Race race;
    Record own = race.table->record();
    own.rules["turn_limit"] = 2;
    race.table = race.laptop.begin<RaceTable>(own);
    CHECK(race.view().heats == 1);
    CHECK(std::ranges::all_of(race.view().racers, &RaceView::Racer::keyboard));
    race.press_until(RacePhase::over);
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

} // namespace
} // namespace parlour::dice
