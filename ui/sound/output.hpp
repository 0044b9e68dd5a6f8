#pragma once

#include <cstddef>
#include <span>

namespace parlour::ui::sound {

inline constexpr int sample_rate = 48000;

constexpr std::size_t samples_in(double seconds) {
    return static_cast<std::size_t>(seconds * sample_rate);
}

/// What feeds a stream. Both functions are called on the sound system's own thread.
class Source {
public:
    virtual ~Source() = default;

    /// Mono, from -1 to 1.
    virtual void fill(std::span<float> samples) = 0;
    /// The device or its server has gone, and the stream will ask for no more.
    virtual void lose() = 0;
};

/// An open stream to the default device, which it follows. Destroying it closes it.
class Stream {
public:
    virtual ~Stream() = default;
};

/// The type of the module's `parlour_open_stream`. The caller owns the result, which is null with no device.
using OpenStream = Stream* (*)(Source& source);

} // namespace parlour::ui::sound
