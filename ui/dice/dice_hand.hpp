#pragma once

#include <QVector2D>

#include <cstddef>
#include <deque>

namespace parlour::ui {

/// A pointer or a finger that has taken hold of a die. Places are in the units of the dice's physics.
class DiceHand {
public:
    DiceHand(std::size_t die, QVector2D place, quint64 milliseconds) : die_(die), start_(place) {
        move_to(place, milliseconds);
    }

    std::size_t die() const { return die_; }
    /// It has gone further than a click may slip.
    bool has_moved() const { return moved_; }

    void move_to(QVector2D place, quint64 milliseconds) {
        constexpr quint64 remembered_ms = 90;
        moved_ = moved_ || (place - start_).length() > 0.35F;
        track_.push_back({place, milliseconds});
        while (track_.back().milliseconds - track_.front().milliseconds > remembered_ms) {
            track_.pop_front();
        }
    }

    /// Over the last moments, a second.
    QVector2D velocity() const {
        const quint64 span = std::max<quint64>(track_.back().milliseconds - track_.front().milliseconds, 8);
        return (track_.back().place - track_.front().place) * 1000 / static_cast<float>(span);
    }

private:
    struct Sample {
        QVector2D place;
        quint64 milliseconds;
    };

    std::size_t die_;
    QVector2D start_;
    bool moved_ = false;

    std::deque<Sample> track_;
};

} // namespace parlour::ui
