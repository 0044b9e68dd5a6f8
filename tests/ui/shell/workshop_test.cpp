#include "tests/support/catch.hpp"
#include "tests/ui/guest.hpp"
#include "ui/dice/board_editor.hpp"
#include "ui/shell/listings.hpp"
#include "ui/workshop/print_sheet.hpp"

#include "ui/games/xob/look.hpp"
#include "ui/kit/solids.hpp"
#include <QTest>

using namespace parlour;
using namespace parlour::test;

namespace {

void paint(Guest& guest, int square) {
    const auto& canvas = dynamic_cast<ui::Canvas&>(guest.item("canvas"));
    guest.click_at(canvas.mapToScene(canvas.outline(square).boundingRect().center()));
}

void rename_to(Guest& guest, const QString& name) {
    guest.click_at(guest.centre_of("name"));
    QTest::keyClick(guest.window().windowHandle(), Qt::Key_A, Qt::ControlModifier);
    guest.type(name);
    guest.press(Qt::Key_Return);
}

void reopen(Guest& guest, const QString& name) {
    guest.launch();
    guest.click("Workshop");
    guest.click(ui::isolated(name));
}

/// The game that is being tried out, once it has begun.
Record try_out(const Guest& guest, const std::string& game) {
    const std::vector<party::Library::Entry> saves = guest.party().library().unfinished(std::array{game});
    REQUIRE_FALSE(saves.empty());
    CHECK(saves.front().label.try_out);
    return saves.front().record();
}

} // namespace

TEST_CASE("Workshop: a ring is made, survives a kill unfinished, and is played") {
    Guest guest;
    guest.click("Workshop");
    guest.click("New ring");
    CHECK(guest.sees("The mouse needs at least one cheese."));
    paint(guest, 3);
    CHECK(guest.waits_for("The cat wins"));
    guest.keys("3");
    paint(guest, 5);
    paint(guest, 7);
    rename_to(guest, "../<b>CON</b>");

    reopen(guest, "../<b>CON</b>");
    guest.press(Qt::Key_Space);
    CHECK(guest.sees("Not playable yet"));
    guest.keys("4");
    paint(guest, 7);
    guest.keys("Z");
    CHECK(guest.sees("two squares apart"));
    guest.keys("Y  ");
    const Json squares = try_out(guest, "one").setup["board"]["squares"];
    CHECK(Json{squares[3], squares[5], squares[6], squares[7]} == Json{"cheese", "hole", "plain", "trap"});
    guest.keys("O");
    CHECK(guest.sees("../<b>CON</b>"));

    const Record played = try_out(guest, "one");
    reopen(guest, "../<b>CON</b>");
    guest.keys("DY");
    CHECK_FALSE(guest.sees("CON"));
    CHECK(try_out(guest, "one") == played);
}

TEST_CASE("Workshop: undo outlasts a try-out") {
    Guest guest;
    guest.click("Workshop");
    guest.click("New ring");
    paint(guest, 3);
    guest.click("Play it");
    guest.press(Qt::Key_Escape);
    CHECK_FALSE(guest.sees("needs at least one cheese"));
    guest.keys("Z");
    CHECK(guest.sees("needs at least one cheese"));
}

TEST_CASE("Workshop: a cube is invented, changed, reopened and played") {
    Guest guest;
    guest.click("Workshop");
    guest.click("New cube");
    guest.keys("M");
    REQUIRE(guest.waits_for("to win within 12 turns"));
    guest.keys("5");
    paint(guest, 0);
    guest.keys("1");
    paint(guest, 1);
    guest.keys("2");
    paint(guest, 1);
    paint(guest, 1);
    reopen(guest, "My cube");
    guest.press(Qt::Key_Space, 2);
    const Json face = try_out(guest, "xob").setup["board"]["faces"][0];
    CHECK(face[0].get<std::string>().starts_with("curse"));
    CHECK(face[1] == "treasure 10");

    guest.press(Qt::Key_Escape);
    CHECK(guest.sees("Play it"));
    CHECK(guest.sees("My cube"));
    guest.press(Qt::Key_Escape, 2);
    guest.click("Xob");
    guest.press(Qt::Key_Escape);
    CHECK(guest.sees("Quadropus"));
}

TEST_CASE("Workshop: a game dropped on an editor does not lead back to an older state of the work") {
    Guest guest;
    guest.click("Workshop");
    guest.click(ui::isolated("The classic ring"));
    guest.press(Qt::Key_Space);
    guest.press(Qt::Key_Escape);
    rename_to(guest, "Newer");
    guest.drop("round.json", R"({"format": 1, "game": "xob", "seed": 1})");
    REQUIRE(guest.sees("Ready to start"));
    guest.press(Qt::Key_Escape);
    CHECK(guest.sees("Pick a game"));
}

