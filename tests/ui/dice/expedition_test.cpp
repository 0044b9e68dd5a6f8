#include "dice/expedition/expedition_table.hpp"
#include "dice/expedition/map.hpp"
#include "tests/ui/guest.hpp"
#include "ui/games/one/listing.hpp"
#include "ui/games/xob/listing.hpp"

using namespace parlour;
using namespace parlour::test;

TEST_CASE("tricks have their keys, only in a round that has them") {
    Guest guest;
    const std::string thrown = R"("actions": [{"do": "roll", "cat": 6, "mouse": 3}])";
    guest.open(record_of("one", R"("rules": {"tokens": 3}, )" + thrown));

    guest.keys("Q");
    CHECK(guest.summary("one")["tokens"] == 3);

    guest.open(record_of("one", R"("rules": {"tokens": 3, "tricks": ["nudge", "flip"]}, )" + thrown));
    guest.keys("WRQV");
    CHECK(guest.summary("one")["waiting"] == Json{{"cat", 5}, {"mouse", 4}});
    CHECK(guest.summary("one")["tokens"] == 1);
    guest.keys("U");
    CHECK(guest.summary("one")["waiting"] == Json{{"cat", 5}, {"mouse", 3}});
}

TEST_CASE("Options turns tricks on, and off again") {
    Guest guest;
    guest.open(record_of("xob", R"("rules": {"tokens": 3})"));
    guest.keys("O");
    guest.click("Tricks");
    guest.keys(" ");
    CHECK(guest.save("xob").rules.contains("tricks"));
    guest.keys("O");
    for (int clicks = 0; !guest.sees("Tricks, for a token: none"); ++clicks) {
        REQUIRE(clicks < 6);
        guest.click("Tricks");
    }
    guest.keys(" ");
    CHECK_FALSE(guest.save("xob").rules.contains("tricks"));
}

TEST_CASE("an expedition is begun on the menu, and an offer outlasts a kill and a plain round") {
    Guest guest;
    guest.launch();
    guest.click("Expedition");
    CHECK(guest.sees("Finish level 1 first"));
    guest.keys("2 ");
    CHECK(guest.sees("Room 1 of 8"));
    guest.keys(" ");
    CHECK(guest.sees(ui::one::house().lessons.front().toStdString()));
    guest.keys(" ");
    CHECK(guest.save("one").actions.size() == 1);
    guest.keys("O");
    CHECK_FALSE(guest.sees("Save as"));

    guest.open(sample("format-1-expedition/xob.json"));
    const Json offer = guest.save("xob").table["expedition"]["offer"];
    guest.keys("  ");
    guest.launch();
    guest.keys("2 ");
    CHECK(guest.summary("xob")["turns"] == 1);
    guest.press(Qt::Key_Escape);
    guest.keys("X ");
    CHECK(guest.save("xob").table["expedition"]["offer"] == offer);
    guest.keys("H");
    CHECK(guest.waits_for("% to win room"));
    guest.keys("2");
    CHECK(guest.save("xob").table["expedition"]["picks"].back() == Json{{"offered", offer}, {"taken", 1}});
    guest.keys("C");
    CHECK(guest.sees(ui::xob::mine().charms.at(offer[1].get<std::string>()).sentence.toStdString()));
}

TEST_CASE("a charm is placed with the arrows, in the round's own screen") {
    Guest guest;
    guest.open(sample("format-1-expedition/xob.json"));
    guest.keys("11");
    CHECK(guest.sees("Click any square"));
    const int first = dice_game("xob").map().likely_site(guest.save("xob"));
    guest.press(Qt::Key_Down);
    guest.keys(" ");
    CHECK(guest.save("xob").table["expedition"]["sites"] == Json{(first + 1) % 36});
    CHECK_FALSE(guest.sees("Click any square"));
    guest.keys(" ");
    CHECK(guest.save("xob").actions.size() == 1);
}

TEST_CASE("every charm and opponent has its words and its picture") {
    for (const auto& [game, look] : {std::pair{"one", ui::one::house()}, {"xob", ui::xob::mine()}}) {
        const dice::ExpeditionMap& map = dice_game(game).map();
        const auto drawn = [](const QString& folder, std::string_view name) {
            return QFile::exists(":/" + folder + '/' + ui::to_qt(name) + ".svg");
        };
        for (const dice::CharmName& charm : map.charms()) {
            CAPTURE(charm.name);
            CHECK(look.charms.contains(charm.name));
            CHECK((drawn(QString(game) + "/art/charms", charm.name) ||
                   drawn("shell/art/charms", charm.name) || drawn("shell/art", charm.name)));
        }
        for (Seed seed = 0; seed < 16; ++seed) {
            const std::string_view opponent = map.opponent({1, seed % 2 == 0 ? 4 : 8, false, seed});
            CHECK(look.opponents.contains(opponent));
            CHECK(drawn(QString(game) + "/art/opponents", opponent));
        }
    }
}

TEST_CASE("a hint costs an expedition its record only if it is asked for twice") {
    Guest guest;
    guest.host().open(dice::new_expedition("one", {1, 3}));
    guest.keys("  H ");
    CHECK_FALSE(guest.save("one").table.value("helped", false));
    guest.keys("HH");
    CHECK(guest.waits_for("The best choice"));
    CHECK(guest.save("one").table.value("helped", false));
}
