#include "games/soqquadro/deck_csv.hpp"
#include "tests/support/catch.hpp"
#include "tests/ui/phones/browser.hpp"
#include "tests/ui/phones/phone.hpp"
#include "ui/games/soqquadro/card_face.hpp"
#include "ui/kit/own_picture.hpp"
#include "ui/shell/listings.hpp"
#include "ui/workshop/print_sheet.hpp"

#include <QRandomGenerator>

using namespace parlour;
using namespace parlour::test;

namespace {

/// With `easy` easy cards, seven medium ones and no hard one.
std::string gentle_sheet(int easy = 7) {
    std::string text = "deck,feature 1,feature 2,example 1\n";
    for (int card = 0; card < easy + 7; ++card) {
        text +=
            (card < easy ? "easy,w" + std::to_string(card) + "," : "medium,soft,w" + std::to_string(card)) +
            ",ball\n";
    }
    return text;
}

ui::WorkshopFile only_deck(const Guest& guest) {
    const std::vector<ui::WorkshopFile> works = guest.window().app().workshop.works("deck");
    REQUIRE(works.size() == 1);
    return works[0];
}

/// It is noise, which no format can make small.
std::string photograph(QSize size, const char* format) {
    QImage image(size, QImage::Format_RGB32);
    QRandomGenerator(1).fillRange(reinterpret_cast<quint32*>(image.bits()),
                                  qsizetype{size.width()} * size.height());
    QBuffer out;
    image.save(&out, format);
    return out.data().toStdString();
}

std::ptrdiff_t images_in(const QString& pdf) {
    return std::ranges::count(output_of("pdfimages", {"-list", pdf}), '\n') - 2;
}

} // namespace

TEST_CASE(
    "Deck: typing keeps the examples, a blank last card does not block play, and no hard cards is Gentle") {
    Guest guest;
    guest.drop("ours.csv", gentle_sheet());
    guest.click_at(guest.centre_of("feature-1"));
    guest.enter("x");
    CHECK(guest.sees("new card"));
    CHECK(only_deck(guest).json["cards"].size() == 14);
    CHECK(only_deck(guest).json["cards"][0]["examples"] == Json{"ball"});
    guest.click("Play it");
    CHECK(guest.sees("Gentle: no hard cards"));
    guest.keys(" 1");
    CHECK(guest.sees("Found"));
}

