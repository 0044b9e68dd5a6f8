#include "tests/support/catch.hpp"
#include "tests/ui/phones/browser.hpp"
#include "tests/ui/phones/open_table.hpp"
#include "tests/ui/phones/phone.hpp"

using namespace parlour;
using namespace parlour::test;

namespace {

ui::PhoneView view_with_sketch() {
    using View = ui::PhoneView;
    View::Sketch sketch{.size = {7, 7}, .description = "A board"};
    for (int square = 0; square < 48; ++square) {
        sketch.shapes.push_back({QRectF(square % 7, std::floor(square / 7.0), 0.92, 0.92), 0.15,
                                 square % 2 == 0 ? ui::theme::card : ui::theme::ink, ui::theme::brass,
                                 square == 24 ? "shell/art/phone" : "",
                                 square < 14 ? QString::number(square * square) : ""});
    }
    sketch.shapes.push_back({.place = {6, 6, 1, 1}, .text = "<b>"});
    const auto button = [](const QString& id, const QString& text) { return ui::Offer{id, text, [] {}}; };
    return {.message = "The dice show 3 and 4. Keep them?",
            .sand = View::Sand{7, 10},
            .rows = {{.buttons = {button(
                          "keep", "Keep them\nThe mouse reaches the cheese, and the cat is 2 behind")}},
                     {.buttons = {button("again",
                                         "Throw both again, for one token\nYou would have two tokens left")}},
                     {.buttons = {button("mouse", "Reroll the mouse"), button("cat", "Reroll the cat")}}},
            .standings = {{"3rd of 24", Qt::red, "12 points"}},
            .sketch = sketch};
}

} // namespace

TEST_CASE("Phones: each of 24 gets a sketch of fifty shapes, in a small message") {
    Guest app;
    OpenTable& table = OpenTable::show(app);
    const QUrl url = serve(app);
    std::list<Phone> phones;
    while (phones.size() < 24) {
        phones.emplace_back(url).tap("join");
    }
    table.view = view_with_sketch();
    app.window().phones().refresh();
    for (Phone& phone : phones) {
        const Json view = phone.view();
        CHECK(view["sketch"]["shapes"].size() == 49);
        CHECK(view.dump().size() < 4000);
    }
}

TEST_CASE("Browsers: a sketch takes the room that is left, and its words stay text") {
    const auto engine = GENERATE(Browser::chromium, Browser::webkit);
    Guest app;
    OpenTable& table = OpenTable::show(app);
    table.view = view_with_sketch();
    Browser phone(serve(app), engine);
    REQUIRE(phone.waits_for("Join the game"));
    phone.look("join");
    phone.tap("join");
    REQUIRE(phone.waits_for("Keep them"));
    phone.look("sketch");
    CHECK(phone.run("return document.querySelector('#sketch svg').clientHeight") > 180);
    CHECK(phone.run("return document.querySelectorAll('#sketch rect').length") == 48);
    CHECK(phone.run("const all = document.querySelectorAll('#sketch text');"
                    "return [0, 1, 14].map(at => all[at].textContent + all[at].getAttribute('fill'))") ==
          Json{"0black", "1white", "<b>white"});

    const Json before = phone.place_of("keep");
    table.view.message = "A far longer sentence, which runs on to a second line and then to a third one too.";
    table.view.rows[1].buttons[0].label = "Short";
    app.window().phones().refresh();
    REQUIRE(phone.waits_for("Short"));
    CHECK(phone.place_of("keep") == before);
}
