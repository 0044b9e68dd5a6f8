#pragma once

#include <QAbstractAnimation>
#include <QEasingCurve>

#include <functional>
#include <map>

namespace parlour::ui {

enum class Speed : std::uint8_t { slow, normal, fast, instant };

/// How many times as long as at normal speed.
inline qreal stretch_of(Speed speed) {
    return std::array{1.7, 1.0, 0.5, 0.0}.at(static_cast<std::size_t>(speed));
}

/// A queue of animation steps. Every step always reaches its end, whether it is watched or skipped, and
/// no timer runs while the queue is empty.
class Motion : private QAbstractAnimation {
public:
    /// Receives the progress, from 0 to 1.
    using Frame = std::function<void(qreal)>;

    void during(int milliseconds, Frame frame);
    /// Starts `delay` after what has been queued, and does not hold up what is queued next.
    void meanwhile(int delay, int milliseconds, Frame frame);
    void then(std::function<void()> deed, int delay = 0);
    /// Like then(), for what only makes sense to someone who is watching, such as a sound. A skip drops it.
    void cue(std::function<void()> deed, int delay = 0);
    void wait(int milliseconds) {
        during(milliseconds, [](qreal) {});
    }
    /// What is queued next waits for everything so far.
    void join();
    /// Before it plays: speeds it all up, if it would take longer than this.
    void hurry_to(int milliseconds);
    /// At normal speed, from the start of the first step to the end of the last.
    qreal milliseconds() const { return steps_.empty() ? 0 : steps_.rbegin()->first * haste_; }

    /// Starts what has been queued.
    void play(Speed speed);
    /// Jumps to the end of everything queued.
    void finish();
    bool busy() const { return !steps_.empty(); }

private:
    struct Step {
        int start;
        Frame frame;
    };

    int duration() const override { return -1; }
    void updateCurrentTime(int now) override;
    void end_step();

    /// By the time at which each ends, and then in the order of queueing.
    std::multimap<int, Step> steps_;
    int queued_until_ = 0;
    bool skipping_ = false;
    qreal stretch_ = 1;
    qreal haste_ = 1;
};

inline qreal eased(qreal progress, QEasingCurve::Type curve = QEasingCurve::InOutQuad) {
    return QEasingCurve(curve).valueForProgress(progress);
}

/// Rises from 0 to 1 and falls back: the height of a hop.
inline qreal arc(qreal progress) {
    return 4 * progress * (1 - progress);
}

template <class Value>
Value between(const Value& from, const Value& to, qreal progress) {
    return from + ((to - from) * progress);
}

} // namespace parlour::ui
