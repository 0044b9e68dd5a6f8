#include "tests/desktop/app.hpp"
#include "tests/rig/sound_card.hpp"

#include <csignal>

using namespace parlour;
using namespace parlour::test;

namespace {

QStringList endless_xob(const rig::Desktop& desktop) {
    return {record_file(desktop, "xob", R"("seed": 5, "rules": {"target": 200})")};
}

const Json normal_speed = {{"speed", "normal"}};

bool dice_are_heard(rig::Desktop& desktop, rig::SoundCard& card) {
    card.falls_silent();
    desktop.type(" ");
    return card.hears_something(3'000);
}

} // namespace

TEST_CASE("Sound: dice are heard through one stream, and mute is silent") {
    rig::Desktop desktop;
    desktop.start_window_manager();
    rig::SoundCard card(desktop);
    App app(desktop, endless_xob(desktop), normal_speed);
    REQUIRE(rig::eventually([&] { return card.streams().size() == 1; }));
    const auto stream = card.streams();
    for (int turn = 0; turn < 4; ++turn) {
        CHECK(dice_are_heard(desktop, card));
    }
    CHECK(card.streams() == stream);

    desktop.type(" ");
    REQUIRE(card.hears_something());
    desktop.press("F3");
    CHECK_FALSE(dice_are_heard(desktop, card));
    CHECK(app.reaches("xob", 6));
}

TEST_CASE("Sound: Soqquadro's start and alarm are cut short, and a stall cuts nothing") {
    rig::Desktop desktop;
    desktop.start_window_manager();
    rig::SoundCard card(desktop);
    App app(desktop);
    desktop.type("4");
    REQUIRE(card.falls_silent());
    desktop.type(" ");
    REQUIRE(card.hears_something());
    desktop.press("Escape");
    desktop.type("4");
    desktop.type("3Q3");
    REQUIRE(card.falls_silent());

    desktop.type("Q");
    rig::wait(500);
    app.program().send(SIGSTOP);
    rig::wait(150);
    app.program().send(SIGCONT);
    rig::wait(6'000);
    // The alarm rings for 4.5 s.
    CHECK(card.take_audible_seconds() > 4.2);

    desktop.type("EQ");
    REQUIRE(card.hears_something());
    desktop.type(" ");
    rig::wait(5'000);
    CHECK(card.take_audible_seconds() < 2.5);
    CHECK(app.summary("soqquadro")["phase"] == "challenge");
}

TEST_CASE("Sound: the server comes late, is killed in mid-sound, comes back, and hangs") {
    rig::Desktop desktop;
    desktop.start_window_manager();
    App app(desktop, endless_xob(desktop), normal_speed);
    desktop.type(" ");
    REQUIRE(app.reaches("xob", 1));

    rig::SoundCard card(desktop);
    CHECK(dice_are_heard(desktop, card));
    card.pull_out();
    desktop.type(" ");
    CHECK(app.reaches("xob", 3));

    card.plug_in();
    CHECK(rig::eventually([&] { return card.streams().size() == 1; }));
    CHECK(dice_are_heard(desktop, card));

    card.server().send(SIGSTOP);
    desktop.type(" ");
    CHECK(app.reaches("xob", 5));
    desktop.press("ctrl+q");
    CHECK(app.program().waitForFinished());
}

TEST_CASE("Sound: it follows the default device as headphones come and go") {
    rig::Desktop desktop;
    desktop.start_window_manager();
    rig::SoundCard card(desktop);
    const App app(desktop, endless_xob(desktop), normal_speed);
    const QByteArray headphones =
        card.control({"load-module", "module-null-sink", "sink_name=headphones", "norewinds=1"});
    card.control({"set-default-sink", "headphones"});
    card.listen_to("headphones");
    CHECK(dice_are_heard(desktop, card));

    card.control({"unload-module", headphones});
    card.listen_to("speakers");
    CHECK(dice_are_heard(desktop, card));

    card.control({"unload-module", "module-null-sink"});
    desktop.type(" ");
    CHECK(app.reaches("xob", 3));
    card.control({"load-module", "module-null-sink", "sink_name=speakers", "norewinds=1"});
    card.listen_to("speakers");
    CHECK(rig::eventually([&] { return dice_are_heard(desktop, card); }));
}

TEST_CASE("Sound: the stream stays open through a silent search, and closes at rest") {
    rig::Desktop desktop;
    desktop.start_window_manager();
    rig::SoundCard card(desktop);
    const App app(desktop, {search_file(desktop)});
    REQUIRE(rig::eventually([&] { return card.streams().size() == 1; }));
    const auto stream = card.streams();
    rig::wait(33'000);
    CHECK(card.streams() == stream);
    desktop.press("Escape");
    CHECK(rig::eventually([&] { return card.streams().isEmpty(); }, 60'000));
}

TEST_CASE("Sound: a monkey plays aloud for a minute", "[soak]") {
    rig::Desktop desktop;
    desktop.start_window_manager();
    rig::SoundCard card(desktop);
    desktop.environment.insert("PARLOUR_REAL_DESKTOP", "1");
    desktop.environment.insert("ASAN_OPTIONS", "detect_leaks=0");
    const auto monkey = desktop.start({PARLOUR_UI_TESTS, "the monkey who plays aloud"}, "monkey");
    double heard = 0;
    REQUIRE(rig::eventually(
        [&] {
            heard += card.take_audible_seconds();
            return !monkey->alive();
        },
        240'000));
    INFO(monkey->readAll().toStdString() << rig::contents_of(desktop.path("monkey.log")).toStdString());
    CHECK(monkey->exitStatus() == QProcess::NormalExit);
    CHECK(monkey->exitCode() == 0);
    CHECK(heard > 1);
}
