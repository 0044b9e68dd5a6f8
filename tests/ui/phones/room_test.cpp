#include "tests/support/catch.hpp"
#include "tests/ui/phones/phone.hpp"
#include "ui/phones/addresses.hpp"
#include "ui/phones/limits.hpp"

#include <QTcpServer>
#include <QTest>

using namespace parlour;
using namespace parlour::test;
namespace phones = parlour::ui::phones;

namespace {

/// All that a phone was sent, but for the numbers that differ from run to run.
std::string bytes_sent_to(Phone& phone) {
    phone.settle();
    std::string bytes;
    for (Json message : phone.received) {
        message.erase("turn");
        message.erase("token");
        bytes += message.dump();
    }
    return bytes;
}

QUrl serve_soqquadro(Guest& app, Seed seed) {
    app.start("soqquadro", seed);
    app.press(Qt::Key_Space);
    return serve(app);
}

} // namespace

TEST_CASE("Phones: a tap counts once, for its own seat, and never on the next card") {
    Guest app;
    const QUrl url = serve_soqquadro(app, 7);
    Phone phone(url);
    phone.tap("sit pawn-1");
    const auto actions = [&] { return app.save("soqquadro").actions.size(); };

    Json draw = phone.tap_message("draw 1");
    draw["seat"] = 1;
    phone.send(draw);
    phone.send(draw);
    const Json found = phone.tap_message("found");
    CHECK(actions() == 1);
    CHECK_FALSE(phone.last("late").is_null());

    // The keyboard takes the seat over, and has the next card in hand when the tap arrives.
    app.keys("Q1");
    phone.send(found);
    phone.tap("sit pawn-2");
    CHECK(actions() == 3);
    CHECK(app.summary("soqquadro")["pawns"] == Json{1, 0});

    Phone second_tab(url, phone.last("welcome")["token"]);
    CHECK(second_tab.view() == phone.view());
    Phone other(url);
    other.tap("sit pawn-1");
    CHECK(other.sees("Which seat"));
}

TEST_CASE("Phones: a team shares a seat, and moves a manual pawn") {
    Guest app;
    app.open(R"({"format": 1, "game": "soqquadro", "seed": 4, "actions": [],
                  "rules": {"pawns": "manual"}, "setup": {"players": [""], "seats": [{"team": true}]}})");
    const QUrl url = serve(app);
    Phone one(url);
    Phone two(url);
    one.tap("sit pawn-1");
    two.tap("sit pawn-1");
    one.tap("draw 1");
    CHECK(two.view()["card"]["value"] == 1);
    two.tap("found");
    one.tap("other");
    two.tap("move");
    CHECK(app.summary("soqquadro")["pawns"] == Json{2});
}

TEST_CASE("Phones: the bytes sent do not depend on the seed, the decks or another seat's card") {
    const auto watch = [](Seed seed) {
        Guest app;
        Phone phone(serve_soqquadro(app, seed));
        phone.tap("sit pawn-2");
        for (const char key : std::string("1Q3W2")) {
            app.press(key);
            phone.settle();
        }
        return bytes_sent_to(phone);
    };
    const std::string bytes = watch(123456789);
    CHECK(bytes.find("box 1") != std::string::npos);
    CHECK(bytes == watch(987654321));
}

TEST_CASE("Phones: the bytes sent do not depend on hands chosen elsewhere, even in the same team") {
    const auto watch = [](const std::string& seat, std::string_view red_keys) {
        Guest app;
        app.start("quadropus", 3);
        app.click("One keyboard");
        Phone phone(serve(app));
        phone.tap("sit " + seat);
        for (const char key : red_keys) {
            app.press(key);
            phone.settle();
        }
        return bytes_sent_to(phone);
    };
    CHECK(watch("green-upper", "QWER") == watch("green-upper", "RRQE"));
    CHECK(watch("red-lower", "QWER") == watch("red-lower", "RRQE"));
    CHECK(watch("green-upper", "REQWPIIU QW") == watch("green-upper", "REQWPIIU A"));
    CHECK(watch("red-lower", "REQWPIIU QW") == watch("red-lower", "REQWPIIU EQ"));
    CHECK(watch("green-upper", "REQWPIIU ") != watch("green-upper", "RWQEPIIU "));
}

TEST_CASE("Phones: one phone picks a team's swap, and the rival's cannot hurry it") {
    Guest app;
    app.start("quadropus", 3);
    app.click("One keyboard");
    const QUrl url = serve(app);
    Phone front(url);
    Phone behind(url);
    Phone rival(url);
    front.tap("sit red-upper");
    behind.tap("sit red-lower");
    rival.tap("sit green-upper");
    app.keys("QWERUIOP ");
    rival.tap("keep");
    CHECK(rival.sees("Waiting for Red"));
    const std::string before = bytes_sent_to(rival) + app.reads();

    front.tap("pick 0");
    front.tap("pick 0");
    CHECK(front.sees("Swap upper right with which hand?"));
    CHECK(behind.sees("Your partner is picking"));
    behind.tap("pick 3");
    behind.tap("keep");
    CHECK(front.sees("Swap upper right with which hand?"));
    behind.tap("take over");
    CHECK(behind.sees("A tie! Tap two hands"));
    CHECK(front.sees("Your partner is picking"));
    front.tap("take over");
    front.tap("pick 0");
    for (const char* button : {"pick 2", "pick 1", "pick 3"}) {
        front.tap(button);
    }
    CHECK(bytes_sent_to(rival) + app.reads() == before);
    rival.tap("next");
    CHECK(app.summary("quadropus")["phase"] == "swap");

    front.tap("swap");
    CHECK(behind.sees("Your team has chosen"));
    rival.tap("next");
    CHECK(app.save("quadropus").actions.at(2)["pairs"] == Json::parse("[[0, 2], [1, 3]]"));
}

