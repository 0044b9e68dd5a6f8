#include "tests/ui/guest.hpp"
#include "ui/kit/text.hpp"

#include <QApplication>
#include <QDirIterator>
#include <QFileDialog>
#include <QLineEdit>

#include <sys/resource.h>

using namespace parlour;
using namespace parlour::test;

namespace {

/// No file can grow beyond a few bytes while it exists.
class FullDisk {
public:
    FullDisk() {
        getrlimit(RLIMIT_FSIZE, &usual_);
        const rlimit full{100, usual_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &full);
    }
    Q_DISABLE_COPY_MOVE(FullDisk)
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &usual_); }

private:
    rlimit usual_{};
};

} // namespace

TEST_CASE("the menu works by keys, and offers to continue after a restart") {
    Guest guest;
    guest.press(Qt::Key_Right);
    guest.press(Qt::Key_Return);
    guest.press(Qt::Key_Space, 2);
    const Record before = guest.save("xob");
    guest.launch();
    CHECK(guest.sees("ONE: Play"));
    guest.click("Xob: Continue");
    CHECK(guest.save("xob").actions == before.actions);
    CHECK(guest.save("xob").table["round"] == before.table["round"]);
}

TEST_CASE("Save as and Open use the same records") {
    Guest guest;
    guest.start("xob", 5);
    guest.press(Qt::Key_Space, 2);
    guest.press(Qt::Key_O);
    guest.press(Qt::Key_S);
    answer_file_dialog(guest.window(), guest.path("kept"));
    const Record kept = parse_record(guest.file("kept.json"));
    CHECK(kept.actions == guest.save("xob").actions);

    guest.launch();
    guest.start("xob", 6);
    guest.press(Qt::Key_Escape);
    guest.keys("PO");
    answer_file_dialog(guest.window(), guest.path("kept.json"));
    CHECK(guest.save("xob").seed == kept.seed);
    CHECK(guest.save("xob").actions == kept.actions);
}

TEST_CASE("a refused record leaves the running game untouched") {
    Guest guest;
    guest.start("one", 7);
    guest.press(Qt::Key_Space);
    const Record before = guest.save("one");
    guest.open(record_of("one", R"("actions": [{"do": "roll", "cat": 9}])"));
    CHECK(guest.sees(
        "opened.json was not opened: actions[0].cat: expected a whole number from 1 to 6, found 9"));
    CHECK(guest.save("one") == before);
    guest.press(Qt::Key_Space);
    CHECK(guest.save("one").actions.size() == 2);
}

TEST_CASE("a damaged or newer file is set aside, and never overwritten") {
    const QString name = GENERATE("saves/one.json", "settings.json");
    Guest guest;
    const std::array<std::string, 2> texts{R"({"format": 1, "ga)", R"({"format": 2, "game": "one"})"};
    for (const std::string& text : texts) {
        write_file(guest.path(name), text);
        guest.launch();
        CHECK(guest.sees("It is kept as"));
        guest.click("ONE");
        guest.press(Qt::Key_Space);
    }
    CHECK(guest.file(name + ".set-aside-1") == texts[0]);
    CHECK(guest.file(name + ".set-aside-2") == texts[1]);
}

