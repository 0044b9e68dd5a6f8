#pragma once

#include "dice/table/dice_game.hpp"
#include "games/one/ring.hpp"
#include "party/game_entry.hpp"

#include <optional>

namespace parlour::one {

enum class Catch : std::uint8_t { either, cat_only };
enum class Cheese : std::uint8_t { every_landing, each_once };

/// Further rules, which charms and opponents bring.
enum class Twist : std::uint8_t {
    /// The cat also catches a mouse on the square ahead of where it ends.
    long_paws,
    /// The cat may stay on a mousehole, and catches a mouse in one by passing it too.
    slim,
    /// A trap costs the mouse two moves.
    glue,
    /// The cat also catches a trapped mouse by passing it.
    net,
    /// Doubles as first thrown keep the mouse where it is.
    snake_eyes,
    /// The mouse does not eat within `glare_reach` squares of the cat, either way round.
    glare,
    /// Each cheese that is eaten earns a token.
    grudge,
    /// The mouse also eats in a mousehole, after moving on doubles, and after running a six.
    eats_in_holes,
    eats_on_doubles,
    eats_on_sixes,
    /// As `grudge`, and besides it.
    second_wind,
    /// On a six, the cat also catches the mouse by passing it.
    pounce,
};
using Twists = Flags<Twist>;

/// What an expedition's rooms have on their squares. Those before `rug` stand on plain ones.
enum class Prop : std::uint8_t {
    /// A cat that ends here earns `milk_tokens`, once.
    milk,
    /// The mouse cannot run past.
    blocks,
    /// A mouse that lands here comes out of the next one.
    passage,
    /// Whoever lands here slides `soap_slide` further.
    soap,
    /// A cat that lands here slides on, to the first square that has none.
    rug,
    /// Nobody is caught here.
    dark,
};
inline constexpr std::array<std::string_view, 6> prop_names{"milk", "blocks", "passage",
                                                            "soap", "rug",    "dark"};

class Props {
public:
    bool has(Prop prop, int square) const {
        return (squares_[static_cast<std::size_t>(prop)] & bit(square)) != 0;
    }
    bool has(Prop prop) const { return squares_[static_cast<std::size_t>(prop)] != 0; }
    void add(Prop prop, int square) { squares_.at(static_cast<std::size_t>(prop)) |= bit(square); }
    void remove(Prop prop, int square) { squares_.at(static_cast<std::size_t>(prop)) &= ~bit(square); }
    /// The one that stands on the square, and is not its floor.
    std::optional<Prop> standing_on(int square) const {
        for (const Prop prop : {Prop::milk, Prop::blocks, Prop::passage, Prop::soap}) {
            if (has(prop, square)) {
                return prop;
            }
        }
        return std::nullopt;
    }
    bool operator==(const Props&) const = default;

private:
    static std::uint64_t bit(int square) { return std::uint64_t{1} << static_cast<unsigned>(square); }

    std::array<std::uint64_t, prop_names.size()> squares_{};
};

inline constexpr int milk_tokens = 2;
inline constexpr int soap_slide = 2;
inline constexpr int most_cheeses = 12;
inline constexpr int glare_reach = 4;

struct Setup {
    Ring ring = classic_ring();
    int cat = 0;
    int mouse = ring.size() / 2;
    int cheeses = 6;
    Catch catching = Catch::either;
    Cheese cheese = Cheese::every_landing;
    int tokens = 0;
    dice::Tricks tricks = {};
    Twists twists = {};
    Props props = {};
};

struct Position {
    int cat = 0;
    int mouse = 0;
    int cheese = 0;
    bool trapped = false;
    /// A bit for each square whose milk is gone or, under `each-once`, whose cheese is.
    std::uint64_t eaten = 0;
    int turns = 0;
    dice::Result result = dice::Result::playing;
    /// A trapped mouse will miss the move after the next, too.
    bool glued = false;
    /// Tokens.
    int earned = 0;

    int progress() const { return -cheese; }
    bool is_eaten(int square) const { return ((eaten >> static_cast<unsigned>(square)) & 1U) != 0; }
    bool operator==(const Position&) const = default;
};

struct MouseFreed {
    /// It only got out of the glue, and is still in the trap.
    bool still_held = false;
};
/// A mouse that is frozen moves 0 steps.
struct MouseMoved {
    int from;
    int steps;
    /// It ended where it would eat, but for the cat's glare.
    bool scared = false;
    /// What made `steps` differ from its die.
    std::optional<Prop> by = {};
};
struct MouseTrapped {};
struct CheeseEaten {
    int square;
    int total;
};
struct CatMoved {
    int from;
    int steps;
    /// It is a further step, with long paws.
    bool lunge = false;
    /// What made `steps` more than its die.
    std::optional<Prop> by = {};
};
struct CatBackedOff {
    int from;
};
struct MouseCaught {
    bool ran_into_cat;
};
/// By the milk on the square, or else for the cheese that was eaten there.
struct TokensEarned {
    int square;
    int count;
    bool milk;
};
using Event = std::variant<MouseFreed, MouseMoved, MouseTrapped, CheeseEaten, CatMoved, CatBackedOff,
                           MouseCaught, TokensEarned>;

/// ONE: the cat has to land on the mouse before it has eaten its fill.
struct Game {
    using Setup = one::Setup;
    using Position = one::Position;
    using Events = std::vector<Event>;

    static constexpr std::string_view name = "one";
    static constexpr dice::DieNames die_names{"cat", "mouse"};

    static dice::Dice sides(const Setup&) { return {6, 6}; }
    static Position start(const Setup& setup) { return {.cat = setup.cat, .mouse = setup.mouse}; }
    static void resolve(const Setup& setup, Position& position, dice::Dice dice, Events& events,
                        bool changed = false);
    static bool minds_changes(const Setup& setup) { return setup.twists.has(Twist::snake_eyes); }
    static int most_earned(const Setup& setup);

    static dice::Goal goal(const Setup&) { return dice::Goal::win; }
    static dice::Key key(const Setup&, const Position& position) {
        const int packed = (((((position.cheese * 64) + position.cat) * 64) + position.mouse) * 4) +
                           (position.trapped ? 1 : 0) + (position.glued ? 2 : 0);
        return {static_cast<std::uint64_t>(packed), position.eaten};
    }
    /// Every start that the player may choose on this ring.
    static std::vector<Position> starts(const Setup& setup);

    static Setup read_setup(const Field& setup, const Field& rules);
    static void write_setup(const Setup& setup, Record& record);
    static Json summary(const Position& position);
};

using Rules = dice::Rules<Game>;

/// Why the pieces may not start on these squares, or nothing if they may.
Refusal start_refusal(const Ring& ring, int cat, int mouse);

/// Its expeditions go through the rooms of a house.
const dice::ExpeditionMap& house();
const dice::DiceGame& dice_game();
GameEntry entry();

} // namespace parlour::one
