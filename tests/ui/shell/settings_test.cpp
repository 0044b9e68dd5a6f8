#include "tests/support/catch.hpp"
#include "tests/ui/guest.hpp"

#include "engine/built_in.hpp"
#include "ui/shell/listings.hpp"
#include <QScreen>

using namespace parlour;
using namespace parlour::test;

TEST_CASE("About has the version that the programs give, and each library's licence") {
    Guest guest;
    guest.press(Qt::Key_F2);
    guest.keys("A");
    const std::string version = output_of(PARLOUR_CLI_PATH, {"--version"});
    CHECK(guest.sees("Parlour " + version.substr(12, version.size() - 13)));
    const Json listed = built_in("shell/libraries.json");
    for (const Json& library : listed.at("libraries")) {
        CHECK(guest.sees(library["name"]));
        CHECK(guest.sees(library["licence"]));
    }
}

TEST_CASE("Settings: a language is chosen by keys and remembered, and an unknown one is English") {
    Guest guest;
    guest.press(Qt::Key_F2);
    guest.press(Qt::Key_Left, 2);
    CHECK(guest.sees("Lingua: Italiano"));
    CHECK(guest.sees("Scegli un gioco"));
    CHECK(ui::listings().front().tagline == "Sei il gatto. Prendi il topo.");
    guest.launch();
    guest.start("soqquadro", 1);
    guest.press(Qt::Key_Space);
    CHECK(guest.save("soqquadro").setup["cards"].dump().find("rotondo") != std::string::npos);

    guest.prefer("language", "tlh");
    guest.launch();
    CHECK(guest.sees("Pick a game"));
}

TEST_CASE("Settings: a seat's key trades places with another, in that game only") {
    Guest guest;
    guest.press(Qt::Key_F2);
    guest.keys("2");
    guest.click("Found");
    guest.keys("W");
    guest.launch();
    guest.start("soqquadro", 1);
    guest.keys(" 1W2Q");
    CHECK(guest.summary("soqquadro")["pawns"] == Json{1, 0});
    CHECK(guest.summary("soqquadro")["discards"] == Json{1, 0});

    guest.start("quadropus", 1);
    guest.keys("2WWWWUUUU ");
    CHECK(guest.sees("Red takes the round"));
}

TEST_CASE("Settings: the window comes back where it was, or onto a screen that exists") {
    Guest guest;
    const auto reopened_after = [&](const QRect& place) {
        guest.launch();
        guest.window().setGeometry(place);
        guest.window().close();
        guest.quit();
        return ui::Window(guest.path("")).geometry();
    };
    CHECK(reopened_after({40, 60, 700, 450}) == QRect(40, 60, 700, 450));
    CHECK(QGuiApplication::primaryScreen()->geometry().contains(
        reopened_after({9000, 9000, 700, 450}).center()));
}

TEST_CASE("Settings: the frozen choices of language, look, sound and keys all hold") {
    Guest guest;
    write_file(guest.path("settings.json"), sample("format-1/settings-comfort.json"));
    guest.launch();
    CHECK(guest.sees("Scegli un gioco"));
    CHECK(ui::theme::chosen == ui::theme::Kind::light);
    CHECK(ui::theme::large_text);
    CHECK(guest.window().app().speaker.volume() == 40);
    CHECK(ui::KeyMap(guest.party(), "soqquadro").moved("QWE") == "WQE");
}
