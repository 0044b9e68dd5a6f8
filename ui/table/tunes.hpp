#pragma once

#include <QByteArray>

namespace parlour::ui {

enum class Tune : std::uint8_t { none, beat, go, score, alarm, time_up, fanfare };

inline constexpr int sample_rate = 44100;

/// A tune as 16-bit mono samples.
QByteArray synthesise(Tune tune);

} // namespace parlour::ui
