#pragma once

#include "party/guest.hpp"

#include <atomic>
#include <functional>
#include <optional>

namespace parlour::host {

/// The host's alarm clock, and its way to work in the background.
class Scheduler {
public:
    using Callback = std::function<void()>;
    /// Runs on another thread, and gives what to do with its result back on the host's. It may throw
    /// Cancelled.
    using Work = std::function<Callback(const std::atomic_bool& cancelled)>;

    virtual ~Scheduler() = default;

    /// Replaces the alarm, or with no time turns it off.
    virtual void wake_in(std::optional<party::Instant::Span> time, Callback ring) = 0;
    /// Cancels the work before it.
    virtual void start(Work work) = 0;
    virtual void cancel() = 0;
    /// Waits for the work, and delivers its result now.
    virtual void finish() = 0;
};

} // namespace parlour::host
