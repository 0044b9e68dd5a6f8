#pragma once

#include <array>
#include <cstddef>

namespace parlour::xob {

/// The values of the yellow, blue and green treasure pieces.
inline constexpr std::array piece_values{5, 10, 15};

/// Treasure pieces, counted by value. The score is what they add up to.
class Purse {
public:
    int count(int value) const { return counts_[slot(value)]; }
    int total() const { return (5 * count(5)) + (10 * count(10)) + (15 * count(15)); }
    void add(int value) { ++counts_[slot(value)]; }
    void remove(int value) { --counts_[slot(value)]; }

    /// The piece to hand over next towards `owed`: the largest that needs no change, or else the smallest.
    /// The purse must not be empty.
    int piece_towards(int owed) const {
        int chosen = 0;
        for (const int value : piece_values) {
            if (count(value) > 0 && (chosen == 0 || value <= owed)) {
                chosen = value;
            }
        }
        return chosen;
    }

    bool operator==(const Purse&) const = default;

private:
    static std::size_t slot(int value) { return static_cast<std::size_t>((value / 5) - 1); }

    std::array<int, 3> counts_{};
};

} // namespace parlour::xob
