#include "ui/kit/dice_physics.hpp"

#include "ui/kit/durations.hpp"
#include "ui/kit/solids.hpp"

#include <QtMath>

#include <algorithm>
#include <cmath>
#include <span>

namespace parlour::ui {
namespace {

constexpr QVector3D upward(0, 0, 1);
constexpr int ticks_a_second = 500;
constexpr float tick = 1.0F / ticks_a_second;
constexpr int last_tick = duration::longest_throw * ticks_a_second / 1000;
/// A sixth of the real thing, at which the eye could not follow.
constexpr float gravity = 210;

struct Surface {
    float bounce;
    float grip;
};
constexpr Surface felt_surface{0.45F, 0.45F};
constexpr Surface rim_surface{0.65F, 0.08F};
constexpr Surface die_surface{0.6F, 0.1F};

std::vector<QVector3D> corners_of(int sides) {
    const int count = sides == 6 ? 4 : 5;
    const QVector3D first = sides == 6 ? QVector3D(1, 1, 1) : QVector3D(0, -0.7639F, 1);
    std::vector<QVector3D> corners;
    for (const QQuaternion& frame : face_frames(sides)) {
        for (int index = 0; index < count; ++index) {
            const QVector3D corner =
                frame *
                QQuaternion::fromAxisAndAngle(upward, 360.0F * static_cast<float>(index) /
                                                          static_cast<float>(count)) *
                first;
            if (std::ranges::none_of(
                    corners, [&](const QVector3D& known) { return (known - corner).length() < 0.01F; })) {
                corners.push_back(corner);
            }
        }
    }
    return corners;
}

QVector3D normal_of(int sides, const QQuaternion& turn, int face) {
    return turn * face_frames(sides)[static_cast<std::size_t>(face - 1)] * upward;
}

float spread(Random& random, float low, float high) {
    return low + ((high - low) * static_cast<float>(random.fraction()));
}

/// A die of mass 1. One that is not thrown cannot be moved, so that its value cannot change.
struct Body {
    int sides = 6;
    DiePose pose;
    bool moves = false;
    QVector3D velocity = {};
    /// In radians a second.
    QVector3D spin = {};

    float inertia() const { return sides == 6 ? 0.67F : 0.47F; }
    QVector3D velocity_at(const QVector3D& arm) const {
        return velocity + QVector3D::crossProduct(spin, arm);
    }
    /// The speed that a push along `direction` gives the point at `arm`.
    float give(const QVector3D& arm, const QVector3D& direction) const {
        return moves ? 1 + (QVector3D::crossProduct(arm, direction).lengthSquared() / inertia()) : 0;
    }
    void push(const QVector3D& arm, const QVector3D& impulse) {
        if (moves) {
            velocity += impulse;
            spin += QVector3D::crossProduct(arm, impulse) / inertia();
        }
    }
    bool is_at_rest() const {
        return !moves || (pose.place.z() < 1.04F && velocity.length() < 1.5F && spin.length() < 1.5F);
    }
};

/// Bounces `body` off `other`, along a normal that points at `body`. Gives the speed at which they met.
float collide(Body& body, const QVector3D& arm, Body& other, const QVector3D& normal, Surface surface) {
    const QVector3D meeting = body.velocity_at(arm) - other.velocity_at(-arm);
    const float speed = -QVector3D::dotProduct(meeting, normal);
    if (speed <= 0) {
        return 0;
    }
    // A slow touch does not bounce, or a die would never lie still.
    const float thrust =
        (speed > 4 ? 1 + surface.bounce : 1) * speed / (body.give(arm, normal) + other.give(-arm, normal));
    const QVector3D slip = meeting + (normal * speed);
    const QVector3D along = slip.normalized();
    const float drag =
        std::min(surface.grip * thrust, slip.length() / (body.give(arm, along) + other.give(-arm, along)));
    const QVector3D impulse = (normal * thrust) - (along * drag);
    body.push(arm, impulse);
    other.push(-arm, -impulse);
    return speed;
}

class Simulation {
public:
    Simulation(const DiceArena& arena, const std::array<Body, 2>& bodies) : arena_(arena), bodies_(bodies) {}

