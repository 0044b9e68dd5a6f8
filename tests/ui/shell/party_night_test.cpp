#include "tests/ui/guest.hpp"
#include "tests/ui/phones/phone.hpp"
#include "ui/evening/finale_pictures.hpp"
#include "ui/kit/durations.hpp"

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
    app.enter("Ada, <b>Bo, Cy, Dee, Eve");
    for (const char* game : {"The hunt", "The raid", "Quadropus tournament", "Soqquadro"}) {
        CHECK(app.sees(game));
    }
    app.press(Qt::Key_Space);
    REQUIRE(app.sees("Standings"));
    app.press(Qt::Key_K);
    REQUIRE(app.sees(" against "));
    app.click("Real arms");
    press_after_a_pause(app);
    CHECK(app.save("quadropus").table["way"] == "keyboard");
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
    CHECK(app.sees("Champion of the night"));
    CHECK(app.sees("<b>Bo"));
    const std::vector<ui::Honour> honours = ui::honours_of(app.window().app());
    REQUIRE(honours.size() == 5);
    CHECK(QImage::fromData(QByteArray::fromStdString(ui::finale_picture(honours, {2026, 12, 25})), "PNG")
              .width() > 1900);
    CHECK(QByteArray::fromStdString(ui::certificates(honours, {2026, 12, 25})).contains("/Count 5"));

    app.press(Qt::Key_Escape);
    app.keys("N ");
    CHECK(app.sees("Champion of the night"));
    app.keys("N ");
    CHECK(app.sees("Who is here?"));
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
    app.click("Done");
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

TEST_CASE("an evening with no programme has a finale too") {
    Guest app;
    app.party().set_player(app.party().welcome("Ada").front());
    app.start("xob", 1);
    app.play_out("xob");
    app.press(Qt::Key_Escape);
    app.keys("SF");
    CHECK(app.sees("Champion of the night"));
}
