#include "ui/kit/motion.hpp"

#include <QScopedValueRollback>

#include <algorithm>
#include <array>
#include <vector>

namespace parlour::ui {

void Motion::during(int milliseconds, Frame frame) {
    meanwhile(0, milliseconds, std::move(frame));
    queued_until_ += milliseconds;
}

void Motion::meanwhile(int delay, int milliseconds, Frame frame) {
    const int start = queued_until_ + delay;
    steps_.emplace(start + milliseconds, Step{start, std::move(frame)});
}

void Motion::then(std::function<void()> deed, int delay) {
    meanwhile(delay, 0, [deed = std::move(deed)](qreal) { deed(); });
}

void Motion::cue(std::function<void()> deed, int delay) {
    then(
        [this, deed = std::move(deed)] {
            if (!skipping_) {
                deed();
            }
        },
        delay);
}

void Motion::join() {
    if (busy()) {
        queued_until_ = std::max(queued_until_, steps_.rbegin()->first);
    }
}

void Motion::hurry_to(int milliseconds) {
    if (this->milliseconds() > milliseconds) {
        haste_ *= milliseconds / this->milliseconds();
    }
}

void Motion::play(Speed speed) {
    if (speed == Speed::instant) {
        finish();
    } else if (state() != Running) {
        stretch_ = stretch_of(speed) * haste_;
        start();
    }
}

void Motion::finish() {
    const QScopedValueRollback skip(skipping_, true);
    while (busy()) {
        end_step();
    }
    queued_until_ = 0;
    haste_ = 1;
    stop();
}

void Motion::end_step() {
    steps_.extract(steps_.begin()).mapped().frame(1);
}

void Motion::updateCurrentTime(int now) {
    // A step may start this motion anew, so the time is read again after each.
    while (busy() && steps_.begin()->first * stretch_ <= std::min(now, currentTime())) {
        end_step();
    }
    const qreal clock = std::min(now, currentTime()) / stretch_;
    // On a copy, as a frame may queue or finish steps.
    std::vector<std::pair<Frame, qreal>> running;
    for (const auto& [end, step] : steps_) {
        if (step.start <= clock && clock < end) {
            running.emplace_back(step.frame, (clock - step.start) / (end - step.start));
        }
    }
    for (const auto& [frame, progress] : running) {
        if (busy()) {
            frame(progress);
        }
    }
    if (!busy()) {
        finish();
    }
}

} // namespace parlour::ui
