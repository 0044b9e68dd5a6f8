#include "ui/games/soqquadro/sand.hpp"

namespace parlour::ui::soqquadro {

Sand::Sand(Clock clock) : clock_(std::move(clock)) {
    timer_.setInterval(50);
    timer_.callOnTimeout(this, &Sand::look);
}

Sand::Instant Sand::system_clocks() {
    using std::chrono::duration_cast;
    return {duration_cast<Span>(std::chrono::steady_clock::now().time_since_epoch()),
            duration_cast<Span>(std::chrono::system_clock::now().time_since_epoch())};
}

void Sand::fill(Span time) {
    timer_.stop();
    left_ = time;
}

void Sand::set_running(bool running) {
    if (!running) {
        timer_.stop();
    } else if (!timer_.isActive()) {
        last_look_ = clock_();
        timer_.start();
    }
}

void Sand::look() {
    // Some systems' monotonic clocks stop during a sleep and others run on, so a gap in either counts.
    constexpr Span longest_gap{2000};
    const Instant before = std::exchange(last_look_, clock_());
    const Span passed = last_look_.steady - before.steady;
    if (std::max(passed, last_look_.wall - before.wall) > longest_gap) {
        timer_.stop();
        Q_EMIT slept();
        return;
    }
    const int seconds_before = seconds_left();
    left_ = std::max(Span{}, left_ - passed);
    Q_EMIT fell();
    if (left_ == Span{}) {
        timer_.stop();
        Q_EMIT ranOut();
    } else if (seconds_left() != seconds_before) {
        Q_EMIT secondPassed();
    }
}

} // namespace parlour::ui::soqquadro
