
#include "tests/support/catch.hpp"
#include "tests/support/hall.hpp"

namespace parlour::host {
namespace {

using quadropus::Team;

TEST_CASE_METHOD(Hall, "a late phone is offered no named player's seat, and none at all in the audit") {
    start_match({"Ada", "Bo", "Cy", ""}, 2);
    win_round(Team::red);
    const int late = arrive("Di");
    CHECK(reception->free_seats() == std::vector<std::size_t>{3});
    reception->sit(phone(late), 0);
    reception->move(phone(late), 0);
    CHECK(seating().label(0) == "Ada");
    CHECK_FALSE(reception->seat_of(phone(late)));

    host->start_anew("soqquadro");
    go_on();
    CHECK(reception->free_seats().size() == 2);
    host->watch<soqquadro::Table>().send(soqquadro::command::EndSearch{});
    CHECK(reception->free_seats().empty());
}

TEST_CASE_METHOD(Hall, "a set-up page gives the seats of another evening's guests to tonight's") {
    start_match({"Ada", "Bo", "Cy", "Di"});
    wait(24h);
    guest("Bo");
    host->start_anew("quadropus");
    CHECK(reception->free_seats() == std::vector<std::size_t>{0, 2, 3});
    const int ada = arrive();
    reception->pick(phone(ada), party->roster().find_name("Ada")->id);
    CHECK(reception->free_seats() == std::vector<std::size_t>{2, 3});
    reception->sit(phone(arrive("Ed")), 2);
    CHECK(seating().label(2) == "Ed");
}

TEST_CASE_METHOD(Hall, "the host's moves and removals can be undone") {
    start_match({"Ada", "", "", ""});
    const int ada = arrive("Ada");
    reception->move(phone(ada), 2);
    reception->remove(ada);
    CHECK(seating().label(2) == "Ada");
    reception->undo();
    reception->undo();
    CHECK(reception->seat_of(phone(ada)) == 0U);
}

TEST_CASE_METHOD(Hall, "a name that a connected phone has is refused, until the host allows it") {
    start_match({"", "", "", ""});
    const int first = arrive("Hugo e Ines");
    const GuestId hugo = guest_of(first);
    CHECK(party->roster().name_of(hugo) == "Hugo e Ines");

    const int second = arrive("hugo E ines");
    CHECK(phone(second).wanted == hugo);
    reception->sit(phone(second), 0);
    reception->allow(phone(second));
    CHECK(guest_of(second) == GuestId::nobody);
    CHECK(party->roster().listed().size() == 1);

    reception->ask_host(phone(second));
    reception->allow(phone(second));
    CHECK(guest_of(second) == hugo);
    CHECK(phone(first).lost == hugo);
    reception->undo();
    CHECK(guest_of(first) == hugo);
    CHECK(guest_of(second) == GuestId::nobody);
}

TEST_CASE_METHOD(Hall,
                 "a guest who has lost their token picks themselves, and is not shown the earlier picks") {
    const bool in_hunt = GENERATE(false, true);
    const int dead = arrive("Ada");
    const GuestId ada = guest_of(dead);
    const auto sees_pick = [&] {
        return in_hunt ? host->watch<group::Table>().view(ada).seats[0].pick.has_value()
                       : host->watch<quadropus::Table>().view(ada).sides.red.hands[0].has_value();
    };
    if (in_hunt) {
        host->open(group::new_game("one-hunt", {{ada, guest("Bo")}}, party->roster(), 3));
        host->watch<group::Table>().send(group::Next{});
        host->watch<group::Table>().send(group::Pick{0, 0}, ada);
    } else {
        start_match({"Ada", "", "Bo", ""});
        host->watch<quadropus::Table>().send(
            quadropus::command::Choose{Team::red, quadropus::all_symbols[2], 0}, ada);
    }
    REQUIRE(sees_pick());
    const int fresh = arrive();
    CHECK(reception->guests_for(phone(fresh)) == std::vector{guest("Bo")});

    awake.erase(dead);
    pass(3s);
    CHECK(reception->guests_for(phone(fresh)) == std::vector{ada, guest("Bo")});
    reception->pick(phone(fresh), ada);
    CHECK(reception->seat_of(phone(fresh)) == 0U);
    CHECK_FALSE(sees_pick());
}

TEST_CASE_METHOD(Hall,
                 "a name is corrected after a restart, and a number gives its win to the name that follows") {
    const int typist = arrive("Hgo");
    const GuestId hugo = guest_of(typist);
    const GuestId ada = guest("Ada");
    start_match({"", "", "Hgo", ""});
    const int nameless = arrive();
    reception->sit(phone(nameless), 0);
    CHECK(seating().label(0) == "Guest 2");
    win_round(Team::red);
    const std::string counted = totals(guest_of(nameless));

    restart();
    wake(typist);
    wake(nameless);
    reception->give_name(phone(typist), "Hugo");
    CHECK(party->roster().name_of(hugo) == "Hugo");
    reception->give_name(phone(nameless), "Ada");
    CHECK(party->roster().listed().size() == 2);
    CHECK(totals(ada) == counted);
    reception->undo();
    CHECK(totals(ada) == "0/0");
    CHECK(totals(guest_of(nameless)) == counted);
}

TEST_CASE_METHOD(Hall, "a phone that drops has ten seconds, and then the laptop plays for its guest") {
    const int ada = arrive("Ada");
    const int bo = arrive("Bo");
    host->open(group::new_game("one-hunt", {{guest_of(ada), guest_of(bo)}}, party->roster(), 3));
    const Watch<group::Table> table = host->watch<group::Table>();
    table.send(group::Next{});
    table.send(group::Pick{0, 0}, guest_of(ada));
    pass(11s);
    if (GENERATE(true, false)) {
        hang_up(bo);
    } else {
        awake.erase(bo);
        pass(3s);
    }
    pass(9s);
    CHECK_FALSE(table.send(group::Next{}));
    CHECK(table.view().step == 1);
    CHECK(table.view().seats[1].reach == party::Reach::awaited);

    SECTION("it comes back") {
        wake(bo);
        CHECK(table.view().step == 1);
        CHECK(table.send(group::Pick{1, 0}, guest_of(bo)));
    }
    SECTION("it stays away") {
        pass(1s);
        CHECK(table.send(group::Pick{1, 0}));
    }
    CHECK(table.view().step == 2);
}

TEST_CASE_METHOD(Hall, "a game with nobody there does not play itself") {
    const bool with_phones = GENERATE(true, false);
    const std::vector<GuestId> guests = party->welcome("Ada, Bo");
    if (with_phones) {
        arrive("Ada");
        arrive("Bo");
    }
    host->open(group::new_game("one-hunt", {guests, 1}, party->roster(), 3));
    host->watch<group::Table>().send(group::Next{});
    awake.clear();
    scheduler->let_pass(1h);
    CHECK(host->watch<group::Table>().view().step == 1);
    CHECK(host->watch<group::Table>().view().deserted == with_phones);
}

TEST_CASE_METHOD(Hall,
                 "a child's cards follow them into a running game, to another pawn, and into the rematch") {
    const GuestId child = guest("Kid");
    choose_pictures_for(child);
    host->start_anew("soqquadro");
    host->sit(guest("Ada"), 0);
    go_on();
    Watch<soqquadro::Table> table = host->watch<soqquadro::Table>();
    const auto draws_pictures = [&](std::size_t seat) {
        pass(1s);
        table.send(soqquadro::command::Press{seat, soqquadro::Key::discard});
        REQUIRE(table.send(soqquadro::command::Press{seat, soqquadro::Key::yellow}));
        soqquadro::Card card = table.view().seats.at(seat).hand.value_or(soqquadro::Card());
        card.set = 0;
        return std::ranges::count(soqquadro::built_in_set("pictures", "en"), card) > 0 &&
               table.view().seats[seat].player.set > 0;
    };
    CHECK_FALSE(draws_pictures(0));
    const int own = arrive("Kid");
    reception->join(phone(own));
    CHECK(draws_pictures(2));

    restart();
    host->play("soqquadro");
    table = host->watch<soqquadro::Table>();
    table.send(party::Pause{false});
    CHECK(draws_pictures(2));

    SECTION("the set-up page keeps the latecomer") {
        host->start_anew("soqquadro");
        CHECK(seating().label(2) == "Kid");
    }
    SECTION("the rematch") {
        table.send(soqquadro::command::EndSearch{});
        while (table.send(soqquadro::command::Next{})) {
        }
        reception->stand(phone(own));
        reception->sit(phone(own), 1);
        CHECK(table->played_seating().seat_of(child) == 2U);
        REQUIRE(go_on());
        table = host->watch<soqquadro::Table>();
        CHECK(draws_pictures(1));
        CHECK_FALSE(draws_pictures(2));
    }
}

TEST_CASE_METHOD(Hall,
                 "a child who is new to the house is given pictures in a running game, and keeps them") {
    host->start_anew("soqquadro");
    go_on();
    const Watch<soqquadro::Table> table = host->watch<soqquadro::Table>();
    host->join(guest("Mia"));
    REQUIRE(table.send(soqquadro::command::ChooseCards{2, {"pictures"}}));
    CHECK(table.view().seats.at(2).player.set > 0);
    host->start_anew("soqquadro");
    CHECK(host->watch<soqquadro::GameSetup>().view().cards_of(2).set == "pictures");
}

TEST_CASE_METHOD(Hall,
                 "a wrong name that is undone, or a number that gets a name, leaves no ghost in the game") {
    const GuestId cleo = guest("Cleo");
    host->open(group::new_game("xob-raid", {party->welcome("Ada, Bo")}, party->roster(), 3));
    const Watch<group::Table> table = host->watch<group::Table>();
    table.send(group::Next{});
    const int late = arrive();
    const auto players = [&] {
        return std::ranges::count_if(table.view().seats, [](const group::SeatView& seat) {
            return seat.presence != group::Presence::left;
        });
    };
    SECTION("undone") {
        reception->pick(phone(late), cleo);
        reception->join(phone(late));
        reception->undo();
        CHECK(players() == 2);
    }
    SECTION("named") {
        const bool is_playing = GENERATE(false, true);
        reception->join(phone(late));
        reception->let_go(phone(late));
        reception->pick(phone(late), is_playing ? guest("Bo") : cleo);
        CHECK(players() == (is_playing ? 2 : 3));
        CHECK(reception->seat_of(phone(late)) == (is_playing ? 1U : 2U));
        CHECK(party->roster().listed().size() == 3);
    }
}

TEST_CASE_METHOD(Hall, "keys stay with their guests in a rematch") {
    host->open(group::new_game("xob-raid", {party->welcome("Ada, Bo, Cy")}, party->roster(), 3));
    host->watch<group::Table>().send(group::Leave{0});
    host->watch<group::Table>().send(group::End{});
    REQUIRE(go_on());
    CHECK(host->watch<group::Table>().view().seats[0].keys == 1U);
}

struct Tournament : Hall {
    std::vector<GuestId> guests = party->welcome("Ada, Bo, Cy, Di, Ed, Flo, Gus, Hal");

