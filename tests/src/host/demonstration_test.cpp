#include "games/one/hunt/table.hpp"
#include "games/xob/raid/table.hpp"
#include "tests/support/hall.hpp"

namespace parlour::host {
namespace {

struct Classroom : Hall {
    std::vector<GuestId> pupils;

    Classroom() {
        has_demonstrations = true;
        restart();
        pupils = party->welcome("Ada, Bo, Cy, Di");
    }
    void start(const std::string& game) {
        start_night({game});
        REQUIRE(go_on());
    }
    bool is_demonstrating() const { return host->demonstration() != nullptr; }
    /// Gives the table at which it was played.
    template <class GameTable>
    Watch<GameTable> watch_to_the_end() {
        const Watch<GameTable> table = host->watch<GameTable>();
        scheduler->let_pass(party::Script::too_long - 1ms);
        REQUIRE_FALSE(is_demonstrating());
        return table;
    }
    void kill_and_go_on() {
        restart();
        host->open_party_night();
        REQUIRE(go_on());
    }
};

TEST_CASE_METHOD(Classroom, "a demonstration is short, breaks no rule, and leaves nothing behind") {
    const std::string game = GENERATE("one-hunt", "xob-raid", "quadropus", "soqquadro");
    const bool with_phones = GENERATE(false, true);
    CAPTURE(game, with_phones);
    connect(with_phones ? pupils : std::vector<GuestId>());
    start(game);
    REQUIRE(is_demonstrating());
    const auto files = disk.files;
    int moves = 0;
    host->on_change = [&](const party::Change& change) {
        CAPTURE(moves);
        CHECK(change.made);
        moves += change.step.has_value() ? 1 : 0;
    };
    CHECK(watch_to_the_end<party::Table>()->record().actions.size() >= 6);
    CHECK(moves >= 5);
    CHECK(disk.files.erase(party::Demonstrated::file_name) == 1);
    CHECK(disk.files == files);
    CHECK(party->roster().listed().size() == pupils.size());
    CHECK(host->watch<party::Table>()->record().actions.empty());
}

TEST_CASE_METHOD(Classroom, "each demonstration shows what its captions tell") {
    SECTION("one cat finds the mouse on a cheese, and two do not") {
        start("one-hunt");
        CHECK(test::summary_of(watch_to_the_end<party::Table>()->text())["scores"] == Json{6, 0, 6, 0});
    }
    SECTION("two raiders go home, the later with more, and two are eaten") {
        start("xob-raid");
        const auto state = std::any_cast<xob::raid::State>(watch_to_the_end<group::Table>().view().state);
        CHECK(state.crowd.scores() == std::vector{10, 25, 0, 0});
        CHECK(state.last.kind == xob::raid::Happening::eaten);
    }
    SECTION("each symbol wins once, and then a swap turns a round, on the chart of the match that waits") {
        const auto chart = GENERATE(quadropus::Chart::classic, quadropus::Chart::balanced);
        host->open(quadropus::new_match({1, chart}, 1, quadropus::Way::keyboard,
                                        quadropus::empty_seating(party->roster())));
        const quadropus::TableView view = watch_to_the_end<quadropus::Table>().view();
        CHECK(view.setup.chart == chart);
        REQUIRE(view.rounds.size() == 2);
        CHECK(view.rounds[0].hands_won(chart, quadropus::Team::red) == 4);
        CHECK(quadropus::round_score(chart, view.rounds[1].shown.red, view.rounds[1].shown.green) <= 0);
        CHECK(view.rounds[1].winner(chart) == quadropus::Team::red);
    }
    SECTION("a search has a challenge and comes to its audit") {
        start("soqquadro");
        const soqquadro::TableView view = watch_to_the_end<soqquadro::Table>().view();
        CHECK(view.challenges == 1);
        CHECK(view.scene == soqquadro::TableView::Scene::audit);
    }
}

TEST_CASE_METHOD(Classroom, "a game is demonstrated once an evening, whatever kills Parlour") {
    start("one-hunt");
    scheduler->let_pass(10s);
    kill_and_go_on();
    REQUIRE(is_demonstrating());
    host->leave();
    REQUIRE(host->has<Programme>());
    go_on();
    REQUIRE(is_demonstrating());
    go_on();
    REQUIRE_FALSE(is_demonstrating());
    kill_and_go_on();
    CHECK_FALSE(is_demonstrating());
    CHECK(host->watch<group::Table>().view().unhurried);

    SECTION("and again for the next party night") {
        start("one-hunt");
    }
    SECTION("and again the next day") {
        wait(24h);
        host->open(group::new_game("one-hunt", {pupils}, party->roster(), 1));
    }
    CHECK(is_demonstrating());
}

TEST_CASE_METHOD(
    Classroom,
    "no demonstration comes unasked before a solo game, one that is under way, or if they are off") {
    SECTION("solo") {
        host->play(GENERATE("one", "xob"));
    }
    SECTION("under way") {
        Record hunt = group::new_game("one-hunt", {pupils}, party->roster(), 1);
        hunt.actions.push_back({{"do", "roll"}});
        host->open(hunt);
    }
    SECTION("off") {
        party->change_preferences([](party::Preferences& changed) { changed.demonstrations = false; });
        restart();
        start("quadropus");
    }
    CHECK(host->has<party::Table>());
    CHECK_FALSE(is_demonstrating());
}

TEST_CASE_METHOD(Classroom, "the first choice after a demonstration has no clock, and the second has") {
    connect(pupils);
    start(GENERATE("one-hunt", "xob-raid"));
    go_on();
    const Watch<group::Table> table = host->watch<group::Table>();
    const auto throw_until_asked = [&] {
        while (table.view().options == 0) {
            REQUIRE(table.send(group::Next{}));
        }
    };
    throw_until_asked();
    const std::size_t step = table.view().step;
    scheduler->let_pass(2min);
    CHECK(table.view().step == step);
    CHECK_FALSE(table.view().seconds_left);
    while (table.view().step == step) {
        REQUIRE(table.send(group::Next{}));
    }
    throw_until_asked();
    CHECK(table.view().seconds_left == 15);

    host->start_anew(std::string(table->game()));
    CHECK_FALSE(host->watch<group::Table>().view().unhurried);
}

TEST_CASE_METHOD(Classroom,
                 "the first challenge after a demonstration has no hourglass, and the second has") {
    namespace command = soqquadro::command;
    host->open({.game = "soqquadro", .setup = {{"players", Json::array({"Ada", "Bo"})}}});
    go_on();
    const Watch<soqquadro::Table> table = host->watch<soqquadro::Table>();
    const auto race = [&] {
        while (table.view().scene == soqquadro::TableView::Scene::search) {
            REQUIRE(table.send(command::Press{0, soqquadro::Key::red}));
            REQUIRE(table.send(command::Press{0, soqquadro::Key::found}));
        }
        REQUIRE(table.send(command::Next{}));
        scheduler->let_pass(1min);
    };
    race();
    CHECK(table.view().scene == soqquadro::TableView::Scene::race);
    REQUIRE(table.send(command::Refuse{}));
    REQUIRE(table.send(command::Next{}));
    race();
    CHECK(table.view().scene == soqquadro::TableView::Scene::outcome);
}

TEST_CASE_METHOD(Classroom,
                 "a game waits as it was behind a demonstration that is asked for, and seats latecomers") {
    connect(pupils);
    start("one-hunt");
    go_on();
    const Watch<group::Table> table = host->watch<group::Table>();
    table.send(group::Next{});
    REQUIRE(table.send(group::Pick{1, 2}, table->seating().guest_at(1)));

    host->demonstrate("one-hunt");
    CHECK_FALSE(table.send(group::Next{}));
    CHECK_FALSE(host->watch<group::Table>().send(group::Next{}));
    host->join(guest("Ed"));
    // As after a sleep, it goes on from where it was.
    wait(1h);
    scheduler->let_pass(1s);
    REQUIRE(is_demonstrating());
    CHECK(host->demonstration()->part() == 1);
    host->leave();
    CHECK(table.is_in_play());
    CHECK(table.view().paused);
    CHECK(table.view().seats.size() == 5);
    CHECK(table.view().seats[1].has_picked);
}

} // namespace
} // namespace parlour::host
