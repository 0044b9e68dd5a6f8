#pragma once

#include "ui/sound/output.hpp"
#include "ui/sound/tunes.hpp"

#include <chrono>
#include <functional>
#include <memory>
#include <thread>

namespace parlour::ui::sound {

/// Plays sounds through one stream. They are synthesised, and the stream is looked after, on a thread of its
/// own, so no call here waits for either. With no device, it is silent.
class Engine {
public:
    using Opener = std::function<Stream*(Source&)>;
    using Clock = std::chrono::steady_clock;
    using Now = Clock::time_point (*)();

    /// The stream closes after this much silence. Opening one anew for each sound would cost its start on a
    /// Bluetooth speaker, and never closing it would cost battery.
    static constexpr std::chrono::seconds idle_time{30};

    explicit Engine(Opener open = open_default, Now now = Clock::now);
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;
    ~Engine();

    /// Opens the stream, so that the first sound is on time.
    void wake();
    /// Keeps an open stream open, however long the silence.
    void hold(bool held);
    void play(Sound sound, float gain);
    void hush();

private:
    class Keeper;

    static Stream* open_default(Source& source);

    Now now_;
    /// Shared with the thread, which outlives the engine if a sound server hangs.
    std::shared_ptr<Keeper> keeper_;
    std::thread thread_;
};

} // namespace parlour::ui::sound
