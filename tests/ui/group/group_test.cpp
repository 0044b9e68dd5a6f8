#include "group/table.hpp"
#include "tests/ui/guest.hpp"
#include "tests/ui/phones/browser.hpp"
#include "tests/ui/phones/phone.hpp"
#include "ui/kit/effects.hpp"

using namespace parlour;
using namespace parlour::test;

namespace {

group::View group_view(const Guest& app) {
    return app.host().watch<group::Table>().view();
}

void open_together(Guest& app, const std::string& game, const std::string& names) {
    app.host().open(group::new_game(game, {app.party().welcome(names)}, app.party().roster(), 3));
}

void throw_until_asked(Guest& app) {
    while (group_view(app).phase == group::Phase::ready) {
        app.press(Qt::Key_Space);
    }
}

} // namespace

TEST_CASE("Together on a tile gives one person a whole game against robots, with clicks and Space") {
    const auto [tile, game] =
        GENERATE(table<const char*, const char*>({{"one", "one-hunt"}, {"xob", "xob-raid"}}));
    Guest app;
    const QList<QGraphicsItem*> all = app.window().current().items();
    const auto chip = std::ranges::find_if(all, [&, own = &app.item(tile)](QGraphicsItem* any) {
        const auto* control = qobject_cast<ui::Control*>(any->toGraphicsObject());
        return control != nullptr && control->caption().startsWith("Together") && own->isAncestorOf(any);
    });
    REQUIRE((chip != all.end()));
    app.click_at((*chip)->sceneBoundingRect().center());
    app.press(Qt::Key_Space);
    CHECK(app.sees("Robot 2"));
    for (int steps = 0; app.summary(game)["result"].is_null(); ++steps) {
        REQUIRE(steps < 500);
        app.pause();
        group_view(app).offers.has(group::Pick{0, 1}) ? app.click_at(app.centre_of("option-1"))
                                                      : app.press(Qt::Key_Space);
    }
    CHECK(app.sees(" with "));
    app.press(Qt::Key_Space);
    CHECK_FALSE(app.summary(game)["result"].is_null());
    app.pause();
    app.press(Qt::Key_Space);
    CHECK(app.save(game).actions.empty());
}

TEST_CASE("a hunt is played with keys and fingers, and a second press of Space takes nobody's time") {
    Guest app;
    open_together(app, "one-hunt", "A, B, C, D, E, F, G, H, Ines, Jo");
    app.keys("  I");
    REQUIRE(app.sees("Everybody look away"));
    CHECK_FALSE(group_view(app).seats[1].has_picked);
    app.keys("WOZN18AJ");
    REQUIRE(app.sees("Show your fingers!"));
    app.click_at(app.centre_of("seat-8"));
    app.click_at(app.centre_of("seat-8"));
    CHECK(app.item("seat-8").caption().endsWith("Shows 2"));
    app.pause();
    app.press(Qt::Key_Space);
    CHECK(app.sees("is caught by 3 cats!"));
    CHECK(app.summary("one-hunt")["scores"][8] > 0);
    CHECK(app.summary("one-hunt")["scores"][9] == 0);
}

TEST_CASE("the standings give nothing away before the reveal has been shown") {
    Guest app(ui::Speed::slow);
    open_together(app, "one-hunt", "Ada, Bo");
    app.keys(" QI");
    REQUIRE(app.summary("one-hunt")["scores"][1] > 0);
    CHECK(app.item("seat-1").caption().contains(": 0 points"));
    CHECK_FALSE(app.sees("is caught"));
    app.press(Qt::Key_Space);
    CHECK(app.sees("is caught"));
    CHECK(group_view(app).phase == group::Phase::ready);
}

TEST_CASE("guests leave, come back and come late under Players, where the host can end the game") {
    Guest app;
    open_together(app, "xob-raid", "Ada, Bo");
    throw_until_asked(app);
    app.press(Qt::Key_G);
    app.click(ui::isolated("Bo"));
    app.press(Qt::Key_Escape);
    CHECK(app.sees("It takes two."));
    app.keys("GA");
    app.enter("Cy");
    CHECK(group_view(app).seats.size() == 3);
    app.click("End it and score");
    CHECK(app.summary("xob-raid")["result"].is_null());
    app.press(Qt::Key_Space);
    CHECK(app.summary("xob-raid")["result"] == Json{0, 2});
}