    /// Says whether the dice came to rest in time, and apart.
    bool run() {
        for (; ticks_ <= last_tick; ++ticks_) {
            result.frames.push_back({bodies_[0].pose, bodies_[1].pose});
            result.milliseconds = ticks_ * 1000 / ticks_a_second;
            if (ticks_ > 0 && std::ranges::all_of(bodies_, &Body::is_at_rest)) {
                return (bodies_[0].pose.place - bodies_[1].pose.place).length() > 1.95F * die_reach;
            }
            meet_each_other();
            for (Body& body : bodies_) {
                if (body.moves) {
                    fly(body);
                    meet_felt(body);
                    meet_rim(body);
                }
            }
        }
        return false;
    }

    DiceThrow result;

private:
    void fly(Body& body) const {
        // The felt drags more as time runs out.
        const float late = static_cast<float>(ticks_) / last_tick;
        const float kept = 1 - (tick * 34 * late * late * late * late);
        body.velocity = (body.velocity * QVector3D(kept, kept, 1)) - (upward * gravity * tick);
        body.spin *= kept;
        body.pose.place += body.velocity * tick;
        body.pose.turn =
            (QQuaternion::fromAxisAndAngle(body.spin, qRadiansToDegrees(body.spin.length() * tick)) *
             body.pose.turn)
                .normalized();
    }

    void meet_felt(Body& body) {
        static const std::array corners{corners_of(6), corners_of(12)};
        float depth = 0;
        for (const QVector3D& corner : corners.at(body.sides == 6 ? 0 : 1)) {
            if (const QVector3D arm = body.pose.turn * corner; body.pose.place.z() + arm.z() < 0.01F) {
                depth = std::max(depth, -body.pose.place.z() - arm.z());
                hear(Knock::felt, collide(body, arm, table_, upward, felt_surface));
            }
        }
        body.pose.place += upward * depth;
    }

    void meet_rim(Body& body) {
        const QVector2D place = body.pose.place.toVector2D();
        if (const QVector3D back(arena_.inside(place) - place, 0); back.length() > 1e-5F) {
            body.pose.place += back;
            hear(Knock::rim,
                 collide(body, -back.normalized() * die_reach, table_, back.normalized(), rim_surface));
        }
    }

    void meet_each_other() {
        auto& [first, second] = bodies_;
        const QVector3D apart = first.pose.place - second.pose.place;
        const float overlap = (2 * die_reach) - apart.length();
        if (overlap > 0) {
            const QVector3D normal = apart.length() > 0.01F ? apart.normalized() : QVector3D(1, 0, 0);
            const QVector3D step = normal * std::min(overlap / 2, 0.05F);
            first.pose.place += first.moves ? step : QVector3D();
            second.pose.place -= second.moves ? step : QVector3D();
            hear(Knock::die, collide(first, -normal * die_reach, second, normal, die_surface));
        }
    }

    /// Touches that are faint, or that the ear could not tell from the last, make no knock.
    void hear(Knock::Kind kind, float speed) {
        const int now = ticks_ * 1000 / ticks_a_second;
        if (speed > 5 && std::ranges::none_of(result.knocks, [&](const Knock& knock) {
                return knock.kind == kind && now - knock.milliseconds < 45;
            })) {
            result.knocks.push_back({kind, now, std::clamp(speed / 36, 0.2F, 1.0F)});
        }
    }

