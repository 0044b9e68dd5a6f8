#pragma once

#include <QByteArray>

namespace parlour::ui {

enum class Tune : std::uint8_t {
    none,
    beat,
    go,
    score,
    alarm,
    time_up,
    fanfare,
    dice,
    hop,
    treasure,
    loss,
    sigh
};

inline constexpr int sample_rate = 44100;

/// A tune as 16-bit mono samples.
QByteArray synthesise(Tune tune, int volume = 100);

} // namespace parlour::ui
