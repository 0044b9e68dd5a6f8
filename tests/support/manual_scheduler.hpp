#pragma once

#include "host/scheduler.hpp"

#include <utility>

namespace parlour::test {

/// Its alarm rings, and its work is done, only when a test says so.
class ManualScheduler : public host::Scheduler {
public:
    explicit ManualScheduler(party::Instant& now) : now_(now) {}

    void wake_in(std::optional<party::Instant::Span> time, Callback ring) override {
        due_ = time ? std::optional(now_.steady + *time) : std::nullopt;
        ring_ = std::move(ring);
    }
    void start(Work work) override { work_ = std::move(work); }
    void cancel() override { work_ = nullptr; }
    void finish() override {
        if (work_) {
            std::exchange(work_, nullptr)(std::atomic_bool())();
        }
    }
    bool is_working() const { return work_ != nullptr; }

    /// Moves the clock on, and rings each alarm on the way.
    void let_pass(party::Instant::Span time) {
        const party::Instant::Span end = now_.steady + time;
        while (due_ && *due_ <= end) {
            move_to(*std::exchange(due_, std::nullopt));
            std::exchange(ring_, nullptr)();
        }
        move_to(end);
    }

private:
    void move_to(party::Instant::Span steady) {
        const party::Instant::Span step = std::max(steady - now_.steady, party::Instant::Span());
        now_.steady += step;
        now_.wall += step;
    }

    party::Instant& now_;
    std::optional<party::Instant::Span> due_;
    Callback ring_;
    Work work_;
};

} // namespace parlour::test
