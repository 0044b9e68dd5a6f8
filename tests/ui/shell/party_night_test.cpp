#include "tests/ui/guest.hpp"
#include "tests/ui/phones/phone.hpp"
#include "ui/kit/durations.hpp"

#include "ui/kit/choice.hpp"
#include <QTest>

using namespace parlour;
using namespace parlour::test;

namespace {

void press_after_a_pause(Guest& app) {
    app.pause();
    app.press(Qt::Key_Space);
}

} // namespace

TEST_CASE("a party night goes from game to game on Space, over a kill, to its finale") {
    Guest app;
    app.press(Qt::Key_N);
    CHECK(app.sees("It takes two guests at least."));
    app.enter("Ada");
    app.enter("<b>Bo, Cy, Dee, Eve");
    for (const char* game : {"The hunt", "The raid", "Quadropus tournament", "Soqquadro"}) {
        CHECK(app.sees(game));
    }
    app.press(Qt::Key_Space);
    REQUIRE(app.sees("Standings"));
    app.press(Qt::Key_K);
    REQUIRE(app.sees(" against "));
    press_after_a_pause(app);
    CHECK(app.save("quadropus").table["way"] == "referee");
    app.keys("WWWWUUUU  ");

    app.launch();
    app.click("Continue the party night");
    press_after_a_pause(app);
    CHECK(app.summary("quadropus")["rounds"] != Json{{"red", 0}, {"green", 0}});
    app.keys(" WWWWUUUU  WWWWUUUU ");
    REQUIRE(app.sees("On with the party"));
    press_after_a_pause(app);
    CHECK(app.party().book().tonight(app.party().now()).size() == 5);
    CHECK(app.sees("The raid"));
    CHECK(app.sees("The tournament goes to: "));

    app.keys("K");
    press_after_a_pause(app);
    CHECK(app.save("soqquadro").setup["players"].size() == 5);
    app.press(Qt::Key_Escape);
    app.keys("F ");
    app.press(Qt::Key_Space, 6);
    CHECK(app.sees("of the night"));
    app.press(Qt::Key_Space);
    CHECK(app.sees("<b>Bo"));
    app.press(Qt::Key_Escape);
    app.keys("N ");
    CHECK(app.sees("Certificates as a PDF"));
    app.keys("N ");
    CHECK(app.sees("Start the party"));
    CHECK(app.party().book().tonight(app.party().now()).empty());
}

TEST_CASE("guests come and go between games, by phone too, and the programme is changed") {
    Guest app;
    app.party().welcome("Ada, Bo, Cy");
    app.keys("N ");
    const QUrl url = serve(app);
    Phone phone(url);
    phone.send({{"type", "name"}, {"name", "Dee"}});
    phone.tap("join");
    CHECK(phone.sees("Next: The hunt"));
    app.press(Qt::Key_G);
    app.click("Ada");
    app.click("Has left");
    app.press(Qt::Key_Space);
    CHECK(app.party().evening().guests().size() == 3);

    const std::size_t planned = app.party().evening().programme().size();
    app.keys("E2");
    CHECK(app.party().evening().programme().size() == planned + 1);
    app.keys(" E");
    app.click("Move down");
    app.press(Qt::Key_Space);
    CHECK(phone.sees("Next: Quadropus tournament"));

    Phone second(url);
    second.send({{"type", "name"}, {"name", "dee"}});
    CHECK(second.sees("is already here, on another phone"));
}

TEST_CASE("needs are set from an animal or a phone, and the plan in the lobby, also between games") {
    Guest app;
    app.press(Qt::Key_N);
    app.enter("Ada, Bo, Kid");
    const QUrl url = serve(app);
    CHECK(app.sees(" at 127.0.0.1:"));
    Phone phone(url);
    phone.send({{"type", "name"}, {"name", "Oma"}});
    for (const char* button : {"join", "partner", "with guest Kid", "language", "speak de"}) {
        phone.tap(button);
    }
    CHECK(phone.sees("Du bist dabei."));
    CHECK(app.sees("Deutsch"));
    app.click("Kid");
    app.press(Qt::Key_Down);
    app.press(Qt::Key_Right);
    app.click("Done");
    auto& deck = dynamic_cast<ui::Choice&>(app.item("deck"));
    deck.step(-1);
    CHECK_FALSE(app.sees("Soqquadro"));
    deck.step(1);
    deck.step(1);
    app.click("Rooms and cupboards");
    app.enter("The cellar");
    app.click("Start the party");

    app.keys("KKK");
    REQUIRE(app.sees("for double points"));
    app.click("Ada");
    app.click("+1");
    app.click("Done");
    CHECK(app.sees(": 1 point"));
    app.press(Qt::Key_G);
    CHECK(app.sees("The cellar"));
    app.press(Qt::Key_Space);
    press_after_a_pause(app);
    const Record game = app.save("soqquadro");
    CHECK(game.table["area"] == "The cellar");
    CHECK(game.table["cards"] == "pictures");
    CHECK(game.setup["players"].size() == 3);
}

TEST_CASE("an evening with no programme has a finale too") {
    Guest app;
    app.party().set_player(app.party().welcome("Ada").front());
    app.start("xob", 1);
    app.play_out("xob");
    app.press(Qt::Key_Escape);
    app.keys("SF  ");
    CHECK(app.sees("Champion of the night"));
}
