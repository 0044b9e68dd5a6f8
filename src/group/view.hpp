#pragma once

#include "group/crowd.hpp"
#include "party/activity.hpp"

namespace parlour::group {

/// How a seat chooses.
enum class Input : std::uint8_t { phone, keys, fingers, robot };

/// So many seats have keys of their own.
inline constexpr std::size_t key_sets = 8;
/// In seconds. 0 is none.
inline constexpr std::array countdowns{15, 30, 60, 0};

/// The host's Space: goes on from a pause, throws, or lets the time run out.
struct Next {
    bool operator==(const Next&) const = default;
};
struct Pick {
    std::size_t seat;
    std::size_t option;
    /// The room has seen it, and the host copies it in.
    bool shown = false;
    bool operator==(const Pick&) const = default;
};
/// From a guest who is only watching.
struct React {
    std::size_t seat;
    bool cheer;
    bool operator==(const React&) const = default;
};
/// To the next of the `countdowns`.
struct ChangeCountdown {
    bool operator==(const ChangeCountdown&) const = default;
};
using Command = std::variant<Next, Pick, React, ChangeCountdown, Interruption, party::Tick, party::Pause,
                             party::Attend, party::NewPhone>;

enum class Phase : std::uint8_t {
    /// For the next throw.
    ready,
    /// Some will choose in the open, so the seat that the others try to read goes first, and is then locked.
    lead,
    choosing,
    /// The host copies in what fingers show, and then calls the reveal.
    fingers,
    /// One guest is left.
    waiting,
    over,
};

struct SeatView : Crowd::Player {
    party::Guest guest = {};
    Input input = Input::keys;
    std::optional<std::size_t> keys = {};
    /// From 1, among those who are here.
    int place = 0;
    /// It has a part in the choice that is due.
    bool chooses = false;
    bool has_picked = false;
    /// Only the viewer's own, or one that the room has seen.
    std::optional<std::size_t> pick = {};
    party::Reach reach = party::Reach::no_phone;
};

struct View {
    Phase phase = Phase::ready;
    bool paused = false;
    /// Every person in it has a phone that is away, so no time passes.
    bool deserted = false;
    /// Goes up with each throw and each reveal.
    std::size_t step = 0;
    std::vector<SeatView> seats = {};
    std::optional<std::size_t> lead = {};
    /// Of the choice that is due, or 0.
    std::size_t options = 0;
    int countdown = 0;
    /// The countdown does not run for this choice, which is the first since the demonstration.
    bool unhurried = false;
    std::optional<int> seconds_left = {};
    party::Offers<Command> offers = {};
    /// The rules' own State. A pick is in it only from the reveal on.
    std::any state = {};
};

} // namespace parlour::group
