#include "group/table.hpp"
#include "tests/support/catch.hpp"
#include "tests/ui/phones/browser.hpp"
#include "tests/ui/phones/phone.hpp"
#include "tests/ui/phones/relay.hpp"

#include <QTest>

using namespace parlour;
using namespace parlour::test;

TEST_CASE("Chromium: a whole game of Soqquadro, with a reload and a restart of the laptop") {
    Guest app;
    app.click("Soqquadro");
    const QUrl url = serve(app);
    Browser phone(url);
    REQUIRE(phone.waits_for("Which seat is yours?"));
    phone.look("seats");
    phone.type("#name", "Ada");
    phone.tap("sit pawn-1");
    REQUIRE(phone.waits_for("Your cards will come here"));
    app.press(Qt::Key_Space);
    REQUIRE(phone.waits_for("Draw a card"));
    phone.look("draw");

    phone.tap("draw 3");
    REQUIRE(phone.waits_for("Found it!"));
    phone.look("card");
    const std::string before = phone.reads();
    phone.reload();
    REQUIRE(phone.waits_for("Found it!"));
    CHECK(phone.reads() == before);

    app.launch();
    REQUIRE(phone.waits_for("Offline"));
    phone.look("offline");
    app.click("Soqquadro: Continue");
    serve(app, url.port());
    REQUIRE(phone.waits_for("Paused"));
    app.press(Qt::Key_Space);
    REQUIRE(phone.waits_for("Found it!"));
    CHECK(phone.reads() == before);

    phone.tap("discard");
    int challenges = 0;
    for (int finds = 0; !app.sees("The search is over!"); ++finds) {
        REQUIRE(finds < 10);
        phone.tap("draw 3");
        phone.tap("found");
        REQUIRE(
            QTest::qWaitFor([&] { return phone.reads().find("Found it!") == std::string::npos; }, 20'000));
        while (app.sees("Challenge!")) {
            REQUIRE(phone.waits_for("Back to the table!"));
            phone.look("alarm");
            app.press(Qt::Key_Space);
            REQUIRE(phone.waits_for("First back"));
            phone.look("race");
            phone.tap("claim");
            REQUIRE(app.waits_for("Ada is back"));
            app.press(Qt::Key_Space, 2);
            ++challenges;
        }
    }
    CHECK(challenges == 3);
    REQUIRE(phone.waits_for("Bring your finds"));
    for (int step = 0; !app.sees("Ada wins!"); ++step) {
        REQUIRE(step < 40);
        app.press(Qt::Key_Space);
    }
    CHECK(phone.waits_for("The game is over"));
    CHECK(app.summary("soqquadro")["discards"] == Json{1, 0});
}

TEST_CASE("Browsers: a whole match of Quadropus on two phones, one of which types the code") {
    const auto engine = GENERATE(Browser::chromium, Browser::webkit);
    Guest app;
    app.start("quadropus", 3);
    app.click("One keyboard");
    const QUrl url = serve(app);
    Browser red(url, engine);
    Browser green(url.adjusted(QUrl::RemoveFragment), engine);
    REQUIRE(green.waits_for("Room code"));
    green.look("door");
    green.type("#code", url.fragment().toLower().toStdString());
    green.click("#door button");

    REQUIRE(red.waits_for("Which seat"));
    red.type("#name", "<b>A&B</b>");
    red.tap("sit red-upper");
    REQUIRE(app.waits_for("<b>A&B</b>"));
    // Until then the seats that are offered may still move.
    REQUIRE(QTest::qWaitFor([&] { return green.reads().find("Red, upper") == std::string::npos; }, 20'000));
    green.tap("sit green-upper");
    CHECK(green.waits_for("<b>A&B</b>"));

    const auto show = [](Browser& phone, const std::string& symbols) {
        for (std::size_t hand = 0; hand < symbols.size(); ++hand) {
            phone.tap("hand " + std::to_string(hand) + ' ' + symbols[hand]);
        }
    };
    REQUIRE(red.waits_for("Change seat"));
    red.look("hands-empty");
    const Json first_place = red.place_of("hand 0 0");
    show(red, "3201");
    CHECK(red.place_of("hand 0 0") == first_place);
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
    REQUIRE(app.waits_for("Next round"));

    app.press(Qt::Key_F4);
    app.click("Turn phones off");
    REQUIRE(red.waits_for("The host has turned phones off"));
    red.look("off");
    app.press(Qt::Key_F4);
    REQUIRE(app.sees(url.authority().toStdString()));
    app.press(Qt::Key_Space);
    for (int round = 0; !app.sees("wins the match"); ++round) {
        REQUIRE(round < 3);
        red.tap("next");
        show(red, "1111");
        show(green, "0000");
        green.tap("next");
        REQUIRE(
            QTest::qWaitFor([&] { return app.sees("Next round") || app.sees("wins the match"); }, 20'000));
    }
    CHECK(green.waits_for("wins the match, 3"));
    CHECK(red.waits_for("wins the match, 3"));
    CHECK((red.reads() + green.reads()).find("You win!") != std::string::npos);
    CHECK(red.reads().find("turned phones off") == std::string::npos);
    red.look("won");
    CHECK(red.run("return performance.getEntriesByType('resource').every(file => "
                  "file.name.startsWith(location.origin) || file.name.startsWith('data:'))") == true);
}

TEST_CASE("Browsers: the Wi-Fi sees nothing of a game, by a socket or by requests when that never answers") {
    const auto engine = GENERATE(Browser::chromium, Browser::webkit);
    Guest app;
    app.click("Soqquadro");
    Relay wifi(serve(app));
    wifi.hangs_sockets = GENERATE(false, true);
    CAPTURE(engine, wifi.hangs_sockets);
    Browser phone(wifi.url(), engine);
    REQUIRE(phone.waits_for("Which seat is yours?"));
    CHECK(phone.run(
              "return performance.getEntries().reduce((sum, file) => sum + (file.decodedBodySize || 0), 0)") <
          150'000);
    phone.type("#name", "Wilhelmina");
    phone.tap("sit pawn-1");
    app.press(Qt::Key_Space);
    phone.tap("draw 3");
    REQUIRE(phone.waits_for("Found it!"));
    CHECK(app.sees("Wilhelmina"));
    CHECK(phone.run("return [...document.querySelectorAll('#card img')].map(image => image.src.slice(0, 5))")
              .at(0) == "data:");
    CHECK(QTest::qWaitFor(
        [&] { return phone.run("return document.querySelector('#card img').naturalWidth") > 0; }));
    CHECK(wifi.seen.contains("POST /line") == wifi.hangs_sockets);

    const QByteArray call = wifi.hangs_sockets ? "POST /line " : "GET /socket ";
    const qsizetype calls = wifi.seen.count(call);
    wifi.damages_once = true;
    REQUIRE(QTest::qWaitFor([&] { return wifi.seen.count(call) > calls; }, 20'000));
    phone.tap("discard");
    CHECK(app.summary("soqquadro")["discards"][0] == 1);

    const std::string token = phone.run("return localStorage.getItem('token')");
    for (const std::string& secret : {wifi.url().fragment().toStdString(), token, std::string("Wilhelmina"),
                                      std::string("Found it"), std::string("data:image")}) {
        CAPTURE(secret);
        CHECK_FALSE(wifi.seen.contains(secret.c_str()));
    }
}

TEST_CASE("Chromium: a tap keeps the screen on, and only a game with an alarm stops the music, once") {
    Guest app;
    app.start("quadropus", 3);
    app.click("One keyboard");
    Browser phone(serve(app));
    const auto comes_true = [&](const std::string& test) {
        return QTest::qWaitFor([&] { return phone.run("return " + test) == true; }, 20'000);
    };
    REQUIRE(comes_true("(window.video = document.querySelector('video')).readyState > 0"));
    phone.run("window.resumed = 0; window.AudioContext = class { get state() { return 'interrupted'; } async "
              "resume() { ++resumed; } }");
    phone.tap("sit red-upper");
    CHECK(comes_true("video.currentTime > 0 && !video.paused && video.muted && !video.loop"));

    // From here on it is Safari.
    phone.run("window.taken = 0; window.kind = 'auto'; video.pause(); resumed = 0;"
              "navigator.audioSession = { set type(next) { kind = next; taken += next === 'playback'; } }");
    phone.tap("hand 0 1");
    CHECK(comes_true("!video.paused && !video.muted && resumed > 0 && kind === 'ambient' && taken === 0"));

    app.start("soqquadro", 7);
    app.press(Qt::Key_Space);
    phone.tap("sit pawn-1");
    phone.tap("draw 1");
    CHECK(comes_true("kind === 'playback' && taken === 1"));
    // The guest starts their music again.
    phone.run("video.pause()");
    phone.tap("discard");
    CHECK(comes_true("!video.paused && kind === 'ambient' && taken === 1"));
}

TEST_CASE("Chromium: forced dark mode changes no colour, and the page speaks the browser's language") {
    Guest app;
    app.click("Soqquadro");
    Browser phone(serve(app));
    const auto comes_true = [&](const std::string& test) {
        return QTest::qWaitFor([&] { return phone.run("return " + test) == true; }, 20'000);
    };
    REQUIRE(phone.waits_for("Which seat"));
    REQUIRE(comes_true(
        "document.fonts.status === 'loaded' && [...document.images].every(image => image.complete)"));
    const auto field_colour = [&] {
        const Json at = phone.run("const box = document.querySelector('#name').getBoundingClientRect();"
                                  "return [(box.x + 10) * 2, (box.y + box.height / 2) * 2].map(Math.round)");
        return QImage::fromData(phone.picture()).pixelColor(at[0], at[1]).name().toStdString();
    };
    phone.force_dark();
    CHECK(field_colour() == "#f7f0e1");
    phone.run("document.documentElement.style.colorScheme = 'light'");
    CHECK(field_colour() != "#f7f0e1");

    phone.prefer_language("it-CH");
    phone.reload();
    CHECK(phone.waits_for("Qual"));
    CHECK(app.sees("Off limits"));
    CHECK(comes_true("document.documentElement.lang === 'it'"));
    CHECK(phone.run("return document.querySelector('#door button').textContent") == "Entra");
    CHECK(phone.run("return document.querySelector('#name').placeholder") != "Your name, if you like");
}

TEST_CASE("Chromium: every game fits the page in the languages with the longest words") {
    const std::string language = GENERATE("de", "fr", "it");
    Guest app;
    Json players = Json::array();
    for (int seat = 0; seat < 6; ++seat) {
        players.push_back("Maximiliane " + std::to_string(seat));
    }
    app.party().welcome("Ada, Bo, Bartholomew, Cy");
    app.open(
        Json{{"format", 1}, {"game", "soqquadro"}, {"seed", 4}, {"setup", {{"players", players}}}}.dump());
    const QUrl url = serve(app);
    Browser phone(url.adjusted(QUrl::RemoveFragment));
    const auto look = [&](const QString& name, const std::string& button) {
        phone.await_button(button);
        phone.look(ui::to_qt(language) + '-' + name);
    };
    phone.prefer_language(language);
    phone.reload();
    phone.type("#code", url.fragment().toStdString());
    phone.look(ui::to_qt(language) + "-door");
    phone.click("#door button");
    look("seats", "be Maximiliane 0");
    phone.type("#name", "Maximiliane 0");
    phone.click("#title");
    look("draw", "draw 3");
    phone.tap("draw 3");
    look("card", "found");

    app.start("quadropus", 3);
    app.click("One keyboard");
    look("hands-seats", "sit red-upper");
    phone.tap("sit red-upper");
    look("hands-empty", "stand");
    Phone green(url);
    green.send({{"type", "name"}, {"name", "Konstantin"}});
    green.tap("sit green-upper");
    for (std::size_t hand = 0; hand < 4; ++hand) {
        phone.tap("hand " + std::to_string(hand) + ' ' + std::string("3201")[hand]);
        green.tap("hand " + std::to_string(hand) + ' ' + std::string("3110")[hand]);
    }
    look("hands", "next");
    phone.tap("next");
    look("swap", "pick 0");
    phone.tap("pick 0");
    phone.tap("pick 1");
    look("swap-picked", "swap");

    for (const char* game : {"one-hunt", "xob-raid"}) {
        app.host().open(group::new_game(game, {app.party().welcome("Maximiliane 0, Konstantin"), 0, 0},
                                        app.party().roster(), 1));
        const auto table = app.host().watch<group::Table>();
        while (table.view().options == 0) {
            table.send(group::Next{});
        }
        look(game, "option-0");
    }
}

TEST_CASE("Browsers: six seats of Soqquadro with long names fit the page") {
    const auto engine = GENERATE(Browser::chromium, Browser::webkit);
    Guest app;
    Json players = Json::array();
    for (int seat = 0; seat < 6; ++seat) {
        players.push_back("Maximiliane " + std::to_string(seat));
    }
    app.party().welcome(
        "Ada, Bo, Bartholomew, Cy, Di, Ed, Flo, Gus, Hal, Ivy, Jo, Kim, Lou, Max, Ned, Oz, Pia, Quin");
    app.open(
        Json{{"format", 1}, {"game", "soqquadro"}, {"seed", 4}, {"setup", {{"players", players}}}}.dump());
    Browser phone(serve(app), engine);
    REQUIRE(phone.waits_for("Are you…"));
    phone.look("six-seats");
    phone.tap("be Maximiliane 0");
    REQUIRE(phone.waits_for("Draw a card"));
    phone.look("six-draw");
    const Json oops = phone.place_of("oops");
    phone.tap("draw 3");
    REQUIRE(phone.waits_for("Found it!"));
    phone.look("six-card");
    CHECK(phone.place_of("oops")[1] == oops[1]);
}
