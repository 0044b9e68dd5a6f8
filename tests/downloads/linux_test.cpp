#include "tests/rig/sound_card.hpp"
#include "whole_download.hpp"

#include <QDir>

using namespace parlour;
using namespace parlour::test;

namespace {

/// One of the systems that packaging/linux/bare-roots makes, on a desktop.
class BareSystem : public rig::Desktop {
public:
    explicit BareSystem(const QString& name)
        : in_root_{PARLOUR_SOURCE "/packaging/in-root", PARLOUR_BUILD "/bare/" + name} {
        start_window_manager();
    }

    QByteArray ask(const QStringList& command) const { return run(in_root_ + command); }

    QStringList command(const QString& program) const {
        QStringList words = in_root_ + QStringList{"env"};
        // sudo would drop them.
        for (const char* name : {"DISPLAY", "PULSE_SERVER", "HOME", "XDG_RUNTIME_DIR"}) {
            words << name + ('=' + environment.value(name));
        }
        return words << "setpriv" << QString("--reuid=%1").arg(QFileInfo(path(".")).ownerId()) << program;
    }

    void try_everything(const QString& folder) {
        rig::SoundCard card(*this);
        const Copy copy{command(folder + "/parlour")};
        {
            App app(*this, {}, {{"speed", "instant"}}, copy);
            card.take_samples();
            app.play_a_round_of_each_game();
            CHECK(card.hears_more_than(0.5));
        }
        play_each_game_on_a_phone(*this, copy);
        bring_own_cards(*this, copy, command(folder + "/parlour-cli"));
    }

private:
    QStringList in_root_;
};

} // namespace

TEST_CASE("Linux: the one .deb installs and plays on a bare Debian 12 and 13", "[linux]") {
    const QByteArray release = GENERATE("12", "13");
    CAPTURE(release.toStdString());
    BareSystem system("deb-" + release);
    REQUIRE(system.ask({"cat", "/etc/debian_version"}).startsWith(release));
    system.try_everything("/usr/bin");
}

TEST_CASE("Linux: the archive plays on a Debian 13 with no Qt and no JACK", "[linux]") {
    BareSystem system("desktop");
    REQUIRE_FALSE(system.ask({"dpkg-query", "-W"}).contains("qt6"));
    REQUIRE_FALSE(system.ask({"dpkg-query", "-W"}).contains("libjack"));
    const QString name = "Parlour-" PARLOUR_VERSION;
    system.run({"tar", "-C", system.path("."), "-xf", PARLOUR_BUILD "/" + name + "-linux.tar.xz"});

    const QDir brought(system.path(name + "/lib"));
    CHECK(brought.exists("libheif.so.1"));
    CHECK(brought
              .entryList({"libasound*", "libjack*", "libfontconfig*", "libfreetype*", "libGL.*", "libx265*",
                          "libaom*"})
              .join(' ')
              .toStdString()
              .empty());
    system.try_everything(system.path(name + "/bin"));
}

TEST_CASE("Linux: the sources of the archive's LGPL libraries are beside it", "[linux]") {
    const rig::Desktop system;
    const QByteArray sources =
        system.run({"tar", "-tf", PARLOUR_BUILD "/Parlour-" PARLOUR_VERSION "-linux-sources.tar"});
    for (const char* library :
         {"/qt6-base_", "/libcsv_", "/libheif_", "/libde265_", "/uchardet_", "/glib2.0_"}) {
        CAPTURE(library);
        CHECK(sources.contains(library));
    }
}
