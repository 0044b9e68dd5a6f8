#include "games/soqquadro/table.hpp"
#include "tests/ui/guest.hpp"
#include "ui/games/soqquadro/card_face.hpp"
#include "ui/kit/durations.hpp"

#include <QApplication>

using namespace parlour;
using namespace parlour::test;

namespace {

void open_search(Guest& guest, const std::string& rules = "{}") {
    guest.open(record_of("soqquadro", R"("setup": {"players": ["Ada", "Bo"]}, "rules": )" + rules));
}

Json search_summary(const Guest& guest) {
    return guest.summary("soqquadro");
}

void skip_to(Guest& guest, const std::string& words) {
    for (int step = 0; !guest.sees(words); ++step) {
        REQUIRE(step < 60);
        guest.press(Qt::Key_Space);
    }
}

} // namespace

TEST_CASE("Soqquadro: six seats play by their keys from set-up to the podium") {
    Guest guest;
    guest.click("Soqquadro");
    guest.keys("AAAA");
    for (int step = 0; !guest.sees("Hourglass: 10 seconds"); ++step) {
        REQUIRE(step < 12);
        guest.click("Hourglass");
    }
    guest.press(Qt::Key_Space);

    guest.keys("368SHJ"
               "QTIZB");
    CHECK(search_summary(guest)["pawns"] == Json{3, 2, 1, 2, 0, 0});
    CHECK(search_summary(guest)["discards"] == Json{0, 0, 0, 0, 1, 0});

    // The first challenge is won, and the runner-up's late press scores nothing.
    guest.keys("3Q");
    CHECK(guest.sees("Challenge!"));
    CHECK_FALSE(search_summary(guest)["phase"] == "challenge");
    guest.keys(" T M ");
    CHECK(search_summary(guest)["pawns"] == Json{6, 3, 1, 2, 0, 0});

    // The second runs out of time.
    guest.keys("3Q ");
    guest.let_pass(std::chrono::seconds(guest.save("soqquadro").table["sand_ms"].get<int>() / 1000 + 2));
    REQUIRE(guest.sees("Nobody wins this one"));
    guest.keys(" 3Q3Q ");

    // In the third, one claim is refused, and the one that waited behind it is heard.
    guest.keys("IZ");
    CHECK(guest.sees("Yellow is back. Does it fit? (Green is next.)"));
    guest.press(Qt::Key_Backspace);
    CHECK(guest.sees("Green is back"));
    guest.press(Qt::Key_Backspace);
    CHECK(guest.sees("First back with it"));
    guest.keys("V  1Q");
    CHECK(guest.sees("The search is over!"));
    CHECK(guest.sees("Pawns on 16, 3, 1, 2, 3, 0"));

    skip_to(guest, "Red, hold up your finds!");
    guest.keys("1");
    guest.press(Qt::Key_Backspace);
    CHECK(guest.sees("Rejected: "));
    CHECK(guest.sees("Pawns on 13,"));
    guest.keys("1");
    CHECK(guest.sees("Pawns on 16,"));
    guest.keys("2E");
    CHECK(guest.sees("These would do"));
    guest.keys("N");
    guest.press(Qt::Key_Backspace);
    skip_to(guest, "Which is the find of the night?");
    guest.keys("2 ");
    CHECK(guest.sees("Red wins!"));
    CHECK(guest.sees("Find of the night: Blue"));
    CHECK(search_summary(guest)["pawns"] == Json{13, 3, 1, 2, 2, 0});

    const Record played = guest.save("soqquadro");
    guest.press(Qt::Key_Space, 5);
    CHECK(guest.sees("Red wins!"));
    guest.pause();
    guest.press(Qt::Key_Space);
    const Record rematch = guest.save("soqquadro");
    CHECK(rematch.actions.empty());
    CHECK(rematch.setup["seats"] == played.setup["seats"]);
    CHECK(rematch.setup["cards"].size() == 107);
}

