#include "tests/ui/guest.hpp"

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
    CHECK(guest.sees("2 more throws"));
    throw_real_dice(guest, "63");
    REQUIRE(guest.waits_for("The cursed 3 costs you 5."));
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