    Tournament() { start_night({"quadropus", "one-hunt"}); }
    party::Sides sides() { return next_up(*party).value_or(party::ProgrammeItem()).sides; }
    void finish_match() {
        while (!host->watch<quadropus::Table>()->progress().closed) {
            win_round(Team::red);
        }
    }
    void change_roster(const std::function<void(party::Roster&)>& change) {
        party->change_guests([&](party::GuestBook& book) { change(book.roster()); });
    }
};

TEST_CASE_METHOD(Tournament, "in a tournament nobody gets into a match that is not theirs") {
    go_on();
    const GuestId out = seating().first_named(2);
    finish_match();
    go_on();
    go_on();
    host->stand(seating().first_named(1));
    const std::vector<GuestId> playing = seating().guests();
    const int knocked_out = arrive(party->roster().name_of(out));
    CHECK(reception->free_seats().empty());
    CHECK_FALSE(reception->may_join(phone(knocked_out)));

    const int late = arrive("Ivy");
    reception->join(phone(late));
    CHECK(party->evening().has_guest(guest_of(late)));
    CHECK_FALSE(reception->seat_of(phone(late)));
    CHECK(std::ranges::count(seating().guests(), playing.front()) == 1);
}

TEST_CASE_METHOD(Tournament, "a team that is removed, or leaves, is back with an undo") {
    go_on();
    win_round(Team::red);
    const std::string round = host->watch<party::Table>()->label.id;
    const std::vector<GuestId> team{seating().first_named(0), seating().first_named(1)};
    host->leave();
    const party::Sides drawn = sides();
    const bool removed = GENERATE(true, false);
    for (const GuestId member : team) {
        removed ? change_roster([&](party::Roster& roster) { roster.remove(member); }) : host->stand(member);
        host->open_party_night();
    }
    CHECK_FALSE(party->evening().under_way(round));
    for (const GuestId member : team) {
        removed ? change_roster([](party::Roster& roster) { roster.undo(); }) : host->join(member);
    }
    restart();
    host->open_party_night();
    CHECK(sides() == drawn);
    go_on();
    CHECK(host->watch<party::Table>()->label.id == round);
}

TEST_CASE_METHOD(Tournament, "a guest who has left the party has no part in the game that is continued") {
    go_on();
    win_round(Team::red);
    const GuestId gone = seating().first_named(0);
    host->leave();
    host->stand(gone);
    go_on();
    finish_match();
    CHECK(totals(gone) == "0/0");
}

TEST_CASE_METHOD(Tournament, "a damaged guest list leaves the evening whole") {
    go_on();
    finish_match();
    go_on();
    const party::Sides drawn = sides();
    const std::string stored = disk.files.at("evening.json");
    disk.files["guests.json"] = "{";
    restart();
    host->open_party_night();
    CHECK(disk.files.at("evening.json") == stored);
    CHECK(sides() == drawn);
    CHECK(party->roster().name_of(guests[7]) == "Hal");
}

TEST_CASE_METHOD(Tournament, "a game that was dropped can be finished, and changes nothing tonight") {
    go_on();
    win_round(Team::red);
    const Record dropped = host->watch<party::Table>()->record();
    const GuestId winner = seating().first_named(0);
    GENERATE(true, false) ? host->finish_evening() : host->start_anew("quadropus");
    restart();
    host->open(dropped);
    finish_match();
    CHECK(totals(winner).starts_with("1/"));
    CHECK(party->book().tonight(now).empty());
}

} // namespace
} // namespace parlour::host
