#include "tests/desktop/app.hpp"
#include "tests/rig/sound_card.hpp"
#include "tests/ui/phones/browser.hpp"

using namespace parlour;
using namespace parlour::test;

TEST_CASE("Archive: on a bare Debian 13 it plays each game, with sound and phones", "[archive]") {
    rig::Desktop desktop;
    desktop.start_window_manager();
    rig::SoundCard card(desktop);
    const QStringList in_root{PARLOUR_SOURCE "/packaging/in-root", PARLOUR_BUILD "/bare"};
    REQUIRE(desktop.run(in_root + QStringList{"cat", "/etc/debian_version"}).startsWith("13"));
    REQUIRE_FALSE(desktop.run(in_root + QStringList{"dpkg-query", "-W"}).contains("qt6"));
    const QString archive = PARLOUR_BUILD "/Parlour-" PARLOUR_VERSION "-linux.tar.xz";
    desktop.run({"tar", "-C", desktop.path("."), "-xf", archive});

    QStringList command = in_root + QStringList{"env"};
    // sudo would drop them.
    for (const char* name : {"DISPLAY", "PULSE_SERVER", "HOME", "XDG_RUNTIME_DIR"}) {
        command << name + ('=' + desktop.environment.value(name));
    }
    command << "setpriv" << QString("--reuid=%1").arg(QFileInfo(desktop.path(".")).ownerId())
            << desktop.path("Parlour-" PARLOUR_VERSION "/parlour");
    App app(desktop, {"--phones", "127.0.0.1:0"}, {{"speed", "instant"}}, {command});
    Browser phone(QUrl(app.program().first_line()));
    CHECK(phone.waits_for("Watch the laptop"));
    card.take_samples();
    app.play_a_round_of_each_game();
    CHECK(card.hears_more_than(0.5));
}
