#include "tests/desktop/app.hpp"
#include "tests/rig/sound_card.hpp"
#include <csignal>

using namespace parlour;
using namespace parlour::test;

TEST_CASE("Speech Dispatcher: a child's card is read aloud in German, and play goes on if it hangs") {
    rig::Desktop desktop;
    rig::SoundCard card(desktop);
    desktop.start_window_manager();
    rig::put_file(
        desktop.path(".config/speech-dispatcher/speechd.conf"),
        "AudioOutputMethod \"pulse\"\nAddModule \"espeak-ng\" \"sd_espeak-ng\" \"espeak-ng.conf\"\n");
    const auto server = desktop.start({"speech-dispatcher", "--run-single", "--timeout", "0", "--log-level",
                                       "5", "--log-dir", desktop.path("")},
                                      "speech");
    REQUIRE(
        rig::eventually([&] { return QFile::exists(desktop.path("run/speech-dispatcher/speechd.sock")); }));
    // Parlour is not to start another, which would outlive the test.
    desktop.environment.insert("SPEECHD_CMD", "/bin/false");
    const auto is_told = [&](const QByteArray& words) {
        return rig::eventually(
            [&] { return rig::contents_of(desktop.path("speech-dispatcher.log")).contains(words); }, 60'000);
    };

    rig::put_file(desktop.path("data/guests.json"), R"({"format": 1, "guests": [
        {"id": 7, "name": "Mia", "language": "de", "pictures": true}]})");
    App app(desktop,
            {record_file(desktop, "soqquadro", R"("seed": 5, "setup": {"players": ["Mia", "Bo"]})")});
    REQUIRE(is_told("Mia: Zieh eine Karte."));
    CHECK(is_told("language=de"));
    REQUIRE(card.falls_silent());

    const std::size_t dealt = app.actions("soqquadro");
    desktop.type("1");
    REQUIRE(app.reaches("soqquadro", dealt + 1));
    const Json save = app.save("soqquadro");
    const std::string feature =
        save["setup"]["cards"][save["actions"].back()["card"].get<std::size_t>()]["features"][0];
    CAPTURE(feature);
    CHECK(is_told("Mia: " + QByteArray::fromStdString(feature)));
    // Far longer than the sound of a card being drawn.
    CHECK(card.hears_more_than(0.6));

    server->send(SIGSTOP);
    desktop.type("Q2");
    CHECK(app.reaches("soqquadro", dealt + 3));
    desktop.press("ctrl+q");
    CHECK(app.program().waitForFinished());
    server->send(SIGCONT);
}
