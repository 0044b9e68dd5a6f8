#include "tests/desktop/app.hpp"
#include "tests/rig/sound_card.hpp"
#include "tests/ui/phones/browser.hpp"

#include "whole_download.hpp"
#include <QDirIterator>

using namespace parlour;
using namespace parlour::test;

namespace {

const QString made = PARLOUR_BUILD "/windows/";
const Json instant = {{"speed", "instant"}};

/// A desktop with Wine, and the zip unpacked into a folder whose name no code page can spell.
class Wine : public rig::Desktop {
public:
    struct Outcome {
        int status = 0;
        QByteArray said;
    };

    Wine() {
        start_window_manager();
        environment.insert("WINEPREFIX", made + "wine");
        environment.insert("WINEDEBUG", "-all");
        environment.insert("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=");
        run({"cmake", "-E", "chdir", path("."), "cmake", "-E", "tar", "xf",
             made + "Parlour-" PARLOUR_VERSION ".zip"});
        REQUIRE(QDir().rename(path("Parlour-" PARLOUR_VERSION), folder_));
        REQUIRE(finish({"wineboot"}).status == 0);
    }
    /// That server is this prefix's alone.
    ~Wine() { start({"wineserver", "-k"})->waitForFinished(); }
    Q_DISABLE_COPY_MOVE(Wine)

    QString program(const QString& name) const { return folder_ + '/' + name + ".exe"; }
    Copy parlour() const { return {{"wine", program("parlour")}, "città"}; }

