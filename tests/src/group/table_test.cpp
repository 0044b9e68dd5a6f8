#include "games/one/hunt/table.hpp"
#include "games/xob/raid/table.hpp"
#include "tests/support/laptop.hpp"

namespace parlour::group {
namespace {

using namespace std::chrono_literals;
using party::GuestId;

struct Sofa : test::Laptop {
    std::vector<GuestId> guests;

    /// The first `phones` of them have one.
    void start(const std::string& game, std::size_t people, std::size_t phones, std::size_t robots = 0) {
        while (guests.size() < people) {
            guests.push_back(guest("Guest " + std::to_string(guests.size())));
        }
        connect({guests.begin(), guests.begin() + static_cast<std::ptrdiff_t>(phones)});
        host->open(new_game(game, {guests, robots}, party->roster(), 3));
    }
    host::Watch<Table> table() { return host->watch<Table>(); }
    View view(GuestId guest = GuestId::nobody) { return table().view(guest); }
    bool tap(std::size_t seat, std::size_t option) {
        return table().send(Pick{seat, option}, guests.at(seat));
    }
    void throw_until_asked() {
        while (view().phase == Phase::ready) {
            REQUIRE(table().send(Next{}));
        }
    }
    Json summary() { return test::summary_of(table()->text()); }
    std::vector<int> points() {
        std::vector<int> all(guests.size());
        for (const party::Score& score : party->book().tonight(now)) {
            all.at(static_cast<std::size_t>(std::ranges::find(guests, score.guest) - guests.begin())) =
                score.points;
        }
        return all;
    }
};

TEST_CASE_METHOD(Sofa,
                 "a pick can be changed until the last is in, and nobody else learns it, nor the disk") {
    start("one-hunt", 3, 3);
    CHECK_FALSE(table().send(Next{}, guests[0]));
    throw_until_asked();
    const auto files = disk.files;
    CHECK_FALSE(table().send(Pick{0, 0}, guests[1]));
    REQUIRE(tap(0, 0));
    REQUIRE(tap(1, 2));
    REQUIRE(tap(0, 2));
    CHECK(view(guests[0]).seats[0].pick == 2U);
    for (const GuestId other : {GuestId::nobody, guests[2]}) {
        CHECK(view(other).seats[0].has_picked);
        CHECK_FALSE(view(other).seats[0].pick);
        CHECK(std::any_cast<one::hunt::State>(view(other).state).open.value_or(one::hunt::Run()).picks ==
              std::vector{0, 0, 0});
    }
    CHECK(disk.files == files);
    REQUIRE(tap(2, 1));
    CHECK(view().phase == Phase::ready);
    CHECK(view().seats[1].gain == 2 * view().seats[0].gain);
    CHECK(view().seats[1].gain > 0);
    CHECK(view().seats[2].gain == 0);
}

TEST_CASE_METHOD(Sofa, "when a cat chooses in the open, the mouse picks first and is locked") {
    start("one-hunt", 3, 2);
    throw_until_asked();
    CHECK(view().phase == Phase::lead);
    CHECK_FALSE(table().send(Pick{2, 0}));
    CHECK(tap(1, 0));
    REQUIRE(tap(0, 1));
    CHECK_FALSE(tap(0, 2));
    REQUIRE(table().send(Pick{2, 1}));
    CHECK(view().seats[2].gain > 0);
}

TEST_CASE_METHOD(Sofa,
                 "eight guests have keys, which stay theirs, and the host copies in the others' fingers") {
    start("xob-raid", 11, 0);
    CHECK(std::ranges::count(view().seats, Input::keys, &SeatView::input) == 8);
    connect({guests[0]});
    CHECK(view().seats[1].keys == 1U);
    CHECK(view().seats[8].keys == 0U);
    throw_until_asked();
    REQUIRE(tap(0, xob::raid::stay));
    for (std::size_t seat = 1; seat <= 8; ++seat) {
        REQUIRE(table().send(Pick{seat, xob::raid::stay}));
    }
    REQUIRE(view().phase == Phase::fingers);
    scheduler->let_pass(10min);
    REQUIRE(table().send(Pick{10, xob::raid::go_home, true}));
    CHECK(view().seats[10].pick == xob::raid::go_home);
    REQUIRE(table().send(Next{}));
    CHECK(summary()["aboard"] == Json{0, 1, 2, 3, 4, 5, 6, 7, 8, 9});
}

TEST_CASE_METHOD(
    Sofa,
    "when time is up a mouse runs by lot and a raider goes home, and the next throw follows by itself") {
    const std::string game = GENERATE("one-hunt", "xob-raid");
    start(game, 2, 2);
    scheduler->let_pass(1min);
    REQUIRE(view().step == 0);
    throw_until_asked();
    const std::size_t asked = view().step;
    SECTION("at the countdown") {
        scheduler->let_pass(14s);
        CHECK(view().step == asked);
        scheduler->let_pass(1s);
    }
    SECTION("at Space, with no countdown") {
        while (view().countdown != 0) {
            REQUIRE(table().send(ChangeCountdown{}));
        }
        scheduler->let_pass(1h);
        CHECK(view().step == asked);
        table().send(Next{});
    }
    CHECK(summary()[game == "one-hunt" ? "throws" : "trips"] == 1);
    CHECK((view().seats[0].score > 0) == (game == "xob-raid"));
    scheduler->let_pass(6s);
    CHECK(view().step == asked + 2);
}

TEST_CASE_METHOD(Sofa, "a pause or a sleep stops a group's countdown") {
    start("one-hunt", 2, 2);
    throw_until_asked();
    GENERATE(true, false) ? host->pause() : wait(1h);
    scheduler->let_pass(1min);
    CHECK(view().paused);
    CHECK(view().step == 1);
    CHECK_FALSE(tap(0, 0));
    REQUIRE(table().send(Next{}));
    CHECK(tap(0, 0));
}

TEST_CASE_METHOD(Sofa, "a group's game survives a kill after every step, and pays by place once") {
    const std::string game = GENERATE("one-hunt", "xob-raid");
    start(game, 4, 4);
    Random random(5, Stream::lots, 0);
    while (view().phase != Phase::over) {
        const View before = view();
        for (std::size_t seat = 0; seat < 4 && before.options > 0; ++seat) {
            tap(seat, static_cast<std::size_t>(random.below(static_cast<int>(before.options))));
        }
        if (before.options == 0) {
            REQUIRE(table().send(Next{}));
        }
        const Json stood = summary();
        relaunch();
        connect(guests);
        host->open(party->library().current(game)->record());
        REQUIRE(summary() == stood);
        if (view().paused && view().options > 0) {
            REQUIRE(table().send(Next{}));
        }
    }
    for (std::size_t seat = 0; seat < 4; ++seat) {
        CHECK(points()[seat] ==
              std::array{5, 3, 1, 0}.at(static_cast<std::size_t>(view().seats[seat].place - 1)));
        CHECK(totals(guests[seat]) == (view().seats[seat].place == 1 ? "1/1" : "1/0"));
    }
    const party::Feats feats = party->book().tonight(now).front().feats;
    CHECK(feats.contains(game == "one-hunt" ? one::hunt::feat::bluff : xob::raid::feat::boldest_raid));
}

TEST_CASE_METHOD(Sofa, "a rematch has the same people, without who left and with who came") {
    start("xob-raid", 3, 0, 1);
    throw_until_asked();
    host->join(guest("Late"));
    REQUIRE(table().send(Leave{1}));
    REQUIRE(table().send(End{}));
    CHECK(party->book().tonight(now).front().points == 0);
    host->join(guest("Later"));
    REQUIRE(host->go_on());
    CHECK(names_in(table()->record()) == std::vector<std::string>{"Guest 0", "Guest 2", "Late", "Later"});
    CHECK(view().seats.back().input == Input::robot);
}

TEST_CASE_METHOD(Sofa,
                 "one person can play against robots, who take their time, and that scores once a night") {
    start("xob-raid", 1, 0, 2);
    throw_until_asked();
    REQUIRE(table().send(Pick{0, xob::raid::go_home}));
    CHECK(table().send(React{0, true}));
    CHECK_FALSE(table().send(React{0, true}));
    const std::size_t step = view().step;
    table().send(Next{});
    CHECK(view().step == step + 1);
    for (int games = 0; games < 12; ++games) {
        for (int pauses = 0; view().phase != Phase::over; ++pauses) {
            REQUIRE(pauses < 50);
            table().send(Next{});
            scheduler->let_pass(20min);
        }
        CHECK(view().seats[1].score + view().seats[2].score > 0);
        REQUIRE(host->go_on());
        table().send(Next{});
    }
    CHECK(points()[0] <= 1);
}

} // namespace
} // namespace parlour::group
