#include "tests/ui/guest.hpp"
#include "tests/ui/phones/phone.hpp"
#include "ui/evening/keepsakes.hpp"
#include "ui/kit/durations.hpp"

#include <QTest>

using namespace parlour;
using namespace parlour::test;

namespace {

void press_after_a_pause(Guest& host) {
    QTest::qWait(ui::duration::ending_hold + 150);
    host.press(Qt::Key_Space);
}

} // namespace

TEST_CASE("a party night goes from game to game on Space, over a kill, to its finale") {
    Guest host;
    host.press(Qt::Key_N);
    CHECK(host.sees("It takes two guests at least."));
    host.enter("Ada, <b>Bo, Cy, Dee, Eve");
    for (const char* game : {"ONE race", "Xob race", "Quadropus tournament", "Soqquadro"}) {
        CHECK(host.sees(game));
    }
    host.press(Qt::Key_Space);
    REQUIRE(host.sees("Standings"));
    host.press(Qt::Key_K);
    REQUIRE(host.sees(" against "));
    host.click("Real arms");
    press_after_a_pause(host);
    CHECK(host.save("quadropus").table["way"] == "keyboard");
    host.keys("WWWWUUUU  ");

    host.launch();
    host.click("Continue the party night");
    press_after_a_pause(host);
    CHECK(host.summary("quadropus")["rounds"] != Json{{"red", 0}, {"green", 0}});
    host.keys(" WWWWUUUU  WWWWUUUU ");
    REQUIRE(host.sees("On with the party"));
    press_after_a_pause(host);
    CHECK(host.party().book().tonight(host.party().now()).size() == 5);
    CHECK(host.sees("Xob race"));
    CHECK(host.sees("The tournament goes to: "));

    host.keys("K");
    press_after_a_pause(host);
    CHECK(host.save("soqquadro").setup["players"].size() == 5);
    host.press(Qt::Key_Escape);
    host.keys("F ");
    CHECK(host.sees("Champion of the night"));
    CHECK(host.sees("<b>Bo"));
    const std::vector<ui::Honour> honours = ui::honours_of(host.party());
    REQUIRE(honours.size() == 5);
    CHECK(QImage::fromData(QByteArray::fromStdString(ui::finale_picture(honours, {2026, 12, 25})), "PNG")
              .width() > 1900);
    CHECK(QByteArray::fromStdString(ui::certificates(honours, {2026, 12, 25})).contains("/Count 5"));

    host.press(Qt::Key_Escape);
    host.keys("N ");
    CHECK(host.sees("Champion of the night"));
    host.keys("N ");
    CHECK(host.sees("Who is here?"));
    CHECK(host.party().book().tonight(host.party().now()).empty());
}

TEST_CASE("guests come and go between games, by phone too, and the programme is changed") {
    Guest host;
    host.party().welcome("Ada, Bo, Cy");
    host.keys("N ");
    const QUrl url = serve(host);
    Phone phone(url);
    phone.send({{"type", "name"}, {"name", "Dee"}});
    phone.tap("join");
    CHECK(phone.sees("Next: ONE race"));
    host.press(Qt::Key_G);
    host.click("Ada");
    host.click("Done");
    CHECK(host.party().evening().guests().size() == 3);

    const std::size_t planned = host.party().evening().programme().size();
    host.keys("E2");
    CHECK(host.party().evening().programme().size() == planned + 1);
    host.keys(" E");
    host.click("Move down");
    host.press(Qt::Key_Space);
    CHECK(phone.sees("Next: Quadropus tournament"));

    Phone second(url);
    second.send({{"type", "name"}, {"name", "dee"}});
    CHECK(host.waits_for("A second phone wants to be Dee."));
}

TEST_CASE("an evening with no programme has a finale too") {
    Guest host;
    host.party().set_player(host.party().welcome("Ada").front());
    host.start("xob", 1);
    host.play_out("xob");
    host.keys("MSF");
    CHECK(host.sees("Champion of the night"));
}
