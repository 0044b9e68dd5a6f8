#include "tests/support/catch.hpp"
#include "tests/ui/phones/browser.hpp"
#include "tests/ui/phones/phone.hpp"

using namespace parlour;
using namespace parlour::test;

namespace {

/// Begins the first match of a night that has only a tournament, and gives the name of one who waits to play.
std::string begin_tournament(Guest& app, std::string_view names) {
    party::Evening plan = party::Evening::plan({}, app.party().welcome(names), {}, 1);
    const std::vector<party::ProgrammeGame> all = app.host().programme_games();
    plan.add(*std::ranges::find(all, std::string("quadropus"), &party::ProgrammeGame::game));
    app.host().start_evening(plan, true);
    app.host().release_presses();
    app.host().go_on();
    const party::ProgrammeItem act = app.party().evening().programme().front();
    return app.party().roster().name_of(act.sides.front().front());
}

} // namespace

TEST_CASE("Phones: one who waits in a tournament sees the bracket, backs a team, and referees real arms") {
    Guest app;
    const std::string name = begin_tournament(app, "Ada, Bo, Cy, Di, Ed, Flo, Gus");
    Phone phone(serve(app));
    phone.send({{"type", "name"}, {"name", name}});
    CHECK(phone.sees("Next you play "));
    CHECK(phone.sees("data:image/png"));
    phone.tap("back 1");
    CHECK(phone.sees(R"("chosen":true)"));

    CHECK(app.sees("Undo"));
    phone.tap("referee");
    CHECK_FALSE(app.sees("Undo"));
    phone.tap("next");
    REQUIRE(QTest::qWaitFor([&] { return phone.sees("shows red 0 1"); }));
    for (const std::string hand : {"0", "1", "2", "3"}) {
        const Json twice = phone.tap_message("shows red " + hand + " 1");
        phone.send(twice);
        phone.send(twice);
        phone.tap("shows green " + hand + " 0");
    }
    phone.tap("next");
    CHECK(app.sees("Red takes the round, 4–\u20600."));
    phone.tap("resign");
    app.keys("WWWWUUUU WWWWUUUU ");

    app.pause();
    app.press(Qt::Key_Space);
    CHECK(phone.sees("back 1"));
    CHECK_FALSE(phone.sees("back 2"));
    app.pause();
    app.press(Qt::Key_Space);
    CHECK(phone.sees("Play with your arms"));
    app.keys("QQQQIIII QQQQIIII QQQQIIII ");
    app.pause();
    app.press(Qt::Key_Space);
    CHECK(phone.sees("You backed the winners"));
}

TEST_CASE("Phones: in a tournament with one phone a team, the partners play their own hands on the keys") {
    Guest app;
    begin_tournament(app, "Ada, Bo, Cy, Di");
    const party::Seating seats = app.host().activity()->seating();
    const auto address = serve(app);
    Phone red(address);
    red.send({{"type", "name"}, {"name", seats.label(0)}});
    Phone green(address);
    green.send({{"type", "name"}, {"name", seats.label(3)}});
    REQUIRE(QTest::qWaitFor([&] { return app.host().attendance().phones.size() == 2; }));
    app.host().start_anew("quadropus");

    CHECK(app.sees(seats.label(1) + ": lower right?"));
    CHECK(app.sees(seats.label(2) + ": upper right?"));
    REQUIRE(QTest::qWaitFor([&] { return red.sees("hand 1 1") && green.sees("hand 3 0"); }));
    CHECK_FALSE(red.sees("hand 2 1"));
    red.tap("hand 0 1");
    red.tap("hand 1 1");
    green.tap("hand 2 0");
    green.tap("hand 3 0");
    // Undo goes no further than the keys' own hands.
    app.keys("QAAWWIJJUU ");
    CHECK(app.sees("Red takes the round, 4–\u20600."));
}

TEST_CASE("Page: a tournament's onlooker and its referee") {
    Guest app;
    const std::string names = GENERATE("Ada, Bo, Grandma Hildegard, Di, Ed, Flo, Gus",
                                       "Ada, Bo, Cy, Di, Ed, Flo, Gus, Hal, Ivy, Jo, Kim, Lu, Max, Ned, Oz, "
                                       "Pia, Quin, Ray, Sue, Tom, Una, Vic, Wes, Zoe");
    const std::string name = begin_tournament(app, names);
    Browser phone(serve(app), Browser::chromium);
    phone.tap("be " + name);
    phone.tap("back 0");
    phone.look("onlooker " + QString::number(app.party().evening().guests().size()));
    app.host().leave();
    REQUIRE(phone.waits_for("Your team"));
    phone.look("between matches " + QString::number(app.party().evening().guests().size()));
    app.pause();
    app.press(Qt::Key_Space);
    phone.tap("referee");
    REQUIRE(phone.waits_for("Stop refereeing"));
    app.keys("Q");
    REQUIRE(phone.waits_for("Upper left"));
    phone.look("referee");
    app.keys("WWWUUUU ");
    REQUIRE(phone.waits_for("Whisper"));
    app.keys("Q");
    REQUIRE(phone.waits_for("Enter any swap"));
    phone.look("referee swap");
}
