#pragma once

#include "engine/game_entry.hpp"
#include "engine/solo/graph.hpp"
#include "games/one/ring.hpp"

namespace parlour::one {

enum class Catch : std::uint8_t { either, cat_only };
enum class Cheese : std::uint8_t { every_landing, each_once };

inline constexpr int most_cheeses = 12;

struct Setup {
    Ring ring = classic_ring();
    int cat = 0;
    int mouse = ring.size() / 2;
    int cheeses = 6;
    Catch catching = Catch::either;
    Cheese cheese = Cheese::every_landing;
    int tokens = 0;
};

struct Position {
    int cat = 0;
    int mouse = 0;
    int cheese = 0;
    bool trapped = false;
    /// Under `each-once`, a bit for each square whose cheese is gone.
    std::uint64_t eaten = 0;
    int turns = 0;
    solo::Result result = solo::Result::playing;

    bool is_eaten(int square) const { return ((eaten >> static_cast<unsigned>(square)) & 1U) != 0; }
    bool operator==(const Position&) const = default;
};

struct MouseFreed {};
struct MouseMoved {
    int from;
    int steps;
};
struct MouseTrapped {};
struct CheeseEaten {
    int square;
    int total;
};
struct CatMoved {
    int from;
    int steps;
};
struct CatBackedOff {
    int from;
};
struct MouseCaught {
    bool ran_into_cat;
};
using Event =
    std::variant<MouseFreed, MouseMoved, MouseTrapped, CheeseEaten, CatMoved, CatBackedOff, MouseCaught>;

/// ONE: the cat has to land on the mouse before it has eaten its fill.
struct Game {
    using Setup = one::Setup;
    using Position = one::Position;
    using Events = std::vector<Event>;

    static constexpr std::string_view name = "one";
    static constexpr solo::DieNames die_names{"cat", "mouse"};

    static solo::Dice sides(const Setup&) { return {6, 6}; }
    static Position start(const Setup& setup) { return {.cat = setup.cat, .mouse = setup.mouse}; }
    static void resolve(const Setup& setup, Position& position, solo::Dice dice, Events& events);

    static solo::Goal goal(const Setup&) { return solo::Goal::win; }
    static solo::Key key(const Setup&, const Position& position) {
        const int packed = (((((position.cheese * 64) + position.cat) * 64) + position.mouse) * 2) +
                           (position.trapped ? 1 : 0);
        return {static_cast<std::uint64_t>(packed), position.eaten};
    }
    /// Every start that the player may choose on this ring.
    static std::vector<Position> starts(const Setup& setup);

    static Setup read_setup(const Field& setup, const Field& rules);
    static void write_setup(const Setup& setup, Record& record);
    static Json summary(const Position& position);
};

using Rules = solo::Rules<Game>;

/// Why the pieces may not start on these squares, or nothing if they may.
Refusal start_refusal(const Ring& ring, int cat, int mouse);

GameEntry entry();

} // namespace parlour::one
