#include "tests/ui/guest.hpp"
#include "ui/games/xob/flat_cube.hpp"

using namespace parlour;
using namespace parlour::test;

namespace {

QPointF on_cube(const Guest& guest, QPointF from_centre) {
    const ui::Item& cube = guest.item("cube");
    return cube.mapToScene(cube.box().center() + from_centre);
}

/// The face that is turned to the player, as pointing at it tells.
std::string front_face(Guest& guest) {
    // The first point may fall between two squares.
    for (const QPointF offset : {QPointF(-60, 110), QPointF(-85, 90)}) {
        guest.point_at(on_cube(guest, offset));
        if (guest.sees(", square")) {
            break;
        }
    }
    return guest.item("tip").caption().left(6).toStdString();
}

void throw_real_dice(Guest& guest, const QString& digits) {
    for (const QChar digit : digits) {
        guest.press(digit.unicode());
    }
    guest.press(Qt::Key_Space);
}

QPointF on_grid(const Guest& guest, dice::Dice dice) {
    const auto& grid = dynamic_cast<ui::xob::FlatCube&>(guest.item("foresight"));
    return grid.mapToScene(grid.cell(dice).center());
}

/// A Tactics round in which the last of these throws waits, and the others were kept.
std::string waiting_on(const std::vector<dice::Dice>& throws, int turn_limit = 8) {
    Record record{.game = "xob", .rules = {{"tokens", 3}, {"turn_limit", turn_limit}}};
    for (const auto [face, square] : throws) {
        record.actions.push_back({{"do", "roll"}, {"face", face}, {"square", square}});
        record.actions.push_back({{"do", "keep"}});
    }
    record.actions.erase(record.actions.size() - 1);
    return record_text(record);
}

} // namespace

TEST_CASE("Xob: the cube turns to the face thrown, and by arrows and dragging") {
    Guest guest;
    guest.start("xob", 1);
    CHECK(front_face(guest) == "Face 1");
    guest.press(Qt::Key_Left);
    CHECK(front_face(guest) == "Face 2");
    guest.drag(on_cube(guest, {-130, 0}), on_cube(guest, {130, 0}));
    CHECK(front_face(guest) == "Face 1");
    guest.press(Qt::Key_D);
    throw_real_dice(guest, "42");
    CHECK(front_face(guest) == "Face 4");
}

TEST_CASE("Xob: curses, battles and the purse follow the round") {
    Guest guest(ui::Speed::fast);
    guest.start("xob", 1);
    guest.press(Qt::Key_D);
    for (const char* dice : {"15", "14", "16"}) {
        throw_real_dice(guest, dice);
    }
    REQUIRE(guest.waits_for("Throw again to fight"));
    CHECK(guest.sees("Battle for 10"));
    CHECK(guest.sees("Fire: a Square 3 costs 5 extra, for 2 more throws."));
    throw_real_dice(guest, "63");
    REQUIRE(guest.waits_for("The burning 3 costs you 5."));
    CHECK(guest.sees("20 points in the purse"));
    CHECK_FALSE(guest.sees("Battle for 10"));
}

TEST_CASE("Xob: the big cube is chosen by keys, and takes a twelve") {
    Guest guest;
    guest.start("xob", 1);
    for (const int key : {Qt::Key_O, Qt::Key_Down, Qt::Key_Right, Qt::Key_Space, Qt::Key_D}) {
        guest.press(key);
    }
    throw_real_dice(guest, "112");
    CHECK(guest.summary("xob")["piece"] == Json{1, 12});
}

TEST_CASE("Xob: while a throw waits the cube lies flat, and a click on a lit square plays it") {
    const auto [cell, taken] = GENERATE(
        table<dice::Dice, Json>({{{6, 2}, {6, 2}}, {{2, 6}, {2, 6}}, {{1, 2}, nullptr}, {{3, 3}, nullptr}}));
    Guest guest;
    guest.open(waiting_on({{6, 2}}));
    CHECK(guest.item("cube").effectiveOpacity() == 0);
    guest.click_at(on_grid(guest, cell));
    CHECK(guest.summary("xob")["piece"] == taken);
}

TEST_CASE("Xob: previews name eaters and curses, and a battle shows its dice") {
    Guest guest;
    guest.open(waiting_on({{1, 5}, {6, 4}}));
    CHECK(guest.sees("An eater: −15."));
    guest.open(waiting_on({{1, 4}}));
    CHECK(guest.sees("A curse that burns the 3s."));
    guest.open(waiting_on({{1, 5}, {1, 4}, {1, 3}}));
    CHECK(guest.sees("Treasure, in fire: +5."));
    guest.open(waiting_on({{1, 6}, {5, 2}}));
    CHECK(guest.item("die-0").caption() == "You: 5");
    CHECK(guest.item("die-1").caption() == "Monster: 2");
    CHECK(guest.sees("You beat the monster: +10."));
}

TEST_CASE("Xob: a round that cannot be won offers to start again, and counts as lost") {
    Guest guest;
    guest.open(waiting_on({{1, 1}}, 3));
    guest.press(Qt::Key_Space);
    REQUIRE(guest.waits_for("No dice can win this round any more."));
    CHECK(guest.lit_buttons() == QStringList{"Start again"});
    guest.press(Qt::Key_A);
    CHECK(guest.save("xob").actions.empty());
    CHECK(guest.tally("", "xob").rounds == 1);
    CHECK(guest.tally("", "xob").wins == 0);
}

TEST_CASE("Xob: a win with a turn to spare says so, and Classic races par and tonight's best") {
    Guest guest;
    guest.open(waiting_on({{1, 5}, {1, 5}, {1, 5}, {1, 5}}, 5));
    guest.press(Qt::Key_Space);
    CHECK(guest.sees("60 of 50 points. Won in 4 turns"));

    guest.open(record_of("xob"));
    CHECK(guest.sees("Par: 12 turns"));
    CHECK_FALSE(guest.sees("Best tonight"));
    guest.keys("D15 15 15 15 ");
    CHECK(guest.sees("8 under"));
    guest.start("xob", 2);
    CHECK(guest.sees("Best tonight: 4"));
    guest.launch();
    guest.start("xob", 3);
    CHECK(guest.waits_for("Best tonight: 4"));
}

TEST_CASE("Xob: a keep after which no dice can win says so") {
    Guest guest;
    guest.open(record_of("xob", R"("rules": {"target": 30, "turn_limit": 2, "tokens": 3, "tricks": ["nudge"]},
        "actions": [{"do": "roll", "face": 3, "square": 3}])"));
    CHECK(guest.waits_for("After that, no dice can win."));
    CHECK(guest.sees("Keep, and lose"));
}
