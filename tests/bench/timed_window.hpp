#pragma once

#include "tests/bench/bench.hpp"
#include "ui/kit/durations.hpp"
#include "ui/shell/window.hpp"

#include <QApplication>
#include <QKeyEvent>
#include <QTemporaryDir>
#include <QTimer>

namespace parlour::bench {

/// Times each repaint of the window, from the request until the pixels are with the X server.
class TimedWindow : public ui::Window {
public:
    using Window::Window;

    void press(int key, const QString& text = {}) {
        QKeyEvent event(QEvent::KeyPress, key, Qt::NoModifier, text);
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

    /// From a key until its move is saved and the next frame is painted.
    double time_key(int key, const QString& text = {}) {
        return time_until_painted([&] { press(key, text); });
    }

    double time_until_painted(const std::function<void()>& deed) {
        return milliseconds([&] {
            take_frames();
            deed();
            for (const QDeadlineTimer patience(2'000); take_frames().empty();) {
                if (patience.hasExpired()) {
                    throw std::runtime_error("a key or a click changed nothing on the screen");
                }
                QApplication::processEvents();
            }
        });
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

inline void report_frames(const std::string& what, const Samples& frames) {
    if (frames.empty()) {
        throw std::runtime_error("nothing moved in " + what);
    }
    report("A frame of " + what + ", median of " + std::to_string(frames.size()), median(frames), "ms", 8);
    report("A frame of " + what + ", 95th percentile", percentile(frames, 0.95), "ms", 16.7);
}

inline void in_full_window(const std::function<void(TimedWindow&)>& measure,
                           const QString& data_folder = {}) {
    int argc = 1;
    std::string name = "parlour-bench";
    std::array<char*, 2> argv{name.data()};
    const QApplication app(argc, argv.data());
    const QTemporaryDir folder;
    TimedWindow window(data_folder.isEmpty() ? folder.path() : data_folder);
    window.app().party.change_preferences(
        [](party::Preferences& changed) { changed.demonstrations = false; });
    window.setGeometry(0, 0, 1920, 1080);
    window.router().show_menu();
    window.show();
    measure(window);
}

} // namespace parlour::bench
