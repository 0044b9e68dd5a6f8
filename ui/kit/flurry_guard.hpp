#pragma once

#include "ui/kit/durations.hpp"

#include <QTimer>

#include <functional>

namespace parlour::ui {

/// Keeps a result on screen while someone is still hammering the key that led to it.
class FlurryGuard {
public:
    explicit FlurryGuard(std::function<void()> released) {
        timer_.setSingleShot(true);
        timer_.callOnTimeout(std::move(released));
    }

    void hold() { timer_.start(duration::ending_hold); }
    void drop() { timer_.stop(); }
    bool holding() const { return timer_.isActive(); }

    /// Says whether this press is to be ignored. If so, the hold lasts until the presses pause.
    bool swallows_press() {
        if (holding()) {
            timer_.start(std::max(timer_.remainingTime(), duration::flurry_gap));
        }
        return holding();
    }

private:
    QTimer timer_;
};

} // namespace parlour::ui
