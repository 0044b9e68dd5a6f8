#include "tests/support/catch.hpp"
#include "ui/sound/engine.hpp"
#include "ui/sound/mixer.hpp"

#include <QDeadlineTimer>

#include <atomic>
#include <cmath>

using namespace parlour::ui;
using namespace std::chrono_literals;

namespace {

float peak_of(std::span<const float> samples) {
    return std::abs(std::ranges::max(samples, {}, [](float sample) { return std::abs(sample); }));
}

std::vector<float> mixed(sound::Mixer& mixer, std::size_t count) {
    std::vector<float> out(count, 1);
    mixer.mix(out);
    return out;
}

bool soon(const std::function<bool()>& done) {
    const QDeadlineTimer patience(60s);
    while (!done() && !patience.hasExpired()) {
        std::this_thread::yield();
    }
    return done();
}

/// An engine whose time moves only when it is told to. What its thread touches is static, because an engine
/// does not wait for a slow thread to end.
struct EngineRig {
    struct CountedStream : sound::Stream {
        CountedStream() { ++open; }
        Q_DISABLE_COPY_MOVE(CountedStream)
        ~CountedStream() override { --open; }
    };

    explicit EngineRig(bool has_device)
        : engine(
              [has_device](sound::Source&) {
                  ++asked;
                  return has_device ? new CountedStream : nullptr;
              },
              now) {
        asked = 0;
    }

    static sound::Engine::Clock::time_point now() {
        ++readings;
        return sound::Engine::Clock::time_point(std::chrono::seconds(seconds));
    }

    /// Returns once the engine has done all that the new time calls for.
    void pass(std::chrono::seconds time, bool held) {
        seconds += time.count();
        // Each of its steps starts with a reading, and takes three at most.
        constexpr int readings_in_three_steps = 9;
        for (int turn = 0; turn <= readings_in_three_steps; ++turn) {
            const int before = readings;
            engine.hold(held);
            REQUIRE(soon([&] { return readings > before; }));
        }
    }

    static inline std::atomic_int open = 0;
    static inline std::atomic_int asked = 0;
    static inline std::atomic_int readings = 0;
    static inline std::atomic_int64_t seconds = 1;
    sound::Engine engine;
};

} // namespace

TEST_CASE("Mixer: sounds add up at their gain, and end in silence") {
    const std::vector<float> first(10, 0.5F);
    const std::vector<float> second(4, 0.4F);
    sound::Mixer mixer;
    mixer.play(first, 1);
    mixer.play(second, 0.5F);
    const std::vector<float> out = mixed(mixer, 12);
    CHECK(out[3] == Approx(0.7));
    CHECK(out[4] == Approx(0.5));
    CHECK(out[10] == 0);
}

TEST_CASE("Mixer: many loud sounds are turned down together, and not clipped") {
    std::vector<float> tone(6000);
    for (std::size_t index = 0; index < tone.size(); ++index) {
        tone[index] = 0.9F * std::sin(static_cast<float>(index) / 6);
    }
    sound::Mixer mixer;
    for (int voice = 0; voice < 6; ++voice) {
        mixer.play(tone, 1);
    }
    const std::vector<float> out = mixed(mixer, 6000);
    CHECK(peak_of(out) <= sound::Mixer::ceiling);
    const float scale = peak_of(std::span(out).subspan(1000)) / peak_of(std::span(tone).subspan(1000, 5000));
    for (std::size_t index = 1000; index < out.size(); ++index) {
        REQUIRE(out[index] == Approx(tone[index] * scale).margin(0.02));
    }
}

TEST_CASE("Mixer: a hush fades with no step, and spares the next sound") {
    const std::vector<float> tone(sound::sample_rate, 0.8F);
    sound::Mixer mixer;
    mixer.play(tone, 1);
    mixed(mixer, 100);
    mixer.hush();
    mixer.hush();
    const std::vector<float> out = mixed(mixer, sound::Mixer::fade_samples + 1);
    CHECK(out.front() == Approx(0.8));
    CHECK(out.back() == 0);
    CHECK(std::ranges::adjacent_find(
              out, [](float one, float next) { return std::abs(one - next) > 0.001F; }) == out.end());
    mixer.hush();
    mixer.play(tone, 1);
    CHECK(mixed(mixer, 5000).back() == Approx(0.8));
}

TEST_CASE("Sound engine: the stream closes after silence, unless it is held") {
    EngineRig rig(true);
    rig.engine.hold(true);
    rig.engine.play(Tune::hop, 1);
    rig.pass(0s, true);
    rig.pass(1h, true);
    CHECK(EngineRig::open == 1);
    rig.engine.hold(false);
    rig.pass(sound::Engine::idle_time - 1s, false);
    CHECK(EngineRig::open == 1);
    rig.pass(1s, false);
    CHECK(EngineRig::open == 0);
    CHECK(EngineRig::asked == 1);
}

TEST_CASE("Sound engine: with no device it asks again only for a sound") {
    EngineRig rig(false);
    rig.engine.wake();
    rig.pass(0s, false);
    rig.pass(5s, false);
    CHECK(EngineRig::asked == 1);
    rig.engine.play(Tune::hop, 1);
    CHECK(soon([] { return EngineRig::asked == 2; }));
}
