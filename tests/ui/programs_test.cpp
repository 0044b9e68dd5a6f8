#include "tests/ui/guest.hpp"

#include <QProcess>

using namespace parlour;
using namespace parlour::test;

namespace {

struct Exit {
    int status;
    std::string out;
    std::string error;
};

Exit run_without_display(const QString& program, const QStringList& arguments) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(name);
    }
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
    REQUIRE(process.waitForFinished(120'000));
    return {process.exitCode(), process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

} // namespace

TEST_CASE("both programs answer --help and --version with no display") {
    const QString program = GENERATE(PARLOUR_APP_PATH, PARLOUR_CLI_PATH);
    CHECK_THAT(run_without_display(program, {"--help"}).out, containing("--version"));
    CHECK_THAT(run_without_display(program, {"--version"}).out, containing(" 0."));
    CHECK(run_without_display(program, {"--nonsense"}).status == 2);
}

TEST_CASE("parlour names a bad argument, or the missing display") {
    CHECK_THAT(run_without_display(PARLOUR_APP_PATH, {"--game", "chess"}).error,
               containing("--game: expected one of one, one-hunt, xob"));
    CHECK_THAT(run_without_display(PARLOUR_APP_PATH, {"--game", "one", "--seed", "-1"}).error,
               containing("--seed: expected"));
    CHECK_THAT(run_without_display(PARLOUR_APP_PATH, {"--seed", "1"}).error, containing("needs --game"));
    CHECK_THAT(run_without_display(PARLOUR_APP_PATH, {}).error, containing("no display"));
}

TEST_CASE("parlour-cli carries on past a faulty file") {
    const Guest guest;
    write_file(guest.path("good"), record_of("one"));
    write_file(guest.path("bad"), record_of("one", R"("rules": {"tokens": 10})"));
    const Exit outcome = run_without_display(
        PARLOUR_CLI_PATH, {"replay", guest.path("bad"), guest.path("absent"), guest.path("good")});
    CHECK(outcome.status == 2);
    CHECK(Json::parse(outcome.out)["mouse"] == 12);
    CHECK_THAT(outcome.error,
               containing("bad: rules.tokens: expected a whole number from 0 to 9, found 10\n"));
    CHECK_THAT(outcome.error, containing("absent: cannot be read: No such file"));

    CHECK(Json::parse(run_without_display(PARLOUR_CLI_PATH, {"simulate", guest.path("good"), "--games", "10"})
                          .out)["games"] == 10);
    CHECK(run_without_display(PARLOUR_CLI_PATH, {"simulate", guest.path("good"), "--games", "0"}).status ==
          2);
}

TEST_CASE("starting Parlour again hands the open window its game or its file, and exits with 0") {
    Guest guest;
    const QTemporaryDir elsewhere;
    const auto start_again = [&](const QStringList& arguments) {
        QProcess again;
        again.setWorkingDirectory(elsewhere.path());
        again.start(PARLOUR_APP_PATH, QStringList{"--data-dir", guest.path("")} + arguments);
        REQUIRE(QTest::qWaitFor([&] { return again.state() == QProcess::NotRunning; }, 60'000));
        CHECK(again.exitStatus() == QProcess::NormalExit);
        CHECK(again.exitCode() == 0);
    };
    guest.window().files().ask_to_open();
    start_again({"--game", "xob", "--seed", "41"});
    CHECK(guest.save("xob").seed == 41);
    CHECK(QApplication::activeModalWidget() == nullptr);

    const party::Activity* in_play = guest.host().activity();
    guest.window().showMinimized();
    start_again({});
    CHECK_FALSE(guest.window().isMinimized());
    CHECK(guest.host().activity() == in_play);

    write_file(elsewhere.filePath("città.json"), record_of("one", R"("seed": 17)"));
    start_again({"città.json"});
    CHECK(guest.save("one").seed == 17);
    start_again({"absent.json"});
    CHECK(guest.sees("absent.json was not opened"));
    CHECK(QDir(guest.path("")).entryList({"*.wish*"}).isEmpty());
}

TEST_CASE(
    "a copy that does not answer is named, and one that quits or is killed leaves the folder to the next") {
    const Guest guest;
    const QString folder = guest.path("shared");
    const auto letters = [&] { return QDir(folder).entryList({"*.wish"}).size(); };
    auto deaf = std::make_unique<ui::DataFolder>(folder);
    CHECK_THROWS_WITH(ui::open_or_hand_over(folder, {}, {}), containing("does not answer"));
    CHECK(letters() == 0);

    QProcess next;
    next.start(PARLOUR_APP_PATH, {"--data-dir", folder, "--game", "one", "--seed", "41"});
    REQUIRE(QTest::qWaitFor([&] { return letters() == 1; }, 60'000));
    deaf.reset();
    REQUIRE(QTest::qWaitFor([&] { return QFile::exists(folder + "/saves/one.json"); }, 60'000));
    CHECK(letters() == 0);
    CHECK_THROWS_AS(ui::DataFolder(folder), ui::DataFolder::Taken);

    next.kill();
    REQUIRE(next.waitForFinished());
    CHECK(ui::open_or_hand_over(folder, {}) != nullptr);
}

TEST_CASE("parlour-cli guests adds up the released spellings of a name, and changes nothing") {
    const QString folder = QString::fromStdString(sample_path("format-1-folder"));
    const QStringList files = QDir(folder).entryList();
    const Exit exit = run_without_display(PARLOUR_CLI_PATH, {"guests", folder});
    CHECK(exit.status == 0);
    std::map<std::string, Json> totals;
    for (const QString& line : ui::to_qt(exit.out).split('\n', Qt::SkipEmptyParts)) {
        const Json guest = Json::parse(line.toStdString());
        totals[guest["name"]] = Json::array({guest["rounds"], guest["wins"]});
    }
    CHECK(totals["élodie"] == Json{2, 1});
    CHECK(totals["Elodie"] == Json{1, 0});
    CHECK(totals["Ada"] == Json{2, 1});
    CHECK_FALSE(totals.contains("Élodie"));
    CHECK(QDir(folder).entryList() == files);
    CHECK(run_without_display(PARLOUR_CLI_PATH, {"guests", folder + "/missing"}).status != 0);
}
