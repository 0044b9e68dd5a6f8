#include "tests/bench/bench.hpp"
#include "tests/rig/sound_card.hpp"

#include <QDeadlineTimer>

namespace parlour::bench {

void measure_sound() {
    rig::Desktop desktop("1920x1080");
    desktop.start_window_manager();
    rig::SoundCard card(desktop);
    rig::put_file(desktop.path("round.json"),
                  R"({"format": 1, "game": "xob", "seed": 5, "rules": {"target": 200}})");
    const auto app =
        desktop.start({PARLOUR_APP_PATH, "--data-dir", desktop.path("data"), desktop.path("round.json")});
    // Kept running, so that starting it is no part of the time.
    const auto keyboard = desktop.start({"xdotool", "-"});
    rig::wait(2'000);

    Samples delays;
    while (delays.size() < 20) {
        while (card.hears_something(1'500)) {
        }
        delays.push_back(milliseconds([&] {
            keyboard->write("key --delay 0 space\n");
            keyboard->waitForBytesWritten();
            for (const QDeadlineTimer patience(5'000);
                 std::ranges::none_of(card.take_samples(100), rig::is_audible);) {
                if (patience.hasExpired()) {
                    throw std::runtime_error("the dice were not heard");
                }
            }
        }));
    }
    report("From a key to its first sample at the sink's monitor, median", median(delays), "ms", 50);
    report("From a key to its first sample at the sink's monitor, slowest of 20", percentile(delays, 1), "ms",
           50);
}

} // namespace parlour::bench
