#include "engine/random.hpp"
#include "tests/support/scores.hpp"
#include "tests/ui/phones/browser.hpp"
#include "tests/ui/phones/phone.hpp"
#include "ui/evening/finale_pictures.hpp"
#include "ui/evening/podium.hpp"

#include <QDir>

namespace parlour::test {
namespace {

/// Ada is the champion. Cy's award comes first, then Ada's, and then Bo's.
std::vector<party::GuestId> open_finale(Guest& app) {
    std::vector<party::GuestId> guests = app.party().welcome("Ada, Bo, Cy");
    app.host().start_evening(party::Evening::plan(app.host().programme_games(), guests, {}, 1), false);
    credit_game(app.party(), guests, {5, 2, 0}, {{{"bluff", 2}}, {{"eaten", 3}}, {{"thin_air", 8}}});
    app.host().finish_evening();
    return guests;
}

bool was_ever_sent(Phone& phone, const std::string& words) {
    phone.settle();
    return Json(phone.received).dump().find(words) != std::string::npos;
}

void check_podium(const QRectF& box, const std::vector<ui::Honour>& honours) {
    std::vector<QRectF> taken;
    std::map<int, qreal> across;
    for (const ui::PodiumStep& step : ui::podium_steps(box, honours)) {
        REQUIRE(std::cmp_equal(
            step.spots.size(),
            std::ranges::count(honours, step.place, [](const ui::Honour& any) { return any.award.place; })));
        across[step.place] = step.block.left();
        taken.push_back(step.block);
        taken.insert(taken.end(), step.spots.begin(), step.spots.end());
    }
    REQUIRE(across.contains(1));
    REQUIRE(across.rbegin()->first <= 3);
    REQUIRE((!across.contains(2) || across[2] < across[1]));
    REQUIRE((!across.contains(3) || across[3] > across[1]));
    for (const QRectF& part : taken) {
        REQUIRE(part.width() > 30);
        REQUIRE(box.contains(ui::inset(part, 0.1)));
        REQUIRE(std::ranges::count_if(
                    taken, [&](const QRectF& any) { return any.intersects(ui::inset(part, 0.1)); }) == 1);
    }
}

TEST_CASE("the finale lights one phone at a time, in its language, and none before the big screen") {
    Guest app(ui::Speed::slow);
    open_finale(app);
    const QUrl url = serve(app);
    Phone ada(url);
    Phone cy(url, {}, "de");
    ada.tap("be Ada");
    cy.tap("be Cy");

    // Asked of the screen itself, because a drum roll would go on while a phone is waited for.
    const auto sent_now = [&](std::size_t seat, const char* name) {
        return dynamic_cast<ui::PhoneScreen&>(app.window().current())
            .phone_view(app.party().roster().find_name(name)->id, seat);
    };
    app.press(Qt::Key_Space);
    REQUIRE(app.sees("Ghost hunter"));
    CHECK_FALSE(app.sees("Geisterjagd"));
    CHECK_FALSE(sent_now(2, "Cy").lit);
    CHECK(sent_now(2, "Cy").message == "Watch the laptop!");
    app.press(Qt::Key_Space);
    CHECK(app.sees("Geisterjagd"));
    CHECK(cy.view()["lit"] == true);
    CHECK(cy.sees("Geisterjagd"));
    CHECK(ada.view()["lit"] == false);
    CHECK(ada.sees("Pounced on thin air 8 times"));
    CHECK_FALSE(was_ever_sent(ada, "Best bluff"));

    app.keys("    ");
    CHECK(app.sees("Was eaten 3 times"));
    CHECK_FALSE(was_ever_sent(ada, "Champion"));
    CHECK_FALSE(was_ever_sent(ada, "Points"));
    app.keys("  ");
    CHECK(ada.view()["lit"] == true);
    CHECK(cy.sees("Champion des Abends"));

    app.launch();
    app.click("Continue the party night");
    CHECK(app.sees("Champion of the night"));
    CHECK(app.sees("Ada"));
    app.press(Qt::Key_Space);
    CHECK(app.sees("0 points: Ghost hunter"));
}

TEST_CASE("the finale's certificates are each in their guest's language") {
    Guest app;
    const std::vector<party::GuestId> guests = open_finale(app);
    app.party().change_guests([&](party::GuestBook& book) { book.roster().set_needs(guests[1], {"it"}); });
    Phone cy(serve(app), {}, "de");
    cy.tap("be Cy");
    cy.settle();
    app.keys("KC");
    answer_file_dialog(app.window(), app.path("night.pdf"));
    const QStringList pages = ui::to_qt(output_of("pdftotext", {app.path("night.pdf"), "-"})).split('\f');
    REQUIRE(pages.size() == 4);
    CHECK(pages[0].contains("Champion of the night"));
    CHECK(pages[1].contains("Piatto del giorno"));
    CHECK(pages[2].contains("Geisterjagd"));
    const std::string picture = ui::finale_picture(ui::Honours(app.window().app()));
    CHECK(QImage::fromData(QByteArray::fromStdString(picture), "PNG").width() > 1900);

    cy.tap("certificate");
    CHECK(cy.view()["picture"].get<std::string>().starts_with("data:image/png"));
    CHECK(std::cmp_less(cy.view().dump().size(), ui::phones::limits::unread_bytes * 6 / 10));
}

TEST_CASE("the finale's awards all have a picture, a title of their own, and no percentage") {
    const Guest app;
    std::set<QString> titles;
    const std::vector<ui::AwardKind> kinds = ui::Honours(app.window().app()).kinds();
    CHECK(kinds.size() > party::Evening::most_guests);
    for (const ui::AwardKind& kind : kinds) {
        CAPTURE(kind.feat);
        CHECK(titles.insert(kind.best).second);
        CHECK(QFile::exists(":/" + kind.picture + ".svg"));
        CHECK_FALSE(kind.deed(2).contains('%'));
    }
}

TEST_CASE("the finale's podium has the first three places, and nobody in another's way") {
    for (Seed seed = 0; seed < 230; ++seed) {
        CAPTURE(seed);
        Random random(seed, Stream::lots, 0);
        std::vector<party::Score> scores(2 + (seed % 23));
        const int levels = 1 + random.below(8);
        for (std::uint64_t number = 0; party::Score & score : scores) {
            score = {static_cast<party::GuestId>(++number), 1 + random.below(levels)};
        }
        std::vector<ui::Honour> honours;
        std::ranges::transform(party::awards_for(scores, {}), std::back_inserter(honours),
                               [](const party::Award& award) { return ui::Honour{award, {}}; });
        check_podium(seed % 2 == 0 ? QRectF(20, 80, 330, 620) : QRectF(0, 0, 780, 340), honours);
    }
}

TEST_CASE("Browsers: a phone lights up in the finale, and saves its guest's certificate") {
    Guest app;
    open_finale(app);
    Browser phone(serve(app));
    phone.prefer_language("de");
    phone.reload();
    phone.tap("be Cy");
    app.press(Qt::Key_Space);
    REQUIRE(phone.waits_for("Geisterjagd"));
    CHECK(phone.run("return document.documentElement.classList.contains('lit')") == true);
    phone.look("finale-lit");
    app.keys("  ");
    REQUIRE(phone.waits_for("Tagesgericht"));
    phone.look("finale-other");
    app.keys("K");
    phone.await_button("certificate");
    phone.look("finale-whole");

    const QTemporaryDir downloads;
    phone.download_to(downloads.path());
    phone.tap("certificate");
    phone.await_button("close");
    phone.look("finale-certificate");
    phone.click("#keepsake a");
    const auto saved = [&] { return QDir(downloads.path()).entryInfoList({"*.png"}); };
    REQUIRE(QTest::qWaitFor([&] { return !saved().isEmpty() && saved().front().size() > 0; }, 60'000));
    const ui::Honours honours(app.window().app());
    const ui::Speaking german("de");
    CHECK(QImage(saved().front().filePath()) ==
          QImage::fromData(ui::certificate_picture(honours, honours.all.back())));
    CHECK(phone.run(
              "return performance.getEntriesByType('resource').some((file) => file.name.endsWith('.png'))") ==
          false);
}

} // namespace
} // namespace parlour::test
