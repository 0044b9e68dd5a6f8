#include "tests/ui/guest.hpp"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>

#include <sys/resource.h>

using namespace parlour;
using namespace parlour::test;

namespace {

void answer_file_dialog(const Guest& guest, const QString& path) {
    auto* dialog = guest.window().findChild<QFileDialog*>();
    REQUIRE(dialog != nullptr);
    auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    QApplication::processEvents();
}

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
    CHECK(guest.save("xob") == before);
}

TEST_CASE("Save as and Open use the same records") {
    Guest guest;
    guest.start("xob", 5);
    guest.press(Qt::Key_Space, 2);
    guest.press(Qt::Key_O);
    guest.press(Qt::Key_S);
    answer_file_dialog(guest, guest.path("kept"));
    // Only an autosave carries the mark by which the statistics know its round.
    const auto unmarked = [&](const QString& name) {
        Record record = parse_record(guest.file(name));
        record.table.erase("round");
        return record_text(record);
    };
    CHECK(guest.file("kept.json") == unmarked("saves/xob.json"));

    guest.launch();
    guest.start("xob", 6);
    CHECK(unmarked("saves/xob.replaced.json") == guest.file("kept.json"));
    guest.press(Qt::Key_Escape);
    guest.click("Open a saved game");
    answer_file_dialog(guest, guest.path("kept.json"));
    CHECK(guest.file("kept.json") == unmarked("saves/xob.json"));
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

TEST_CASE("on a full disk the game goes on, warns once and keeps the last good save") {
    Guest guest;
    guest.start("xob", 7);
    guest.press(Qt::Key_Space);
    const std::string good = guest.file("saves/xob.json");

    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit full{100, usual.rlim_max};
    setrlimit(RLIMIT_FSIZE, &full);
    guest.press(Qt::Key_Space);
    const bool warned = guest.sees("cannot save");
    guest.press(Qt::Key_Escape);
    guest.press(Qt::Key_Space);
    setrlimit(RLIMIT_FSIZE, &usual);

    CHECK(warned);
    CHECK_FALSE(guest.sees("cannot save"));
    CHECK(guest.file("saves/xob.json") == good);
    guest.press(Qt::Key_Space);
    CHECK(guest.save("xob").actions.size() == 4);
}

TEST_CASE("frozen saves and settings open whole in the app") {
    Guest guest;
    std::filesystem::copy(sample_path("format-1"), guest.path({}).toStdString(),
                          std::filesystem::copy_options::recursive |
                              std::filesystem::copy_options::overwrite_existing);
    guest.launch();
    CHECK_FALSE(guest.sees(": Play"));
    CHECK_FALSE(guest.sees("could not be used"));
    CHECK(guest.window().settings().speed() == ui::Speed::fast);
}
