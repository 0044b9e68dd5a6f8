#include "tests/support/catch.hpp"
#include "ui/sound/engine.hpp"
#include "ui/sound/mixer.hpp"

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
    for (int tries = 0; tries < 2000 && !done(); ++tries) {
        std::this_thread::sleep_for(10ms);
    }
    return done();
}

struct CountedStream : sound::Stream {
    explicit CountedStream(std::atomic_int& count) : open(count) { ++open; }
    Q_DISABLE_COPY_MOVE(CountedStream)
    ~CountedStream() override { --open; }
    std::atomic_int& open;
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
    std::atomic_int open = 0;
    std::atomic_int opened = 0;
    sound::Engine engine(
        [&](sound::Source&) {
            ++opened;
            return new CountedStream(open);
        },
        300ms);
    engine.hold(true);
    engine.wake();
    REQUIRE(soon([&] { return open == 1; }));
    engine.play(Tune::hop, 1);
    std::this_thread::sleep_for(900ms);
    CHECK(open == 1);
    CHECK(opened == 1);
    engine.hold(false);
    CHECK(soon([&] { return open == 0; }));
}

TEST_CASE("Sound engine: with no device it asks again only for a sound") {
    std::atomic_int asked = 0;
    sound::Engine engine([&](sound::Source&) {
        ++asked;
        return nullptr;
    });
    engine.wake();
    REQUIRE(soon([&] { return asked == 1; }));
    std::this_thread::sleep_for(1200ms);
    CHECK(asked == 1);
    engine.play(Tune::hop, 1);
    CHECK(soon([&] { return asked == 2; }));
}
