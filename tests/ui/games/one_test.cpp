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

TEST_CASE("ONE: what hangs on a throw is told, marked and acted") {
    Guest guest;
    guest.open(record_of("one", R"("setup": {"cat": 4, "mouse": 8}, "rules": {"cheeses": 1})"));
    CHECK(guest.sees("or let it run into you"));
    CHECK(guest.sees("One more cheese, and you lose: 12 throws in 36 feed it."));
    CHECK(guest.shows("loss-mark"));
    guest.open(record_of("one", R"("setup": {"cat": 4, "mouse": 8})"));
    CHECK(guest.sees("2 throws in 36 catch it."));
    CHECK(guest.shows("catch-mark"));
    CHECK_FALSE(guest.shows("loss-mark"));
    CHECK(dynamic_cast<ui::one::Piece&>(guest.item("mouse")).pose() == "mouse-panic");
    CHECK(dynamic_cast<ui::one::Piece&>(guest.item("cat")).pose() == "cat-crouch");
}

TEST_CASE("ONE: a mouse that runs into the cat has an ending of its own") {
    Guest guest;
    guest.open(record_of("one", R"("setup": {"cat": 4, "mouse": 2})"));
    guest.keys("D12 ");
    CHECK(guest.sees("It ran right into you."));
    CHECK(dynamic_cast<ui::one::Piece&>(guest.item("mouse")).pose() == "mouse-dazed");
}

TEST_CASE("ONE: a lit square is looked at by pointing or by arrows, and taken with one press") {
    Guest guest;
    guest.open(record_of("one", R"("rules": {"cheeses": 1, "tokens": 2, "tricks": ["nudge"]},
        "actions": [{"do": "roll", "cat": 2, "mouse": 1}])"));
    CHECK(guest.sees("Keep, and lose"));
    guest.point_at(guest.centre_of("die-1"));
    CHECK(guest.sees("1 token: Reroll Mouse"));
    CHECK_FALSE(guest.sees("to lose."));

    if (GENERATE(true, false)) {
        guest.point_at(on_ring(guest, 15));
        CHECK(guest.sees("2 tokens: Nudge Mouse up ×2"));
        CHECK(guest.sees("The mouse runs into a trap."));
        CHECK(guest.sees("Keep, and lose"));
        guest.click_at(on_ring(guest, 15));
    } else {
        guest.press(Qt::Key_Up, 2);
        CHECK(guest.sees("The mouse runs into a trap."));
        guest.press(Qt::Key_Space);
    }
    CHECK(guest.summary("one")["mouse"] == 15);
    CHECK(guest.summary("one")["tokens"] == 0);
    CHECK_FALSE(guest.save("one").table.contains("helped"));
}

TEST_CASE("ONE: Space takes a win that one token makes certain, and K keeps") {
    Guest guest;
    guest.open(
        record_of("one", R"("setup": {"cat": 4, "mouse": 8}, "rules": {"tokens": 2, "tricks": ["nudge"]},
        "actions": [{"do": "roll", "cat": 4, "mouse": 1}])"));
    CHECK(guest.sees("Space wins for one token: Nudge Cat up."));
    CHECK(guest.sees("Only if you press K"));
    const bool keeps = GENERATE(true, false);
    guest.press(keeps ? Qt::Key_K : Qt::Key_Space);
    CHECK(guest.summary("one")["result"] == (keeps ? Json() : Json("won")));
    CHECK_FALSE(guest.save("one").table.contains("helped"));
}

TEST_CASE("ONE: a square from which a piece is carried on can be pointed at") {
    Guest guest;
    guest.open(record_of("one", R"("rules": {"tokens": 1, "tricks": ["nudge"], "props": {"passage": [5, 17]}},
        "actions": [{"do": "roll", "cat": 1, "mouse": 4}])"));
    guest.point_at(on_ring(guest, 17));
    CHECK(guest.sees("The mouse takes the secret door."));
}

TEST_CASE("ONE: Glare is named, and doubles are said to feed only if they do") {
    Guest guest;
    const bool glare = GENERATE(true, false);
    guest.open(record_of(
        "one", std::string(R"("setup": {"cat": 12, "mouse": 8}, "rules": {"tokens": 1, "twists": [)") +
                   (glare ? R"("glare", )" : "") +
                   R"("eats-on-doubles"]}, "actions": [{"do": "roll", "cat": 1, "mouse": 1}])"));
    CHECK(guest.sees("Your Glare stops the mouse from eating.") == glare);
    CHECK(guest.sees("The Duchess eats on") != glare);
}
