#include "games/soqquadro/deck_csv.hpp"
#include "tests/support/catch.hpp"
#include "tests/ui/phones/browser.hpp"
#include "tests/ui/phones/phone.hpp"
#include "ui/games/soqquadro/card_face.hpp"
#include "ui/kit/own_picture.hpp"
#include "ui/shell/listings.hpp"
#include "ui/workshop/print_sheet.hpp"

#include "ui/platform/platform.hpp"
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

void edit_list(Guest& guest, const std::string& list) {
    guest.drop("ours.csv", list);
    guest.keys(guest.sees("Add more") ? " " : "E");
}

/// Under a title.
QString eight_things() {
    return "Birthday:\n1. a key\n2. a sock\n3. a cup\n4. a coin\n5. a pen\n6. a hat\n7. a spoon\n8. a leaf\n";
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

TEST_CASE("Deck: typing keeps the examples, and a blank last card does not block play") {
    Guest guest;
    edit_list(guest, gentle_sheet());
    guest.click_at(guest.centre_of("feature-1"));
    guest.enter("x");
    CHECK(guest.sees("new card"));
    CHECK(only_deck(guest).json["cards"].size() == 14);
    CHECK(only_deck(guest).json["cards"][0]["examples"] == Json{"ball"});
    guest.click("Play it");
    guest.keys(" 1");
    CHECK(guest.sees("Found"));
}

TEST_CASE("Deck: a list that is named on the command line is previewed") {
    Guest guest;
    write_file(guest.path("note.txt"), "Shed:\n- rake\n- hose\n");
    guest.window().files().open_file(guest.path("note.txt"));
    CHECK(guest.sees("Shed: 2 cards"));
}

TEST_CASE("Deck: a large one is kept while the typing goes on, and when the editor is left") {
    Guest guest;
    edit_list(guest, gentle_sheet(3000));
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
    edit_list(guest, gentle_sheet());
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
    edit_list(guest, gentle_sheet());
    guest.click("Picture");
    guest.click("bendy");
    const Json before = only_deck(guest).json;
    CHECK(before["cards"][0]["pictures"] == Json{"soqquadro/art/features/bendy"});

    std::string huge = photograph({4, 4}, "bmp");
    huge.replace(18, 8, std::string("\x20\x4E\0\0\x11\x27\0\0", 8));
    for (const auto& [bytes, why] : std::vector<std::pair<std::string, std::string>>{
             {photograph({300, 300}, "png").substr(0, 900), "this picture is damaged"},
             {photograph({300, 300}, "jpeg").substr(0, 1200), "this picture is damaged"},
             {sample("lists/photo.heic").substr(0, 400), "this picture is damaged"},
             {sample("lists/photo.webp").substr(0, 60), "this picture is damaged"},
             {"words", "this is not a JPEG"},
             {huge, "at most 200 million pixels"},
             {huge + QByteArray(100'000'000, ' ').toStdString(), "at most 100 MB"}}) {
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
    Guest guest;
    edit_list(guest, sample("spreadsheets/emoji-cjk.csv"));
    CHECK(guest.sees("赤"));
    CHECK_FALSE(guest.sees("starts with 赤"));
    write_file(guest.path("deck.pdf"), ui::pdf_of(*ui::find_listing("soqquadro"), only_deck(guest), {}));
    CHECK(images_in(guest.path("deck.pdf")) >= 2);
}

TEST_CASE("Deck: a card is marked if no font has its characters") {
    Guest guest;
    edit_list(guest, "deck,feature\ngreen,żółty ❤️\ngreen,🎂\n");
    CHECK_THAT(guest.reads(), !containing("no font for it"));
    guest.drop("private.csv", "deck,feature\ngreen,a \U0010FFF0\n");
    guest.keys(" ");
    CHECK_THAT(guest.reads(), containing("no font for it"));
}

TEST_CASE("Deck: a guessed encoding is shown first, and another can be picked") {
    Guest guest;
    guest.drop("hebrew.csv", sample("lists/hebrew.csv"));
    CHECK(guest.sees("כף עץ"));
    CHECK(guest.window().app().workshop.works("deck").empty());
    guest.press(Qt::Key_Left);
    CHECK_FALSE(guest.sees("כף עץ"));
    guest.press(Qt::Key_Right);
    guest.keys("E");
    CHECK(only_deck(guest).json["cards"][0]["features"] == Json{"כף עץ"});
}

TEST_CASE("Deck: a pasted list is played in three presses, and the same list again is the same deck") {
    Guest guest;
    for (int time = 0; time < 2; ++time) {
        guest.window().router().show_menu();
        guest.paste(eight_things());
        CHECK(guest.sees("Birthday"));
        guest.keys("  ");
        CHECK(guest.save("soqquadro").setup["cards"] == only_deck(guest).json["cards"]);
        CHECK(only_deck(guest).json["cards"].size() == 8);
    }
}

TEST_CASE("Deck: the preview names what is left out, and takes the host's word for columns and cards") {
    Guest guest;
    guest.paste("Item\tNotes\tPoints\na key\tmine\t1\na coin\tyours\t3\n");
    CHECK(guest.sees("The column \"Notes\" is ignored."));
    CHECK(guest.sees("A game needs 7 cards."));
    guest.click("Notes");
    guest.click("yours");
    CHECK_FALSE(guest.sees("is ignored"));
    guest.keys(" ");
    CHECK(only_deck(guest).json["cards"] == Json::parse(R"([{"deck": "green", "features": ["a key"]},
        {"deck": "green", "features": ["mine"]}, {"deck": "red", "features": ["a coin"]}])"));
}

TEST_CASE("Deck: a list is added to the deck that is open, undoably, or to one that is picked") {
    Guest guest;
    edit_list(guest, "a\nb\n");
    guest.click_at(guest.centre_of("feature-1"));
    guest.paste("n apple, red");
    CHECK(only_deck(guest).json["cards"].size() == 2);
    guest.paste(eight_things());
    guest.keys(" ");
    CHECK(only_deck(guest).json["cards"].size() == 10);
    guest.keys("Z");
    CHECK(only_deck(guest).json["cards"].size() == 2);

    guest.window().router().show_menu();
    guest.paste("Item,Level\nc,hard\nd,hard\ne,hard\nf,hard\ng,medium");
    guest.click("Put them in");
    guest.keys(" ");
    CHECK(only_deck(guest).json["cards"].size() == 7);
    CHECK(guest.sees("Hard has too few cards, so they count as Easy."));
}

TEST_CASE("Deck: a phone's photo fills its frame, and a deck with one is exported with it") {
    Guest guest;
    edit_list(guest, gentle_sheet());
    QImage red(64, 48, QImage::Format_RGB32);
    red.fill(Qt::red);
    QBuffer png;
    red.save(&png, "png");
    for (const auto& [name, bytes] :
         std::map<QString, std::string>{{"a.heic", sample("lists/photo.heic")},
                                        {"b.webp", sample("lists/photo.webp")},
                                        {"cat@2x.png", png.data().toStdString()}}) {
        CAPTURE(name.toStdString());
        guest.keys("Z");
        guest.drop(name, bytes);
        const QImage kept =
            ui::own_picture(ui::to_qt(only_deck(guest).json["cards"][0]["pictures"][0].get<std::string>()));
        REQUIRE(kept.size() == red.size());
        CHECK(kept.pixelColor(60, 44).red() > 230);
        CHECK(kept.pixelColor(60, 44).blue() < 30);
    }
    guest.keys("E");
    answer_file_dialog(guest.window(), guest.path("out.json"));
    CHECK(checked(guest.file("out.json"))["cards"] == only_deck(guest).json["cards"]);
}

TEST_CASE("Deck: a photo of 50 megapixels is taken, and one past 200 is refused unread") {
    Guest guest;
    edit_list(guest, gentle_sheet());
    const auto blank = [](QSize size, const char* format) {
        QImage picture(size, QImage::Format_Mono);
        picture.fill(0);
        QBuffer file;
        picture.save(&file, format);
        return file.data().toStdString();
    };
    guest.drop("vast.bmp", blank({14'200, 14'200}, "bmp"));
    CHECK(guest.sees("at most 200 million pixels"));
    guest.drop("large.jpg", blank({8160, 6144}, "jpeg"));
    const Json picture = only_deck(guest).json["cards"][0]["pictures"][0];
    CHECK(ui::own_picture(ui::to_qt(picture.get<std::string>())).size() == QSize(256, 192));
}

TEST_CASE("Deck: CSV takes the list separator, which is not told by the decimal mark") {
    CHECK(ui::platform::list_separator(QLocale("de_CH")) == ';');
    CHECK(ui::platform::list_separator(QLocale("it_IT")) == ';');
    CHECK(ui::platform::list_separator(QLocale("en_GB")) == ',');
}

TEST_CASE("Deck: a right-to-left card ends at the left, with its picture at the right") {
    const Guest guest;
    const auto drawn = [](const std::string& words) {
        QImage face(480, 200, QImage::Format_RGB32);
        face.fill(0);
        QPainter painter(&face);
        ui::soqquadro::draw_card_face(painter, face.rect(),
                                      {soqquadro::Deck::green, {words}, {}, {"shell/art/star"}});
        return face;
    };
    const QRect at_the_right(340, 0, 140, 200);
    CHECK(drawn("כף!").copy(at_the_right) == drawn("גרב!").copy(at_the_right));
    CHECK(drawn("כף!").copy(at_the_right) != drawn("a!").copy(at_the_right));
    // The mark comes last, so the word stays where it was.
    const QRect of_the_word(270, 0, 210, 200);
    CHECK(drawn("מפתח!").copy(of_the_word) == drawn("מפתח").copy(of_the_word));
}

TEST_CASE("Deck: a right-to-left line that is wrapped starts where any other would") {
    const Guest guest;
    const auto drawn = [](const QString& words) {
        QImage picture(170, 140, QImage::Format_RGB32);
        picture.fill(Qt::white);
        QPainter painter(&picture);
        ui::draw_text(painter, picture.rect(), words, {36, Qt::black, true, ui::right});
        painter.end();
        return picture;
    };
    CHECK(drawn("מברשת שיניים") == drawn("מברשת\nשיניים"));
}

TEST_CASE("Deck: names that are pasted on lines of their own are guests of their own") {
    Guest guest;
    guest.keys("N");
    guest.paste("Ada\nBo\nCy、Di");
    guest.press(Qt::Key_Return);
    CHECK(guest.party().roster().listed().size() == 4);
}

TEST_CASE("Deck: a long PDF shows its progress and can be cancelled, and a finished one is offered") {
    Guest guest;
    const bool cancelled = GENERATE(true, false);
    edit_list(guest, gentle_sheet(cancelled ? 9000 : 7));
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
