#include "tests/bench/bench.hpp"
#include "ui/shell/listings.hpp"
#include "ui/shell/window.hpp"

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

void measure_cube(TimedWindow& window) {
    window.play(*ui::find_listing("xob"), 1);
    TimedWindow::run_for(300);
    window.take_frames();
    for (int turn = 0; turn < 16; ++turn) {
        window.press(turn % 4 == 3 ? Qt::Key_Up : Qt::Key_Left);
        TimedWindow::run_for(420);
    }
    const Samples frames = window.take_frames();
    report("A frame of the turning cube at 1920x1080, median", median(frames), "ms", 10);
    report("A frame of the turning cube at 1920x1080, 95th percentile", percentile(frames, 0.95), "ms");
}

void measure_seats(TimedWindow& window) {
    Samples presses;
    for (Seed seed = 0; seed < 8; ++seed) {
        window.resume(
            {.game = "soqquadro", .seed = seed, .setup = {{"players", {"A", "B", "C", "D", "E", "F"}}}});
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
    measure_seats(window);
}

} // namespace parlour::bench
