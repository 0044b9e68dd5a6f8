#include "tests/desktop/app.hpp"

using namespace parlour;
using namespace parlour::test;

TEST_CASE("Keyboard: letters, digits and seats work on every layout") {
    // Where each has the keys for D (own dice) and M (Options).
    const auto [layout, d, m] = GENERATE(table<QString, std::string, std::string>({{"us", "D", "M"},
                                                                                   {"fr", "D", ";"},
                                                                                   {"de", "D", "M"},
                                                                                   {"cz", "D", "M"},
                                                                                   {"us(dvorak)", "H", "M"},
                                                                                   {"ru", "D", "M"},
                                                                                   {"gr", "D", "M"},
                                                                                   {"il", "D", "M"},
                                                                                   {"ir", "D", "M"},
                                                                                   {"th", "D", "M"}}));
    CAPTURE(layout.toStdString());
    rig::Desktop desktop;
    desktop.start_window_manager();
    const App app(desktop);
    desktop.run({"setxkbmap", layout});

    desktop.type("2" + d + "35 ");
    REQUIRE(app.reaches("xob", 1));
    CHECK(app.summary("xob")["piece"] == Json{3, 5});
    // Under Options, N starts a new round.
    desktop.type(m + (layout == "us(dvorak)" ? "L" : "N"));
    REQUIRE(app.reaches("xob", 0));

    desktop.press("Escape");
    desktop.type("4 2Q8I");
    REQUIRE(app.reaches("soqquadro", 4));
    CHECK(app.summary("soqquadro")["pawns"] == Json{2, 1});
}

TEST_CASE("Keyboard: a place is no shortcut where the layout has its letter elsewhere") {
    rig::Desktop desktop;
    desktop.start_window_manager();
    desktop.run({"setxkbmap", "fr"});
    const App app(desktop, {"--game", "one"});
    // AZERTY has a comma there. Were it M, Space would only close Options.
    desktop.type("M ");
    REQUIRE(app.reaches("one", 1));
    CHECK(app.summary("one")["tokens"] == 0);
}

TEST_CASE("Keyboard: the number pad gives digits, with Num Lock on or off") {
    rig::Desktop desktop;
    desktop.start_window_manager();
    const App app(desktop);
    if (GENERATE(false, true)) {
        desktop.press("77");
    }
    // The pad's 2, then D, then its 4, 6 and Enter.
    for (const char* key : {"88", "40", "83", "85", "104"}) {
        desktop.press(key);
    }
    REQUIRE(app.reaches("xob", 1));
    CHECK(app.summary("xob")["piece"] == Json{4, 6});
}

TEST_CASE("Keyboard: a name is typed in Cyrillic, and Ctrl+A still selects it") {
    rig::Desktop desktop;
    desktop.start_window_manager();
    desktop.run({"setxkbmap", "ru"});
    const App app(desktop, {"--game", "soqquadro"});
    for (const char* key : {"Tab", "Tab", "Return"}) {
        desktop.press(key);
    }
    desktop.type("QW");
    desktop.press("37+38");
    desktop.type("ZYF");
    desktop.press("Return");
    desktop.type(" ");
    REQUIRE(rig::eventually([&] { return !app.save("soqquadro").is_null(); }));
    CHECK(app.save("soqquadro")["setup"]["players"][0] == "яна");
}