TEST_CASE("Soqquadro: a key that means nothing says why, and a bounce counts once") {
    Guest guest;
    open_search(guest, R"({"mode": "extreme", "pawns": "manual"})");
    guest.keys("Q");
    CHECK(guest.sees("You have no card"));
    guest.keys("3");
    guest.hold(Qt::Key_Q);
    CHECK(search_summary(guest)["pawns"][0] == 0);
    guest.keys("WQ");
    CHECK(search_summary(guest)["pawns"][0] == 1);
    guest.keys("EQ3QWEQ");
    CHECK(search_summary(guest)["found"][0] == Json{3, 3});
    guest.let_pass(soqquadro::Table::bounce_time);
    guest.keys("Q ");
    guest.keys("I  1");
    CHECK(guest.sees("Box 6 is yellow: draw yellow or red."));
    CHECK(guest.save("soqquadro").actions.back()["do"] == "win-challenge");
}

TEST_CASE("Soqquadro: the mouse works, and pause hides the cards") {
    Guest guest;
    open_search(guest);
    guest.click("Hard");
    const Record drawn = guest.save("soqquadro");
    const std::string feature =
        drawn.setup["cards"][drawn.actions[0]["card"].get<std::size_t>()]["features"][1];
    CHECK(guest.sees(feature));
    guest.keys(" I");
    CHECK_FALSE(guest.sees(feature + " |"));
    CHECK(guest.sees("the game is paused"));
    guest.click("Carry on");
    guest.click("Found");
    CHECK(search_summary(guest)["pawns"] == Json{3, 0});
}

TEST_CASE("Soqquadro: keys go by their place on AZERTY") {
    Guest guest;
    open_search(guest);
    for (const auto& [key, keycode] : {std::pair{Qt::Key_Ampersand, 10U}, {Qt::Key_A, 24U}}) {
        QKeyEvent event(QEvent::KeyPress, key, Qt::NoModifier, keycode, 0, 0);
        QApplication::sendEvent(&guest.window(), &event);
    }
    CHECK(search_summary(guest)["pawns"] == Json{1, 0});
}

TEST_CASE("Soqquadro: a killed challenge comes back paused, with its sand and its claim") {
    Guest guest;
    guest.window().app().speaker.set_muted(false); // there is no audio device
    open_search(guest);
    guest.keys("3Q3Q ");
    guest.let_pass(std::chrono::seconds(2));
    REQUIRE(guest.save("soqquadro").table["sand_ms"] < 39'500);
    guest.keys("I");
    const Json sand = guest.save("soqquadro").table["sand_ms"];
    guest.launch();
    guest.click("Soqquadro: Continue");
    CHECK(guest.sees("Paused"));
    guest.keys(" ");
    CHECK(guest.sees("Bo is back"));
    guest.let_pass(std::chrono::seconds(1));
    guest.press(Qt::Key_Escape);
    CHECK(guest.save("soqquadro").table["sand_ms"] == sand);
}

TEST_CASE("Soqquadro: any name stays as typed and is remembered, like a struck-out card") {
    const QString name =
        GENERATE("<b>Ada</b> %1", "שלום עולם", "🎉🎉 Bo", "Wolfeschlegelsteinhausenbergerdorff Jr.");
    Guest guest;
    guest.click("Soqquadro");
    guest.click("Name");
    guest.type(name);
    guest.press(Qt::Key_Return);
    guest.press(Qt::Key_F2);
    guest.click("starts with A");
    CHECK(guest.sees("never dealt: 1"));
    guest.keys("  ");
    CHECK(guest.save("soqquadro").setup["players"][0] == name.toStdString());
    CHECK(guest.save("soqquadro").setup["cards"].size() == 107);

    guest.launch();
    guest.start("soqquadro", 1);
    CHECK(guest.sees(name.toStdString()));
    guest.press(Qt::Key_F2);
    guest.click("starts with A");
    CHECK(guest.sees("never dealt: 0"));
}

TEST_CASE("Soqquadro: every built-in feature has a picture") {
    const char* language = GENERATE("en", "it", "es", "fr", "de", "pt_BR");
    for (const char* set : {"house", "pictures"}) {
        for (const soqquadro::Card& card : soqquadro::built_in_set(set, language)) {
            for (std::size_t feature = 0; feature < card.features.size(); ++feature) {
                CAPTURE(card.features[feature]);
                CHECK(ui::soqquadro::look_of(card, feature).picture != "soqquadro/art/magnifier");
            }
        }
    }
}
