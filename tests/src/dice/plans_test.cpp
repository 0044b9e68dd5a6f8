#include "dice/expedition/map.hpp"
#include "dice/table/reasons.hpp"
#include "dice/table/solo_table.hpp"
#include "dice/table/stakes.hpp"
#include "games/one/game.hpp"
#include "games/xob/game.hpp"
#include "tests/support/laptop.hpp"

#include <set>

namespace parlour::dice {
namespace {

Round round_from(const std::string& game, const std::string& fields) {
    const Record record = parse_record(test::record_of(game, fields));
    return SeededRound(game == "one" ? one::dice_game().board : xob::dice_game().board, record).round();
}

/// Plays every room and opponent of an expedition at random, with each charm in turn and three others, and
/// visits each waiting throw.
void visit_waiting_throws(const ExpeditionMap& map,
                          const std::function<void(const SeededRound&, const Solution&)>& visit) {
    const std::vector<CharmName> charms = map.charms();
    std::set<std::string_view> met;
    for (std::size_t index = 0; index < charms.size(); ++index) {
        Random random(index, Stream::lots, 0);
        std::vector<std::string> worn{std::string(charms[index].name)};
        while (worn.size() < 4) {
            worn.emplace_back(
                charms[static_cast<std::size_t>(random.below(static_cast<int>(charms.size())))].name);
        }
        Room place{.number = 1 + static_cast<int>(index % expedition_rooms), .seed = index};
        while (place.has_opponent() && met.size() < 4 && !met.insert(map.opponent(place)).second) {
            ++place.seed;
        }
        Record room = map.round(place, worn);
        if (map.is_placed(worn.front())) {
            room = map.placed(room, worn.front(), map.likely_site(room));
        }
        room.seed = index;
        SeededRound played = map.open(room);
        const Solution solution = played.round().board().solve({});
        for (int throws = 0; throws < 6 && played.act(Roll{}); ++throws) {
            CAPTURE(charms[index].name, played.text().with_table({}));
            while (played.round().standing().tray.waiting) {
                visit(played, solution);
                played.act(random.below(4) == 0 ? Action(Reroll{1}) : Keep{});
            }
        }
    }
    CHECK(met.size() == 4);
}

TEST_CASE("every preview is what the rules then do, with every charm", "[long]") {
    int compared = 0;
    visit_waiting_throws(
        GENERATE(true, false) ? one::house() : xob::mine(), [&](const SeededRound& played, const Solution&) {
            const Round& round = played.round();
            std::set<Dice> reached;
            for (const Plan& plan : sure_plans(round)) {
                SeededRound real = played;
                const std::vector<Action> actions = actions_of(round, plan).value();
                for (const Action& action : actions) {
                    REQUIRE(real.act(action));
                }
                const Round foreseen = after(round, plan);
                REQUIRE(foreseen.summary() == real.round().summary());
                REQUIRE(foreseen.progress() == real.round().progress());
                REQUIRE(round.result_of(dice_of(round, plan)) == real.round().standing().result);
                REQUIRE(reached.insert(real.round().standing().tray.dice).second);
                ++compared;
            }
        });
    CHECK(compared > 100);
}

TEST_CASE("a hint is never marked down by the solver, and its reason is true", "[long]") {
    std::set<Reason::Kind> kinds;
    visit_waiting_throws(GENERATE(true, false) ? one::house() : xob::mine(), [&](const SeededRound& played,
                                                                                 const Solution& solution) {
        const Round& round = played.round();
        const auto [better, worse, reason] = advise(round, solution);
        REQUIRE(value_of(round, solution, better) == Approx(solution.value(round.moment())).margin(1e-8));
        REQUIRE(better != worse);
        const auto wins = [&](const Plan& plan) {
            return !plan.reroll && after(round, plan).standing().won();
        };
        REQUIRE(wins(better) == std::ranges::any_of(sure_plans(round), wins));
        kinds.insert(reason.kind);
        switch (reason.kind) {
        case Reason::wins: REQUIRE(after(round, better).standing().won()); break;
        case Reason::escapes: REQUIRE(after(round, worse).standing().result == Result::lost); break;
        case Reason::saves_tokens:
            REQUIRE(after(round, better).moment().tray.tokens > after(round, worse).moment().tray.tokens);
            break;
        case Reason::gains:
        case Reason::sets_up_wins: REQUIRE(reason.own > reason.other); break;
        case Reason::avoids_setbacks: REQUIRE(reason.own < reason.other); break;
        case Reason::reroll_wins:
        case Reason::reroll_improves:
        case Reason::beats_reroll: REQUIRE(reason.own > 0); break;
        default: break;
        }
    });
    CHECK(kinds.size() >= 4);
}

TEST_CASE("one token's win is found, and a throw that a chain escapes from is not lost") {
    const std::string rules =
        R"("setup": {"cat": 4, "mouse": 8}, "rules": {"cheeses": 1, "tricks": ["nudge"], "tokens": )";
    const Round near_miss =
        round_from("one", rules + R"(2}, "actions": [{"do": "roll", "cat": 4, "mouse": 1}])");
    CHECK(win_for_a_token(near_miss) == Plan{{nudge(0, 1)}});

    // Two and five lead to cheese.
    const Round hungry =
        round_from("one", rules + R"(1}, "actions": [{"do": "roll", "cat": 2, "mouse": 2}])");
    CHECK(kept(hungry).standing().result == Result::lost);
    CHECK(verdict_on(hungry) == Result::playing);
    CHECK(verdict_on(after(hungry, {.reroll = 1}, 5)) == Result::lost);
    CHECK(stakes_of(round_from("one", rules + "1}")).losses == 0);
    CHECK(stakes_of(round_from("one", rules + "0}")).losses == 12);
}

TEST_CASE("Bait takes the eaters that show 20 on the Glutton's board") {
    Room room{.number = 4};
    while (xob::mine().opponent(room) != "glutton") {
        ++room.seed;
    }
    const auto twenties = [&](const std::vector<std::string>& charms) {
        const auto round = xob::mine().open(xob::mine().round(room, charms)).round().as<xob::Game>();
        return std::ranges::count_if(every_throw(round.standing()), [&](Dice dice) {
            return xob::payout(round.setup(), 0, dice, true) == -20;
        });
    };
    CHECK(twenties({}) > 0);
    CHECK(twenties({"bait"}) == 0);
}

TEST_CASE("a table takes a whole plan, or none of it") {
    test::Laptop laptop;
    const auto table = laptop.begin<SoloTable>(parse_record(test::record_of(
        "one",
        R"("rules": {"tokens": 2, "tricks": ["nudge"]}, "actions": [{"do": "roll", "cat": 2, "mouse": 4}])")));
    CHECK_FALSE(laptop.send(*table, Plan{{nudge(0, -1), nudge(0, -1)}}));
    CHECK_FALSE(laptop.send(*table, Plan{{Roll{{6, 6}}}}));
    CHECK_FALSE(laptop.send(*table, Plan{{Swap{}, Swap{}}, 0}));
    CHECK(table->record().actions.size() == 1);
    REQUIRE(laptop.send(*table, Plan{{Swap{}}}));
    CHECK(table->record().actions.back()["do"] == "keep");
    CHECK_FALSE(laptop.send(*table, Plan()));
}

TEST_CASE("a review opens on the costliest plan, or else on the best") {
    const std::string start =
        R"("setup": {"cat": 4, "mouse": 8}, "rules": {"cheeses": 1, "tricks": ["nudge"], "tokens": 2},
        "actions": [{"do": "roll", "cat": 4, "mouse": 1}, )";
    const Round missed =
        round_from("one", start + R"({"do": "nudge", "die": "mouse", "by": 1}, {"do": "keep"}])");
    const Solution solution = missed.board().solve({});
    const TurningPoint mistake = turning_point(missed, solution).value();
    CHECK((mistake.step == 1 && mistake.mistaken));
    CHECK(mistake.advice.worse == Plan{{nudge(1, 1)}});
    CHECK(mistake.advice.reason.kind == Reason::wins);

    const Round caught =
        round_from("one", start + R"({"do": "nudge", "die": "cat", "by": 1}, {"do": "keep"}])");
    const TurningPoint best = turning_point(caught, solution).value();
    CHECK_FALSE(best.mistaken);
    CHECK(best.advice.better == Plan{{nudge(0, 1)}});
    CHECK_FALSE(turning_point(caught.rewound(0), solution));
}

} // namespace
} // namespace parlour::dice
