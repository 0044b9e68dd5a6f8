#include "tests/ui/guest.hpp"

#include <QClipboard>

using namespace parlour;
using namespace parlour::test;

TEST_CASE("the switch for tokens says what else changes, and each ending invites to the next way in") {
    Guest guest;
    guest.start("one", 1);
    CHECK(guest.sees("the mouse needs only 2 cheeses, not 6."));
    guest.keys(" T");
    CHECK_FALSE(guest.sees("Tokens: off"));
    guest.play_out("one");
    CHECK(guest.save("one").seed == 1);
    CHECK(guest.sees("Press T for tokens"));
    guest.keys("T");
    CHECK(guest.sees("Tokens: on"));
    CHECK(guest.save("one").rules["cheeses"] == 2);
    guest.play_out("one");
    guest.keys("E");
    CHECK(guest.sees("Start level 1"));
}

TEST_CASE("every way in on the menu has a key of its own") {
    Guest guest;
    for (const auto& [key, words] : std::map<char, std::string>{{'E', "Start level 1"},
                                                                {'X', "Start level 1"},
                                                                {'D', "Daily round"},
                                                                {'Y', "Daily round"},
                                                                {'H', "Who plays?"},
                                                                {'Z', "Who plays?"},
                                                                {'L', "Game: Gentle"},
                                                                {'R', "Game: Relaxed"},
                                                                {'M', "Game: Extreme"}}) {
        guest.window().router().show_menu();
        guest.press(key);
        CAPTURE(key);
        CHECK(guest.sees(words));
    }
    for (const auto& [key, way] :
         std::map<char, std::string>{{'A', "referee"}, {'K', "keyboard"}, {'C', "beginner"}}) {
        guest.window().router().show_menu();
        guest.press(key);
        CHECK(guest.save("quadropus").table["way"] == way);
    }
    guest.window().router().show_menu();
    guest.click("Guests");
    guest.click("Tonight");
    CHECK(guest.sees("All time"));
}

TEST_CASE("the review tries again from a step, but not in a daily round") {
    Guest guest;
    guest.start("one", 2);
    guest.play_out("one");
    const Json played = guest.save("one").actions;
    guest.press(Qt::Key_R);
    REQUIRE(guest.waits_for("Try again from here"));
    guest.press(Qt::Key_Right, 2);
    guest.press(Qt::Key_A);
    CHECK(guest.save("one").actions == Json{played[0], played[1]});
    CHECK(guest.sees("helped"));

    guest.press(Qt::Key_Escape);
    guest.keys("D");
    guest.play_out("one");
    guest.press(Qt::Key_R);
    REQUIRE(guest.waits_for("Back to the game"));
    CHECK_FALSE(guest.sees("Try again from here"));
}

TEST_CASE("the menu starts the daily round, which ends in a grade to copy, and then shows its streak") {
    Guest guest;
    guest.click("Daily: Today’s board");
    const QString game = QFile::exists(guest.path("saves/one.json")) ? "one" : "xob";
    guest.play_out(game);
    REQUIRE(guest.waits_for("Grade "));
    guest.press(Qt::Key_C);
    const QStringList copied = QGuiApplication::clipboard()->text().split('\n');
    REQUIRE(copied.size() == 3);
    CHECK(copied[0].startsWith("Parlour’s daily "));
    CHECK(copied[1].startsWith(guest.summary(game)["result"] == "won" ? "Won in" : "Lost in"));
    CHECK(copied[2].startsWith("Grade "));

    guest.launch();
    CHECK(guest.sees("You have played today’s round. Day 1 of a streak."));
    guest.click("Daily: You have played");
    CHECK(guest.waits_for(copied[2].toStdString()));
    guest.press(Qt::Key_Escape);
    guest.click("Together:");
    CHECK(guest.sees("Who plays?"));
}

TEST_CASE("one Esc closes Options, though the field for codes has the keys") {
    Guest guest;
    guest.start("one", 1);
    guest.keys("OC");
    REQUIRE(guest.sees("The code of this round"));
    guest.press(Qt::Key_Escape);
    CHECK(guest.window().current().sheet() == nullptr);
    CHECK(guest.sees("Roll"));
}

TEST_CASE("in high contrast, the black die and the empty track have white edges") {
    Guest guest;
    guest.prefer("theme", "contrast");
    guest.launch();
    const auto is_outlined = [&](const QString& name, qreal height_share) {
        const ui::Item& item = guest.item(name);
        const QImage picture = guest.window().grab().toImage();
        const QRect place = guest.window().mapFromScene(item.mapRectToScene(item.box())).boundingRect();
        // A line down through it meets an edge above and another below.
        int edges = 0;
        bool on_edge = false;
        for (int y = place.bottom() - qRound(place.height() * height_share); y < place.bottom() + 12; ++y) {
            const bool bright =
                picture.pixelColor(place.left() + (place.width() * 3 / 4), y).lightness() > 160;
            edges += bright && !std::exchange(on_edge, bright) ? 1 : 0;
            on_edge = bright;
        }
        return edges >= 2;
    };
    guest.start("one", 1);
    CHECK(is_outlined("die-0", 1.15));
    guest.start("xob", 1);
    CHECK(is_outlined("track", 0.5));
}

TEST_CASE("passing the laptop while the review is being worked out leaves no review behind") {
    Guest guest;
    guest.party().welcome("Ada, Bo");
    guest.open(record_of(
        "one", R"("seed": 7, "setup": {"mouse": 1}, "actions": [{"do": "roll", "cat": 2, "mouse": 1}])"));
    // With no turn of the event loop between the two, the solver's answer comes after both.
    for (const int key : {Qt::Key_R, Qt::Key_P}) {
        QKeyEvent press(QEvent::KeyPress, key, Qt::NoModifier);
        QCoreApplication::sendEvent(&guest.window(), &press);
    }
    Guest::await_solver();
    guest.press(Qt::Key_Right);
    CHECK(guest.window().current().sheet() == nullptr);
    CHECK(guest.save("one").actions.empty());
}
