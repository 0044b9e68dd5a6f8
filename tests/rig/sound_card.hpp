#pragma once

#include "tests/rig/desktop.hpp"

namespace parlour::rig {

/// PulseAudio with a null sink called "speakers", and an ear at a sink's monitor.
class SoundCard {
public:
    static constexpr int rate = 48000;

    explicit SoundCard(Desktop& desktop) : desktop_(desktop) { plug_in(); }

    void plug_in();
    /// Kills the server without a word.
    void pull_out();
    Program& server() { return *server_; }

    QByteArray control(const QStringList& arguments) const {
        return desktop_.run(QStringList{"pactl"} + arguments);
    }
    /// The numbers of the streams that are open.
    QList<QByteArray> streams() const;

    void listen_to(const QString& sink);
    /// What has been played since the last call. It waits for that long if there is nothing yet.
    std::vector<float> take_samples(int milliseconds = 0);
    /// How many seconds of what has been played since the last call were not silence.
    double take_audible_seconds();
    /// Waits for that much sound in all. The recording falls behind while a test only presses keys.
    bool hears_more_than(double seconds, int milliseconds = 20'000);
    bool hears_something(int milliseconds = 20'000) { return hears_more_than(0, milliseconds); }
    bool falls_silent();

private:
    Desktop& desktop_;
    std::unique_ptr<Program> server_;
    std::unique_ptr<Program> ear_;
};

bool is_audible(float sample);

} // namespace parlour::rig
