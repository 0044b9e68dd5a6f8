#include "dice/rules/preset_round.hpp"
#include "engine/session.hpp"
#include "games/soqquadro/card_list.hpp"
#include "games/soqquadro/game.hpp"
#include "tests/bench/seasoned_guests.hpp"
#include "tests/bench/timed_window.hpp"
#include "ui/shell/listings.hpp"

namespace parlour::bench {
namespace {

void measure_cube(TimedWindow& window) {
    window.app().host.launch("xob", 1);
    TimedWindow::run_for(300);
    window.take_frames();
    for (int turn = 0; turn < 16; ++turn) {
        window.press(turn % 4 == 3 ? Qt::Key_Up : Qt::Key_Left);
        TimedWindow::run_for(420);
    }
    report_frames("the turning cube", window.take_frames());
}

/// Watches every turn of a round. The seed has to give a win, for the confetti.
void measure_solo(TimedWindow& window, const std::string& game, Seed seed) {
    window.app().host.launch(game, seed);
    window.watch("");
    Samples round;
    Samples turn;
    const auto tally = [&] { return window.app().party.book().tallies(party::GuestId::nobody)[game]; };
    while (tally().rounds == 0) {
        round.insert(round.end(), turn.begin(), turn.end());
        turn = window.watch(" ");
    }
    const std::string title = ui::find_listing(game)->title.toStdString();
    report_frames(title + "'s turns", round);
    report_frames(title + (tally().wins == 0 ? "'s defeat" : "'s confetti"), turn);
}

/// Each of a game's animations alone, by the real dice that bring it about, and then the throw of the dice.
void measure_scenes(TimedWindow& window) {
    struct Scene {
        const char* name;
        const char* record;
        const char* keys;
    };
    constexpr auto one = R"({"format": 1, "game": "one"})";
    constexpr auto xob = R"({"format": 1, "game": "xob"})";
    const std::array<Scene, 11> scenes{{
        {"a nibble", one, "D21 "},
        {"a trap", one, "D23 "},
        {"a mousehole", R"({"format": 1, "game": "one", "setup": {"mouse": 8}})", "D33 "},
        {"a catch", R"({"format": 1, "game": "one", "setup": {"mouse": 4}})", "D51 "},
        {"a mouse that runs into the cat", R"({"format": 1, "game": "one", "setup": {"mouse": 20}})", "D14 "},
        {"a chest", xob, "D53 "},
        {"an eater", xob, "D15 64 "},
        {"a curse", xob, "D15 14 23 "},
        {"a battle", xob, "D16 61 "},
        {"ONE's dice", R"({"format": 1, "game": "one", "rules": {"tokens": 9}})", " "},
        {"the twelve-sided die", nullptr, " "},
    }};
    for (const Scene& scene : scenes) {
        Samples frames;
        for (int take = 0; take < 2; ++take) {
            window.app().host.open(scene.record != nullptr
                                       ? parse_record(scene.record)
                                       : dice::round_of({"xob", dice::preset_of_daily_board(8), 1}));
            TimedWindow::run_for(200);
            std::ranges::copy(window.watch(scene.keys), std::back_inserter(frames));
        }
        report_frames(scene.name, frames);
    }
}

void measure_quadropus(TimedWindow& window) {
    window.app().host.open({.game = "quadropus", .seed = 1});
    window.watch("REQWPIIU");
    report_frames("Quadropus's reveal", window.watch(" "));
    window.watch("QWJ");
    report_frames("Quadropus's swap", window.watch(" "));
    window.watch("WWWWUUUU  WWWWUUUU");
    report_frames("Quadropus's confetti", window.watch("  "));
}

Record six_seats(Seed seed) {
    return {.game = "soqquadro", .seed = seed, .setup = {{"players", {"A", "B", "C", "D", "E", "F"}}}};
}

void measure_soqquadro(TimedWindow& window) {
    window.app().host.open(six_seats(1));
    window.watch("369SGL");
    report_frames("Soqquadro's pawns", window.watch("QTIZVM"));

    auto game = Session<soqquadro::Rules>::open(six_seats(1));
    for (std::size_t step = 0; !game.over(); ++step) {
        const auto offered = game.offered();
        game.act(offered.at(step * step % offered.size()));
    }
    window.app().host.open(game.record());
    report_frames("Soqquadro's confetti", window.watch(""));
}

void measure_seats(TimedWindow& window) {
    Samples presses;
    for (Seed seed = 0; seed < 8; ++seed) {
        window.app().host.open(six_seats(seed));
        TimedWindow::run_for(400);
        // All draw, find, draw again and discard.
        for (const char key : std::string_view("369SGLQTIZVM158AFJWYOXB,")) {
            presses.push_back(window.time_key(key));
            TimedWindow::run_for(40);
        }
    }
    report("Six seats at 1920x1080, key to saved and painted, median", median(presses), "ms", 16);
    report("Six seats at 1920x1080, key to saved and painted, 95th percentile", percentile(presses, 0.95),
           "ms", 16);
}

void measure_long_game(TimedWindow& window) {
    Record record = six_seats(1);
    // Drawing and discarding moves no pawn, so the game never ends.
    while (record.actions.size() < 10'000) {
        record.actions.push_back({{"do", "draw"}, {"seat", 0}, {"deck", "green"}});
        record.actions.push_back({{"do", "discard"}, {"seat", 0}});
    }
    window.app().host.open(record);
    // It opens paused.
    window.watch(" ");
    Samples presses;
    for (int press = 0; press < 40; ++press) {
        presses.push_back(window.time_key(press % 2 == 0 ? Qt::Key_1 : Qt::Key_W));
        TimedWindow::run_for(300);
    }
    if (window.app().party.library().current("soqquadro")->record().actions.size() != 10'040) {
        throw std::runtime_error("the long game did not take its keys");
    }
    report("After 10,000 actions, key to saved and painted, median", median(presses), "ms", 16);
}

void measure_crowd(TimedWindow& window) {
    party::Party& party = window.app().party;
    party.change_guests([&](party::GuestBook& book) { add_seasoned_guests(book, 1'000, party.now()); });
    Samples endings;
    for (Seed seed = 1; seed <= 15; ++seed) {
        party.set_player(party.roster().listed().at(seed)->id);
        window.app().host.launch("xob", seed);
        double last = 0;
        while (!party.library().current("xob")->progress.closed) {
            TimedWindow::run_for(30);
            last = milliseconds([&] { window.press(Qt::Key_Space); });
        }
        endings.push_back(last);
    }
    report("With 1,000 guests, a round's last key to saved and counted, median", median(endings), "ms", 16);
}

} // namespace

void measure_frames() {
    in_full_window([](TimedWindow& window) {
        measure_cube(window);
        measure_solo(window, "one", 2);
        measure_solo(window, "xob", 1);
        measure_scenes(window);
        measure_quadropus(window);
        measure_soqquadro(window);
    });
}

void measure_typing(TimedWindow& window) {
    std::string text = "deck,feature 1,feature 2,example 1\n";
    // The card that is typed into is the last that the deck has room for.
    for (int card = 1; card < 10'000; ++card) {
        text += "red,feature " + std::to_string(card) + ",soft,pillow\n";
    }
    Warnings warnings;
    const Json deck = soqquadro::deck_from_list(text, nullptr, warnings);
    window.router().edit(std::make_shared<ui::Draft>(window.app().workshop.import(deck, "Large")));
    window.watch("A");
    Samples presses;
    for (int press = 0; press < 40; ++press) {
        presses.push_back(window.time_key(Qt::Key_X, "x"));
        TimedWindow::run_for(press % 8 == 7 ? 600 : 120);
    }
    report("In a deck of 10,000 cards, keystroke to painted, median", median(presses), "ms", 16);
    report("In a deck of 10,000 cards, keystroke to painted, at most", std::ranges::max(presses), "ms");
}

void measure_keys() {
    in_full_window([](TimedWindow& window) {
        measure_seats(window);
        measure_long_game(window);
        measure_crowd(window);
        measure_typing(window);
    });
}

} // namespace parlour::bench
