// What the host and the guests can change at a party night, between its games.
#include "tests/support/catch.hpp"
#include "tests/support/hall.hpp"

namespace parlour::host {
namespace {

struct PartyOfSeven : Hall {
    std::vector<GuestId> seven = party->welcome("Ada, Bo, Cy, Di, Ed, Kid, Oma");
    GuestId child = seven.at(5);
    GuestId grandmother = seven.at(6);

    void begin_game() { REQUIRE(go_on()); }
    party::Sides teams() { return next_up(*party).value_or(party::ProgrammeItem()).sides; }
    std::vector<GuestId> team_of(GuestId id) {
        for (const std::vector<GuestId>& side : teams()) {
            if (std::ranges::count(side, id) > 0) {
                return side;
            }
        }
        return {};
    }
    soqquadro::SeatView seat_of(GuestId id) {
        return host->watch<soqquadro::Table>().view().seats.at(seating().seat_of(id).value_or(0));
    }
    bool is_dealt_letters(GuestId id) {
        const Record record = host->watch<party::Table>()->record();
        const auto game = Session<soqquadro::Rules>::open(record);
        const int set =
            soqquadro::reading_of(game.setup(), game.state(), seating().seat_of(id).value_or(0)).set;
        return std::ranges::any_of(game.setup().cards, [set](const soqquadro::Card& card) {
            return card.set == set && std::ranges::count(card.features, 1U, &std::string::size) > 0;
        });
    }
};

TEST_CASE("a guest's needs reach the game, over a kill, and also one that is under way") {
    PartyOfSeven hall;
    hall.start_night({"soqquadro"});
    hall.host->set_needs(hall.child, {"", true, hall.seven[0]});
    hall.host->set_needs(hall.grandmother, {"de", false, hall.seven[1]});
    hall.host->set_needs(hall.seven[1], {"de"});
    hall.restart();
    hall.host->open_party_night();
    CHECK(std::ranges::count(hall.team_of(hall.child), hall.seven[0]) == 1);
    hall.begin_game();
    CHECK_FALSE(hall.is_dealt_letters(hall.child));
    CHECK(hall.is_dealt_letters(hall.grandmother));
    CHECK(hall.seat_of(hall.grandmother).player.language == "de");

    hall.host->leave();
    hall.host->reopen_lobby();
    hall.host->set_needs(hall.grandmother, {"it", true});
    hall.host->set_needs(hall.seven[1], {"it"});
    REQUIRE(hall.go_on());
    hall.begin_game();
    CHECK(hall.seat_of(hall.grandmother).player.language == "it");
    CHECK_FALSE(hall.is_dealt_letters(hall.grandmother));
}

TEST_CASE("a team of two languages draws no letters, as a thing's initial is not the same in both") {
    PartyOfSeven hall;
    hall.start_night({"soqquadro"});
    hall.host->set_needs(hall.grandmother, {"de", false, hall.seven[0]});
    hall.begin_game();
    CHECK_FALSE(hall.is_dealt_letters(hall.grandmother));
    CHECK(hall.is_dealt_letters(hall.child));

    hall.host->set_needs(hall.seven[0], {"de"});
    hall.host->start_anew("soqquadro");
    hall.begin_game();
    CHECK(hall.is_dealt_letters(hall.grandmother));
}

TEST_CASE("a guest with no phone has the same keys in every game of the night") {
    PartyOfSeven hall;
    hall.start_night({"one-hunt", "xob-raid", "one-hunt"});
    hall.arrive("Bo");
    for (int game = 0; game < 3; ++game) {
        hall.begin_game();
        const group::View view = hall.host->watch<group::Table>().view();
        CHECK(view.seats.at(hall.seating().seat_of(hall.child).value_or(0)).keys == 4U);
        hall.host->leave();
        hall.host->skip_game();
    }
}

TEST_CASE("what a game is announced to pay is what its places get") {
    PartyOfSeven hall;
    hall.start_night({"soqquadro"});
    party::ProgrammeItem act = next_up(*hall.party).value_or(party::ProgrammeItem());
    CHECK(act.prizes(10) == std::vector{10, 6, 3, 0});
    act.doubled = true;
    CHECK(act.prizes(10) == std::vector{20, 12, 6, 0});
    act.format.kind = party::Format::tournament;
    CHECK(act.prizes(3) == std::vector{6});
}

TEST_CASE("a phone's language becomes its guest's, unless they have one") {
    PartyOfSeven hall;
    hall.start_night({"one-hunt"});
    const int phone = hall.arrive("Oma");
    hall.reception->offer_language(hall.phone(phone), "en");
    CHECK(hall.party->roster().needs_of(hall.grandmother).language.empty());
    for (const char* language : {"de", "fr"}) {
        hall.reception->offer_language(hall.phone(phone), language);
        CHECK(hall.party->roster().needs_of(hall.grandmother).language == "de");
    }
}

TEST_CASE("a name and Enter on a phone is all that it takes to join, and a refused name joins nobody") {
    PartyOfSeven hall;
    hall.start_night({"one-hunt"});
    for (const char* name : {"Flo", "Flo", ""}) {
        hall.reception->join_unasked(hall.phone(hall.arrive(name)));
        CHECK(hall.party->evening().guests().size() == 8);
    }
}

TEST_CASE("two guests who are swapped stay so, whatever else changes before their game") {
    PartyOfSeven hall;
    hall.start_night({GENERATE("quadropus", "soqquadro")});
    const GuestId one = hall.teams().at(0).at(0);
    const GuestId other = hall.teams().at(1).at(0);
    party::Sides swapped = hall.teams();
    std::swap(swapped[0][0], swapped[1][0]);
    hall.host->swap_teams(one, other);
    hall.host->correct_points(other, 9);
    hall.restart();
    hall.host->open_party_night();
    CHECK(hall.teams() == swapped);

    hall.begin_game();
    hall.host->leave();
    for (const std::vector<GuestId>& side :
         sides_to_play(next_up(*hall.party).value_or(party::ProgrammeItem()))) {
        CHECK(hall.party->evening().swappable_with(side.front(), draw_basis(*hall.party)).empty());
    }
}

TEST_CASE("corrected points survive a kill, stop at zero, and are no game") {
    PartyOfSeven hall;
    hall.start_night({"one-hunt"});
    for (const int by : {3, -1}) {
        hall.host->correct_points(hall.child, by);
        hall.host->correct_points(hall.grandmother, by / 3);
    }
    hall.restart();
    CHECK(hall.troubles.empty());
    CHECK(standings(*hall.party).at(0) == party::Standing{hall.child, 2, 1});
    CHECK(standings(*hall.party).back().place == 3);
    hall.host->correct_points(hall.child, -5);
    CHECK(hall.points_of(hall.child) == 0);
    CHECK(hall.party->book().tallies(hall.child).empty());
}

TEST_CASE("cards and languages that Soqquadro's settings held become their guests' needs") {
    PartyOfSeven hall;
    hall.party->change_guests([&](party::GuestBook& book) {
        hall.child = book.roster().add("Little", GuestId{11});
        hall.grandmother = book.roster().add("Granny", GuestId{12});
    });
    hall.disk.files["settings.json"] = test::sample("format-1-reading/settings.json");
    hall.restart();
    CHECK(hall.party->roster().needs_of(hall.child) == party::Needs{"", true});
    hall.host->set_needs(hall.child, {});
    hall.restart();
    const soqquadro::Lineup usual = soqquadro::last_lineup(*hall.party);
    const soqquadro::Lineup drawn = usual.drawn_for({.sides = {{hall.child}, {hall.grandmother}}});
    CHECK(usual.cards_of(0) == soqquadro::CardChoice{"pictures", "fr"});
    CHECK(drawn.cards_of(0) == soqquadro::CardChoice());
    CHECK(drawn.cards_of(1) == soqquadro::CardChoice{"garden", "de"});
}

} // namespace
} // namespace parlour::host
