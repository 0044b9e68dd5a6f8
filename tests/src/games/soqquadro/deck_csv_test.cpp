#include "catalogue/catalogue.hpp"
#include "engine/encoding.hpp"
#include "engine/random.hpp"
#include "games/soqquadro/deck_csv.hpp"
#include "tests/support/records.hpp"

using namespace parlour;

namespace {

Json cards_in(const std::string& bytes, const Encoding* encoding = nullptr) {
    Warnings warnings;
    return check_document(document_in(bytes, warnings, encoding), warnings)["cards"];
}

const Encoding* encoding_called(std::string_view name) {
    const auto found = std::ranges::find(encodings(), name, &Encoding::name);
    return found == encodings().end() ? nullptr : &*found;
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

             {header + "red,round,soft, white\n", "line 2: \"white\" is under no heading"},
             {header + "green,\"round\ngreen,flat\n", "line 2: a quote is opened"},
             {header + "green,\"round\ngreen,\"flat\"\n", "line 2: a quote is opened"},
             {header + "green,\"round\ngreen,12\"\n", "line 2: a quote is opened"},

             {"deck,feature 1,Deck\n", "line 1: two columns"},
             {"\n\n", "there is nothing in it"},
             {"\xEF\xBB\xBF" + header + "green,caf\xE9", "line 2: this is marked as UTF-8"},
             {"PK\x03\x04", "damaged"},
             {"\xD0\xCF\x11\xE0", "save it as .xlsx"},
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
    const std::string text = soqquadro::deck_as_csv(cards, ',');
    for (const char* start : {"\"=", "\"+", "\"-", "\"@", ";="}) {
        CHECK(text.find(start) == std::string::npos);
    }
    CHECK(cards_in(text) == soqquadro::write_cards(cards));

    cards.push_back({soqquadro::Deck::green, {"a,=h"}});
    const std::string european = soqquadro::deck_as_csv(cards, ';');
    CHECK(european.find("\"deck\";\"feature 1\"") == 3);
    CHECK(european.find(",=") == std::string::npos);
    CHECK(cards_in(european) == soqquadro::write_cards(cards));
}

TEST_CASE("decks are read as people save them") {
    const auto [file, words, encoding] = GENERATE(table<std::string, std::string, std::string>(
        {{"easy-medium-hard", "green round ball yellow P soft pillow red B orange basketball", ""},
         {"italian-headers", "green rotondo palla yellow P morbido peluche", ""},
         {"lead-quote", "green \"Happy\" thing x green flat plate green sad coin", ""},
         {"title-inch", "green caffè tè yellow P città più", ""},
         {"examples-heading", "green round ball", ""},
         {"excel-macintosh", "green caffè tè yellow P città più", "Mac Roman"},
         {"excel-polish-1250", "green żółty łyżka", "Windows-1250"}}));
    CAPTURE(file);
    Warnings warnings;
    const Json document =
        document_in(test::sample("spreadsheets/" + file + ".csv"), warnings, encoding_called(encoding));
    std::string read;
    for (const soqquadro::Card& card : soqquadro::read_cards(Field(document)["cards"])) {
        read += ' ' + name_of(card.deck, soqquadro::deck_names);
        for (const auto& list : {card.features, card.examples}) {
            for (const std::string& word : list) {
                read += ' ' + word;
            }
        }
    }
    CHECK(read == ' ' + words);
    CHECK(warnings.empty());
}

TEST_CASE("one sheet gives the same cards in each way that LibreOffice saves it") {
    const Json cards = Json::parse(R"([
        {"deck": "green", "features": ["à rayures"], "examples": ["écharpe, bonnet"]},
        {"deck": "yellow", "features": ["P", "\"drôle\" à voir"], "examples": ["peluche; pâte"]},
        {"deck": "red", "features": ["fermé", "deux\nlignes"], "examples": ["boîte"]}])");
    for (const auto& [name, encoding] : std::map<std::string, std::string>{{"utf8", ""},
                                                                           {"utf8-quoted", ""},
                                                                           {"utf16", ""},
                                                                           {"windows-1252", ""},
                                                                           {"mac-roman", "Mac Roman"},
                                                                           {"dos-850", "DOS 850"}}) {
        CAPTURE(name);
        CHECK(cards_in(test::sample("spreadsheets/libreoffice/" + name + ".csv"),
                       encoding_called(encoding)) == cards);
    }
}

TEST_CASE("headings, colours and difficulties are read in six languages") {
    const Json english = cards_in("deck,feature 1,feature 2,example\ngreen,a,,x\nyellow,b,c\nred,d,e");
    for (const char* sheet :
         {"MAZO;Característica 1;caracteristica_2;Ejemplos\nfácil;a;;x\namarillo;b;c\nDIFÍCIL;d;e",
          "Stapel;Merkmal 1;Merkmal 2;Beispiel\nGRÜN;a;;x\nmittel;b;c\nrot;d;e",
          "pioche;caractéristique;caractéristique 2;exemple 1\nverte;a;;x\njaune;b;c\nrouge;d;e",
          "baralho,característica 1,característica 2,exemplo\nverde,a,,x\nMédio,b,c\nvermelho,d,e"}) {
        CAPTURE(sheet);
        CHECK(cards_in(sheet) == english);
    }
}

TEST_CASE("every column that is ignored is named") {
    Warnings warnings;
    document_in("deck,notes,feature 1,,\ngreen,mine,round,,x\n", warnings);
    REQUIRE(warnings.size() == 2);
    CHECK(warnings[0].words() == "the column \"notes\" is ignored");
    CHECK(warnings[1].words() == "column 5 has no heading, and is ignored");
}

TEST_CASE("every encoding is read once it is named") {
    for (const auto& [name, bytes, text] : std::vector<std::tuple<std::string, std::string, std::string>>{
             {"Windows-1251", "\xEA\xF0\xE0\xF1\xED\xFB\xE9,\xEC\xFF\xF7", "красный,мяч"},
             {"Windows-1253", "\xEA\xFC\xEA\xEA\xE9\xED\xEF,\xEC\xF0\xDC\xEB\xE1", "κόκκινο,μπάλα"},
             {"Windows-1254", "k\xFDrm\xFDz\xFD,ka\xFE\xFDk", "kırmızı,kaşık"},
             {"Windows-1250", "P\xD3\xA3,\xB3y\xBFka", "PÓŁ,łyżka"},
             {"Windows-1255", "\xE0\xE1", "אב"},
             {"Shift JIS", "\x95\x5C\x87\x40", "表①"},
             {"Windows-1252", "ma\xE7\xE3,l\x92\x65\x61u", "maçã,l’eau"}}) {
        CHECK(decode(bytes, encoding_called(name)).text == text);
    }
    for (const Encoding& encoding : encodings()) {
        CHECK(decode("a key\n\xFF\x81", &encoding).text.starts_with("a key\n"));
    }
}

TEST_CASE("an encoding that is guessed is named in a warning") {
    const auto [file, guess, first] =
        GENERATE(table<std::string, std::string, std::string>({{"hebrew", "Windows-1255", "כף עץ"},
                                                               {"arabic", "Windows-1256", "ملعقة خشبية"},
                                                               {"japanese", "Shift JIS", "木のスプーン"},
                                                               {"german", "Windows-1252", "ein Löffel"},
                                                               {"english", "Windows-1252", "mum’s spoon"}}));
    Warnings warnings;
    CHECK(document_in(test::sample("lists/" + file + ".csv"), warnings)["cards"][0]["features"][0] == first);
    REQUIRE(warnings.size() == 1);
    CHECK_THAT(warnings[0].words(), containing(guess));
}
