#pragma once

#include "games/soqquadro/state.hpp"

namespace parlour::soqquadro {

/// Times each find from its draw, on a clock that runs only while the search does.
class FindTimer {
public:
    using Span = party::Instant::Span;

    FindTimer() = default;
    FindTimer(const Field& note, const State& state);
    Json write() const;

    /// Counts the time since the last call, if the clock was running then.
    void set_running(bool running, party::Instant now);
    /// To be told of every action, with the state that it led to.
    void note(const Action& action, const State& state);
    /// Among the finds that stand. A challenge has no draw, and so no time.
    std::optional<Span> fastest(const State& state, SeatId id) const;
    /// Among all finds. With none that was timed, it is 0.
    Span slowest(SeatId id) const;

private:
    struct Times {
        /// Since the seat last drew.
        std::optional<Span> card;
        /// In the order of Seat::found.
        std::vector<std::optional<Span>> finds;
    };

    std::array<Times, most_seats> seats_;
    std::optional<Span> running_since_;
};

} // namespace parlour::soqquadro
