#include "tests/ui/guest.hpp"

using namespace parlour;
using namespace parlour::test;

namespace {

void start_quadropus(Guest& guest, const QString& way) {
    guest.start("quadropus", 3);
    guest.click(way);
}

} // namespace

TEST_CASE("Quadropus: a referee counts down, takes the symbols and the swaps, and keeps the score") {
    Guest guest;
    start_quadropus(guest, "Real arms");
    CHECK(guest.sees("one stands in front"));
    guest.press(Qt::Key_Space);
    CHECK(guest.waits_for("Hold still"));
    guest.keys("REQWPIIU ");
    CHECK(guest.sees("Upper right. Tie: you may swap"));
    CHECK(guest.sees("Upper left: Green wins. Spell beats Sword"));
    guest.click("Red, upper right");
    CHECK(guest.sees("Swap upper right with which hand?"));
    guest.press(Qt::Key_Space);
    CHECK(guest.save("quadropus").actions.size() == 2);
    guest.click("Red, upper left");
    CHECK(guest.sees("Swap upper right with upper left"));
    guest.press(Qt::Key_Space);

    CHECK(guest.sees("Red takes the round, 3–\u20601."));
    guest.keys("WWWWUUUU WWWWUUUU ");
    CHECK(guest.sees("Red wins the match, 3–\u20600!"));
    CHECK(guest.summary("quadropus")["result"] == "red");

    guest.press(Qt::Key_H);
    CHECK(guest.sees("Favourite symbol: Spell."));
    CHECK(guest.sees("Likes to swap after a tie."));
    CHECK(guest.sees("the best answer to Green was:"));
}

TEST_CASE("Quadropus: a referee takes back a step that was entered wrongly") {
    Guest guest;
    start_quadropus(guest, "Real arms");
    CHECK_FALSE(guest.sees("Take back"));
    guest.keys("WWWWUUUU REQWPIIU ");
    const Json tied = guest.summary("quadropus");
    guest.keys("QW ");
    CHECK(guest.save("quadropus").actions.size() == 6);
    guest.press(Qt::Key_Backspace);
    CHECK(guest.sees("Enter any swap"));
    CHECK(guest.summary("quadropus") == tied);

    guest.press(Qt::Key_Backspace, 2);
    CHECK(guest.save("quadropus").actions.empty());
    guest.keys("AE ");
    CHECK(guest.save("quadropus").actions[0]["hands"] == Json{"spell", "spell", "spell", "sword"});
    CHECK(guest.save("quadropus").actions[1]["hands"] == Json{"shield", "shield", "shield", "shield"});
}

TEST_CASE("Quadropus: only a referee can take back") {
    Guest guest;
    start_quadropus(guest, "One keyboard");
    guest.keys("WWWWUUUU ");
    guest.press(Qt::Key_Backspace);
    CHECK(guest.save("quadropus").actions.size() == 2);
}

TEST_CASE("Quadropus: a referee takes back the deciding round, and a pair wins in the plural") {
    Guest guest;
    guest.open(record_of("quadropus", R"("table": {"way": "referee", "red": "Anna & Dino"})"));
    guest.keys("WWWWUUUU WWWWUUUU WWWWUUUU ");
    CHECK(guest.sees(" win the match, 3–\u20600!"));
    CHECK(guest.tally("Anna", "quadropus").wins == 1);
    guest.click("Take back");
    CHECK_FALSE(guest.sees("the match"));
    CHECK(guest.sees("Red is ready"));
    CHECK(guest.tally("Anna", "quadropus").rounds == 0);
    guest.press(Qt::Key_Space);
    CHECK(guest.sees(" win the match, 3–\u20600!"));
    CHECK(guest.tally("Anna", "quadropus").rounds == 1);
}