TEST_CASE("on a full disk the game goes on under a mark, is saved when there is room, and warns each time") {
    Guest guest;
    guest.start("xob", 7);
    guest.press(Qt::Key_Space);
    for (std::size_t time = 1; time <= 2; ++time) {
        const std::string good = guest.file("saves/xob.json");
        bool warned = false;
        {
            const FullDisk full;
            guest.press(Qt::Key_Space);
            warned = guest.sees("cannot save");
            guest.press(Qt::Key_Escape);
            guest.press(Qt::Key_Space);
        }
        CHECK(warned);
        CHECK_FALSE(guest.sees("cannot save"));
        CHECK(guest.sees("Not saved"));
        CHECK(guest.file("saves/xob.json") == good);
        CHECK(QTest::qWaitFor([&] { return !guest.sees("Not saved"); }, 20'000));
        CHECK(guest.save("xob").actions.size() == 1 + (2 * time));
    }
}

TEST_CASE("an import that cannot be saved says so, and quitting offers another folder") {
    Guest guest;
    write_file(
        guest.path("ring.json"),
        R"({"kind": "ring", "squares": ["hole", "cheese", "plain", "plain", "plain", "plain", "plain", "plain"]})");
    // A file where its folder should be keeps the workshop from saving, and no other folder.
    write_file(guest.path("workshop"), "");
    guest.window().files().take_file(guest.path("ring.json"));
    CHECK(guest.sees("is not saved in the workshop yet"));
    CHECK_FALSE(guest.window().close());
    CHECK(guest.sees("Not everything is saved"));

    guest.press(Qt::Key_Space);
    const QTemporaryDir stick;
    answer_file_dialog(guest.window(), stick.path());
    CHECK_FALSE(guest.window().isVisible());
    QDirIterator rescued(stick.path(), {"*.json"}, QDir::Files, QDirIterator::Subdirectories);
    REQUIRE(rescued.hasNext());
    CHECK(parse_document(read_file(rescued.next().toStdString()))["kind"] == "ring");
}

TEST_CASE("starting another way to play keeps a contest, and Saved games brings it back") {
    Guest guest;
    const std::string contest = sample("format-1/contest-between-guests.json");
    write_file(guest.path("saves/one.json"), contest);
    guest.launch();
    guest.click("ONE: Continue");
    guest.window().current().close_sheets();
    guest.keys("M2 ");
    CHECK_FALSE(guest.save("one").table.contains("contest"));

    guest.launch();
    guest.click("Saved games");
    guest.click("ONE, contest");
    CHECK(guest.save("one").table.contains("contest"));
    CHECK(guest.save("one").actions == parse_record(contest).actions);
}

TEST_CASE("in Saved games an arrow goes to the next game, and never to Delete") {
    Guest guest;
    for (const char* game : {"one", "xob"}) {
        guest.start(game, 7);
        guest.press(Qt::Key_Space);
    }
    guest.press(Qt::Key_Escape);
    guest.keys("P");
    guest.press(Qt::Key_Right);
    guest.press(Qt::Key_Return);
    CHECK_FALSE(guest.sees("Saved games"));
    CHECK(guest.party().library().unfinished(std::array<std::string, 2>{"one", "xob"}).size() == 2);
}

TEST_CASE("try-outs leave the round in progress alone, and never score") {
    Guest guest;
    guest.start("one", 7);
    guest.press(Qt::Key_Space, 3);
    const std::string round = guest.file("saves/one.json");
    guest.press(Qt::Key_Escape);
    guest.click("Workshop");
    guest.click(ui::isolated("The classic ring"));
    for (int time = 0; time < 2; ++time) {
        guest.click("Play it");
        for (int turn = 0; !guest.sees("Again"); ++turn) {
            REQUIRE(turn < 500);
            guest.press(Qt::Key_Space);
        }
        guest.press(Qt::Key_Escape);
    }
    CHECK(guest.file("saves/one.json") == round);
    CHECK(guest.party().book().tonight(guest.party().now()).empty());
}

TEST_CASE("a daily mark of the wrong type is ignored") {
    Guest guest;
    write_file(guest.path("settings.json"), sample("format-1/settings-daily.json"));
    guest.launch();
    guest.keys("1M4");
    CHECK(guest.sees("Daily round"));
}

TEST_CASE("the released data folder opens whole in the app") {
    Guest guest;
    std::filesystem::copy(sample_path("format-1-folder"), guest.path({}).toStdString(),
                          std::filesystem::copy_options::recursive |
                              std::filesystem::copy_options::overwrite_existing);
    guest.launch();
    for (const char key : std::string_view("1234WGPS")) {
        guest.window().router().show_menu();
        guest.press(key);
        CHECK_FALSE(guest.sees("could not be used"));
    }
    CHECK(guest.party().roster().listed().size() >= 4);
    CHECK(guest.party().roster().find_name("ÉLODIE") != guest.party().roster().find_name("Elodie"));
    CHECK(guest.file("statistics.json") == sample("format-1-folder/statistics.json"));
}

TEST_CASE("frozen saves and settings open whole in the app") {
    Guest guest;
    std::filesystem::copy(sample_path("format-1"), guest.path({}).toStdString(),
                          std::filesystem::copy_options::recursive |
                              std::filesystem::copy_options::overwrite_existing);
    guest.launch();
    CHECK_FALSE(guest.sees(": Play"));
    CHECK_FALSE(guest.sees("could not be used"));
    CHECK(guest.window().app().speed() == ui::Speed::fast);
}
