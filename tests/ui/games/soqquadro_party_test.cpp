#include "tests/ui/phones/phone.hpp"
#include "ui/kit/durations.hpp"
#include "ui/party/game_listing.hpp"
#include "ui/party/phone_view.hpp"

using namespace parlour;
using namespace parlour::test;

namespace {

void open_pair_and_single(Guest& app) {
    app.open(record_of("soqquadro", R"("setup": {"players": ["Anna & Dino", "Bo"]},
                                        "table": {"area": "Bedrooms and the oven"})"));
}

ui::PhoneScreen& phone_screen_of(Guest& app) {
    return dynamic_cast<ui::PhoneScreen&>(app.window().current());
}

/// The size of each row, and where Oops is in it.
std::string rows_of(const ui::PhoneView& view) {
    std::string shape;
    for (const ui::PhoneView::Row& row : view.rows) {
        const auto oops = std::ranges::find(row.buttons, "oops", &ui::Offer::id);
        shape += std::to_string(row.size) +
                 (oops == row.buttons.end() ? " " : ":" + std::to_string(oops - row.buttons.begin()) + ' ');
    }
    return shape;
}

} // namespace

TEST_CASE("Soqquadro: from the pause a guest joins, a name is corrected, one leaves, and the search ends") {
    Guest app;
    open_pair_and_single(app);
    app.keys("3Q ");
    CHECK(app.sees("Off limits: "));
    CHECK(app.sees("Bedrooms and the oven"));
    app.press(Qt::Key_F5);
    app.keys("A");
    app.enter("Bo");
    CHECK(app.sees("is already playing"));
    app.click("Add a guest");
    app.enter("Cyy");
    app.click("Cyy");
    app.press(Qt::Key_End);
    app.press(Qt::Key_Backspace);
    app.press(Qt::Key_Return);
    app.click("Leave");
    CHECK(app.sees("Guests join and leave when the search resumes."));
    app.click("Done");
    app.click("Carry on");
    CHECK(app.save("soqquadro").actions.at(2) == Json{{"do", "join"}, {"name", "Cy"}});

    // Bo's keys have not moved, and those of the seat that left do nothing.
    app.keys("8I6T1Q ");
    CHECK(app.summary("soqquadro")["pawns"] == Json{3, 1, 2});
    app.press(Qt::Key_F6);
    app.click("Not yet");
    CHECK(app.summary("soqquadro")["phase"] == "search");
    app.press(Qt::Key_F6);
    app.play_out("soqquadro");
    CHECK(app.sees("Cy wins!"));
    CHECK(app.sees("Left early"));
}

TEST_CASE("Soqquadro: a team takes plural verbs, and a guest can be added while its claim is judged") {
    Guest app;
    open_pair_and_single(app);
    app.keys("3Q3Q Q");
    CHECK(app.sees("Anna & Dino are back."));
    app.press(Qt::Key_F5);
    app.keys("A");
    app.enter("Cy");
    app.click("Done");
    app.keys("  ");
    CHECK(app.sees("win the challenge, and move 1 box."));
    CHECK(app.summary("soqquadro")["pawns"].size() == 2);
    app.keys(" ");
    CHECK(app.summary("soqquadro")["pawns"].size() == 3);
}

TEST_CASE("Soqquadro: a phone rings at the end, can take back the last find, and says who won") {
    Guest app;
    app.open(record_of("soqquadro", R"("setup": {"players": ["", "Bo"]})"));
    Phone phone(serve(app));
    phone.tap("sit pawn-1");
    const auto shape = [&] { return rows_of(phone_screen_of(app).phone_view({}, 0)); };
    const std::string usual = shape();
    app.keys("3");
    CHECK(shape() == usual);
    app.keys("Q3Q");
    CHECK(shape() == usual);
    app.keys(" I  3Q I  3Q3Q I  1Q");
    REQUIRE(app.sees("The search is over!"));
    CHECK(phone.view()["alarm"] == true);
    CHECK(shape() == usual);
    phone.tap("oops");
    CHECK(app.summary("soqquadro")["phase"] == "search");
    CHECK(phone.view()["alarm"] == false);
    phone.tap("found");
    app.play_out("soqquadro");
    CHECK(phone.sees("wins!"));
}

TEST_CASE("Soqquadro: phones object and vote, each in its language, and have no keys printed") {
    Guest app;
    app.open(
        record_of("soqquadro",
                  R"("seed": 5, "setup": {"players": ["Ada", "Oma"], "seats": [{}, {"language": "de"}]})"));
    const auto printed_keys = [&] {
        return std::ranges::count_if(app.window().current().items(), [](QGraphicsItem* item) {
            const auto* control = dynamic_cast<ui::Control*>(item);
            return control != nullptr && control->isVisible() && control->key() == 0 &&
                   !control->key_legend().isEmpty();
        });
    };
    CHECK(printed_keys() == 12);
    const QUrl url = serve(app);
    Phone oma(url);
    oma.tap("be Oma");
    CHECK(printed_keys() == 6);
    CHECK(oma.sees("Zieh eine Karte"));
    CHECK(oma.view()["language"] == "de");
    app.keys("I");
    CHECK_FALSE(app.sees("You have no card"));
    Phone ada(url);
    ada.tap("be Ada");

    app.keys("3Q8I ");
    app.press(Qt::Key_F6);
    app.keys("  ");
    oma.tap("find 0");
    CHECK(app.sees("objects!"));
    CHECK(oma.sees("Passt"));
    oma.tap("wrong");
    ada.tap("fits");
    CHECK(app.sees("A tie, so it stands!"));
    app.keys("   ");
    ada.tap("pick 1");
    oma.tap("pick 1");
    CHECK(app.sees("The find of the night!"));
    CHECK(ada.sees("Find of the night: "));
}

TEST_CASE("Soqquadro: a guest with no phone changes their vote by a second click in the same place") {
    Guest app;
    app.open(record_of("soqquadro", R"("seed": 5, "setup": {"players": ["Ada", "Oma"]})"));
    const QUrl url = serve(app);
    Phone oma(url);
    oma.tap("be Oma");
    app.keys("3Q8I ");
    app.press(Qt::Key_F6);
    app.keys("  ");
    oma.tap("find 0");
    REQUIRE(app.sees("objects!"));
    const QString id =
        QString("voter %1").arg(static_cast<qulonglong>(app.party().roster().find_name("Ada")->id));
    const auto animal = [&]() -> ui::Control& {
        QApplication::processEvents();
        for (QGraphicsItem* item : app.window().current().items()) {
            auto* control = dynamic_cast<ui::Control*>(item);
            if (control != nullptr && control->isVisible() && control->objectName() == id) {
                return *control;
            }
        }
        throw std::runtime_error("Ada's animal is not shown");
    };
    const QPointF place = animal().scenePos();
    animal().activate();
    CHECK(animal().scenePos() == place);
    animal().activate();
    oma.tap("wrong");
    CHECK(app.sees("Thrown out, 2 to 0!"));
}

TEST_CASE("Soqquadro: a phone with no free seat makes one, before a game and during it") {
    Guest app;
    app.start("soqquadro", 1);
    const std::vector<party::GuestId> guests = app.party().welcome("Cy, Di, Ed, Flo");
    app.host().join(guests[0]);
    CHECK(app.sees("Cy"));
    app.keys(" ");
    ui::PhoneScreen& game = phone_screen_of(app);
    app.host().join(guests[1]);
    CHECK(game.phone_view(guests[1], 3).message == "Draw a card.");
    app.keys("3Q3Q");
    app.host().join(guests[2]);
    CHECK(game.phone_view(guests[2], 4).message == "You join when the search resumes.");
    REQUIRE(app.host().activity()->can_join());
    app.host().join(guests[3]);
    CHECK(game.phone_seats().size() == 6);
    CHECK_FALSE(app.host().activity()->can_join());
}

TEST_CASE("Soqquadro: a party night's game waits for the room, and leads on to the party") {
    Guest guest;
    const std::vector<party::GuestId> five = guest.party().welcome("Ada, Bo, Cy, Di, Ed");
    guest.party().change_evening([&](party::Evening& evening) {
        evening = party::Evening::plan({}, five, {}, 3);
        evening.add({"soqquadro", {party::Format::teams, 22, true, 2}});
    });
    guest.keys("N");
    guest.pause();
    guest.press(Qt::Key_Space);
    CHECK(guest.save("soqquadro").table["guests"][0].size() +
              guest.save("soqquadro").table["guests"][1].size() ==
          5);
    for (const char* caption : {"Start", "Pause", "End the search", "End it and score", "To the podium"}) {
        guest.click(caption);
    }
    guest.pause();
    guest.click("On with the party");
    CHECK(guest.sees("That was the last game."));
    CHECK(guest.party().book().tonight(guest.party().now()).size() == 5);
}
