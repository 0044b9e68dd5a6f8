#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <utility>

namespace parlour {

using Seed = std::uint64_t;

/// Each use of chance has its own stream, so that none shifts another. The numbers are part of the format.
enum class Stream : std::uint8_t { rolls = 0, rerolls = 1, cards = 2, bots = 3, lots = 4 };

/// SplitMix64, started afresh for the `index`th use of a stream. docs/reference/records.md specifies it bit
/// for bit.
class Random {
public:
    constexpr Random(Seed seed, Stream stream, std::uint64_t index)
        : state_(mix(mix(mix(seed) + static_cast<std::uint64_t>(stream)) + index)) {}

    constexpr std::uint64_t next() {
        const std::uint64_t result = mix(state_);
        state_ += gamma;
        return result;
    }

    /// Uniform in 0 to `bound` - 1. The lowest outputs are rejected, as they would bias the remainder.
    constexpr int below(int bound) {
        const auto range = static_cast<std::uint64_t>(bound);
        std::uint64_t value = next();
        while (value < range && value < (0 - range) % range) {
            value = next();
        }
        return static_cast<int>(value % range);
    }

    constexpr int die(int sides) { return below(sides) + 1; }

    /// Uniform in [0, 1).
    constexpr double fraction() { return static_cast<double>(next() >> 11U) * 0x1p-53; }

private:
    static constexpr std::uint64_t gamma = 0x9E3779B97F4A7C15;

    static constexpr std::uint64_t mix(std::uint64_t value) {
        value += gamma;
        value = (value ^ (value >> 30U)) * 0xBF58476D1CE4E5B9;
        value = (value ^ (value >> 27U)) * 0x94D049BB133111EB;
        return value ^ (value >> 31U);
    }

    std::uint64_t state_;
};

/// Unlike std::shuffle, it gives the same order with every standard library.
template <class Item>
void shuffle(std::span<Item> items, Random random) {
    for (std::size_t left = items.size(); left > 1; --left) {
        std::swap(items[left - 1], items[static_cast<std::size_t>(random.below(static_cast<int>(left)))]);
    }
}

/// A game's supply of chance: its seed, and how often each stream has been used.
class Chance {
public:
    explicit Chance(Seed seed) : seed_(seed) {}

    Seed seed() const { return seed_; }
    Random next(Stream stream) { return {seed_, stream, uses_[static_cast<std::size_t>(stream)]++}; }

private:
    Seed seed_;
    std::array<std::uint64_t, 5> uses_{};
};

} // namespace parlour
