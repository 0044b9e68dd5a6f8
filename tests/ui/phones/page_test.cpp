#include "tests/support/catch.hpp"
#include "tests/ui/phones/browser.hpp"
#include "tests/ui/phones/phone.hpp"

#include <QTest>

using namespace parlour;
using namespace parlour::test;

TEST_CASE("Chromium: a whole game of Soqquadro, with a reload and a restart of the laptop") {
    if (!Browser::is_installed()) {
        return;
    }
    Guest host;
    host.click("Soqquadro");
    const QUrl url = serve(host);
    Browser phone(url);
    REQUIRE(phone.waits_for("Which seat is yours?"));
    phone.look("seats");
    phone.type("#name", "Ada");
    phone.tap("sit pawn-1");
    REQUIRE(phone.waits_for("Your cards will come here"));
    host.press(Qt::Key_Space);
    REQUIRE(phone.waits_for("Draw a card"));
    phone.look("draw");

    phone.tap("draw 3");
    REQUIRE(phone.waits_for("Found it!"));
    phone.look("card");
    const std::string before = phone.reads();
    phone.reload();
    REQUIRE(phone.waits_for("Found it!"));
    CHECK(phone.reads() == before);

    host.launch();
    REQUIRE(phone.waits_for("Offline"));
    phone.look("offline");
    host.click("Soqquadro: Continue");
    serve(host, url.port());
    REQUIRE(phone.waits_for("Paused"));
    host.press(Qt::Key_Space);
    REQUIRE(phone.waits_for("Found it!"));
    CHECK(phone.reads() == before);

    phone.tap("discard");
    int challenges = 0;
    for (int finds = 0; !host.sees("The search is over!"); ++finds) {
        REQUIRE(finds < 10);
        phone.tap("draw 3");
        phone.tap("found");
        REQUIRE(
            QTest::qWaitFor([&] { return phone.reads().find("Found it!") == std::string::npos; }, 20'000));
        while (host.sees("Challenge!")) {
            REQUIRE(phone.waits_for("Back to the table!"));
            phone.look("alarm");
            host.press(Qt::Key_Space);
            REQUIRE(phone.waits_for("First back"));
            phone.look("race");
            phone.tap("claim");
            REQUIRE(host.waits_for("Ada is back"));
            host.press(Qt::Key_Space, 2);
            ++challenges;
        }
    }
    CHECK(challenges == 3);
    REQUIRE(phone.waits_for("Bring your finds"));
    for (int step = 0; !host.sees("Ada wins!"); ++step) {
        REQUIRE(step < 40);
        host.press(Qt::Key_Space);
    }
    CHECK(phone.waits_for("The game is over"));
    CHECK(host.summary("soqquadro")["discards"] == Json{1, 0});
}

TEST_CASE("Chromium: a whole match of Quadropus on two phones, one of which types the code") {
    if (!Browser::is_installed()) {
        return;
    }
    Guest host;
    host.start("quadropus", 3);
    host.click("One keyboard");
    const QUrl url = serve(host);
    Browser red(url);
    Browser green(url.adjusted(QUrl::RemoveFragment));
    REQUIRE(green.waits_for("Room code"));
    green.look("door");
    green.type("#code", url.fragment().toLower().toStdString());
    green.click("#door button");

    REQUIRE(red.waits_for("Which seat"));
    red.type("#name", "<b>A&B</b>");
    red.tap("sit red-upper");
    CHECK(green.waits_for("<b>A&B</b>"));
    CHECK(host.sees("<b>A&B</b>"));
    green.tap("sit green-upper");

    const auto show = [](Browser& phone, const std::string& symbols) {
        for (std::size_t hand = 0; hand < symbols.size(); ++hand) {
            phone.tap("hand " + std::to_string(hand) + ' ' + symbols[hand]);
        }
    };
    show(red, "3201");
    red.reload();
    REQUIRE(red.waits_for("Waiting for Green"));
    CHECK(red.run("return document.querySelectorAll('[aria-pressed=true]').length") == 4);
    red.look("hands");
    show(green, "3110");
    red.tap("next");
    REQUIRE(red.waits_for("A tie!"));
    red.look("swap");
    red.tap("pick 0");
    REQUIRE(red.waits_for("with which hand?"));
    red.look("swap-half");
    red.tap("pick 1");
    REQUIRE(red.waits_for("Swap upper right with upper left?"));
    red.look("swap-picked");
    red.tap("swap");
    REQUIRE(red.waits_for("Waiting for Green"));
    red.look("swap-chosen");
    green.tap("keep");
    green.tap("next");
    REQUIRE(host.waits_for("Next round"));

    host.press(Qt::Key_F4);
    host.click("Turn phones off");
    REQUIRE(red.waits_for("Offline"));
    host.press(Qt::Key_F4);
    REQUIRE(host.sees(url.authority().toStdString()));
    host.press(Qt::Key_Space);
    for (int round = 0; !host.sees("wins the match"); ++round) {
        REQUIRE(round < 3);
        red.tap("next");
        show(red, "1111");
        show(green, "0000");
        green.tap("next");
        REQUIRE(
            QTest::qWaitFor([&] { return host.sees("Next round") || host.sees("wins the match"); }, 20'000));
    }
    CHECK(green.waits_for("wins the match, 3"));
    CHECK(red.run("return performance.getEntriesByType('resource').every(file => "
                  "file.name.startsWith(location.origin))") == true);
}
