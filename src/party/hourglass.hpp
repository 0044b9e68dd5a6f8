#pragma once

#include "party/guest.hpp"

namespace parlour::party {

/// Sand that runs on the steady clock. The wall clock only betrays a sleep.
class Hourglass {
public:
    using Span = Instant::Span;

    /// It has to be looked at more often than this while it runs.
    static constexpr Span longest_gap{2000};

    Span left() const { return left_; }
    int seconds_left() const {
        return static_cast<int>(std::chrono::ceil<std::chrono::seconds>(left_).count());
    }
    bool running() const { return last_look_.has_value(); }

    void fill(Span time) {
        left_ = time;
        last_look_.reset();
    }

    void set_running(bool running, Instant now) {
        last_look_ = running ? std::optional(last_look_.value_or(now)) : std::nullopt;
    }

    /// Lets the time since the last look run out. If the laptop has slept since, it says so and stops the
    /// sand where it was.
    [[nodiscard]] bool slept_before(Instant now) {
        if (!last_look_) {
            return false;
        }
        const Instant before = *std::exchange(last_look_, now);
        // Some systems' steady clocks stop during a sleep and others run on, so a gap in either counts.
        if (std::max(now.steady - before.steady, now.wall - before.wall) > longest_gap) {
            last_look_.reset();
            return true;
        }
        left_ = std::max(Span{}, left_ - (now.steady - before.steady));
        return false;
    }

private:
    Span left_{};
    std::optional<Instant> last_look_;
};

} // namespace parlour::party
