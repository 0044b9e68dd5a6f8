#include "games/quadropus/table.hpp"
#include "laptop.hpp"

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
    table = laptop.begin<Table>(table->rematch(8));
    CHECK(table->label.id != first);
    CHECK(view().sides.red.names == "Ada & Bo");
}

TEST_CASE_METHOD(FourAtTheTable, "a pick is seen only by the phone that made it, and is never saved") {
    start(Way::keyboard);
    REQUIRE(send(command::Choose{Team::red, Symbol::sword, 1}, ada));
    CHECK(view(ada).sides.red.hands[1] == Symbol::sword);
    table->seating.sit(cy, 1);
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
    CHECK_FALSE(send(command::ChooseSwap{Team::red, view().sides.red.swaps.size()}));
    REQUIRE(send(command::ChooseSwap{Team::red, 1}, ada));
    const Pairs chosen = *view().sides.red.swaps.at(1);
    CHECK(view(ada).sides.red.swap == 1U);
    CHECK_FALSE(view(cy).sides.red.swap);
    CHECK_FALSE(view().sides.red.swap);
    CHECK_FALSE(send(command::Next{}));
    REQUIRE(send(command::ChooseSwap{Team::green, 0}, cy));
    REQUIRE(send(command::Next{}));
    CHECK(view().rounds->at(0).swaps == PerTeam<Pairs>{chosen, {}});
}

TEST_CASE_METHOD(FourAtTheTable, "a referee counts down, and can reopen the last step") {
    start(Way::referee);
    CHECK(view().step == Step::count);
    CHECK(laptop.send(*table, command::Next{}).count_down);
    red_wins_a_round();
    CHECK_FALSE(send(command::TakeBack{}, cy));
    REQUIRE(send(command::TakeBack{}));
    CHECK(view().wins.red == 0);
    CHECK(view().step == Step::reveal);
    CHECK(view().sides.red.hands[3] == Symbol::spell);
    CHECK(table->record().actions.empty());
}

TEST_CASE_METHOD(FourAtTheTable, "the computer plays Green, has no seats, and is not credited") {
    start(Way::reader, 1);
    CHECK(table->seating.seats().size() == 2);
    CHECK_FALSE(send(command::Choose{Team::green, Symbol::sword}));
    while (view().step != Step::over) {
        if (view().tied) {
            REQUIRE(send(command::ChooseSwap{Team::red, 0}));
        } else {
            choose(Team::red, all_symbols);
        }
        CHECK(view().sides.green.hands == PartHands{});
        REQUIRE(send(command::Next{}));
    }
    CHECK(laptop.party->book().tonight(laptop.now).size() == 2);
    CHECK(table->rematch(8).table.at("earlier").size() == view().rounds->size());
}

TEST_CASE_METHOD(FourAtTheTable, "sitting down after the match changes the rematch, and not the result") {
    start(Way::keyboard, 1);
    red_wins_a_round();
    table->open_seating().sit(cy, 0);
    laptop.party->save(*table);
    CHECK(laptop.totals(ada) == "1/1");
    CHECK(laptop.totals(cy) == "1/0");
    CHECK(laptop.party->names_in_game(table->rematch(8)) == std::vector<std::string>{"Cy", "Bo", "Di"});
}

} // namespace
} // namespace parlour::quadropus