TEST_CASE("Quadropus: Space keeps the hands, but not in the flurry that revealed the tie") {
    Guest guest;
    start_quadropus(guest, "One keyboard");
    guest.keys("REQWPIIU   ");
    CHECK(guest.summary("quadropus")["phase"] == "swap");
    guest.pause();
    guest.press(Qt::Key_Space);
    CHECK(guest.save("quadropus").actions.at(2)["pairs"].empty());
    CHECK(guest.save("quadropus").actions.at(3)["pairs"].empty());
    guest.press(Qt::Key_Space);
    CHECK(guest.sees("Choose in secret"));
}

TEST_CASE("Quadropus: on one keyboard the screen is the same whatever is chosen") {
    const auto screen_after = [](std::string_view keys) {
        Guest guest;
        start_quadropus(guest, "One keyboard");
        guest.keys(keys);
        Record saved = guest.save("quadropus");
        saved.table.erase("round");
        saved.table.erase("played");
        return std::pair(guest.window().grab().toImage(), record_text(saved));
    };
    CHECK((screen_after("QWERUI") == screen_after("RRQEPO")));
    CHECK((screen_after("QWERUI") != screen_after("QWERU")));
    const auto swapped = screen_after("QWERUIOP QW");
    for (const std::string picks : {"RE", "A", "QQ", "QWE", "QWER"}) {
        CAPTURE(picks);
        CHECK((screen_after("QWERUIOP " + picks) == swapped));
    }
    CHECK((screen_after("QWERUIOP Q") == screen_after("QWERUIOP ")));
    CHECK((screen_after("QWERUIOP ") != swapped));
}

TEST_CASE("Quadropus: a match on one keyboard, with a correction, a swap and a kill") {
    Guest guest(ui::Speed::fast);
    start_quadropus(guest, "One keyboard");
    guest.keys("REQQAW PII ");
    CHECK(guest.save("quadropus").actions.empty());
    guest.keys("U ");
    CHECK(guest.waits_for("Red: keep, or swap?"));
    guest.keys("E ");
    CHECK(guest.sees("Red has picked half a swap"));
    CHECK(guest.save("quadropus").actions.size() == 2);
    guest.keys("AQW ");
    CHECK(guest.waits_for("Red takes the round, 3–\u20601."));

    guest.keys("QW");
    guest.launch();
    guest.click("Quadropus: Continue");
    guest.keys("WWWWUUUU  WWWWUUUU  ");
    CHECK(guest.sees("Red wins the match, 3–\u20600!"));
    guest.press(Qt::Key_Space, 5);
    CHECK(guest.sees("Red wins the match"));
}

TEST_CASE("Quadropus: a record with one team in shows nothing of its hands") {
    const auto screen_with = [](const std::string& symbol) {
        Guest guest;
        guest.open(record_of("quadropus", R"("actions": [{"do": "show", "team": "red", "hands": [")" +
                                              symbol + R"(", "spell", "spell", "spell"]}])"));
        CHECK(guest.sees("Red has chosen."));
        return guest.window().grab().toImage();
    };
    CHECK((screen_with("shield") == screen_with("sword")));
}

TEST_CASE("Quadropus: a match against each computer, with swaps") {
    Guest guest;
    const QString opponent = GENERATE("The Beginner", "The Reader", "The Oracle");
    start_quadropus(guest, opponent);
    int swaps = 0;
    while (guest.summary("quadropus")["result"].is_null()) {
        const bool swapping = guest.summary("quadropus")["phase"] == "swap";
        swaps += swapping ? 1 : 0;
        CHECK(guest.sees("Keep and reveal") == swapping);
        CHECK_FALSE(guest.sees("Green, upper right"));
        guest.keys(swapping ? "QWER" : "QWER ");
        if (swapping) {
            guest.keys(guest.sees("with which") ? "A " : " ");
        }
    }
    CHECK(swaps > 0);
    CHECK(guest.sees("wins the match"));
    guest.pause();
    guest.press(Qt::Key_Space);
    CHECK(guest.save("quadropus").actions.empty());
    CHECK(guest.save("quadropus").table.contains("earlier") == (opponent == "The Reader"));
}