TEST_CASE("Phones: partners hold two hands each, and keep their seats from game to game") {
    Guest app;
    app.start("quadropus", 3);
    app.click("One keyboard");
    const QUrl url = serve(app);
    Phone front(url);
    Phone behind(url);
    front.tap("sit red-upper");
    CHECK(front.sees("hand 3 0"));
    behind.tap("sit red-lower");
    CHECK_FALSE(front.sees("hand 3 0"));
    front.tap("hand 3 0");
    CHECK_FALSE(front.last("late").is_null());
    front.tap("hand 0 0");
    front.tap("hand 1 0");
    CHECK(front.sees("Waiting for your partner"));
    CHECK(behind.sees("Your partner is ready"));

    app.click("Menu");
    CHECK(front.sees("Watch the laptop"));
    app.click("Quadropus");
    CHECK(behind.view()["title"] == "Guest 2 · Red, lower hands");
}

TEST_CASE("Phones: the host moves, removes and locks out, and the room outlasts a restart") {
    Guest app;
    const QUrl url = serve_soqquadro(app, 7);
    Phone stays(url);
    Phone goes(url);
    const std::string token = stays.last("welcome")["token"];
    const std::string void_token = goes.last("welcome")["token"];
    app.press(Qt::Key_F4);
    CHECK(app.sees("2 guests"));
    app.click_at(app.centre_of("seat 1"));
    CHECK(stays.view()["title"] == "Guest 1 · Red");
    app.click_at(app.centre_of("remove 2"));
    CHECK(goes.hung_up());
    app.click("Lock the room");

    app.launch();
    app.click("Soqquadro");
    CHECK(serve(app, url.port()) == url);
    CHECK(Phone(url, token).view()["title"] == "Guest 1 · Red");
    CHECK(Phone(url, void_token).last("refused")["why"] == "The room is locked. Ask the host to unlock it.");
    const QUrl no_code = url.adjusted(QUrl::RemoveFragment);
    CHECK(Phone(no_code, void_token).last("refused")["why"] == "The host has taken you off the list.");
    CHECK(Phone(no_code).last("refused")["why"].get<std::string>().empty());
}

TEST_CASE("Phones: guessing the code is limited, and a guest with a token still gets in") {
    Guest app;
    const QUrl url = serve(app);
    Phone guest(url);
    QUrl wrong = url;
    wrong.setFragment("AAAAAA");
    for (int guess = 0; guess < phones::limits::wrong_codes_an_address; ++guess) {
        Phone guesser(wrong);
        CHECK(guesser.received ==
              std::vector<Json>{
                  {{"type", "refused"}, {"why", "That is not the code. Look at the laptop again."}}});
    }
    CHECK(Phone(url).last("refused")["why"] == "Too many wrong codes. Try again in a minute.");
    CHECK(Phone(wrong, guest.last("welcome")["token"]).sees("Watch the laptop"));
}

TEST_CASE("Phones: the lobby's QR code is the join URL") {
    Guest app;
    const QUrl url = serve(app);
    app.click("Code " + url.fragment());
    REQUIRE(app.window().grab().save(app.path("lobby.png")));
    QProcess reader;
    reader.start("zbarimg", {"--quiet", "--raw", "--nodbus", app.path("lobby.png")});
    REQUIRE(reader.waitForFinished());
    CHECK(reader.readAll().trimmed() == url.toEncoded());
}

TEST_CASE("Phones: Wi-Fi comes before cables, and both before VPNs and containers") {
    QStringList order;
    for (const auto& entry : phones::by_promise({{"172.17.0.1", "docker0"},
                                                 {"10.8.0.2", "corp", false, true},
                                                 {"169.254.3.4", "wlan1", true},
                                                 {"10.0.0.4", "eth0"},
                                                 {"192.168.1.9", "wlp3s0", true}})) {
        order << entry.interface;
    }
    CHECK(order == QStringList{"wlp3s0", "eth0", "wlan1", "docker0", "corp"});
}

TEST_CASE("Phones: the frozen room opens whole, and an old room starts afresh") {
    const Json frozen = parse_document(sample("format-1/phones.json"));
    // Seats are the guests', and are in the saves.
    Json kept = frozen;
    kept["guests"][0].erase("seats");
    CHECK(phones::PhoneList::read(frozen).write() == kept);
    Guest app;
    write_file(app.path("phones.json"), frozen.dump());
    const QUrl url = serve(app);
    CHECK(url.fragment().toStdString() != frozen["code"].get<std::string>());
    CHECK(Phone(url.adjusted(QUrl::RemoveFragment), frozen["guests"][0]["token"]).last("refused")["why"] ==
          "That room has closed. Scan the code on the laptop to join again.");
}

TEST_CASE("Phones: --phones prints the URL, and names a port that is in use") {
    const Guest with_event_loop;
    const QTemporaryDir folder;
    QProcess app;
    app.start(PARLOUR_APP_PATH, {"--data-dir", folder.path(), "--phones", "127.0.0.1:0"});
    REQUIRE(app.waitForReadyRead());
    const QUrl url(app.readLine().trimmed());
    CHECK(Phone(url).sees("Watch the laptop"));

    QProcess second;
    second.start(PARLOUR_APP_PATH, {"--data-dir", folder.filePath("other"), "--phones", url.authority()});
    REQUIRE(second.waitForFinished());
    CHECK(second.exitCode() == 2);
    CHECK(second.readAllStandardError().contains("is in use by another program"));
    app.kill();
    app.waitForFinished();
}
