#include "tests/support/catch.hpp"
#include "tests/ui/phones/open_table.hpp"
#include "tests/ui/phones/phone.hpp"

using namespace parlour;
using namespace parlour::test;

TEST_CASE("Phones: one button makes a seat, and the screen and the host are told") {
    Guest app;
    OpenTable& table = OpenTable::show(app);
    table.room.most_seats = 2;
    const QUrl url = serve(app);
    Phone nameless(url);
    REQUIRE(nameless.view()["rows"].size() == 1);
    const Json join = nameless.tap_message("join");
    nameless.send(join);
    nameless.send(join);
    CHECK(nameless.sees("Seated"));
    CHECK_FALSE(nameless.sees("Change seat"));
    REQUIRE(table.seating().seats().size() == 1);
    CHECK(table.seating().label(0) == "Guest 1");
    CHECK(app.sees("Guest 1 plays on a phone."));

    Phone named(url);
    CHECK_FALSE(named.sees("sit "));
    named.send({{"type", "name"}, {"name", "Ada"}});
    named.tap("join");
    CHECK(table.seating().label(1) == "Ada");

    Phone late(url);
    CHECK(late.sees("This game has no seat for you"));
    CHECK(late.view()["rows"].empty());
    late.socket.close();
    CHECK(QTest::qWaitFor([&] { return table.room.online.back() == 2; }));
    CHECK(table.room.online.at(1) == 1);
    CHECK(std::ranges::max(table.room.online) == 3);
}

TEST_CASE("Phones: with every seat taken a phone has no dead buttons, and the host is told once") {
    Guest app;
    app.start("quadropus", 3);
    app.click("One keyboard");
    const QUrl url = serve(app);
    std::list<Phone> seated;
    for (const std::string seat : {"red-upper", "red-lower", "green-upper", "green-lower"}) {
        seated.emplace_back(url).tap("sit " + seat);
    }
    Phone fifth(url);
    CHECK(fifth.sees("Every seat is taken"));
    CHECK(fifth.view()["rows"].empty());
    app.click("Watching, with no seat in this game: Guest 5.");
    seated.front().tap("hand 0 0");
    CHECK_FALSE(app.sees("Watching"));

    seated.back().tap("stand");
    fifth.tap("sit green-lower");
    CHECK(fifth.view()["title"] == "Green, lower hands");
}
