#include "tests/support/catch.hpp"
#include "tests/ui/phones/phone.hpp"

using namespace parlour;
using namespace parlour::test;

TEST_CASE("Guests: the host adds, renames, merges and removes, and undoes it all") {
    Guest app;
    app.keys("G");
    app.enter("Élodie, Elodie, élodie");
    app.enter("Bo");
    const auto count = [&] { return app.party().roster().listed().size(); };
    CHECK(count() == 3);

    app.click(ui::isolated("Elodie"));
    app.click("Is the same person");
    app.enter("élo");
    CHECK(count() == 2);
    app.click(ui::isolated("Bo"));
    app.click("Remove");
    CHECK(count() == 1);
    app.click("Undo");
    app.click("Undo");
    CHECK(count() == 3);

    app.click(ui::isolated("Bo"));
    app.click_at(app.centre_of("name"));
    app.type("b");
    app.click("Done");
    app.launch();
    CHECK(app.party().roster().find_name("Bob") != nullptr);
    CHECK(count() == 3);
}

TEST_CASE("Guests: letters only ever type a name, wherever the focus is") {
    Guest app;
    app.party().welcome("Ada, Bo");
    app.keys("G");
    app.click(ui::isolated("Bo"));
    QTest::keyClicks(&app.window(), "Marza");
    app.press(Qt::Key_Return);
    CHECK(app.party().roster().listed().size() == 3);
    CHECK(app.party().roster().find_name("Marza") != nullptr);
}

TEST_CASE("Guests: picking another name after a named round asks whose round it was") {
    const bool correct = GENERATE(false, true);
    Guest app;
    app.party().set_player(app.party().welcome("Ada").front());
    app.start("one", 7);
    app.play_out("one");
    app.keys("N");
    app.enter("Bo");
    app.keys(correct ? "C" : " ");
    CHECK(app.tally("Ada", "one").rounds == (correct ? 0 : 1));
    CHECK(app.tally("Bo", "one").rounds == (correct ? 1 : 0));
    CHECK(app.save("one").actions.empty() != correct);
}

TEST_CASE("Guests: a nameless result is claimed, and one key passes the laptop on") {
    const QString game = GENERATE("one", "xob");
    Guest app;
    app.start(game.toStdString(), 7);
    app.play_out(game);
    app.keys("N");
    app.enter("Ada and Bo");
    CHECK(app.tally("Ada", game.toStdString()).rounds == 1);
    CHECK(app.tally("", game.toStdString()).rounds == 0);

    app.keys("P");
    CHECK(app.sees("Bo"));
    app.play_out(game);
    CHECK(app.tally("Bo", game.toStdString()).rounds == 1);
    CHECK(app.tally("Ada", game.toStdString()).rounds == 1);
}

TEST_CASE("Guests: Tonight shows all of forty") {
    Guest app;
    std::set<std::string> unseen;
    for (int number = 10; number < 50; ++number) {
        const std::string name = "Guest no. " + std::to_string(number);
        const party::GuestId id = app.party().welcome(name).front();
        app.party().change_guests([&](party::GuestBook& book) {
            book.credit("one", {.round = name, .category = "classic", .players = {{id, true}}},
                        app.party().now());
        });
        unseen.insert(name);
    }
    app.keys("S");
    for (int page = 0; page < 10; ++page) {
        std::erase_if(unseen, [&](const std::string& name) { return app.sees(name); });
        app.keys(".");
    }
    CHECK(unseen.empty());
}

TEST_CASE("Guests: names follow their phones from seat to seat and from game to game") {
    Guest app;
    app.start("soqquadro", 7);
    const QUrl url = serve(app);
    Phone ada(url);
    Phone bo(url);
    ada.send({{"type", "name"}, {"name", "Ada"}});
    bo.send({{"type", "name"}, {"name", "Bo"}});
    ada.tap("sit pawn-1");
    bo.tap("sit pawn-2");
    ada.tap("stand");
    bo.tap("stand");
    bo.tap("sit pawn-1");
    ada.tap("sit pawn-2");
    ada.settle();
    app.press(Qt::Key_Space);
    CHECK(app.party().names_in_game(*app.party().library().current("soqquadro")) ==
          std::vector<std::string>{"Bo", "Ada"});

    app.start("quadropus", 3);
    app.click("One keyboard");
    ada.tap("sit red-upper");
    bo.tap("sit red-lower");
    bo.settle();
    CHECK(app.sees("Ada"));
    CHECK(app.sees("Bo"));
    app.keys("WWWWUUUU WWWWUUUU WWWWUUUU ");
    CHECK(app.tally("Ada", "quadropus").wins == 1);
    CHECK(app.tally("Bo", "quadropus").wins == 1);
}

TEST_CASE("Guests: what the host types in the set-up outlasts a phone sitting down, and a kill") {
    Guest app;
    app.start("soqquadro", 7);
    Phone phone(serve(app));
    app.click("Name");
    app.type("Mar");
    phone.tap("sit pawn-2");
    phone.settle();
    app.enter("ta");
    app.launch();
    app.start("soqquadro", 7);
    CHECK(app.sees("Marta"));
}