    DiceArena arena_;
    std::array<Body, 2> bodies_;
    Body table_;
    int ticks_ = 0;
};

std::array<Body, 2> launch(const DiceArena& arena, const std::array<Toss, 2>& tosses,
                           std::optional<QVector2D> flick, Random& random) {
    // One hand throws both, so they set off the same way.
    QVector2D aim = QVector2D(spread(random, -1, 1), spread(random, -1, 1)) * arena.half_size * 0.8F;
    for (const Toss& toss : tosses) {
        aim -= toss.value ? toss.from.place.toVector2D() : QVector2D();
    }
    const QVector2D heading = (flick && !flick->isNull() ? *flick : aim).normalized();
    const float speed = flick ? std::clamp(flick->length(), 14.0F, 90.0F) : 38 + (3.2F * arena.half_size.x());

    std::array<Body, 2> bodies;
    for (std::size_t die = 0; die < bodies.size(); ++die) {
        const Toss& toss = tosses.at(die);
        Body& body = bodies.at(die) = {toss.sides, toss.from, toss.value.has_value()};
        if (!body.moves) {
            continue;
        }
        const QQuaternion stray =
            QQuaternion::fromAxisAndAngle(upward, spread(random, -1, 1) * (flick ? 7.0F : 20.0F));
        body.velocity = (stray * QVector3D(heading * speed * spread(random, 0.85F, 1.1F), 0)) +
                        (upward * spread(random, 21, 27));
        body.spin = (QVector3D::crossProduct(upward, heading.toVector3D()) * spread(random, 18, 30)) +
                    QVector3D(spread(random, -9, 9), spread(random, -9, 9), spread(random, -14, 14));
    }
    return bodies;
}

/// Eases out whatever lean a die has left, and numbers its faces.
void settle_on(std::span<DiceThrow::Poses> frames, std::size_t die, int sides, int value) {
    const DiePose last = frames.back().at(die);
    const QQuaternion level =
        QQuaternion::rotationTo(normal_of(sides, last.turn, top_face(sides, last.turn)), upward);
    const QQuaternion numbering =
        (level * last.turn).conjugated() * renumbered(sides, level * last.turn, value);
    const std::span easing = frames.last(std::min<std::size_t>(frames.size(), 40));
    for (float count = 0; DiceThrow::Poses & poses : easing) {
        const float share = ++count / static_cast<float>(easing.size());
        DiePose& pose = poses.at(die);
        pose.turn = QQuaternion::slerp({}, level, share) * pose.turn;
        pose.place += upward * (1 - last.place.z()) * share;
    }
    for (DiceThrow::Poses& poses : frames) {
        poses.at(die).turn = (poses.at(die).turn * numbering).normalized();
    }
}

} // namespace

QVector2D DiceArena::inside(QVector2D place) const {
    const QVector2D room(std::max(0.0F, half_size.x() - die_reach),
                         std::max(0.0F, half_size.y() - die_reach));
    if (round) {
        return place.length() > room.x() ? place.normalized() * room.x() : place;
    }
    return {std::clamp(place.x(), -room.x(), room.x()), std::clamp(place.y(), -room.y(), room.y())};
}

DiceThrow::Poses DiceThrow::at(qreal progress) const {
    return frames.at(static_cast<std::size_t>(std::lround(progress * static_cast<qreal>(frames.size() - 1))));
}

DiceThrow throw_across(const DiceArena& arena, const std::array<Toss, 2>& tosses,
                       std::optional<QVector2D> flick, Random& random) {
    DiceThrow thrown;
    // A throw that leaves a die rocking or wedged is not shown, and another is tried.
    constexpr int most_tries = 12;
    bool settled = false;
    for (int tries = 0; !settled && tries < most_tries; ++tries) {
        Simulation simulation(arena,
                              launch(arena, tosses, tries < most_tries / 2 ? flick : std::nullopt, random));
        settled = simulation.run();
        thrown = std::move(simulation.result);
    }
    for (std::size_t die = 0; die < tosses.size(); ++die) {
        if (const std::optional<int> value = tosses.at(die).value) {
            settle_on(thrown.frames, die, tosses.at(die).sides, *value);
        }
    }
    return thrown;
}

int top_face(int sides, const QQuaternion& turn) {
    int top = 1;
    for (int face = 2; face <= sides; ++face) {
        top = normal_of(sides, turn, face).z() > normal_of(sides, turn, top).z() ? face : top;
    }
    return top;
}

QQuaternion renumbered(int sides, const QQuaternion& turn, int value) {
    const std::span<const QQuaternion> frames = face_frames(sides);
    const QQuaternion step = QQuaternion::fromAxisAndAngle(upward, sides == 6 ? 90 : 72);
    const auto uprightness = [](const QQuaternion& face) { return (face * QVector3D(0, 1, 0)).y(); };
    QQuaternion top = turn * frames[static_cast<std::size_t>(top_face(sides, turn) - 1)];
    QQuaternion best = top;
    for (int edge = 0; edge < 4; ++edge) {
        top *= step;
        best = uprightness(top) > uprightness(best) ? top : best;
    }
    return (best * frames[static_cast<std::size_t>(value - 1)].conjugated()).normalized();
}

} // namespace parlour::ui
