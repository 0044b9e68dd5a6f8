#include "tests/ui/guest.hpp"
#include "ui/kit/text.hpp"

#include <QApplication>
#include <QDir>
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

TEST_CASE("what the data folder refuses goes into a backup on quitting, and dropping that brings it back") {
    const QTemporaryDir stick;
    const QString backup = stick.filePath("kept.parlour");
    {
        Guest guest;
        // No folder can be made in a file's place.
        write_file(guest.path("workshop"), "");
        guest.drop("ring.json", R"({"kind": "ring", "name": "Ours",
            "squares": ["hole", "cheese", "plain", "plain", "plain", "plain", "plain", "plain"]})");
        CHECK(guest.sees("is not saved in the workshop yet"));
        CHECK_FALSE(guest.window().close());
        CHECK(guest.sees("Not everything is saved"));
        guest.press(Qt::Key_Space);
        answer_file_dialog(guest.window(), stick.filePath("kept"));
        CHECK_FALSE(guest.window().isVisible());
    }
    Guest guest;
    guest.keys("W");
    guest.drop("renamed.txt", read_file(backup.toStdString()));
    CHECK(guest.sees("Boards and decks: 1"));
    guest.keys("W");
    CHECK(guest.sees("Ours"));
}

TEST_CASE("Saved games makes a backup and opens it, and a damaged one leaves the game in play") {
    Guest guest;
    guest.start("xob", 5);
    guest.press(Qt::Key_Space, 2);
    guest.press(Qt::Key_Escape);
    guest.keys("PB");
    answer_file_dialog(guest.window(), guest.path("all"));
    guest.keys("P");
    guest.click("Delete");
    guest.keys("O");
    answer_file_dialog(guest.window(), guest.path("all.parlour"));
    CHECK(guest.sees("Saved games: 1"));
    guest.drop("all.parlour", guest.file("all.parlour"));
    CHECK(guest.sees("was here already"));

    guest.click("Xob: Continue");
    guest.drop("cut.parlour", guest.file("all.parlour").substr(0, 200));
    CHECK(guest.sees("cut.parlour was not restored, and nothing has changed: line"));
    guest.press(Qt::Key_Space);
    CHECK(guest.save("xob").actions.size() == 3);
}

TEST_CASE("many saved games are found by name or by age, and deleted and brought back together") {
    Guest guest;
    const QDateTime today = QDateTime::currentDateTime();
    for (int game = 0; game < 9; ++game) {
        guest.set_clock(today.addDays(game < 4 ? -40 : 0));
        Record record = parse_record(record_of("xob", R"("actions": [{"do": "roll"}])"));
        record.table["guest"] = game % 3 == 0 ? "Ada" : "Bo";
        guest.party().save(*guest.party().open(record));
    }
    guest.keys("P");
    CHECK(guest.sees("Saved games (9)"));
    guest.click("All");
    guest.click("Try-outs");
    CHECK(guest.sees("Saved games (4)"));
    guest.click("Find a game");
    guest.enter("ada xob");
    CHECK(guest.sees("Saved games (2)"));
    guest.keys("D ");
    CHECK(guest.sees("Saved games (2)"));
    guest.keys("DY");
    CHECK(guest.sees("No saved game fits"));
    CHECK(QDir(guest.path("saves/unfinished")).entryList(QDir::Files).size() == 6);
    guest.keys("Z");
    CHECK(QDir(guest.path("saves/unfinished")).entryList(QDir::Files).size() == 8);
}

TEST_CASE("the menu is shown before guests and results are read") {
    const QTemporaryDir folder;
    const Guest guest;
    write_file(folder.filePath("guests.json"), "{");
    write_file(folder.filePath("results/1.json"), "{");
    ui::Window window(folder.path());
    window.router().show_menu();
    // Reading either would have set it aside.
    CHECK(QFile::exists(folder.filePath("guests.json")));
    CHECK(QFile::exists(folder.filePath("results/1.json")));

    window.show();
    CHECK(QTest::qWaitFor([&] { return window.app().party.is_read(); }, 20'000));
    CHECK(QFile::exists(folder.filePath("results/1.json.set-aside-1")));
}

TEST_CASE("the daily chip follows the clock past midnight") {
    Guest guest;
    const QDateTime midnight = QDate(2027, 1, 10).startOfDay();
    guest.set_clock(midnight.addDays(-1).addSecs(-60));
    guest.click("Daily");
    guest.play_out("one");
    guest.set_clock(midnight.addMSecs(-20));
    guest.window().router().show_menu();
    const auto chip_has_streak = [&] {
        return std::ranges::any_of(guest.window().items(), [](const QGraphicsItem* item) {
            return item->isVisible() && item->toolTip().contains("of a streak");
        });
    };
    CHECK(chip_has_streak());
    guest.set_clock(midnight);
    CHECK(QTest::qWaitFor([&] { return !chip_has_streak(); }, 20'000));
}

TEST_CASE("what is left of a contest waits in Saved games") {
    Guest guest;
    const std::string contest = sample("format-1/contest-between-guests.json");
    write_file(guest.path("saves/one.json"), contest);
    guest.launch();
    CHECK(guest.sees("ONE: Play"));
    guest.keys("P");
    guest.click("ONE");
    CHECK(guest.sees("Tokens: on"));
    CHECK(guest.save("one").seed == parse_record(contest).seed);
    CHECK(guest.save("one").table["guest"] == "Di");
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
    guest.keys("D");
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
