#include "games/quadropus/table.hpp"
#include "tests/support/laptop.hpp"

namespace parlour::quadropus {
namespace {

using party::GuestId;
using Step = TableView::Step;

struct FourAtTheTable {
    test::Laptop laptop;
    GuestId ada = laptop.guest("Ada");
    GuestId bo = laptop.guest("Bo");
    GuestId cy = laptop.guest("Cy");
    GuestId di = laptop.guest("Di");
    std::unique_ptr<Table> table;

    void start(Way way, int rounds_to_win = 2) {
        party::Seating seating = empty_seating(laptop.party->roster());
        std::size_t seat = 0;
        for (const GuestId guest : {ada, bo, cy, di}) {
            seating.sit(guest, seat++);
        }
        table = laptop.begin<Table>(new_match({rounds_to_win}, 7, way, seating));
    }
    TableView view(GuestId guest = GuestId::nobody) const { return table->view(guest, laptop.now); }
    bool send(const Command& command, GuestId from = GuestId::nobody) {
        return laptop.send(*table, command, from).taken;
    }
    void choose(Team team, const Hands& hands) {
        for (const Symbol symbol : hands) {
            REQUIRE(send(command::Choose{team, symbol}));
        }
    }
    /// The upper right and the lower left hands tie.
    void tie_twice() {
        choose(Team::red, all_symbols);
        choose(Team::green, {Symbol::shield, Symbol::sword, Symbol::spell, Symbol::talisman});
        REQUIRE(send(command::Next{}));
    }
    void pick(Team team, const std::vector<std::size_t>& hands, GuestId from = GuestId::nobody) {
        for (const std::size_t hand : hands) {
            REQUIRE(send(command::PickHand{team, hand}, from));
        }
    }
    void red_wins_a_round() {
        choose(Team::red, {Symbol::spell, Symbol::spell, Symbol::spell, Symbol::spell});
        choose(Team::green, {Symbol::shield, Symbol::shield, Symbol::shield, Symbol::shield});
        REQUIRE(send(command::Next{}));
    }
};

TEST_CASE_METHOD(FourAtTheTable, "a match credits both members of each team, once") {
    start(Way::keyboard);
    CHECK(view().sides.green.names == "Cy & Di");
    CHECK_FALSE(send(command::Next{}));
    red_wins_a_round();
    CHECK(view().step == Step::result);
    CHECK(laptop.totals(ada) == "0/0");
    table = laptop.resume<Table>("quadropus");
    red_wins_a_round();
    CHECK(view().step == Step::over);
    CHECK_FALSE(send(command::Choose{Team::red, Symbol::sword}));

    table = laptop.resume<Table>("quadropus");
    CHECK(laptop.totals(ada) == "1/1");
    CHECK(laptop.totals(bo) == "1/1");
    CHECK(laptop.totals(cy) == "1/0");
    CHECK(laptop.totals(di) == "1/0");
    CHECK(laptop.party->book().tonight(laptop.now).at(0).points == 3);

    const std::string first = table->label.id;
    table = laptop.begin<Table>(laptop.successor(*table, 8));
    CHECK(table->label.id != first);
    CHECK(view().sides.red.names == "Ada & Bo");
}

TEST_CASE_METHOD(FourAtTheTable, "a pick is seen only by the phone that made it, and is never saved") {
    start(Way::keyboard);
    REQUIRE(send(command::Choose{Team::red, Symbol::sword, 1}, ada));
    CHECK(view(ada).sides.red.hands[1] == Symbol::sword);
    laptop.sit(*table, cy, 1);
    for (const GuestId other : {GuestId::nobody, cy, di}) {
        CHECK(view(other).sides.red.chosen[1]);
        CHECK(view(other).sides.red.hands == PartHands{});
    }
    CHECK(table->record().actions.empty());
    CHECK_THAT(table->text(), !containing("sword"));
}

TEST_CASE_METHOD(FourAtTheTable, "a guest acts only for their own team") {
    start(Way::keyboard);
    REQUIRE(send(command::Choose{Team::red, Symbol::sword}, bo));
    for (const GuestId other : {cy, laptop.guest("Onlooker")}) {
        CHECK_FALSE(send(command::Choose{Team::red, Symbol::spell}, other));
        CHECK_FALSE(send(command::Erase{Team::red}, other));
    }
    CHECK_FALSE(send(command::Choose{Team::red, Symbol::spell, hand_count}, bo));
    CHECK(view().sides.red.next_hand() == 1);
    CHECK(send(command::Erase{Team::red}, bo));
    CHECK(view().sides.red.next_hand() == 0);
}

TEST_CASE_METHOD(FourAtTheTable, "tied hands lead to swaps, which stay hidden until both are in") {
    start(Way::keyboard);
    choose(Team::red, all_symbols);
    choose(Team::green, all_symbols);
    REQUIRE(send(command::Next{}));
    REQUIRE(view().tied);
    CHECK_FALSE(send(command::PickHand{Team::red, hand_count}));
    REQUIRE(send(command::PickHand{Team::red, 0}, ada));
    REQUIRE(send(command::PickHand{Team::red, 1}, ada));
    REQUIRE(send(command::ConfirmSwap{Team::red}, ada));
    const Pairs chosen{{0, 1}};
    CHECK(view(ada).sides.red.picks);
    CHECK_FALSE(view(cy).sides.red.picks);
    CHECK_FALSE(view().sides.red.picks);
    CHECK_FALSE(send(command::Next{}, ada));
    REQUIRE(send(command::KeepHands{Team::green}, cy));
    REQUIRE(send(command::Next{}));
    CHECK(view().rounds.at(0).swaps == PerTeam<Pairs>{chosen, {}});
}

TEST_CASE_METHOD(FourAtTheTable, "a referee counts down, and can reopen the last step") {
    start(Way::referee);
    CHECK(view().step == Step::count);
    CHECK(laptop.send(*table, command::Next{}).count_down);
    red_wins_a_round();
    // On a phone, and with no seat.
    REQUIRE(send(command::TakeBack{}, laptop.guest("Referee")));
    CHECK(view().wins.red == 0);
    CHECK(view().step == Step::reveal);
    CHECK(view().sides.red.hands[3] == Symbol::spell);
    CHECK(table->record().actions.empty());
}

TEST_CASE_METHOD(FourAtTheTable, "a team that picks nothing keeps its hands, when the laptop reveals") {
    start(Way::keyboard);
    tie_twice();
    pick(Team::red, {3, 1});
    CHECK_FALSE(send(command::PickHand{Team::red, hand_count}));
    CHECK_FALSE(send(command::PickHand{Team::red, 0}, cy));
    CHECK_FALSE(send(command::Next{}, ada));
    REQUIRE(send(command::Next{}));
    CHECK(view().rounds.at(0).swaps == PerTeam<Pairs>{{Pair{1, 3}}, {}});
    CHECK_FALSE(send(command::PickHand{Team::red, 0}));
}

TEST_CASE_METHOD(FourAtTheTable, "half a pair is hidden on one keyboard until it holds up the reveal") {
    start(Way::keyboard);
    tie_twice();
    pick(Team::red, {0, 1, 2});
    CHECK(view().offers.has(command::Next{}));
    CHECK(view().sides.red.ready);
    CHECK_FALSE(view().sides.red.picks);
    CHECK_FALSE(send(command::Next{}));
    CHECK(view().sides.red.holds_up_reveal);
    CHECK_FALSE(view().sides.green.holds_up_reveal);
    pick(Team::red, {3});
    CHECK_FALSE(view().sides.red.holds_up_reveal);
    REQUIRE(send(command::Next{}));
    CHECK(view().rounds.at(0).swaps.red == Pairs{Pair{0, 1}, Pair{2, 3}});
}

TEST_CASE_METHOD(FourAtTheTable, "a phone's picks count as chosen once it says so, and only it sees them") {
    start(Way::keyboard);
    tie_twice();
    REQUIRE(send(command::KeepHands{Team::green}, cy));
    pick(Team::red, {0}, ada);
    CHECK_FALSE(send(command::ConfirmSwap{Team::red}, ada));
    pick(Team::red, {1}, ada);
    CHECK_FALSE(send(command::Next{}, cy));
    CHECK_FALSE(send(command::ConfirmSwap{Team::red}, bo));
    REQUIRE(send(command::ConfirmSwap{Team::red}, ada));
    CHECK(view(cy).offers.has(command::Next{}));
    CHECK(view(bo).sides.red.picked_elsewhere);
    CHECK_FALSE(view(cy).sides.red.picked_elsewhere);
    for (const GuestId other : {GuestId::nobody, bo, cy}) {
        CHECK_FALSE(view(other).sides.red.picks);
    }

    pick(Team::red, {2}, bo);
    CHECK(view(bo).sides.red.picks == SwapPicks{.single = 2});
    CHECK_FALSE(view(ada).sides.red.picks);
    CHECK_FALSE(view(cy).offers.has(command::Next{}));

    // Bo has walked off with half a pair.
    CHECK_FALSE(send(command::Next{}));
    REQUIRE(send(command::KeepHands{Team::red}));
    REQUIRE(send(command::Next{}));
    CHECK(view().rounds.at(0).swaps == PerTeam<Pairs>{});
}

TEST_CASE_METHOD(FourAtTheTable, "a referee who takes back a swap finds its picks again") {
    start(Way::referee);
    tie_twice();
    pick(Team::green, {0});
    CHECK_FALSE(view().offers.has(command::Next{}));
    pick(Team::green, {2});
    REQUIRE(send(command::Next{}));
    REQUIRE(send(command::TakeBack{}));
    CHECK(view().sides.green.picks == SwapPicks{.pairs = {Pair{0, 2}}});
    CHECK(view().sides.red.picks == SwapPicks{});
}

TEST_CASE_METHOD(FourAtTheTable,
                 "a deciding round that is taken back uncounts the match until it ends again") {
    start(Way::referee, 1);
    red_wins_a_round();
    REQUIRE(laptop.totals(ada) == "1/1");
    if (GENERATE(false, true)) {
        table = laptop.resume<Table>("quadropus");
    }
    REQUIRE(send(command::TakeBack{}));
    if (GENERATE(false, true)) {
        table = laptop.resume<Table>("quadropus");
    }
    CHECK(laptop.party->book().tonight(laptop.now).empty());
    CHECK(laptop.totals(ada) == "0/0");

    for (std::size_t hand = 0; hand < hand_count; ++hand) {
        REQUIRE(send(command::Choose{Team::red, Symbol::sword, hand}));
        REQUIRE(send(command::Choose{Team::green, Symbol::shield, hand}));
    }
    REQUIRE(send(command::Next{}));
    table = laptop.resume<Table>("quadropus");
    CHECK(laptop.totals(ada) == "1/0");
    CHECK(laptop.totals(cy) == "1/1");
    CHECK(laptop.party->book().tonight(laptop.now).at(0).points == Table::points);
}

TEST_CASE_METHOD(FourAtTheTable, "a match whose deciding round is taken back is unfinished again") {
    start(Way::referee);
    red_wins_a_round();
    red_wins_a_round();
    CHECK(laptop.unfinished().empty());
    REQUIRE(send(command::TakeBack{}));
    laptop.relaunch();
    REQUIRE(laptop.unfinished().size() == 1);
    CHECK(laptop.unfinished()[0].label.id == table->label.id);
}

TEST_CASE_METHOD(FourAtTheTable, "the computer plays Green, has no seats, and is not credited") {
    start(Way::reader, 1);
    CHECK(table->seating().seats().size() == 2);
    CHECK_FALSE(send(command::Choose{Team::green, Symbol::sword}));
    while (view().step != Step::over) {
        if (view().tied) {
            REQUIRE(send(command::KeepHands{Team::red}));
        } else {
            choose(Team::red, all_symbols);
        }
        CHECK(view().sides.green.hands == PartHands{});
        REQUIRE(send(command::Next{}));
    }
    CHECK(laptop.party->book().tonight(laptop.now).size() == 2);
    CHECK(laptop.successor(*table, 8).table.at("earlier").size() == view().rounds.size());
}

TEST_CASE_METHOD(FourAtTheTable, "sitting down after the match changes the rematch, and not the result") {
    start(Way::keyboard, 1);
    red_wins_a_round();
    laptop.sit(*table, cy);
    laptop.party->save(*table);
    CHECK(laptop.totals(ada) == "1/1");
    CHECK(laptop.totals(cy) == "1/0");
    CHECK(laptop.names_in(laptop.successor(*table, 8)) == std::vector<std::string>{"Cy", "Bo", "Di"});
}

} // namespace
} // namespace parlour::quadropus