TEST_CASE("Workshop: a deck is made from a built-in set, reopened and played") {
    Guest guest;
    guest.click("Workshop");
    guest.click(ui::isolated("The garden set"));
    guest.keys("A");
    CHECK(guest.sees("new card"));
    guest.type("Brown");
    CHECK(guest.sees("1 card is a duplicate."));
    guest.type(" <i>& muddy");
    guest.press(Qt::Key_Return);
    guest.type("rusty");
    reopen(guest, "The garden set, changed");
    CHECK(guest.sees("Easy: 38"));
    guest.press(Qt::Key_Space, 2);
    guest.keys("1");
    const Json cards = try_out(guest, "soqquadro").setup["cards"];
    CHECK(cards.size() == 110);
    CHECK(cards[1]["features"] == Json{"Brown <i>& muddy"});
}

TEST_CASE("Workshop: a dropped file is imported whole or not at all") {
    Guest guest;
    guest.drop("bad.csv", "deck;feature 1;feature 2\ngreen;round\nblue;flat\n");
    CHECK(guest.sees("bad.csv was not imported: line 3: expected green"));
    CHECK_FALSE(QDir(guest.path("workshop")).exists());
    guest.drop("ours.json", R"({"kind": "deck", "cards": [{"deck": "red", "features": ["round"]}]})");
    CHECK(guest.sees("needs 7 cards"));
    guest.drop("ours.json", R"({"kind": "deck", "cards": []})");
    CHECK(guest.window().app().workshop.works("deck").size() == 2);
}

TEST_CASE("Workshop: the frozen works open whole") {
    Guest guest;
    REQUIRE(QDir(guest.path("")).mkpath("workshop"));
    for (const std::string kind : {"ring", "cube", "deck"}) {
        write_file(guest.path("workshop/" + ui::to_qt(kind) + ".json"),
                   sample("format-1/workshop-" + kind + ".json"));
    }
    for (const std::string kind : {"ring", "cube", "deck"}) {
        const std::vector<ui::WorkshopFile> works = guest.window().app().workshop.works(kind);
        REQUIRE(works.size() == 1);
        Json stored = parse_document(sample("format-1/workshop-" + kind + ".json"));
        if (kind == "deck") {
            // A hard card no longer needs the second feature that was left empty.
            REQUIRE(stored["cards"][1]["features"] == Json::array({"B", ""}));
            stored["cards"][1]["features"] = Json::array({"B"});
        }
        CHECK(works[0].json == stored);
        guest.window().router().edit(std::make_shared<ui::Draft>(works[0]));
        CHECK(guest.sees("Play it"));
    }
}

TEST_CASE("Workshop: every game prints as vectors, on either paper") {
    const Guest guest;
    const QString folder = qEnvironmentVariable("PARLOUR_PICTURES", guest.path(""));
    for (const ui::GameListing& game : ui::listings()) {
        if (game.tools == nullptr) {
            continue;
        }
        const ui::WorkshopTools tools = game.tools();
        for (const bool thrifty : {false, true}) {
            const std::vector<ui::WorkshopFile> works =
                tools.built_in == nullptr ? std::vector<ui::WorkshopFile>(1) : tools.built_in();
            const QString path = folder + '/' + ui::to_qt(game.name) + (thrifty ? "-thrifty.pdf" : ".pdf");
            CAPTURE(path.toStdString());
            write_file(path, ui::pdf_of(game, thrifty ? works.back() : works.front(),
                                        {thrifty ? QPageSize::Letter : QPageSize::A4, thrifty}));
            CHECK_THAT(output_of("pdfinfo", {path}), containing(thrifty ? "(letter)" : "(A4)"));
            CHECK(std::ranges::count(output_of("pdfimages", {"-list", path}), '\n') == 2);
            CHECK_THAT(output_of("pdftotext", {path, "-"}),
                       containing(game.rulebook().front().rules.front().heading.toStdString()));
        }
    }
}

TEST_CASE("Workshop: faces that touch in the net touch along the same edge on the cube") {
    const auto edge = [](int face, QPointF towards) {
        return ui::face_frames(6)[static_cast<std::size_t>(face - 1)].rotatedVector(QVector3D(towards) +
                                                                                    QVector3D(0, 0, 1));
    };
    int folds = 0;
    for (int face = 1; face <= 6; ++face) {
        for (int other = 1; other <= 6; ++other) {
            const QPointF step = ui::xob::place_in_net(other) - ui::xob::place_in_net(face);
            if (step.manhattanLength() == 1) {
                const QPointF along = step.transposed();
                CHECK((edge(face, step + along) - edge(other, along - step)).length() < 1e-4);
                CHECK((edge(face, step - along) - edge(other, -along - step)).length() < 1e-4);
                ++folds;
            }
        }
    }
    CHECK(folds == 10);
}

TEST_CASE("Workshop: on a ring that starts with a mousehole, the cat starts beside it") {
    Guest guest;
    // Long enough that no first throw ends the round.
    std::vector<std::string> squares{"hole", "cheese"};
    squares.resize(20, "plain");
    guest.drop("burrow.json", Json{{"kind", "ring"}, {"squares", squares}}.dump());
    guest.keys("  ");
    CHECK(try_out(guest, "one").setup["cat"] == 1);
    guest.start("one", 5);
    guest.keys("O");
    guest.click("Play on");
    guest.keys(" ");
    CHECK(guest.summary("one")["cat"] == 1);
    CHECK(guest.summary("one")["mouse"] == 11);
    guest.host().start_anew("one");
    CHECK(guest.summary("one")["cat"] == 1);
}
