#include "tests/support/catch.hpp"
#include "tests/ui/phones/phone.hpp"
#include "ui/games/soqquadro/card_face.hpp"
#include "ui/party/fault_words.hpp"

#include <QDirIterator>
#include <QRandomGenerator>

using namespace parlour;
using namespace parlour::test;

TEST_CASE("Language: a tag gives its language, in its region if Parlour has that") {
    const Guest guest;
    CHECK(ui::languages() == QStringList{"en", "de", "es", "fr", "it", "pt_BR"});
    CHECK(ui::best_language({"pt-BR"}) == "pt_BR");
    CHECK(ui::best_language({"nl", "pt-PT", "en"}) == "pt_BR");
    CHECK(ui::best_language({"de-CH", "fr"}) == "de");
    CHECK(ui::best_language({"ja", ""}).isEmpty());
}

TEST_CASE("Language: plurals and numbers follow each language's rules") {
    const Guest guest;
    const auto in = [](const char* language, int points) {
        const ui::Speaking speaking(language);
        return QObject::tr("%n points", nullptr, points).toStdString();
    };
    CHECK(in("en", 0) + ", " + in("en", 1) == "0 points, 1 point");
    CHECK(in("fr", 0) + ", " + in("fr", 2) == "0 point, 2 points");
    CHECK(in("pt_BR", 0) + ", " + in("es", 0) == "0 ponto, 0 puntos");
    const ui::Speaking german("de");
    CHECK(ui::percent(0.125) == "12,5\u00A0%");
}

TEST_CASE("Language: a seat is given its own cards on the set-up page, and reads them in its language") {
    Guest guest;
    guest.start("soqquadro", 5);
    guest.click("Same cards");
    guest.press(Qt::Key_Right, 2);
    guest.press(Qt::Key_Down);
    guest.press(Qt::Key_Left, 2);
    guest.keys(" ");
    CHECK(guest.sees("Picture cards"));
    guest.keys(" 18");
    CHECK_THAT(guest.reads(), containing("Trovato"));
    CHECK(guest.sees("Found"));
    const Record game = guest.save("soqquadro");
    const auto language_drawn = [&](std::size_t action) {
        return game.setup["cards"][game.actions[action]["card"].get<std::size_t>()]["language"];
    };
    CHECK(std::set{language_drawn(0), language_drawn(1)} == std::set<Json>{"en", "it"});
}

TEST_CASE("Language: a seat keeps its cards when it is given a name") {
    Guest guest;
    guest.start("soqquadro", 5);
    guest.click("Same cards");
    guest.press(Qt::Key_Right, 2);
    guest.keys(" ");
    guest.click("Name");
    guest.enter("Mia");
    CHECK(guest.sees("Mia"));
    CHECK(guest.sees("Picture cards"));
}

TEST_CASE("Language: a challenge is worded in the language of every seat") {
    Guest guest;
    Json record = Json::parse(record_of("soqquadro", R"("seed": 5, "setup": {"players": ["Ada", "Bo"],
                                                         "seats": [{}, {"language": "it"}]})"));
    for (const std::string deck : {"green", "yellow", "red"}) {
        const Json features = deck == "green" ? Json::array({"round"}) : Json::array({"round", "soft"});
        for (int card = 0; card < 7; ++card) {
            record["setup"]["cards"].push_back({{"deck", deck}, {"features", features}, {"language", "en"}});
        }
    }
    guest.open(record.dump());
    guest.keys("3Q3Q ");
    REQUIRE(guest.sees("Got it"));
    CHECK(guest.sees("round"));
    CHECK(guest.sees("rotondo"));
}

TEST_CASE("Language: changed in mid-game, it translates a card, whose letter stays English") {
    Guest guest;
    const soqquadro::Cards& cards = soqquadro::house_cards();
    const auto draw = [&](int seat, const char* feature) {
        const auto card =
            std::ranges::find(cards, std::vector<std::string>{feature}, &soqquadro::Card::features);
        return Json{{"do", "draw"}, {"seat", seat}, {"deck", "green"}, {"card", card - cards.begin()}};
    };
    guest.open(record_of("soqquadro", R"("setup": {"players": ["Ada", "Bo"]}, "actions": )" +
                                          Json{draw(0, "round"), draw(1, "B")}.dump()));
    guest.prefer("language", "it");
    guest.launch();
    guest.keys("4 ");
    CHECK(guest.sees("rotondo"));
    CHECK(guest.sees("B (EN)"));
}

TEST_CASE("Language: a phone sees what a laptop in its language would show it") {
    Guest host;
    const std::map<std::string, std::string> records{
        {"soqquadro", R"("seed": 1, "setup": {"players": [""]})"},
        {"quadropus", R"("table": {"way": "keyboard"})"},
        {"one-hunt", R"("setup": {"players": ["Ada", "Bo"]})"}};
    const std::string game = GENERATE("soqquadro", "quadropus", "one-hunt");
    const std::string& rest = records.at(game);
    CAPTURE(game);
    const auto view_with = [&](const char* laptop, const char* browser) {
        host.prefer("language", laptop);
        QFile::remove(host.path("phones.json"));
        host.launch();
        host.open(record_of(game, rest));
        Phone phone(serve(host), {}, browser);
        phone.send({{"type", "name"}, {"name", "Ada"}});
        const Json offer = phone.view();
        if (game != "one-hunt") {
            phone.tap(offer["rows"][0]["buttons"][0]["id"]);
        }
        Json view = phone.view();
        view.erase("turn");
        return view;
    };
    const Json italian = view_with("it", "ja");
    CHECK(italian["language"] == "it");
    CHECK(view_with("en", "nl,it-CH,en") == italian);
    CHECK(host.sees("Rules"));
}

TEST_CASE("Language: the cause of every refusal of a damaged file is translated") {
    Guest guest;
    QRandomGenerator random(17);
    const std::array<std::string, 12> odd{"0",  "-1",    "7",  "61", "null", "[]",
                                          "{}", "\"x\"", "\"", ",",  "true", "\xFF"};
    std::set<std::string> unknown;
    int refused = 0;
    for (QDirIterator files(PARLOUR_SAMPLES, {"*.json", "*.csv"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const std::string sound = read_file(files.next().toStdString());
        for (int trial = 0; trial < 25; ++trial) {
            std::string text = sound;
            const std::size_t at =
                std::min(text.find(':', random.bounded(static_cast<quint32>(text.size()))), text.size() - 1) +
                1;
            text.replace(at, text.find_first_of(",}", at) - at, odd.at(random.bounded(12U)));
            try {
                party::Roster roster;
                if (text.find("\"game\"") == std::string::npos) {
                    checked(text);
                } else {
                    open_table(parse_record(text), roster);
                }
            } catch (const Fault& fault) {
                ++refused;
                if (const ui::Speaking italian("it");
                    ui::in_words(fault.cause()).toStdString() == fault.cause().words()) {
                    unknown.insert(fault.what());
                }
            }
        }
    }
    CHECK(refused > 500);
    CAPTURE(unknown);
    CHECK(unknown.empty());

    guest.prefer("language", "it");
    guest.launch();
    guest.drop("bad.csv", "deck,feature\n\"50%1 or more\",round\n");
    CHECK_THAT(guest.reads(),
               containing("riga 2: ci voleva green, yellow o red, e invece c’è \"50%1 or more\""));
}
