#include "dice/rules/preset_round.hpp"
#include "tests/ui/guest.hpp"

using namespace parlour;
using namespace parlour::test;

namespace {

int rounds_counted(const Guest& guest) {
    return guest.tally("", "one").rounds;
}

} // namespace

TEST_CASE("a Tactics round takes a hint and a take-back, and is reviewed") {
    Guest guest;
    guest.start("one", 1);
    guest.click("Tokens");
    CHECK(guest.summary("one")["tokens"] == 3);
    guest.open(record_of(
        "one",
        R"("seed": 3, "rules": {"cheeses": 2, "tokens": 3}, "actions": [{"do": "roll", "cat": 4, "mouse": 3}])"));
    CHECK(guest.sees("The mouse runs into a trap."));
    CHECK_FALSE(guest.sees("Take back"));
    guest.press(Qt::Key_H);
    CHECK(guest.waits_for("The best choice. “Reroll Cat” costs a token"));
    CHECK(guest.save("one").table["helped"] == true);
    CHECK(guest.lit_buttons() == QStringList{"Keep"});
    guest.keys("3U");
    CHECK(guest.summary("one")["tokens"] == 3);
    guest.keys("3");
    guest.play_out("one");

    guest.press(Qt::Key_R);
    CHECK(guest.waits_for("mattered most"));
    CHECK(guest.sees("Better: "));
    CHECK_FALSE(guest.sees("%"));
    guest.press(Qt::Key_G);
    CHECK(guest.sees("You had help."));
    guest.click_at(guest.centre_of("graph") - QPointF(200, 0));
    CHECK(guest.sees("Chance to win: 68.5%. Nothing has been thrown yet."));
    guest.press(Qt::Key_Right);
    CHECK(guest.sees("You chose Swap. Keep was"));
    guest.press(Qt::Key_D);
    CHECK(guest.sees("Cat die, all finished rounds"));
}

TEST_CASE("the meter follows ONE's pieces as they are placed, and gives up on a huge game") {
    Guest guest;
    guest.prefer("meter", true);
    guest.start("one", 1);
    CHECK(guest.waits_for("50.4% chance to win"));
    guest.press(Qt::Key_Right);
    CHECK(guest.sees("% chance to win"));
    CHECK_FALSE(guest.sees("50.4%"));

    Record huge{.game = "one", .rules = {{"cheese", "each-once"}, {"cheeses", 12}}};
    huge.setup["board"]["squares"] = std::vector<std::string>(60, "cheese");
    guest.open(record_text(huge));
    guest.press(Qt::Key_Space);
    CHECK(guest.summary("one")["turns"] == 1);
    CHECK(guest.waits_for("too large for odds"));
}

TEST_CASE("a typed code gives its round, and a daily round seen twice is marked") {
    Guest guest;
    guest.start("xob", 1);
    guest.keys("OC");
    guest.type("18b 4j0 8h");
    guest.press(Qt::Key_Return);
    CHECK(guest.sees("mistyped"));
    guest.type("j");
    guest.press(Qt::Key_Return);
    CHECK(guest.save("one").seed == 284'097'349);

    guest.press(Qt::Key_Escape);
    guest.keys("D");
    CHECK(guest.sees("Daily round"));
    CHECK_FALSE(guest.sees("helped"));
    guest.keys(" ");
    guest.start("one", 1);
    guest.press(Qt::Key_Escape);
    guest.keys("D");
    CHECK(guest.sees("helped"));
}

TEST_CASE("a kill neither loses a round nor counts it twice, and damaged statistics are set aside") {
    Guest guest;
    guest.start("one", 1);
    guest.play_out("one");
    guest.launch();
    CHECK(rounds_counted(guest) == 1);

    // As if killed between the save and the count.
    REQUIRE(QFile::remove(guest.path("results/1.json")));
    guest.launch();
    CHECK(rounds_counted(guest) == 1);

    write_file(guest.path("guests.json"), R"({"format": 1, "guests": 7})");
    guest.launch();
    CHECK(guest.sees("guests.json"));
    CHECK(QDir(guest.path(".")).entryList({"guests.json.set-aside-*"}).size() == 1);
    guest.press(Qt::Key_S);
    CHECK(guest.sees("won "));
}