TEST_CASE("a race that is opened from a file leads to its rounds") {
    Guest app;
    app.open(sample("format-1-race/saves/one.json"));
    CHECK(app.sees("That was a race."));
    CHECK(app.sees("Di & Flo"));
}

TEST_CASE("Phones: no byte that a phone is sent depends on another's pick") {
    const std::string game = GENERATE("one-hunt", "xob-raid");
    const auto heard_after = [&](const std::string& pick) {
        Guest app;
        open_together(app, game, "Ada, Bo");
        const QUrl url = serve(app);
        Phone ada(url);
        Phone bo(url);
        ada.send({{"type", "name"}, {"name", "Ada"}});
        bo.send({{"type", "name"}, {"name", "Bo"}});
        ada.settle();
        bo.settle();
        throw_until_asked(app);
        bo.settle();
        bo.received.clear();
        ada.tap(pick);
        REQUIRE(group_view(app).seats[0].has_picked);
        bo.settle();
        return bo.received.size();
    };
    CHECK(heard_after("option-0") == 0);
    CHECK(heard_after("option-1") == 0);
}

TEST_CASE("Chromium and WebKit: a whole hunt and a whole raid between the two") {
    Guest app;
    app.party().welcome("Ada, Bo");
    app.host().play("one-hunt");
    const QUrl url = serve(app);
    Browser android(url, Browser::chromium);
    Browser iphone(url, Browser::webkit);
    const std::array phones{&android, &iphone};
    for (const auto& [phone, name] : {std::pair(&android, "Ada"), std::pair(&iphone, "Bo")}) {
        REQUIRE(phone->waits_for("Are you"));
        phone->type("#name", std::string(name) + "\uE007");
        REQUIRE(phone->waits_for("You’re in."));
    }
    for (const QString game : {"one-hunt", "xob-raid"}) {
        open_together(app, game.toStdString(), "Ada, Bo");
        bool looked = false;
        for (std::size_t turn = 0; group_view(app).phase != group::Phase::over; ++turn) {
            throw_until_asked(app);
            const group::View asked = group_view(app);
            for (std::size_t seat = 0; seat < phones.size() && asked.options > 0; ++seat) {
                if (asked.seats[seat].chooses) {
                    REQUIRE(phones.at(seat)->waits_for(game == "xob-raid" ? "Home with" : "·"));
                    if (turn == 0) {
                        phones.at(seat)->look(game);
                    }
                    phones.at(seat)->tap("option-" + std::to_string((turn * seat + 1) % asked.options));
                } else if (!std::exchange(looked, true)) {
                    REQUIRE(phones.at(seat)->waits_for("Jeer"));
                    phones.at(seat)->look(game + "-home");
                    phones.at(seat)->tap("cheer");
                }
            }
            REQUIRE((asked.options == 0 || group_view(app).step == asked.step + 1));
            if (turn == 0) {
                REQUIRE(android.waits_for("!"));
                android.look(game + "-result");
            }
        }
        CHECK(android.waits_for(" with "));
        CHECK(iphone.waits_for("Place "));
        CHECK(app.tally("Bo", game.toStdString()).rounds == 1);
    }
}

TEST_CASE("an effect is painted inside its own place, on a large screen too") {
    Guest app;
    app.window().resize(1920, 1080);
    app.start("one", 1);
    REQUIRE(QTest::qWaitFor([&] { return app.window().transform().m11() > 1.2; }));
    auto& effects = dynamic_cast<ui::Effects&>(app.item("effects"));
    ui::Motion motion;
    effects.show(
        motion, 0, 60'000, {100, 100},
        [](QPainter& painter, const QRectF& box) { painter.fillRect(box, Qt::magenta); },
        [](qreal) { return ui::Effects::Moment{{400, 400}}; });
    motion.play(ui::Speed::normal);
    REQUIRE(QTest::qWaitFor([&] { return !effects.childItems().isEmpty(); }));
    const QImage picture = app.window().viewport()->grab().toImage();
    CHECK(picture.pixelColor(app.window().mapFromScene(445, 445)) == QColor(Qt::magenta));
    CHECK(picture.pixelColor(app.window().mapFromScene(456, 456)) != QColor(Qt::magenta));
    motion.finish();
}
