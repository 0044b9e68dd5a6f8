#include "tests/ui/guest.hpp"
#include "ui/games/one/piece.hpp"
#include "ui/games/one/ring_item.hpp"

using namespace parlour;
using namespace parlour::test;

namespace {

QPointF on_ring(const Guest& guest, int square) {
    const auto& ring = dynamic_cast<ui::one::RingItem&>(guest.item("ring"));
    return ring.mapToScene(ring.geometry().at(square));
}

} // namespace

TEST_CASE("ONE: pieces are dragged to legal squares, until the first roll") {
    Guest guest;
    guest.start("one", 1);
    guest.drag(on_ring(guest, 0), on_ring(guest, 5));
    guest.drag(on_ring(guest, 12), on_ring(guest, 20));
    CHECK(guest.summary("one")["cat"] == 5);
    CHECK(guest.summary("one")["mouse"] == 20);

    guest.drag(on_ring(guest, 5), on_ring(guest, 3));
    CHECK(guest.sees("Not there"));
    CHECK(guest.summary("one")["cat"] == 5);

    guest.press(Qt::Key_Space);
    const Record played = guest.save("one");
    guest.drag(guest.centre_of("cat"), on_ring(guest, 14));
    guest.press(Qt::Key_Right);
    CHECK(guest.save("one") == played);
}

TEST_CASE("ONE: arrow keys step over squares where a piece may not start") {
    Guest guest;
    guest.start("one", 1);
    guest.press(Qt::Key_Right, 3);
    CHECK(guest.summary("one")["cat"] == 4);
    guest.press(Qt::Key_Down, 8);
    CHECK(guest.summary("one")["mouse"] == 3);
}

TEST_CASE("ONE: the board shows traps and cheeses, and explains its squares") {
    Guest guest;
    guest.open(record_of(
        "one", R"("actions": [{"do": "roll", "cat": 1, "mouse": 1}, {"do": "roll", "cat": 1, "mouse": 2}])"));
    CHECK(dynamic_cast<ui::one::Piece&>(guest.item("mouse")).pose() == "mouse-trapped");
    CHECK(guest.sees("1 of 6 cheeses"));
    guest.point_at(on_ring(guest, 20));
    CHECK(guest.sees("Mousehole."));
}
