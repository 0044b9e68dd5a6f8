#include "games/soqquadro/card_list.hpp"
#include "games/soqquadro/dealt_cards.hpp"
#include "games/soqquadro/game_setup.hpp"
#include "games/soqquadro/table.hpp"
#include "tests/support/laptop.hpp"

namespace parlour::soqquadro {
namespace {

/// "1 a key|3 a coin", by each card's value.
std::string in_brief(const Cards& cards) {
    std::string all;
    for (const Card& card : cards) {
        all += (all.empty() ? "" : "|") + std::to_string(card.value()) + ' ' + card.features.front();
        all += card.features.size() > 1 ? " + " + card.features.back() : "";
    }
    return all;
}

struct Understood {
    explicit Understood(const std::string& bytes) {
        Warnings warnings;
        const Json deck = document_in(bytes, warnings);
        cards = in_brief(read_cards(Field(deck)["cards"]));
        name = deck["name"];
        for (const Cause& warning : warnings) {
            notes += warning.words() + '\n';
        }
    }
    std::string cards;
    std::string name;
    std::string notes;
};

TEST_CASE("a square of words gives every cell, whatever lies round it") {
    const std::string typed = GENERATE(
        as<std::string>(), "a,b,c,d\ne,f,g,h\ni,j,k,l\nm,n,o,p", "a,b,c,d,\ne,f,g,h,\ni,j,k,l,\nm,n,o,p,",
        ",a,b,c,d\n,e,f,g,h\n,i,j,k,l\n,m,n,o,p", "```csv\na,b,c,d\ne,f,g,h\ni,j,k,l\nm,n,o,p\n```",
        "# Ours\n# Of 2026\na;b;c;d\ne;f;g;h\ni;j;k;l\nm;n;o;p");
    CAPTURE(typed);
    CHECK(Understood(typed).cards == "1 a|1 b|1 c|1 d|1 e|1 f|1 g|1 h|1 i|1 j|1 k|1 l|1 m|1 n|1 o|1 p");
}

TEST_CASE("a wide table of words gives its first column, and names the others") {
    const Understood table("a,b,c,d\ne,f,g,h\ni,j,k,l");
    CHECK(table.cards == "1 a|1 e|1 i");
    CHECK_THAT(table.notes, containing("column 4 has no heading, and is ignored"));
}

TEST_CASE("a list gives the same cards however it was typed") {
    const std::string typed = GENERATE(
        as<std::string>(), "a key\nred, round thing\n2 spoons",
        "\n\n a key \r\n\r\nred, round thing\r\n2 spoons\r\n",
        "Hunt:\n1. a key\n2) red, round thing\n10. 2 spoons",
        "# Hunt\n- [ ] a key\n* [x] red, round thing\n• 2 spoons",
        "[ ] a key\n☐ red, round thing\n✅ 2 spoons\n-\n", "•\ta key\n•\tred, round thing\n•\t2 spoons",
        "1.\ta key\n2.\tred, round thing\n3.\t2 spoons", "a key\n\"red, round thing\"\n2 spoons",
        "```\na\u00A0key\nred, round thing\n2 spoons\n```", "a key;;\nred, round thing;;\n2 spoons;;",
        "a key, \"red, round thing\"; 2 spoons", "Hunt:\na key、\"red, round thing\"،2 spoons\n");
    CAPTURE(typed);
    const Understood list(typed);
    CHECK(list.cards == "1 a key|1 red, round thing|1 2 spoons");
    CHECK(list.name == (typed.find("Hunt") == std::string::npos ? "" : "Hunt"));
    CHECK((list.notes.empty() || typed.starts_with("1.\t")));
}

TEST_CASE("a line of a list is no heading, whatever its words") {
    CHECK(Understood("a key\ncard\nred, green, blue\ntext, any kind\na sock").cards ==
          "1 a key|1 card|1 red, green, blue|1 text, any kind|1 a sock");
    CHECK(Understood("red, green, yellow").cards == "1 red|1 green|1 yellow");
    CHECK(Understood("soft, white\nhard, round\nold, but good").cards ==
          "1 soft, white|1 hard, round|1 old, but good");
    CHECK(Understood("\"Happy\" thing\n12\" ruler\n\"open").cards ==
          "1 \"Happy\" thing|1 12\" ruler|1 \"open");
}

TEST_CASE("a table gives its cards by its headings, and names what it leaves out") {
    const auto [typed, cards, note] = GENERATE(table<std::string, std::string, std::string>({
        {"No.,Item,Difficulty,Found?\n1,a key,Easy,\n2,a coin,HARD,x\n3,a sock,,",
         "1 a key|3 a coin|1 a sock", "\"No.\""},
        {"Punkte;Gegenstand\n10;a key\n20 Punkte;a sock\n21;a cup\n40;a coin",
         "1 a key|1 a sock|2 a cup|3 a coin", ""},
        {"word\tlevel\na key\t2\na coin\t2", "2 a key|2 a coin", ""},
        {"thing,points\na key,5\na coin,5", "1 a key|1 a coin", ""},
        {"card,text,item,points,difficulty\na,b,a key,1,hard", "3 a key",
         "\"card\" is ignored\nthe column \"text\" is ignored\nthe column \"points\""},
        {"item,feature 1\na,a key", "1 a key", "\"item\""},
        {"item,feature 2,deck\nsoft,red,green", "1 soft + red", ""},
        {"Item\na key\nred, round", "1 a key|1 red, round", "taken for a heading"},
        {"Our hunt\nName:,Date:\nItem,Points\na key,1", "1 a key", "line 2 is left out"},
        {"Item,Points\nred, round,3\na key,2", "2 a key", "line 2 is left out"},
        {"Item,Level\na key,tricky\n,hard", "1 a key", "\"tricky\" is no level\nline 3 is left out"},
        {"| Item | Points |\n|---|---|\n| a key | 3 |", "3 a key", ""},
        {"No.,Item,Difficulty", "", "\"No.\""},
        {"No.,Difficulty\n1,easy\n2,hard", "", "\"No.\""},
        {"Task,Points\na key,1\na coin,3", "1 a key|3 a coin", "column 1 is taken"},
        {"a key,1\na coin,3\na sock,1", "1 a key|3 a coin|1 a sock", "column 2 is taken"},
        {"What;Worth\na key;easy\na coin;hard", "1 a key|3 a coin", "column 1 is taken"},
        {"Easy;Medium;Hard\na key;a sock;a coin\na cup;;", "1 a key|2 a sock|3 a coin|1 a cup", ""},
        {"5 points,50 points\na key,a coin", "1 a key|3 a coin", ""},
        {"B,I,N,G,O\nant,bee,FREE,cat,dog", "1 ant|1 bee|1 cat|1 dog", "free square on line 2"},
        {"ant,bee,cat\ndog,Free space,eel\nfox,gnu,hen", "1 ant|1 bee|1 cat|1 dog|1 eel|1 fox|1 gnu|1 hen",
         "free square"},
        {"deck,feature 1,feature 2\nred,flat\ngreen,soft,white\n,round", "3 flat|1 soft + white|1 round", ""},
    }));
    CAPTURE(typed);
    const Understood list(typed);
    CHECK(list.cards == cards);
    CHECK_THAT(list.notes, containing(note));
    CHECK(list.notes.empty() == note.empty());
}

TEST_CASE("a line of 200 characters is a card, and a longer one is named") {
    std::string longest;
    for (std::size_t letter = 0; letter < longest_feature; ++letter) {
        longest += "é";
    }
    const Understood list("a key\n" + longest + "\n" + longest + "!");
    CHECK(list.cards == "1 a key|1 " + longest);
    CHECK_THAT(list.notes, containing("line 3 is left out") && containing("more than 200 characters"));
}

TEST_CASE("the host says which column is what") {
    CardList list("a key\tein Schlüssel\thard\na coin\teine Münze\teasy");
    Warnings warnings;
    CHECK(in_brief(list.cards(warnings)) == "3 a key|1 a coin");
    list.assign(0, Role::example);
    list.assign(1, Role::thing);
    warnings.clear();
    const Cards cards = list.cards(warnings);
    CHECK(in_brief(cards) == "3 ein Schlüssel|1 eine Münze");
    CHECK(cards[0].examples == std::vector<std::string>{"a key"});
    CHECK(warnings.empty());
}

TEST_CASE("a workbook's cells stay text, and its formulas give their stored values") {
    for (const std::string kind : {"xlsx", "ods"}) {
        CAPTURE(kind);
        const Understood book(test::sample("lists/libreoffice." + kind));
        CHECK(book.cards == "1 a wooden spoon|2 two\nlines|3 a key|3 a key|3 a key|2 007|1 fish & <chips>");
        CHECK(book.notes == "the sheet \"Notes\" is left out, as only the first is read\n");
    }
    const Understood odd(test::sample("lists/odd-cells.xlsx"));
    CHECK(odd.cards == "2 a red sock|3 a key|1 =1+1");
    CHECK_THAT(odd.notes, containing("\"Old\""));
}

TEST_CASE("a workbook that is too large, cut short or no workbook is refused by its cause") {
    const auto refusal = [](const std::string& bytes) { return test::fault_in([&] { Understood{bytes}; }); };
    CHECK_THAT(refusal(test::sample("lists/too-large.xlsx")), containing("64 MB"));
    CHECK_THAT(refusal(test::sample("lists/endless.ods")), containing("2 million cells"));
    CHECK_THAT(refusal(test::sample("lists/letter.docx")), containing("cannot read this kind of file"));
    CHECK_THAT(refusal(test::sample("lists/libreoffice.xlsx").substr(0, 2000)), containing("damaged"));
}

/// Plays a new game in which that many easy cards are seen, and checks that its record replays by itself.
std::set<std::string> easy_cards_seen(test::Laptop& laptop, int count) {
    laptop.host->start_anew("soqquadro");
    laptop.host->go_on();
    const host::Watch<Table> table = laptop.host->watch<Table>();
    std::set<std::string> seen;
    for (int card = 0; card < count; ++card) {
        table.send(command::Press{0, Key::green});
        seen.insert(table.view().seats[0].hand.value_or(Card{.features = {""}}).identity());
        table.send(command::Press{0, Key::discard});
    }
    const auto replayed = Session<Rules>::open(table->record());
    CHECK(replayed.state().seats[0].discards == count);
    return seen;
}

TEST_CASE("cards that this laptop has dealt least lately come first, over restarts too") {
    test::Laptop laptop;
    const std::set<std::string> first = easy_cards_seen(laptop, 12);
    std::set<std::string> all = first;
    for (int game = 0; game < 2; ++game) {
        laptop.relaunch();
        all.merge(easy_cards_seen(laptop, 12));
    }
    CHECK(all.size() == 36);
    CHECK(easy_cards_seen(laptop, 12) == first);
}

TEST_CASE("the frozen list of dealt cards opens whole") {
    test::Laptop laptop;
    laptop.disk.files[DealtCards::file_name] = test::sample("format-1-reading/dealt.json");
    const DealtCards dealt(laptop.party->store());
    const Cards cards{{Deck::green, {"Round"}}, {Deck::red, {"soft", "B"}}, {Deck::green, {"new"}}};
    CHECK(dealt.freshest(cards, {0, 1, 2}) == std::vector<CardId>{2});
    CHECK(dealt.freshest(cards, {0, 1}) == std::vector<CardId>{1});
}

} // namespace
} // namespace parlour::soqquadro
