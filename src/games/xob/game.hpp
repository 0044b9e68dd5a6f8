#pragma once

#include "dice/table/dice_game.hpp"
#include "games/xob/cube.hpp"
#include "games/xob/purse.hpp"
#include "party/game_entry.hpp"

namespace parlour::xob {

enum class Curse : std::uint8_t { every_roll, moves_only };

/// Further rules, which charms and opponents bring.
enum class Twist : std::uint8_t {
    /// A tied battle is won.
    sword,
    /// A lost battle pays the `consolation`.
    shield,
    /// A battle that is won earns a token. It needs a turn limit.
    horn,
    /// A burning number pays what it would cost.
    salamander,
    /// An eater takes nothing.
    muzzle,
    /// A gain on doubles as first thrown is paid twice.
    horseshoe,
    /// Landing on doubles pays `twins_bonus` more.
    twins,
    /// Eaters, curses and lost battles cost twice as much.
    double_eaters,
    double_curses,
    double_defeats,
    /// The Square die's 6 is always cursed.
    burning_six,
    /// A throw that is played as it fell earns a token. It needs a turn limit.
    patience,
    /// Empty squares are treasures that grow by 5 with each turn taken, up to 15.
    mushrooms,
    /// With each turn taken, one more number of the Square die is under water, from the highest down to 4.
    /// Its squares are empty.
    flood,
    /// A face may have any number of curses.
    uncharted,
};
using Twists = Flags<Twist>;

inline constexpr int consolation = 5;
inline constexpr int twins_bonus = 10;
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
    dice::Tricks tricks = {};
    Twists twists = {};
    /// What the purse holds at the start.
    int head_start = 0;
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
    dice::Result result = dice::Result::playing;
    /// Tokens.
    int earned = 0;

    int score() const { return purse.total(); }
    int progress() const { return score(); }
    bool operator==(const Position&) const = default;
};

/// `points` is what was really lost, which is less than was owed if the purse ran out. Fire that
/// pays loses less than nothing.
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
/// `margin` is the Face die less the Square die, or 1 for a tie that is won.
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
struct TokensEarned {
    int count;
};
using Event =
    std::variant<CurseBit, CursesChanged, Landed, BattleFought, PieceTaken, PiecePaid, TokensEarned>;

/// Xob: jump over a cube until the purse holds the target.
struct Game {
    using Setup = xob::Setup;
    using Position = xob::Position;
    using Events = std::vector<Event>;

    static constexpr std::string_view name = "xob";
    static constexpr dice::DieNames die_names{"face", "square"};

    static dice::Dice sides(const Setup& setup) { return {Cube::face_count, setup.cube.face_size()}; }
    static Position start(const Setup& setup);
    static void resolve(const Setup& setup, Position& position, dice::Dice dice, Events& events,
                        bool changed = false);
    static bool minds_changes(const Setup& setup) {
        return setup.twists.has(Twist::horseshoe) || setup.twists.has(Twist::patience);
    }
    static int most_earned(const Setup& setup) {
        // A turn with a battle has two throws.
        return setup.turn_limit.value_or(0) *
               ((setup.twists.has(Twist::horn) ? 1 : 0) + (setup.twists.has(Twist::patience) ? 2 : 0));
    }

    static dice::Goal goal(const Setup& setup) {
        return setup.turn_limit ? dice::Goal::win : dice::Goal::fewest_turns;
    }
    /// Neither the piece's place nor the make-up of the purse bears on what is to come.
    static dice::Key key(const Setup& setup, const Position& position) {
        std::uint64_t packed = 0;
        for (const int part : {setup.turn_limit ? position.turns : 0, position.score() / 5, position.battle,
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

using Rules = dice::Rules<Game>;

/// A square, or the whole cube, as a piece finds it once so many turns have been taken.
Square square_after(const Setup& setup, int turns, Spot spot);
Cube cube_after(const Setup& setup, int turns);
/// What a treasure pays, or an eater takes.
int square_payout(const Setup& setup, Square square);
/// What a throw gains or loses before any fire, however little the purse holds. `battle` is the stake that it
/// is thrown for, or 0 for a move, which follows so many `turns`.
int payout(const Setup& setup, int battle, dice::Dice dice, bool changed, int turns = 0);
/// The same for a number that burns.
int fire_payout(const Setup& setup);
/// Whether this number on the Square die would burn on the next throw.
bool burns(const Setup& setup, const Position& position, int number);

/// Its expeditions go down a mine.
const dice::ExpeditionMap& mine();
const dice::DiceGame& dice_game();
GameEntry entry();

} // namespace parlour::xob
