#include "engine/session.hpp"
#include "games/soqquadro/game.hpp"
#include "tests/bench/bench.hpp"
#include "ui/shell/listings.hpp"
#include "ui/shell/window.hpp"
#include "ui/table/durations.hpp"

#include <QApplication>
#include <QKeyEvent>
#include <QTemporaryDir>
#include <QTimer>

namespace parlour::bench {
namespace {

/// Times each repaint of the window, from the request until the pixels are with the X server.
class TimedWindow : public ui::Window {
public:
    using Window::Window;

    void press(int key) {
        QKeyEvent event(QEvent::KeyPress, key, Qt::NoModifier);
        QApplication::sendEvent(this, &event);
    }

    static void run_for(int milliseconds) {
        QEventLoop loop;
        QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
        loop.exec();
    }

    /// Presses the keys, and gives the frames until nothing has moved for a good while.
    Samples watch(std::string_view keys) {
        take_frames();
        for (const char key : keys) {
            press(key);
        }
        for (auto seen = std::numeric_limits<std::size_t>::max();
             std::exchange(seen, frames_.size()) != frames_.size();) {
            run_for(ui::duration::read + 100);
        }
        return take_frames();
    }

    Samples take_frames() { return std::exchange(frames_, {}); }

protected:
    bool event(QEvent* event) override {
        if (event->type() != QEvent::UpdateRequest) {
            return Window::event(event);
        }
        frames_.push_back(milliseconds([&] { Window::event(event); }));
        return true;
    }

private:
    Samples frames_;
};

void report_frames(const std::string& what, const Samples& frames) {
    if (frames.empty()) {
        throw std::runtime_error("nothing moved in " + what);
    }
    report("A frame of " + what + ", median of " + std::to_string(frames.size()), median(frames), "ms", 10);
    report("A frame of " + what + ", 95th percentile", percentile(frames, 0.95), "ms", 16.7);
}

void measure_cube(TimedWindow& window) {
    window.play(*ui::find_listing("xob"), 1);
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
    const ui::GameListing& listing = *ui::find_listing(game);
    window.play(listing, seed);
    window.watch("");
    Samples round;
    Samples turn;
    while (window.statistics().tally("", game).rounds == 0) {
        round.insert(round.end(), turn.begin(), turn.end());
        turn = window.watch(" ");
    }
    const std::string title = listing.title.toStdString();
    report_frames(title + "'s turns", round);
    report_frames(title + (window.statistics().tally("", game).wins == 0 ? "'s defeat" : "'s confetti"),
                  turn);
}

void measure_quadropus(TimedWindow& window) {
    window.resume({.game = "quadropus", .seed = 1});
    window.watch("REQWPIIU");
    report_frames("Quadropus's reveal", window.watch(" "));
    window.watch("WU");
    report_frames("Quadropus's swap", window.watch(" "));
    window.watch("WWWWUUUU  WWWWUUUU");
    report_frames("Quadropus's confetti", window.watch("  "));
}

Record six_seats(Seed seed) {
    return {.game = "soqquadro", .seed = seed, .setup = {{"players", {"A", "B", "C", "D", "E", "F"}}}};
}

void measure_soqquadro(TimedWindow& window) {
    window.resume(six_seats(1));
    window.watch("369SGL");
    report_frames("Soqquadro's pawns", window.watch("QTIZVM"));

    auto game = Session<soqquadro::Rules>::open(six_seats(1));
    for (std::size_t step = 0; !game.over(); ++step) {
        const auto offered = game.offered();
        game.act(offered.at(step * step % offered.size()));
    }
    window.resume(game.record());
    report_frames("Soqquadro's confetti", window.watch(""));
}

void measure_seats(TimedWindow& window) {
    Samples presses;
    for (Seed seed = 0; seed < 8; ++seed) {
        window.resume(six_seats(seed));
        TimedWindow::run_for(400);
        // All draw, find, draw again and discard.
        for (const char key : std::string_view("369SGLQTIZVM158AFJWYOXB,")) {
            presses.push_back(milliseconds([&] {
                window.take_frames();
                window.press(key);
                while (window.take_frames().empty()) {
                    QApplication::processEvents();
                }
            }));
            TimedWindow::run_for(40);
        }
    }
    report("Six seats at 1920x1080, key to saved and painted, median", median(presses), "ms", 16);
    report("Six seats at 1920x1080, key to saved and painted, 95th percentile", percentile(presses, 0.95),
           "ms", 16);
}

} // namespace

void measure_frames() {
    int argc = 1;
    std::string name = "parlour-bench";
    std::array<char*, 2> argv{name.data()};
    const QApplication app(argc, argv.data());
    const QTemporaryDir folder;
    TimedWindow window(folder.path());
    window.setGeometry(0, 0, 1920, 1080);
    window.show_menu();
    window.show();
    measure_cube(window);
    measure_solo(window, "one", 2);
    measure_solo(window, "xob", 1);
    measure_quadropus(window);
    measure_soqquadro(window);
    measure_seats(window);
}

} // namespace parlour::bench
