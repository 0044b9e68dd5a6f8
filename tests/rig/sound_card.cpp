#include "tests/rig/sound_card.hpp"

#include <cmath>
#include <csignal>
#include <span>

namespace parlour::rig {

bool is_audible(float sample) {
    return std::abs(sample) > 0.002F;
}

void SoundCard::plug_in() {
    server_ = desktop_.start(
        {"pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--realtime=no",
         "--load=module-null-sink sink_name=speakers rate=48000 format=float32le norewinds=1",
         "--load=module-native-protocol-unix auth-anonymous=1 socket=" + desktop_.path("run/sound")});
    if (!eventually([this] { return control({"list", "short", "sinks"}).contains("speakers"); })) {
        throw std::runtime_error("PulseAudio did not start");
    }
    listen_to("speakers");
}

void SoundCard::pull_out() {
    server_->send(SIGKILL);
    server_->waitForFinished();
}

QList<QByteArray> SoundCard::streams() const {
    QList<QByteArray> numbers;
    for (const QByteArray& line : control({"list", "short", "sink-inputs"}).split('\n')) {
        numbers << line.split('\t').first();
    }
    numbers.removeAll("");
    return numbers;
}

void SoundCard::listen_to(const QString& sink) {
    ear_ = desktop_.start({"parec", "--device=" + sink + ".monitor", "--format=float32le", "--channels=1",
                           "--rate=48000", "--latency-msec=5"});
    if (take_samples(20'000).empty()) {
        throw std::runtime_error("the sink's monitor gave nothing");
    }
}

std::vector<float> SoundCard::take_samples(int milliseconds) {
    if (ear_->bytesAvailable() < static_cast<qint64>(sizeof(float))) {
        ear_->waitForReadyRead(milliseconds);
    }
    std::vector<float> samples(static_cast<std::size_t>(ear_->bytesAvailable()) / sizeof(float));
    ear_->read(reinterpret_cast<char*>(samples.data()), std::ssize(std::as_bytes(std::span(samples))));
    return samples;
}

double SoundCard::take_audible_seconds() {
    return static_cast<double>(std::ranges::count_if(take_samples(), is_audible)) / rate;
}

bool SoundCard::hears_more_than(double seconds, int milliseconds) {
    double heard = 0;
    return eventually([&] { return (heard += take_audible_seconds()) > seconds; }, milliseconds);
}

bool SoundCard::falls_silent() {
    return eventually([this] { return !hears_something(600); });
}

} // namespace parlour::rig
