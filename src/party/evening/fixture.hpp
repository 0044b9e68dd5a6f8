#pragma once

#include "engine/random.hpp"
#include "party/attendance.hpp"

namespace parlour::party {

/// Who plays against whom: each side is one guest or a team.
using Sides = std::vector<std::vector<GuestId>>;

/// The most guests that share a side.
inline constexpr std::size_t largest_team = 4;

/// How a game takes a whole room.
struct Format {
    enum Kind : std::uint8_t {
        /// All at once, and each alone.
        everybody,
        /// Pairs, two at a time, until one is left.
        tournament,
        /// Up to `most_sides` teams at once.
        teams,
    };

    Kind kind = teams;
    /// Of one game, with its explaining and its cheering.
    int minutes = 0;
    bool needs_running = false;
    std::size_t most_sides = 0;

    /// Whether sides that were drawn for the other can play this.
    bool takes(const Format& other) const { return kind == other.kind && most_sides >= other.most_sides; }
};

/// One game of a party night, ready to be played.
struct Fixture {
    std::string game;
    /// The id of its round.
    std::string round;
    Sides sides;
    Seed seed = 0;
    /// Who has a phone, from which the way of playing may follow.
    Attend attendance = {};
};

} // namespace parlour::party
