#pragma once

#include "engine/random.hpp"

#include <QQuaternion>
#include <QVector2D>

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

/// Two dice as rigid bodies. Lengths are in half the edge of a die, times in seconds, and z is the height.
namespace parlour::ui {

/// How near a die's centre comes to the rim. Two dice stay twice as far apart.
inline constexpr float die_reach = 1.38F;

/// The felt inside the rim, round its centre.
struct DiceArena {
    QVector2D half_size;
    bool round = false;

    /// The nearest place at which a die fits.
    QVector2D inside(QVector2D place) const;
    bool operator==(const DiceArena&) const = default;
};

struct DiePose {
    QVector3D place{0, 0, 1};
    QQuaternion turn;
};

struct Toss {
    int sides = 6;
    DiePose from;
    /// The value that is to end on top. A die with none is not thrown, and stays where it is.
    std::optional<int> value;
};

struct Knock {
    enum Kind : std::uint8_t { felt, rim, die };

    Kind kind;
    int milliseconds;
    /// From 0 to 1.
    float strength;
};

struct DiceThrow {
    using Poses = std::array<DiePose, 2>;

    /// Evenly spaced in time. In the last, both dice lie flat.
    std::vector<Poses> frames;
    std::vector<Knock> knocks;
    int milliseconds = 0;

    Poses at(qreal progress) const;
};

/// Simulates a throw, and then numbers the faces so that each value ends on top. `flick` is the velocity of
/// the hand; without one, the dice go for the far side.
DiceThrow throw_across(const DiceArena& arena, const std::array<Toss, 2>& tosses,
                       std::optional<QVector2D> flick, Random& random);

int top_face(int sides, const QQuaternion& turn);
/// The same solid in the same attitude, numbered so that `value` is on top and as upright as it can be.
QQuaternion renumbered(int sides, const QQuaternion& turn, int value);

} // namespace parlour::ui
