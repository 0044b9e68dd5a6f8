#include "tests/support/catch.hpp"
#include "tests/ui/phones/phone.hpp"

using namespace parlour;
using namespace parlour::test;

TEST_CASE("Guests: the host adds, renames, merges and removes, and undoes it all") {
    Guest host;
    host.keys("G");
    host.enter("Élodie, Elodie, élodie");
    host.enter("Bo");
    const auto count = [&] { return host.party().roster().listed().size(); };
    CHECK(count() == 3);

    host.click(ui::isolated("Elodie"));
    host.click("Is the same person");
    host.enter("élo");
    CHECK(count() == 2);
    host.click(ui::isolated("Bo"));
    host.click("Remove");
    CHECK(count() == 1);
    host.click("Undo");
    host.click("Undo");
    CHECK(count() == 3);

    host.click(ui::isolated("Bo"));
    host.click_at(host.centre_of("name"));
    host.type("b");
    host.click("Done");
    host.launch();
    CHECK(host.party().roster().find_name("Bob") != nullptr);
    CHECK(count() == 3);
}

TEST_CASE("Guests: letters only ever type a name, wherever the focus is") {
    Guest host;
    host.party().welcome("Ada, Bo");
    host.keys("G");
    host.click(ui::isolated("Bo"));
    QTest::keyClicks(&host.window(), "Marza");
    host.press(Qt::Key_Return);
    CHECK(host.party().roster().listed().size() == 3);
    CHECK(host.party().roster().find_name("Marza") != nullptr);
}

TEST_CASE("Guests: picking another name after a named round asks whose round it was") {
    const bool correct = GENERATE(false, true);
    Guest host;
    host.party().set_player(host.party().welcome("Ada").front());
    host.start("one", 7);
    host.play_out("one");
    host.keys("N");
    host.enter("Bo");
    host.keys(correct ? "C" : " ");
    CHECK(host.tally("Ada", "one").rounds == (correct ? 0 : 1));
    CHECK(host.tally("Bo", "one").rounds == (correct ? 1 : 0));
    CHECK(host.save("one").actions.empty() != correct);
}

TEST_CASE("Guests: a nameless result is claimed, and one key passes the laptop on") {
    const QString game = GENERATE("one", "xob");
    Guest host;
    host.start(game.toStdString(), 7);
    host.play_out(game);
    host.keys("N");
    host.enter("Ada and Bo");
    CHECK(host.tally("Ada", game.toStdString()).rounds == 1);
    CHECK(host.tally("", game.toStdString()).rounds == 0);

    host.keys("P");
    CHECK(host.sees("Bo"));
    host.play_out(game);
    CHECK(host.tally("Bo", game.toStdString()).rounds == 1);
    CHECK(host.tally("Ada", game.toStdString()).rounds == 1);
}

TEST_CASE("Guests: Tonight shows all of forty") {
    Guest host;
    std::set<std::string> unseen;
    for (int number = 10; number < 50; ++number) {
        const std::string name = "Guest no. " + std::to_string(number);
        const party::GuestId id = host.party().welcome(name).front();
        host.party().change_guests([&](party::GuestBook& book) {
            book.credit("one", {.round = name, .way = "classic", .players = {{id, true}}},
                        host.party().now());
        });
        unseen.insert(name);
    }
    host.keys("S");
    for (int page = 0; page < 10; ++page) {
        std::erase_if(unseen, [&](const std::string& name) { return host.sees(name); });
        host.keys(".");
    }
    CHECK(unseen.empty());
}

TEST_CASE("Guests: names follow their phones from seat to seat and from game to game") {
    Guest host;
    host.start("soqquadro", 7);
    const QUrl url = serve(host);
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
    host.press(Qt::Key_Space);
    CHECK(host.party().names_in_game(host.save("soqquadro")) == std::vector<std::string>{"Bo", "Ada"});

    host.start("quadropus", 3);
    host.click("One keyboard");
    ada.tap("sit red-upper");
    bo.tap("sit red-lower");
    bo.settle();
    CHECK(host.sees("Ada"));
    CHECK(host.sees("Bo"));
    host.keys("WWWWUUUU WWWWUUUU WWWWUUUU ");
    CHECK(host.tally("Ada", "quadropus").wins == 1);
    CHECK(host.tally("Bo", "quadropus").wins == 1);
}

TEST_CASE("Guests: what the host types in the set-up outlasts a phone sitting down, and a kill") {
    Guest host;
    host.start("soqquadro", 7);
    Phone phone(serve(host));
    host.click("Name");
    host.type("Mar");
    phone.tap("sit pawn-2");
    phone.settle();
    host.enter("ta");
    host.launch();
    host.start("soqquadro", 7);
    CHECK(host.sees("Marta"));
}
