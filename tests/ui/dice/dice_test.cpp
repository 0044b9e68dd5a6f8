#include "tests/ui/guest.hpp"
#include "ui/kit/dice_physics.hpp"
#include "ui/kit/solids.hpp"

#include <set>

using namespace parlour;
using namespace parlour::test;

namespace {

constexpr ui::DiceArena ring_bowl{{5, 5}, true};
constexpr ui::DiceArena long_tray{{11, 2.05F}};
const ui::DiceThrow::Poses side_by_side{{{{-1.6F, 0, 1}, {}}, {{1.6F, 0, 1}, {}}}};

bool lies_showing(const ui::DiePose& pose, int sides, int value) {
    const QVector3D normal =
        pose.turn * ui::face_frames(sides)[static_cast<std::size_t>(value - 1)] * QVector3D(0, 0, 1);
    return normal.z() > 0.9999F && std::abs(pose.place.z() - 1) < 0.001F;
}

bool stays_inside(const ui::DiceThrow& thrown, const ui::DiceArena& arena) {
    return std::ranges::all_of(thrown.frames | std::views::join, [&](const ui::DiePose& pose) {
        return (arena.inside(pose.place.toVector2D()) - pose.place.toVector2D()).length() < 0.01F;
    });
}

const std::string waiting_throw =
    record_of("one", R"("rules": {"tokens": 3}, "actions": [{"do": "roll", "cat": 4, "mouse": 3}])");

} // namespace

TEST_CASE("thrown dice bounce, differ each time, and lie flat and apart on their values within 0.9 s") {
    const auto [arena, sides] =
        GENERATE(table<ui::DiceArena, int>({{ring_bowl, 6}, {long_tray, 6}, {long_tray, 12}}));
    constexpr int throws = 150;
    Random random(1, Stream::lots, 0);
    ui::DiceThrow::Poses lying = side_by_side;
    std::set<float> places;
    std::array<int, 3> throws_with_knock{};
    for (int count = 0; count < throws; ++count) {
        const dice::Dice dice{random.die(6), random.die(sides)};
        const ui::DiceThrow thrown =
            ui::throw_across(arena, {{{6, lying[0], dice[0]}, {sides, lying[1], dice[1]}}}, {}, random);
        lying = thrown.at(1);
        CAPTURE(count);
        CHECK(thrown.milliseconds < 900);
        CHECK(lies_showing(lying[0], 6, dice[0]));
        CHECK(lies_showing(lying[1], sides, dice[1]));
        CHECK((lying[0].place - lying[1].place).length() > 2.5F);
        CHECK(stays_inside(thrown, arena));
        places.insert(lying[0].place.x() + lying[1].place.y());
        for (const auto kind : {ui::Knock::felt, ui::Knock::rim, ui::Knock::die}) {
            throws_with_knock.at(kind) +=
                std::ranges::count(thrown.knocks, kind, &ui::Knock::kind) > 0 ? 1 : 0;
        }
    }
    CHECK(places.size() == throws);
    CHECK(std::ranges::min(throws_with_knock) > throws / 2);
}

TEST_CASE("a flick sets the dice's path, and a die that is kept does not stir") {
    const QVector2D way = GENERATE(QVector2D(0, 1), QVector2D(0, -1), QVector2D(-1, 0));
    Random random(2, Stream::lots, 0);
    const ui::DiceThrow thrown =
        ui::throw_across(ring_bowl, {{{6, side_by_side[0], 5}, {6, side_by_side[1], {}}}}, way * 30, random);
    const QVector2D set_off =
        (thrown.frames.at(20)[0].place - side_by_side[0].place).toVector2D().normalized();
    CHECK(QVector2D::dotProduct(set_off, way) > 0.98F);
    CHECK(std::ranges::all_of(thrown.frames, [](const ui::DiceThrow::Poses& poses) {
        return poses[1].place == side_by_side[1].place && poses[1].turn == side_by_side[1].turn;
    }));
}

TEST_CASE("flicked dice show what Space would have thrown") {
    const QString game = GENERATE("one", "xob");
    Guest guest;
    guest.start(game.toStdString(), 9);
    guest.press(Qt::Key_Space);
    const Json by_key = guest.save(game).actions;
    guest.start(game.toStdString(), 9);
    const QPointF die = guest.centre_of("die-0");

    SECTION("by mouse") {
        guest.drag(die, die + QPointF(90, 30));
    }
    SECTION("by touch") {
        const std::unique_ptr<QPointingDevice> finger(QTest::createTouchDevice());
        QWindow* window = guest.window().windowHandle();
        const QPoint start = guest.window().mapFromScene(die);
        QTest::touchEvent(window, finger.get()).press(0, start);
        QTest::touchEvent(window, finger.get()).move(0, start + QPoint(60, 10));
        QTest::touchEvent(window, finger.get()).release(0, start + QPoint(90, 20));
    }
    REQUIRE(guest.save(game).actions == by_key);
    CHECK(guest.item("die-0").caption().right(1).toInt() == by_key[0][game == "one" ? "cat" : "face"]);
}

TEST_CASE("a waiting die is clicked to reroll it, and dragged onto the other to swap") {
    Guest guest;
    guest.open(waiting_throw);
    guest.drag(guest.centre_of("die-0"), guest.centre_of("die-1"));
    CHECK(guest.summary("one")["waiting"] == Json{{"cat", 3}, {"mouse", 4}});
    CHECK(guest.item("die-0").caption() == "Cat: 3");
    guest.click_at(guest.centre_of("die-1"));
    CHECK(guest.save("one").actions.back()["die"] == "mouse");
    guest.press(Qt::Key_K);
    CHECK(guest.summary("one")["turns"] == 1);
}

TEST_CASE("a waiting die that is put down gently costs no token") {
    Guest guest;
    guest.open(waiting_throw);
    const QPointF die = guest.centre_of("die-0");
    guest.drag(die, die + QPointF(0, 140), 150);
    CHECK(guest.summary("one")["tokens"] == 3);
    CHECK(guest.centre_of("die-0") == die);
}
