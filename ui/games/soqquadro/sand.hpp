#pragma once

#include <QTimer>

#include <chrono>

namespace parlour::ui::soqquadro {

/// The hourglass as a clock. Time is taken from the monotonic clock; the wall clock only betrays a sleep.
class Sand : public QObject {
    Q_OBJECT

public:
    using Span = std::chrono::milliseconds;
    struct Instant {
        Span steady;
        Span wall;
    };
    using Clock = std::function<Instant()>;

    explicit Sand(Clock clock = system_clocks);

    Span left() const { return left_; }
    int seconds_left() const {
        return static_cast<int>(std::chrono::ceil<std::chrono::seconds>(left_).count());
    }
    bool running() const { return timer_.isActive(); }

    void fill(Span time);
    void set_running(bool running);
    /// Lets the time since the last look run out. A timer calls this while the sand runs.
    void look();

Q_SIGNALS:
    void fell();
    void secondPassed();
    void ranOut();
    /// The laptop slept. The sand has stopped where it was before.
    void slept();

private:
    static Instant system_clocks();

    Clock clock_;
    Instant last_look_{};
    Span left_{};
    QTimer timer_;
};

} // namespace parlour::ui::soqquadro
