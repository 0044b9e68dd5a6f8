#include "tests/ui/phones/browser.hpp"
#include "tests/ui/phones/phone.hpp"

#include <QTest>

using namespace parlour;
using namespace parlour::test;

namespace {

Json racer_actions(const Guest& app, const QString& game, std::size_t racer) {
    return app.save(game).racers.at(racer).at("actions");
}

std::size_t racer_named(const Guest& app, const QString& game, const std::string& name) {
    const Json racers = app.save(game).racers;
    return static_cast<std::size_t>(
        std::ranges::find(racers, Json(name), [](const Json& racer) { return racer["name"]; }) -
        racers.begin());
}

/// For the phones that have joined. In ONE its first throw has the longest preview: a cheese, and a
/// mousehole.
Record race_with_wordy_start(const Guest& app, const std::string& game) {
    const bool tricks = game == "xob";
    const std::vector<party::GuestId> online = app.party().online;
    for (Seed seed = 0;; ++seed) {
        Record race =
            dice::race_record(dice_game(game), {{{online.at(0)}, {online.at(1)}}, online, {}, 0, tricks},
                              app.party().roster(), seed);
        if (Chance chance(race.seed); dice::throw_dice({6, 6}, chance) == dice::Dice{3, 6}) {
            return race;
        }
    }
}

void join(Phone& phone, const std::string& name) {
    phone.send({{"type", "name"}, {"name", name}});
    phone.tap("join");
}

} // namespace

TEST_CASE("a race against robots takes only Space, and the menu's tile still starts a round alone") {
    const QString game = GENERATE("one", "xob");
    Guest app;
    app.host().begin(dice::race_to_continue(app.party(), game.toStdString()));
    app.keys("  ");
    Guest::await_solver();
    REQUIRE(app.save(game).racers.size() == 3);
    CHECK(app.sees("Racer 1"));
    app.press(Qt::Key_1);
    CHECK(racer_actions(app, game, 0).back()["do"] == "reroll");
    app.press(Qt::Key_Space);
    CHECK(app.sees("Reroll"));
    CHECK(app.sees("Tin: "));

    app.launch();
    app.keys(game == "one" ? "1 " : "2 ");
    CHECK(app.save(game).racers.is_null());
    CHECK(app.save(game).actions.size() == 1);
    app.launch();
    app.press(Qt::Key_P);
    CHECK(app.sees(", race"));
}

TEST_CASE("a racer's choice reaches nobody before the reveal, and a late tap never lands on the next throw") {
    Guest app;
    app.host().begin(dice::race_to_continue(app.party(), "xob"));
    const QUrl url = serve(app);
    Phone ada(url);
    Phone bo(url);
    join(ada, "<i>Ada");
    join(bo, "Bo");
    CHECK(app.sees("On phones: 2."));
    app.keys("  ");
    const std::size_t seat = racer_named(app, "xob", "<i>Ada");
    REQUIRE(ada.sees("Your choice. Tokens: 3"));
    CHECK_FALSE(ada.view()["sketch"].is_null());
    // Without a countdown, nothing else changes what Bo is sent.
    app.keys("CCC");
    REQUIRE(app.sees("no countdown"));
    const Json before = bo.view();

    const Json reroll = ada.tap_message("reroll 1");
    ada.send(reroll);
    ada.send(reroll);
    CHECK(ada.sees("Tokens: 2"));
    ada.tap("keep");
    CHECK(racer_actions(app, "xob", seat).size() == 3);
    CHECK(bo.view() == before);
    CHECK(app.sees("0 of 50. Ready"));
    CHECK_FALSE(app.sees("Reroll"));

    const Json late = bo.tap_message("reroll 2");
    app.press(Qt::Key_Space);
    while (!app.sees("Here is what everybody did.")) {
        REQUIRE(app.sees("Racer "));
        app.press(Qt::Key_Space);
    }
    CHECK(app.sees("<i>Ada"));
    CHECK(app.sees("Reroll"));
    app.press(Qt::Key_Space);
    bo.send(late);
    CHECK(bo.sees("Your choice. Tokens: 3"));

    Phone cy(url);
    join(cy, "Cy");
    CHECK(cy.sees("You race from the next heat."));
    CHECK(app.sees("Next heat"));
}

TEST_CASE("Chromium and WebKit: a whole race between the two") {
    const QString game = GENERATE("one", "xob");
    Guest app;
    app.party().welcome("Ada, Bo");
    app.host().begin(dice::race_to_continue(app.party(), game.toStdString()));
    const QUrl url = serve(app);
    Browser android(url, Browser::chromium);
    Browser iphone(url, Browser::webkit);
    for (const auto& [phone, name] : {std::pair(&android, "Ada"), std::pair(&iphone, "Bo")}) {
        REQUIRE(phone->waits_for("Are you"));
        phone->type("#name", std::string(name) + "\uE007");
        REQUIRE(phone->waits_for("You’re in the race."));
    }
    app.open(record_text(race_with_wordy_start(app, game.toStdString())));
    // Both answer the first throw of each heat. After that, the host stops waiting for them.
    int answered = 0;
    for (int presses = 0; !app.sees("The race goes to"); ++presses) {
        REQUIRE(presses < 2'000);
        app.press(Qt::Key_Space);
        if (app.sees("The heat goes to")) {
            CHECK(iphone.waits_for("The heat goes to"));
            app.pause();
        } else if (racer_actions(app, game, 0).size() == 1 && app.sees("Waiting for 2")) {
            REQUIRE(android.waits_for("Your choice"));
            android.look("race-" + game);
            android.tap("reroll 2");
            REQUIRE(android.waits_for("Tokens: 2"));
            android.tap("keep");
            REQUIRE(iphone.waits_for("Your choice"));
            iphone.look("race-" + game);
            if (game == "xob") {
                iphone.tap("trick 1 3");
                REQUIRE(iphone.waits_for("Tokens: 2"));
            }
            iphone.tap("keep");
            REQUIRE(app.waits_for("Here is what everybody did."));
            CHECK(racer_actions(app, game, racer_named(app, game, "Ada"))[1]["do"] == "reroll");
            CHECK(racer_actions(app, game, racer_named(app, game, "Bo"))[1]["do"] ==
                  (game == "xob" ? "flip" : "keep"));
            ++answered;
        }
    }
    CHECK(answered == 3);
    CHECK(android.waits_for("The race goes to"));
    CHECK(iphone.waits_for("of 2, points"));
    CHECK(app.tally("Bo", game.toStdString()).rounds == 1);
}
