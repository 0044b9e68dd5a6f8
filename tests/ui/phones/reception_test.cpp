#include "host/reception.hpp"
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

    named.socket.close();
    CHECK(QTest::qWaitFor([&] { return late.sees("be Ada"); }));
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
    CHECK(fifth.sees("This game has no seat for you"));
    CHECK(fifth.view()["rows"].empty());
    app.click("Watching, with no seat in this game: Guest 5.");
    seated.front().tap("hand 0 0");
    CHECK_FALSE(app.sees("Watching"));

    seated.back().tap("stand");
    fifth.tap("sit green-lower");
    CHECK(fifth.view()["title"].get<std::string>().ends_with("Green, lower hands"));
}

TEST_CASE("Phones: a second phone is told that a name is taken, and the host lets it in and undoes that") {
    Guest app;
    app.start("quadropus", 3);
    app.click("One keyboard");
    const QUrl url = serve(app);
    Phone first(url);
    first.send({{"type", "name"}, {"name", "Hugo e Ines"}});
    first.tap("sit red-upper");
    first.tap("hand 0 2");
    REQUIRE(first.sees(R"("chosen":true)"));

    Phone second(url);
    const Json sit = second.tap_message("sit green-upper");
    second.send({{"type", "name"}, {"name", "Hugo e Ines"}});
    second.send(sit);
    CHECK(second.sees("is already here, on another phone"));
    CHECK(app.party().roster().listed().size() == 1);
    second.tap("ask");
    CHECK(app.sees("A second phone asks to be Hugo e Ines"));

    app.press(Qt::Key_F4);
    app.click("Let it be Hugo e Ines");
    CHECK(second.sees("hand 0 2"));
    CHECK_FALSE(second.sees(R"("chosen":true)"));
    CHECK(first.sees("is on another phone now"));
    app.click("Undo: a phone became Hugo e Ines");
    CHECK(first.sees("hand 0 2"));
    CHECK(second.sees("Which seat"));
}

TEST_CASE(
    "Phones: a partner who drops is shown as away, and after ten seconds the other has all four hands") {
    Guest app;
    app.start("quadropus", 3);
    app.click("One keyboard");
    const QUrl url = serve(app);
    Phone front(url);
    Phone behind(url);
    front.tap("sit red-upper");
    behind.tap("sit red-lower");
    behind.socket.close();
    REQUIRE(app.waits_for("Guest 2 (away)"));
    CHECK(front.sees("(away)"));
    CHECK_FALSE(front.sees("hand 3 0"));
    app.let_pass(host::Reception::grace);
    CHECK(front.sees("hand 3 0"));
}

TEST_CASE("Phones: a win stays with who played for it, when seats are changed for the rematch") {
    Guest app;
    app.open(R"({"format": 1, "game": "quadropus", "seed": 3, "rules": {"rounds_to_win": 1}})");
    const QUrl url = serve(app);
    Phone red(url);
    Phone green(url);
    red.tap("sit red-upper");
    green.tap("sit green-upper");
    app.keys("QQQQIIII ");
    const bool red_won = red.sees("You win!");
    REQUIRE(green.sees("You win!") != red_won);
    red.tap("stand");
    red.tap("sit green-lower");
    green.tap("stand");
    green.tap("sit red-lower");
    CHECK(red.sees("You win!") == red_won);
    CHECK(green.sees("You win!") != red_won);
}
