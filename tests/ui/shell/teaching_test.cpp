#include "games/quadropus/table.hpp"
#include "group/table.hpp"
#include "tests/support/catch.hpp"
#include "tests/ui/phones/browser.hpp"
#include "tests/ui/phones/phone.hpp"
#include "ui/shell/listings.hpp"

using namespace parlour;
using namespace parlour::test;

namespace {

party::GuestId welcome_child(const Guest& app, const std::string& language) {
    const party::GuestId child = app.party().welcome("Mia").at(0);
    app.party().change_guests(
        [&](party::GuestBook& book) { book.roster().set_needs(child, {language, true}); });
    return child;
}

class NotedVoice : public ui::Voice {
public:
    explicit NotedVoice(QStringList& said) : said_(said) {}
    void say(const QString& words, const QString& language, double /*volume*/) override {
        said_ << language + ' ' + words;
    }
    bool is_speaking() const override { return false; }
    void hush() override {}

private:
    QStringList& said_;
};

} // namespace

TEST_CASE("each part of a demonstration has a caption, and the screen shows them in turn") {
    const std::string game = GENERATE("one-hunt", "xob-raid", "quadropus", "soqquadro");
    CAPTURE(game);
    Guest app;
    app.host().start_anew(game);
    app.press(Qt::Key_F1);
    app.click("Watch it played");
    REQUIRE(app.host().demonstration() != nullptr);
    const std::vector<ui::Caption> captions =
        ui::find_listing(game)->captions(app.host().demonstration()->table());
    REQUIRE(captions.size() == app.host().demonstration()->part_count());
    for (const ui::Caption& caption : captions) {
        CHECK(QFile::exists(":/" + caption.picture + ".svg"));
        CHECK_THAT(app.reads(), containing(caption.words.toStdString()));
        app.step_demonstration();
    }
    CHECK_FALSE(app.shows("demonstration"));
    CHECK_FALSE(app.host().has<party::Table>());
}

TEST_CASE("a phone has the captions in its language, keys do nothing meanwhile, and Space skips") {
    Guest app;
    app.prefer("demonstrations", true);
    app.start("quadropus", 3);
    Phone phone(serve(app), {}, "de");
    phone.tap("sit red-upper");
    app.keys("2");
    app.step_demonstration();
    REQUIRE(app.sees("Shield beats Sword and Talisman"));
    CHECK(QTest::qWaitFor([&] { return phone.sees("Schild schlägt"); }));
    CHECK(phone.view()["rows"].empty());
    CHECK(phone.view()["aloud"].is_null());

    app.keys("QQQQUUUU ");
    CHECK_FALSE(app.shows("demonstration"));
    CHECK(app.host().watch<quadropus::Table>().view().sides.green.next_hand() == 0);
    CHECK(QTest::qWaitFor([&] { return phone.sees("hand 0 0"); }));
}

TEST_CASE(
    "the laptop reads a card, once and in their language, to a guest who cannot read and has no phone") {
    QStringList said;
    Guest app;
    app.window().reader().use_voice(std::make_unique<NotedVoice>(said));
    const party::GuestId child = welcome_child(app, "de");
    app.window().app().speaker.set_muted(false);
    const auto hears_after = [&](std::string_view keys) {
        said.clear();
        app.keys(keys);
        app.let_pass(std::chrono::milliseconds(500));
        return said.join('\n').toStdString();
    };
    // A game controller has no voice.
    app.host().attend_controllers({child});
    app.open(record_of("soqquadro", R"("seed": 5, "setup": {"players": ["Mia", "Bo"]})"));
    CHECK(hears_after("") == "de Mia: Zieh eine Karte.");
    const std::string card = hears_after("1");
    CHECK_THAT(card, containing("de Mia: ") && !containing("Zieh"));
    CHECK(hears_after("8").empty());

    SECTION("but not while it is muted") {
        app.press(Qt::Key_F3);
    }
    SECTION("but not once they have a phone") {
        app.host().attend({{{child, party::Reach::online}}});
    }
    CHECK(hears_after("Q").empty());
}

TEST_CASE("Chromium: a phone reads aloud with a voice of its own, and never with a server's") {
    Guest app;
    const party::GuestId child = welcome_child(app, "");
    app.host().open(group::new_game("one-hunt", {{child}, 1}, app.party().roster(), 3));
    Browser phone(serve(app));
    REQUIRE(phone.waits_for("Mia"));
    phone.run(R"(window.said = [];
        window.voices = [{name: 'far', lang: 'en-US', localService: false, default: true},
                         {name: 'other', lang: 'de-DE', localService: true}];
        window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
        speechSynthesis.getVoices = () => { window.asked = true; return voices; };
        speechSynthesis.speak = (line) => line.text && said.push(`${line.voice.name}: ${line.text}`);)");
    phone.tap("be Mia");
    REQUIRE(phone.waits_for("the cats guess"));
    app.press(Qt::Key_Space);
    REQUIRE(phone.waits_for("the mouse!"));
    phone.run("window.asked = false; speechSynthesis.dispatchEvent(new Event('voiceschanged'))");
    REQUIRE(QTest::qWaitFor([&] { return phone.run("return window.asked") == true; }, 20'000));
    CHECK(phone.run("return said") == Json::array());

    phone.run("voices.push({name: 'near', lang: 'en_GB', localService: true});"
              "speechSynthesis.dispatchEvent(new Event('voiceschanged'))");
    REQUIRE(QTest::qWaitFor([&] { return !phone.run("return said").empty(); }, 20'000));
    CHECK(phone.run("return said") == Json::array({"near: You’re the mouse! Run where no cat will be."}));
}
