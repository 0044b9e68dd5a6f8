#include "dice/daily/daily.hpp"
#include "dice/invitation.hpp"
#include "dice/table/debrief.hpp"
#include "dice/table/stakes.hpp"
#include "games/one/game.hpp"
#include "games/xob/game.hpp"
#include "tests/support/laptop.hpp"

namespace parlour::dice {
namespace {

using namespace std::chrono_literals;
using party::GuestId;
using test::Laptop;

/// Wins Classic Xob in so many turns, four at least: an eater finds the purse empty until the last four.
std::unique_ptr<SoloTable> win_xob(Laptop& laptop, GuestId guest, int turns) {
    auto table = laptop.begin<SoloTable>(fresh_round(test::dice_game("xob"), 1, nullptr));
    laptop.sit(*table, guest);
    for (int left = turns; left > 0; --left) {
        REQUIRE(laptop.send(*table, Roll{{1, left > 4 ? 2 : 5}}));
    }
    return table;
}

std::pair<Debrief::Goal, int> goal_after(Laptop& laptop, const SoloTable& table) {
    const Debrief told = debrief(*laptop.party, table.view({}, {}));
    return {told.goal, told.goal_figure};
}

TEST_CASE("the next goal is par, then tonight's best, then a streak") {
    using Goal = Debrief::Goal;
    Laptop laptop;
    const GuestId ada = laptop.guest("Ada");
    const GuestId bo = laptop.guest("Bo");
    CHECK(goal_after(laptop, *win_xob(laptop, bo, 6)) == std::pair(Goal::own_best, 5));
    const auto slow = win_xob(laptop, ada, 15);
    CHECK(goal_after(laptop, *slow) == std::pair(Goal::par, 12));
    CHECK_FALSE(debrief(*laptop.party, slow->view({}, {})).new_best);
    CHECK(goal_after(laptop, *win_xob(laptop, ada, 9)) == std::pair(Goal::tonights_best, 5));
    win_xob(laptop, ada, 5);

    const auto resumed = laptop.resume<SoloTable>("xob");
    const Debrief told = debrief(*laptop.party, resumed->view({}, {}));
    CHECK(told.new_best);
    CHECK(told.best == 5);
    CHECK(std::pair(told.goal, told.goal_figure) == std::pair(Goal::streak, 4));
}

TEST_CASE("the end of a round invites to the first way in that is new to its player") {
    Laptop laptop;
    const Date today = 2026y / 12 / 25;
    const auto invitation = [&](const Record& record, Date date) {
        const auto table = laptop.begin<SoloTable>(record);
        while (laptop.send(*table, Keep{}) || laptop.send(*table, Roll{})) {
        }
        return invitation_after(*laptop.party, table->view({}, {}), date);
    };
    const Record classic = round_of({"one", classic_preset, 1});
    CHECK(invitation(classic, today) == Invitation::tokens);
    CHECK(invitation(round_of({"one", tactics_preset, 1}), today) == Invitation::expedition);
    laptop.party->change_guests([&](party::GuestBook& book) {
        book.credit("one", {.round = "1", .category = "expedition-1", .players = {{.merit = 100}}},
                    laptop.now);
    });
    CHECK(invitation(classic, today) == Invitation::daily);
    CHECK(invitation(daily_record("one", today), today) == Invitation::together);
    CHECK(invitation(classic, 2026y / 12 / 26) == Invitation::daily);
    CHECK(invitation({.game = "one", .table = {{"try_out", true}}}, today) == Invitation::none);
}

TEST_CASE("no goal asks for fewer turns than any dice could win in") {
    Laptop laptop;
    CHECK(goal_after(laptop, *win_xob(laptop, laptop.guest("Ada"), 4)) ==
          std::pair(Debrief::Goal::streak, 2));
    CHECK(goal_after(laptop, *win_xob(laptop, laptop.guest("Bo"), 5)) ==
          std::pair(Debrief::Goal::own_best, 4));
}

TEST_CASE("the ghost is tonight's quickest win in the same way of playing") {
    Laptop laptop;
    const GuestId ada = laptop.guest("Ada");
    const auto ghost = [&](int preset) {
        return ghost_for(*laptop.party, laptop.begin<SoloTable>(round_of({"xob", preset}))->view({}, {}));
    };
    const auto first = win_xob(laptop, ada, 5);
    CHECK_FALSE(ghost_for(*laptop.party, first->view({}, {})));
    win_xob(laptop, GuestId::nobody, 7);
    laptop.relaunch();
    const party::Run best = ghost(classic_preset).value_or(party::Run());
    CHECK(best.guest == ada);
    CHECK(best.trail == std::vector{0, 15, 30, 45, 60});
    CHECK(best.score_after(9) == 60);
    CHECK_FALSE(ghost(tactics_preset));

    laptop.wait(24h);
    CHECK_FALSE(ghost(classic_preset));
    win_xob(laptop, ada, 8);
    CHECK(ghost(classic_preset).value_or(party::Run()).turns() == 8);
}

TEST_CASE("a daily streak counts days running, once each, over a new year") {
    using namespace std::chrono;
    Laptop laptop;

    const auto streak_after = [&](year_month_day date) {
        laptop.relaunch();
        const auto table = laptop.begin<SoloTable>(daily_record("one", date));
        while (laptop.send(*table, Keep{}) || laptop.send(*table, Roll{})) {
        }
        return laptop.party->book().tallies(GuestId::nobody)["one"].daily_streak_on(day_number(date));
    };
    CHECK(streak_after(2026y / December / 30) == 1);
    CHECK(streak_after(2026y / December / 31) == 2);
    CHECK(streak_after(2026y / December / 31) == 2);
    CHECK(streak_after(2027y / January / 1) == 3);
    const party::Tally tally = laptop.party->book().tallies(GuestId::nobody)["one"];
    CHECK(tally.daily_streak_on(day_number(2027y / January / 2)) == 3);
    CHECK(tally.daily_streak_on(day_number(2027y / January / 3)) == 0);
    CHECK(streak_after(2027y / January / 3) == 1);
}

TEST_CASE("a loss is praised only if the choices were good, and choices alone are graded") {
    const bool wasteful = GENERATE(false, true);
    Laptop laptop;
    const auto table = laptop.begin<SoloTable>({.game = "one", .rules = {{"cheeses", 1}, {"tokens", 1}}});

    REQUIRE(laptop.send(*table, Roll{{1, 1}}));
    REQUIRE(laptop.send(*table, wasteful ? Action(Keep{}) : Reroll{1, 1}));
    laptop.solve(*table);
    CHECK(debrief(*laptop.party, table->view({}, {})).well_played == !wasteful);

    CHECK(grade({4, 4, 0}) == "A+");
    CHECK(grade({4, 3, 0.01}) == "A");
    CHECK(grade({4, 3, 0.07}) == "C");
    CHECK(grade({4, 0, 0.6}) == "E");
}

TEST_CASE("stakes count the throws that end a round, and only a hopeless round can be conceded") {
    Laptop laptop;
    const auto table = laptop.begin<SoloTable>({.game = "xob", .rules = {{"target", 30}, {"turn_limit", 2}}});
    const auto round = [&] { return table->view({}, {}).round; };
    laptop.solve(*table);
    REQUIRE(laptop.send(*table, Roll{{1, 5}}));
    // Six squares hold 15, and a battle is fought before the round ends.
    CHECK(stakes_of(round()) == Stakes{36, 6, 24});
    CHECK_FALSE(laptop.send(*table, Request::concede));
    REQUIRE(laptop.send(*table, Request::take_back));
    REQUIRE(laptop.send(*table, Roll{{1, 1}}));
    REQUIRE(laptop.send(*table, Request::concede));
    CHECK(laptop.totals(GuestId::nobody) == "1/0");
}

TEST_CASE("a board that luck never wins has no par") {
    CHECK_FALSE(test::dice_game("xob").board({.game = "xob", .rules = {{"turn_limit", 2}}})->par());
    CHECK(test::dice_game("one").board({.game = "one"})->par() == 10);
}

} // namespace
} // namespace parlour::dice
