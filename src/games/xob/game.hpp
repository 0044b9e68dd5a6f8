#pragma once

#include "engine/game_entry.hpp"
#include "engine/solo/graph.hpp"
#include "games/xob/cube.hpp"
#include "games/xob/purse.hpp"

namespace parlour::xob {

enum class Curse : std::uint8_t { every_roll, moves_only };

inline constexpr int curse_cost = 5;
inline constexpr int curse_throws = 3;
inline constexpr int highest_target = 200;
inline constexpr int longest_turn_limit = 50;

struct Setup {
    Cube cube = classic_cube();
    int target = 50;
    std::optional<int> turn_limit;
    Curse curse = Curse::every_roll;
    int tokens = 0;
};

/// Each throw adds at most one curse and all age together, so the running ones form a queue: entry `i`
/// is the number that is cursed for `i + 1` more throws, or 0.
using Curses = std::array<int, curse_throws>;

struct Position {
    Purse purse;
    std::optional<Spot> piece;
    /// The stake that awaits its throw, or 0.
    int battle = 0;
    Curses curses{};
    int turns = 0;
    solo::Result result = solo::Result::playing;

    int score() const { return purse.total(); }
    bool operator==(const Position&) const = default;
};

/// `points` is what was really lost, which is less than was owed if the purse ran out.
struct CurseBit {
    int number;
    int points;
};
struct CursesChanged {
    Curses curses;
};
struct Landed {
    Spot spot;
    Square square;
    int points;
};
/// `margin` is the Face die less the Square die.
struct BattleFought {
    int stake;
    int margin;
    int points;
};
struct PieceTaken {
    int value;
};
struct PiecePaid {
    int value;
};
using Event = std::variant<CurseBit, CursesChanged, Landed, BattleFought, PieceTaken, PiecePaid>;

/// Xob: jump over a cube until the purse holds the target.
struct Game {
    using Setup = xob::Setup;
    using Position = xob::Position;
    using Events = std::vector<Event>;

    static constexpr std::string_view name = "xob";
    static constexpr solo::DieNames die_names{"face", "square"};

    static solo::Dice sides(const Setup& setup) { return {Cube::face_count, setup.cube.face_size()}; }
    static Position start(const Setup&) { return {}; }
    static void resolve(const Setup& setup, Position& position, solo::Dice dice, Events& events);

    static solo::Goal goal(const Setup& setup) {
        return setup.turn_limit ? solo::Goal::win : solo::Goal::fewest_turns;
    }
    /// Neither the piece's place nor the make-up of the purse bears on what is to come.
    static solo::Key key(const Setup& setup, const Position& position) {
        std::uint64_t packed = 0;
        for (const int part : {setup.turn_limit ? position.turns : 0, position.score(), position.battle,
                               position.curses[0], position.curses[1], position.curses[2]}) {
            packed = (packed << 8U) | static_cast<std::uint64_t>(part);
        }
        return {packed};
    }
    static std::vector<Position> starts(const Setup& setup) { return {start(setup)}; }

    static Setup read_setup(const Field& setup, const Field& rules);
    static void write_setup(const Setup& setup, Record& record);
    static Json summary(const Position& position);
};

using Rules = solo::Rules<Game>;

GameEntry entry();

} // namespace parlour::xob
