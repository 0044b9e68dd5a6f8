#include "catalogue/catalogue.hpp"
#include "engine/random.hpp"
#include "games/soqquadro/deck_csv.hpp"
#include "tests/support/catch.hpp"

using namespace parlour;

namespace {

Json cards_in(const std::string& bytes) {
    Warnings warnings;
    return check_file(bytes, warnings)["cards"];
}

std::string refusal_of_csv(const std::string& bytes) {
    try {
        cards_in(bytes);
    } catch (const Fault& fault) {
        return fault.what();
    }
    return "accepted";
}

std::string utf16(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(big_endian ? unit / 256 : unit % 256);
        bytes += static_cast<char>(big_endian ? unit % 256 : unit / 256);
    }
    return bytes;
}

} // namespace

TEST_CASE("a deck's CSV gives the same cards however it was saved") {
    const Json clean = Json::parse(
        R"([{"deck": "green", "features": ["café"]}, {"deck": "red", "features": ["B", "mum’s, too"]}])");
    constexpr std::u16string_view wide =
        u"\uFEFFdeck\tfeature 1\tfeature 2\r\ngreen\tcafé\r\nred\tB\tmum’s, too";
    for (const std::string& spelling : std::vector<std::string>{
             "deck,feature 1,feature 2\ngreen,café,\nred,B,\"mum’s, too\"\n",
             "deck;feature 1;feature 2\rgreen;café\rred;B;mum’s, too",
             "sep=|\ndeck|feature 1|feature 2\ngreen|café|\nred|B|mum’s, too\n",
             "\xEF\xBB\xBFsep=;\r\n\"deck\";feature 1;feature 2\r\ngreen;\"café\";\r\nred;B;mum’s, too\r\n",
             "deck,feature 1,feature 2\r\ngreen,caf\xE9,\r\nred,B,\"mum\x92s, too\"\r\n",
             "[draft] v2; ours,,\n,,\n\n DECK , Feature 1 ,FEATURE  2\ngreen,café\nred,B,\"mum’s, too\"",
             "deck,feature 1,feature 2\n\n Green ,\u00A0café \n,,\nRED, B , \"mum’s, too\" \n",
             "x\tfeature 2\t\tdeck\tfeature 1\n\"a\nb\"\t\t\tgreen\tcafé\n\tmum’s, too\tx\tred\tB\n",
             utf16(wide, false), utf16(wide, true), utf16(wide.substr(1), false),
             utf16(wide.substr(1), true)}) {
        CAPTURE(spelling);
        CHECK(cards_in(spelling) == clean);
    }
}

TEST_CASE("a wrong or ambiguous CSV is refused by line and cause") {
    const std::string header = "deck,feature 1,feature 2\n";
    std::string too_many = header;
    for (std::size_t card = 0; card <= soqquadro::most_cards; ++card) {
        too_many += "green,round\n";
    }
    for (const auto& [bytes, words] : std::vector<std::pair<std::string, std::string>>{
             {header + "green,\"a\nb\"\n\nblue,round\n", "line 5: "},
             {header + "red,round\n", "line 2: a red card needs two features"},
             {header + "red,round,soft, white\n", "line 2: \"white\" is under no heading"},
             {header + "green,\"round\ngreen,flat\n", "line 2: a quote is opened"},
             {header + "green," + std::string(81, 'x'), "80"},
             {"deck,feature 1,Deck\n", "line 1: two columns"},
             {"green,round\n", "header"},
             {"\xEF\xBB\xBF" + header + "green,caf\xE9", "line 2: this is marked as UTF-8"},
             {"PK\x03\x04", "save it as CSV"},
             {too_many, "line 10002: more than the limit"}}) {
        CAPTURE(words, refusal_of_csv(bytes));
        CHECK(refusal_of_csv(bytes).find(words) != std::string::npos);
    }
}

TEST_CASE("an exported CSV holds no formula, and gives the same cards back") {
    soqquadro::Cards cards = soqquadro::house_cards();
    for (const char* feature : {"=1+1", "+a", "-b", "@c", "'=d", "''-e", "'tis", "a;=f", "a; \"=g",
                                "say \"hi\", twice", "two\nlines"}) {
        cards.push_back({soqquadro::Deck::green, {feature}});
    }
    const std::string text = soqquadro::deck_as_csv(cards);
    for (const char* start : {"\"=", "\"+", "\"-", "\"@", ";="}) {
        CHECK(text.find(start) == std::string::npos);
    }
    CHECK((*soqquadro::deck_from_csv(text))["cards"] == soqquadro::write_cards(cards));
}
