#include "ui/kit/motion.hpp"

#include <QScopedValueRollback>
#include <array>

namespace parlour::ui {

void Motion::during(int milliseconds, Frame frame) {
    steps_.push_back({milliseconds, std::move(frame)});
}

void Motion::then(std::function<void()> deed) {
    during(0, [deed = std::move(deed)](qreal) { deed(); });
}

void Motion::cue(std::function<void()> deed) {
    then([this, deed = std::move(deed)] {
        if (!skipping_) {
            deed();
        }
    });
}

void Motion::wait(int milliseconds) {
    during(milliseconds, [](qreal) {});
}

void Motion::play(Speed speed) {
    if (speed == Speed::instant) {
        finish();
    } else if (state() != Running) {
        constexpr std::array stretches{1.7, 1.0, 0.5};
        stretch_ = stretches.at(static_cast<std::size_t>(speed));
        step_start_ = 0;
        start();
    }
}

void Motion::finish() {
    const QScopedValueRollback skip(skipping_, true);
    while (busy()) {
        end_step();
    }
    stop();
}

void Motion::end_step() {
    const Frame frame = std::move(steps_.front().frame);
    steps_.pop_front();
    frame(1);
}

void Motion::updateCurrentTime(int now) {
    while (busy()) {
        const qreal length = steps_.front().milliseconds * stretch_;
        if (now < step_start_ + length) {
            steps_.front().frame((now - step_start_) / length);
            return;
        }
        step_start_ += length;
        end_step();
    }
    stop();
}

} // namespace parlour::ui
