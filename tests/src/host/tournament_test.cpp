#include "host/controllers.hpp"
#include "party/evening/fortunes.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/hall.hpp"

namespace parlour::host {
namespace {

/// Four pairs. Teams 0 and 3 play first, then 1 and 2.
struct FourTeams : Hall {
    FourTeams() {
        party->welcome("Ada, Bo, Cy, Di, Ed, Flo, Gus, Hal");
        start_night({"quadropus", "one-hunt"});
    }

    party::ProgrammeItem act() { return party->evening().programme().front(); }
    GuestId member(std::size_t side, std::size_t place = 0) { return act().sides.at(side).at(place); }
    quadropus::Way way() { return host->watch<quadropus::Table>().view().way; }
    void finish_match(quadropus::Team winner) {
        while (!host->watch<party::Table>()->progress().closed) {
            win_round(winner);
        }
    }
    /// From one match to the start of the next.
    void play_on(quadropus::Team winner) {
        finish_match(winner);
        go_on();
        go_on();
    }
    void merge(GuestId from, GuestId into) {
        party->change_guests([&](party::GuestBook& book) { book.roster().merge(from, into); });
    }
};

TEST_CASE_METHOD(FourTeams, "a team is backed from the first match until the final shows its hands") {
    CHECK(party->evening().teams_to_back(guest("Ada")).empty());
    go_on();
    CHECK_FALSE(host->back_team(member(0), 0));
    CHECK_FALSE(host->back_team(guest("Stranger"), 0));
    CHECK_FALSE(host->back_team(member(1), 4));
    CHECK(host->back_team(member(1), 3));
    CHECK(act().bracket().next_rivals(1) == std::vector<std::size_t>{2});

    play_on(quadropus::Team::red);
    CHECK(party->evening().teams_to_back(member(3)) == std::vector<std::size_t>{0, 1, 2});
    CHECK(act().bracket().next_rivals(0) == std::vector<std::size_t>{1, 2});
    CHECK(act().bracket().next_rivals(3).empty());

    play_on(quadropus::Team::green);
    CHECK(host->back_team(member(1), 2));
    win_round(quadropus::Team::red);
    REQUIRE(host->watch<quadropus::Table>().send(quadropus::command::TakeBack{}));
    restart();
    host->open_party_night();
    CHECK_FALSE(host->back_team(member(1), 0));
    CHECK(act().bets.side_of(member(1), party->roster()) == 2);
}

TEST_CASE_METHOD(FourTeams, "a backer's point counts once, through a kill, a merge and a final taken back") {
    go_on();
    play_on(quadropus::Team::red);
    const GuestId right = member(3);
    const GuestId wrong = member(3, 1);
    REQUIRE(host->back_team(right, 0));
    REQUIRE(host->back_team(wrong, 1));
    const GuestId twin = guest("Twin");
    host->join(twin);
    REQUIRE(host->back_team(twin, 0));
    play_on(quadropus::Team::red);
    restart();
    host->open_party_night();
    go_on();

    finish_match(quadropus::Team::green);
    CHECK(std::pair(points_of(right), points_of(wrong)) == std::pair(0, 1));
    REQUIRE(host->watch<quadropus::Table>().send(quadropus::command::TakeBack{}));
    CHECK(points_of(wrong) == 0);
    const auto results_before = disk.files;
    finish_match(quadropus::Team::red);
    CHECK(std::pair(points_of(right), points_of(wrong)) == std::pair(1, 0));

    // Killed after the evening was written, and before the results were.
    for (auto& [name, text] : disk.files) {
        text = name.starts_with(party::Ledger::folder) ? results_before.at(name) : text;
    }
    restart();
    host->open_party_night();
    CHECK(points_of(right) == 1);
    CHECK(totals(right) == "1/0");

    const int twins = points_of(twin);
    merge(twin, right);
    host->open_party_night();
    CHECK(points_of(right) == twins);
}

TEST_CASE("of the bets of two who turn out to be one, the later stands") {
    party::Roster roster;
    const GuestId ada = roster.add("Ada");
    const GuestId twin = roster.add("Twin");
    party::Bets placed;
    placed.place(ada, 0);
    placed.place(twin, 1);
    const Json file = placed.write();
    const party::Bets bets = party::Bets::read(Field(file), 2);
    CHECK_THROWS_AS(party::Bets::read(Field(file), 1), Fault);

    roster.merge(twin, ada);
    CHECK(bets.side_of(ada, roster) == 1);
    CHECK(bets.backers_of(0, roster).empty());
    roster.undo();
    CHECK(bets.backers_of(0, roster) == std::vector{ada});
}

TEST_CASE_METHOD(FourTeams,
                 "a match is played with real arms, unless each team has a phone or a controller") {
    go_on();
    CHECK(way() == quadropus::Way::referee);
    connect({member(0), member(0, 1), member(1)});
    host->start_anew("quadropus");
    CHECK(way() == quadropus::Way::referee);

    Controllers controllers(*host);
    controllers.hand(7, member(0));
    CHECK(controllers.in_use().empty());
    controllers.hand(7, member(3));
    host->start_anew("quadropus");
    CHECK(way() == quadropus::Way::keyboard);
    controllers.put_down(7);
    CHECK(host->attendance().reach_of(member(3)) == party::Reach::no_phone);
    CHECK(host->attendance().reach_of(member(0)) == party::Reach::online);
}

TEST_CASE_METHOD(FourTeams, "an award for a team's deed names the partner, and not the rivals") {
    go_on();
    finish_match(quadropus::Team::red);
    const party::Award sweep{.guest = member(0), .kind = "clean_sweep", .figure = 3};
    CHECK(party::partners_in(sweep, party->book(), party->evening()) == std::vector{member(0, 1)});
    const party::Award tip{.guest = member(0), .kind = party::fortune::tipster, .figure = 1};
    CHECK(party::partners_in(tip, party->book(), party->evening()).empty());
}

TEST_CASE_METHOD(Hall, "a guest who is a team alone has too few arms, and plays on the keyboard") {
    party->welcome("Ada, Bo, Cy");
    start_night({"quadropus"});
    go_on();
    CHECK(host->watch<quadropus::Table>().view().way == quadropus::Way::keyboard);
}

} // namespace
} // namespace parlour::host