    Outcome finish(const QStringList& command) const {
        const auto running = start(QStringList{"wine"} + command);
        REQUIRE(running->waitForFinished(900'000));
        return {running->exitCode(), running->readAllStandardOutput().replace("\r\n", "\n").trimmed()};
    }

private:
    QString folder_ = path("città Игры");
};

QStringList found_in_drive(const QString& name) {
    QStringList paths;
    for (QDirIterator file(made + "wine/drive_c/users", {name}, QDir::Files, QDirIterator::Subdirectories);
         file.hasNext();) {
        paths << file.next();
    }
    return paths;
}

} // namespace

TEST_CASE("Windows: the rules tests pass", "[windows]") {
    const Wine wine;
    REQUIRE(QFile::copy(made + "parlour/bin/rules-tests.exe", wine.program("rules-tests")));
    const auto tests = wine.start({"env", "--chdir=" PARLOUR_SOURCE, "wine", wine.program("rules-tests")});
    REQUIRE(tests->waitForFinished(900'000));
    CHECK_THAT(tests->readAllStandardOutput().toStdString(), containing("All tests passed"));
}

TEST_CASE("Windows: the command lines read paths in any script, and a seed gives Linux's dice", "[windows]") {
    const Wine wine;
    const QString file = wine.path("città/Игра 赤.json");
    rig::put_file(file,
                  QByteArray::fromStdString(record_of("xob", R"("seed": 7, "actions": [{"do": "roll"}])")));
    for (const QStringList& arguments :
         {QStringList{"replay", file}, QStringList{"simulate", "--games", "10000", file},
          QStringList{"expeditions", "one", "--policy", "thrifty", "--seeds", "5"},
          QStringList{"guests", PARLOUR_SAMPLES "/format-1-folder"}}) {
        const QByteArray here = wine.run(QStringList{PARLOUR_CLI_PATH} + arguments);
        CHECK(here.startsWith('{'));
        CHECK(wine.finish(QStringList{wine.program("parlour-cli")} + arguments).said == here);
    }
    CHECK(wine.finish({wine.program("parlour-cli"), "guests", file + "ж"}).status == 2);
    CHECK(rig::contents_of(wine.path("wine.log")).contains("赤.jsonж: there is no such folder"));
    CHECK(wine.finish({wine.program("parlour"), "--version"}).said == "parlour " PARLOUR_VERSION);
    CHECK(wine.finish({wine.program("parlour"), "--seed", "x"}).status == 2);
}

TEST_CASE("Windows: a round of each game is played, on green felt and with sound", "[windows]") {
    Wine wine;
    rig::SoundCard card(wine);
    App app(wine, {}, instant, wine.parlour());
    CHECK(wine.run({"import", "-window", wine.run({"xdotool", "getactivewindow"}), "-crop", "1x1+200+60",
                    "-format", "%[fx:g>r && g<0.4]", "info:"}) == "1");
    card.take_samples();
    app.play_a_round_of_each_game();
    CHECK(card.hears_more_than(0.5));
}

TEST_CASE("Windows: on AZERTY, shortcuts go by letter, and digits and seats by place", "[windows]") {
    Wine wine;
    wine.run({"setxkbmap", "fr"});
    const App app(wine, {}, instant, wine.parlour());
    wine.type("2D35 ");
    REQUIRE(app.reaches("xob", 1));
    CHECK(app.summary("xob")["piece"] == Json{3, 5});
    // M opens Options, where N starts a new round.
    wine.type(";N");
    REQUIRE(app.reaches("xob", 0));
    wine.press("Escape");
    wine.type("4 2Q8I");
    REQUIRE(app.reaches("soqquadro", 4));
    CHECK(app.summary("soqquadro")["pawns"] == Json{2, 1});
}

TEST_CASE("Windows: a round outlasts a kill, a scanner's hold and a second copy", "[windows]") {
    Wine wine;
    App killed(wine, {record_file(wine, "xob", R"("seed": 5, "rules": {"target": 200})")}, instant,
               wine.parlour());
    wine.type(" ");
    REQUIRE(killed.reaches("xob", 1));
    killed.kill();

    const App app(wine, {"--game", "xob"}, instant, wine.parlour());
    wine.type(" ");
    REQUIRE(app.reaches("xob", 2));
    CHECK(app.save("xob")["seed"] == 5);

    const auto scanner =
        wine.start({"wine", made + "parlour/bin/hold-file.exe", wine.path("città/saves/xob.json"), "300"});
    REQUIRE(scanner->first_line() == "holding");
    wine.type(" ");
    rig::wait(100);
    CHECK(app.actions("xob") == 2);
    scanner->closeWriteChannel();
    REQUIRE(app.reaches("xob", 3));

    const auto second = wine.start(wine.parlour().command + QStringList{"--data-dir", wine.path("città"),
                                                                        "--game", "one", "--seed", "9"});
    REQUIRE(second->waitForFinished());
    CHECK(second->exitCode() == 0);
    wine.type(" ");
    CHECK(app.reaches("one", 1));
    CHECK(app.save("one")["seed"] == 9);
}

TEST_CASE("Windows: a browser joins as a phone and plays, while the screen is kept awake", "[windows]") {
    Wine wine;
    wine.environment.insert("WINEDEBUG", "-all,+relay");
    wine.finish({"reg", "add", R"(HKCU\Software\Wine\Debug)", "/f", "/v", "RelayInclude", "/d",
                 "KERNEL32.SetThreadExecutionState"});
    App app(wine, {"--phones", "127.0.0.1:0", search_file(wine)}, instant, wine.parlour());
    Browser phone(QUrl(app.program().first_line()));
    phone.tap("be Ada");
    phone.tap("draw 3");
    phone.tap("found");
    CHECK(app.reaches("soqquadro", 2));
    CHECK(rig::contents_of(wine.path("parlour.log")).contains("SetThreadExecutionState(80000003)"));
}

TEST_CASE("Windows: each game for a group is played from a phone", "[windows]") {
    Wine wine;
    play_each_game_on_a_phone(wine, wine.parlour());
}

TEST_CASE("Windows: workbooks, old encodings and phones' photos become cards", "[windows]") {
    Wine wine;
    bring_own_cards(wine, wine.parlour(), {"wine", wine.program("parlour-cli")});
    const QByteArray sources =
        wine.run({"tar", "-tf", made + "Parlour-" PARLOUR_VERSION "-windows-sources.tar"});
    for (const char* library : {"/qt6-base_", "/libcsv_", "/libheif_", "/libde265_", "/uchardet_"}) {
        CAPTURE(library);
        CHECK(sources.contains(library));
    }
}

TEST_CASE("Windows: the installer adds it to the Start menu, and uninstalling keeps the saves", "[windows]") {
    const Wine wine;
    for (const QString& old : found_in_drive("one.json")) {
        QFile::remove(old);
    }
    const QStringList listed{"reg", "query",
                             R"(HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Parlour)"};
    REQUIRE(wine.finish({made + "Parlour-" PARLOUR_VERSION "-setup.exe", "/S"}).status == 0);
    REQUIRE(found_in_drive("parlour.exe").size() == 1);
    const QDir installed = QFileInfo(found_in_drive("parlour.exe").first()).dir();
    CHECK(installed.exists("licences/qt6-base.txt"));
    CHECK(wine.finish(listed).said.contains(PARLOUR_VERSION));
    REQUIRE(found_in_drive("Parlour.lnk").size() == 1);
    CHECK(found_in_drive("Parlour.lnk").first().contains("Start Menu"));

    const auto app = wine.start({"wine", installed.filePath("parlour.exe")});
    CHECK(rig::eventually([&] {
        wine.type(" ");
        return !found_in_drive("one.json").isEmpty();
    }));
    wine.press("ctrl+q");
    REQUIRE(app->waitForFinished());
    CHECK(app->exitCode() == 0);

    wine.finish({installed.filePath("uninstall.exe"), "/S"});
    CHECK(rig::eventually([&] { return !installed.exists() && wine.finish(listed).status != 0; }));
    CHECK(found_in_drive("Parlour.lnk").isEmpty());
    CHECK(found_in_drive("one.json").value(0).endsWith("AppData/Roaming/parlour/saves/one.json"));
}
