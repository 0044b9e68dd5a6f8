#include "tests/ui/guest.hpp"
#include "ui/dice/solo_screen.hpp"
#include "ui/kit/durations.hpp"

#include <QAbstractEventDispatcher>
#include <QAnimationDriver>

using namespace parlour;
using namespace parlour::test;

namespace {} // namespace

TEST_CASE("one click and Space play a whole round, then another") {
    const auto [title, game] = GENERATE(table<QString, QString>({{"ONE", "one"}, {"Xob", "xob"}}));
    Guest guest;
    guest.click(title);
    const Seed seed = guest.save(game).seed;
    for (std::size_t presses = 1; guest.summary(game)["result"].is_null(); ++presses) {
        CHECK_FALSE(guest.sees("Seed"));
        guest.press(Qt::Key_Space);
        REQUIRE(guest.save(game).actions.size() == presses);
    }
    CHECK(guest.sees(guest.summary(game)["result"] == "won" ? "You win" : "You lose"));
    CHECK_FALSE(guest.sees("Seed"));
    guest.press(Qt::Key_L);
    CHECK(guest.sees("Seed " + std::to_string(seed)));
    guest.press(Qt::Key_Escape);

    guest.pause();
    guest.click("Again");
    CHECK(guest.save(game).actions.empty());
    CHECK(guest.sees("Ready to start"));
}

TEST_CASE("a press during an animation counts once, and a flurry stops at the ending") {
    const QString game = GENERATE("one", "xob");
    Guest guest(ui::Speed::slow);
    guest.start(game.toStdString(), 7);
    guest.press(Qt::Key_Space, 3);
    CHECK(guest.save(game).actions.size() == 3);
    guest.hold(Qt::Key_Space);
    CHECK(guest.save(game).actions.size() == 4);

    guest.press(Qt::Key_Space, 80);
    CHECK(guest.save(game).seed == 7);
    CHECK_FALSE(guest.summary(game)["result"].is_null());
    CHECK(guest.sees("Again"));
}

