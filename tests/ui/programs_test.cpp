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
    CHECK_THAT(run_without_display(program, {"--help"}).out, containing("Usage"));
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

TEST_CASE("a second copy writes nothing, and a killed one leaves no lock in the way") {
    const Guest guest;
    const QString folder = guest.path("shared");
    const QString save = folder + "/saves/one.json";
    QProcess first;
    first.start(PARLOUR_APP_PATH, {"--data-dir", folder, "--game", "one", "--seed", "41"});
    REQUIRE(QTest::qWaitFor([&] { return QFile::exists(save); }, 60'000));

    const auto write_as_another_copy = [&] {
        ui::DataFolder disk(folder);
        party::Store store(disk);
        store.write("saves/one.json", "another");
        return store.is_saved();
    };
    CHECK_FALSE(write_as_another_copy());
    CHECK(parse_record(read_file(save.toStdString())).seed == 41);

    first.kill();
    REQUIRE(first.waitForFinished());
    CHECK(write_as_another_copy());
    CHECK(read_file(save.toStdString()) == "another");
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