TEST_CASE("Deck: a large one is kept while the typing goes on, and when the editor is left") {
    Guest guest;
    guest.drop("ours.csv", gentle_sheet(3000));
    const QString stored = "workshop/" + only_deck(guest).id + ".json";
    guest.click_at(guest.centre_of("feature-1"));
    guest.type("pause");
    const auto is_kept_while_typing = [&] {
        guest.type("x");
        guest.press(Qt::Key_Backspace);
        return guest.file(stored).find("pause") != std::string::npos;
    };
    CHECK(QTest::qWaitFor(is_kept_while_typing, 20'000));
    guest.type("leave");
    guest.click("Back");
    CHECK_THAT(guest.file(stored), containing("pauseleave"));
}

TEST_CASE("Deck: a dropped picture is made small, and reaches the file, the PDF and a phone") {
    Guest guest;
    guest.drop("ours.csv", gentle_sheet());
    guest.drop("gran.png", photograph({900, 600}, "png"));
    ui::WorkshopFile deck = only_deck(guest);
    const std::string url = deck.json["cards"][0]["pictures"][0];
    CHECK(url.size() <= soqquadro::longest_picture);
    CHECK(ui::own_picture(ui::to_qt(url)).size() == QSize(256, 170));

    write_file(guest.path("deck.pdf"), ui::pdf_of(*ui::find_listing("soqquadro"), deck, {}));
    CHECK(images_in(guest.path("deck.pdf")) >= 1);
    CHECK_THAT(output_of("pdftotext", {"-l", "1", guest.path("deck.pdf"), "-"}), containing("ours"));

    for (Json& card : deck.json["cards"]) {
        card["pictures"] = {url};
    }
    guest.open(
        record_of("soqquadro", R"("rules": {"mode": "gentle"}, "setup": {"players": ["Ada"], "cards": )" +
                                   deck.json["cards"].dump() + "}"));
    Browser phone(serve(guest));
    phone.tap("be Ada");
    phone.tap("draw 1");
    CHECK(QTest::qWaitFor(
        [&] { return phone.run("return document.querySelector('.emblem')?.naturalWidth") == 256; }, 20'000));
    phone.look("own-picture");
}

TEST_CASE("Deck: a built-in picture is picked and taken off, and a broken or huge one is refused") {
    Guest guest;
    guest.drop("ours.csv", gentle_sheet());
    guest.click("Picture");
    guest.click("bendy");
    const Json before = only_deck(guest).json;
    CHECK(before["cards"][0]["pictures"] == Json{"soqquadro/art/features/bendy"});

    std::string huge = photograph({4, 4}, "bmp");
    huge.replace(18, 8, std::string("\x10\x27\0\0\x10\x27\0\0", 8));
    for (const auto& [bytes, why] : std::vector<std::pair<std::string, std::string>>{
             {photograph({300, 300}, "png").substr(0, 900), "this picture is damaged"},
             {photograph({300, 300}, "jpeg").substr(0, 1200), "this picture is damaged"},
             {"words", "this is not a PNG"},
             {huge, "at most 50 million pixels"},
             {huge + QByteArray(25'000'000, ' ').toStdString(), "at most 25 MB"}}) {
        guest.drop("bad.png", bytes);
        CHECK_THAT(guest.reads(), containing(why));
    }
    CHECK(only_deck(guest).json == before);
    guest.click("Picture");
    guest.keys("W");
    CHECK_FALSE(only_deck(guest).json["cards"][0].contains("pictures"));
    CHECK_THAT(fault_in([] {
                   checked(R"({"kind": "deck", "cards": [{"deck": "green", "features": ["a"],
                                         "pictures": ["http://example.test/a.png"]}]})");
               }),
               containing("cards[0].pictures[0]: expected a picture's name"));
}

TEST_CASE("Deck: an emoji is printed, and one Chinese character is a word") {
    const Guest guest;
    guest.drop("emoji.csv", sample("spreadsheets/emoji-cjk.csv"));
    CHECK(guest.sees("赤"));
    CHECK_FALSE(guest.sees("starts with 赤"));
    write_file(guest.path("deck.pdf"), ui::pdf_of(*ui::find_listing("soqquadro"), only_deck(guest), {}));
    CHECK(images_in(guest.path("deck.pdf")) >= 2);
}

TEST_CASE("Deck: a card is marked if no font has its characters") {
    const Guest guest;
    guest.drop("drawn.csv", "deck,feature\ngreen,żółty ❤️\ngreen,🎂\n");
    CHECK_THAT(guest.reads(), !containing("no font for it"));
    guest.drop("private.csv", "deck,feature\ngreen,a \U0010FFF0\n");
    CHECK_THAT(guest.reads(), containing("no font for it"));
}

TEST_CASE("Deck: a guessed encoding is shown first, and another can be picked") {
    Guest guest;
    guest.drop("polish.csv", sample("spreadsheets/excel-polish-1250.csv"));
    CHECK(guest.sees("żółty"));
    CHECK(guest.window().app().workshop.works("deck").empty());
    guest.press(Qt::Key_Left);
    CHECK(guest.sees("¿ó³ty"));
    guest.click("Import it");
    CHECK(only_deck(guest).json["cards"][0]["features"] == Json{"¿ó³ty"});
    guest.drop("noted.csv", "deck,feature,notes\ngreen,round,mine\n");
    CHECK(guest.sees("The column \"notes\" is ignored."));
}

TEST_CASE("Deck: a long PDF shows its progress and can be cancelled, and a finished one is offered") {
    Guest guest;
    const bool cancelled = GENERATE(true, false);
    guest.drop("ours.csv", gentle_sheet(cancelled ? 9000 : 7));
    guest.keys("P ");
    answer_file_dialog(guest.window(), guest.path("ours.pdf"));
    if (cancelled) {
        REQUIRE(guest.sees("Making the PDF"));
        guest.press(Qt::Key_Escape);
        CHECK(guest.waits_for("Play it"));
    } else {
        CHECK(guest.waits_for("Open it"));
    }
    CHECK(QFile::exists(guest.path("ours.pdf")) == !cancelled);
}

TEST_CASE("Deck: the frozen deck with pictures, and the game with a set for each seat, open whole") {
    Guest guest;
    write_file(guest.path("workshop/deck.json"), sample("format-1-reading/deck.json"));
    CHECK(only_deck(guest).json == parse_document(sample("format-1-reading/deck.json")));
    const Json deck = only_deck(guest).json;
    const soqquadro::Card card = soqquadro::read_cards(Field(deck)["cards"]).front();
    CHECK(ui::soqquadro::look_of(card, 0).picture.startsWith("data:"));
    guest.open(sample("format-1-reading/soqquadro.json"));
    guest.keys(" ");
    CHECK(guest.save("soqquadro").setup == parse_record(sample("format-1-reading/soqquadro.json")).setup);
}