TEST_CASE("no timer runs once a move has played out") {
    const auto [game, keys] = GENERATE(table<std::string, std::string>(
        {{"one", " "}, {"xob", " "}, {"quadropus", "2QWERUIOP "}, {"soqquadro", " 1Q "}}));
    CAPTURE(game);
    Guest guest(ui::Speed::fast);
    guest.start(game, 7);
    guest.keys(keys);
    guest.pause();
    // Qt's animations share a timer that belongs to nobody, which this stands in for.
    QAnimationDriver animations;
    animations.install();
    const auto at_rest = [&] {
        const QList<QObject*> objects = guest.window().findChildren<QObject*>()
                                        << guest.window().current().findChildren<QObject*>()
                                        << &guest.window() << &guest.window().current();
        if (animations.isRunning()) {
            animations.advance();
        }
        return !animations.isRunning() && std::ranges::all_of(objects, [](QObject* object) {
            return QAbstractEventDispatcher::instance()->registeredTimers(object).isEmpty();
        });
    };
    CHECK(QTest::qWaitFor(at_rest, 20'000));
}

TEST_CASE("real dice are typed or clicked") {
    Guest guest;
    guest.start("one", 1);
    for (const int key : {Qt::Key_D, Qt::Key_9, Qt::Key_2, Qt::Key_Space}) {
        guest.press(key);
    }
    CHECK(guest.save("one").actions.empty());
    guest.press(Qt::Key_7);
    CHECK(guest.sees("The Mouse die has no 7."));
    for (const int key : {Qt::Key_5, Qt::Key_Backspace, Qt::Key_1, Qt::Key_Space}) {
        guest.press(key);
    }
    CHECK(guest.save("one").actions[0] == Json{{"do", "roll"}, {"cat", 2}, {"mouse", 1}});

    const ui::Item& pad = guest.item("pad");
    const qreal pitch = (pad.box().width() - 110) / 6;
    guest.click_at(pad.mapToScene(QPointF(92 + (2.5 * pitch), pad.box().height() * 0.43)));
    guest.click_at(pad.mapToScene(QPointF(92 + (0.5 * pitch), pad.box().height() * 0.76)));
    guest.click("Play these dice");
    CHECK(guest.save("one").actions[1] == Json{{"do", "roll"}, {"cat", 3}, {"mouse", 1}});
}

TEST_CASE("mistyped real dice are taken back, even when they ended the round") {
    Guest guest;
    guest.open(record_of("one", R"("setup": {"mouse": 1})"));
    guest.keys("D66 U");
    CHECK(guest.save("one").actions.empty());
    guest.keys("21 ");
    REQUIRE(guest.tally("", "one").wins == 1);
    guest.keys("U");
    CHECK(guest.sees("Play these dice"));
    CHECK(guest.tally("", "one").rounds == 0);
    CHECK_FALSE(guest.sees("helped"));
}

TEST_CASE("nothing gives away the last throw before the pieces have moved") {
    Guest guest(ui::Speed::slow);
    guest.open(record_of("one", R"("setup": {"mouse": 1}, "rules": {"tokens": 1},
                                   "actions": [{"do": "roll", "cat": 2, "mouse": 1}])"));
    const std::string before = guest.reads();
    guest.press(Qt::Key_Space);
    REQUIRE(guest.summary("one")["result"] == "won");
    CHECK(guest.reads() == before);
    // Its key works all the same.
    guest.press(Qt::Key_R);
    CHECK(guest.waits_for("was your best choice"));
}

TEST_CASE("no turn that leaves the round open is queued for longer than 1.6 s") {
    const QString game = GENERATE("one", "xob");
    Guest guest(ui::Speed::normal);
    int turns = 0;
    for (Seed seed = 1; seed <= 6; ++seed) {
        guest.start(game.toStdString(), seed);
        for (guest.press(Qt::Key_Space); guest.summary(game)["result"].is_null();
             guest.press(Qt::Key_Space)) {
            const qreal length =
                dynamic_cast<ui::SoloScreen&>(guest.window().current()).motion().milliseconds();
            CHECK(length > 300);
            CHECK(length < 1600);
            REQUIRE(++turns < 500);
        }
    }
    CHECK(turns > 30);
}

TEST_CASE("a skipped move leaves nothing flying") {
    Guest guest(ui::Speed::normal);
    guest.start("xob", 1);
    guest.keys("D15 ");
    REQUIRE(QTest::qWaitFor([&] { return !guest.item("effects").childItems().isEmpty(); }));
    guest.press(Qt::Key_Shift);
    CHECK(guest.item("effects").childItems().isEmpty());
    CHECK(guest.sees("15 points in the purse"));
}

TEST_CASE("options start a round by other rules, and refuse ones that cannot be played") {
    Guest guest;
    guest.start("one", 1);
    guest.press(Qt::Key_O);
    guest.click("A cheese square");
    for (int more = 0; more < 3; ++more) {
        guest.click_at(
            guest.item("cheeses").mapToScene(guest.item("cheeses").box().topRight() + QPointF(-20, 20)));
    }
    CHECK(guest.sees("the ring has only 8"));
    guest.press(Qt::Key_Space);
    CHECK(guest.save("one").rules["cheeses"] == 6);
}

TEST_CASE("the log tells every throw, and F1 the rules") {
    Guest guest;
    guest.open(record_of(
        "one", R"("actions": [{"do": "roll", "cat": 3, "mouse": 1}, {"do": "roll", "cat": 1, "mouse": 2}])"));
    guest.press(Qt::Key_L);
    CHECK(guest.sees(
        "The mouse ran 1 and found a cheese. The cat went 3, met a mousehole and backed off two."));
    guest.press(Qt::Key_Space);
    guest.press(Qt::Key_F1);
    CHECK(guest.sees("How to play ONE"));
    guest.press(Qt::Key_Space);
    CHECK(guest.sees("rulings"));
    guest.press(Qt::Key_Escape);
    CHECK(guest.save("one").actions.size() == 2);
    CHECK(guest.sees("Roll"));
}

TEST_CASE("Options, on either key, leads to real dice and to the log") {
    Guest guest;
    guest.start("xob", 1);
    guest.keys("OD15 ");
    CHECK(guest.summary("xob")["score"] == 15);
    guest.keys("ML");
    CHECK(guest.sees("The throws so far"));
}
