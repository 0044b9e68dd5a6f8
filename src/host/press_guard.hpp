#pragma once

#include "party/guest.hpp"

#include <optional>

namespace parlour::host {

/// Keeps a result in view while somebody is still hammering the key that led to it.
class PressGuard {
public:
    using Span = party::Instant::Span;

    static constexpr Span shortest_hold{1100};
    /// Presses that come closer together than this are one flurry.
    static constexpr Span flurry_gap{450};
    /// Whoever is still pressing by now means it.
    static constexpr Span longest_hold{3000};

    void hold(party::Instant now) {
        since_ = now.steady;
        until_ = now.steady + shortest_hold;
    }
    void drop() { until_.reset(); }
    /// Nothing, unless it is holding.
    std::optional<Span> time_left(party::Instant now) const {
        return until_ > now.steady ? std::optional(*until_ - now.steady) : std::nullopt;
    }
    /// Says whether this press is to be ignored. If so, the hold lasts until the presses pause.
    bool swallows_press(party::Instant now) {
        if (time_left(now)) {
            until_ = std::clamp(now.steady + flurry_gap, *until_, since_ + longest_hold);
        }
        return time_left(now).has_value();
    }

private:
    Span since_{};
    std::optional<Span> until_;
};

} // namespace parlour::host
