#include "dice/expedition/map.hpp"

#include "games/xob/game.hpp"

namespace parlour::xob {
namespace {

using dice::add_trick;
using dice::add_twist;
using Charm = dice::Charm<Setup>;
using Opponent = dice::Opponent<Setup>;

constexpr dice::Tier common = dice::Tier::common;
constexpr dice::Tier rare = dice::Tier::rare;
constexpr bool plain = true;
constexpr int squares_of_cube = Cube::face_count * Cube::small_face;

template <int tokens, int turns, int points>
void trade(Setup& setup) {
    setup.tokens += tokens;
    setup.turn_limit = setup.turn_limit.value_or(0) + turns;
    // Or a few charms together would leave nothing to play for.
    setup.head_start = std::min(setup.head_start + points, setup.target / 10 * 5);
}

void replace_squares(Setup& setup, Square from, Square to) {
    for (std::vector<Square>& face : setup.cube.faces) {
        std::ranges::replace(face, from, to);
    }
}

void draw_sword(Setup& setup) {
    setup.twists.add(Twist::sword);
    --setup.tokens;
    replace_squares(setup, {Kind::battle, 10}, {Kind::battle, 15});
}

void raise_shield(Setup& setup) {
    setup.twists.add(Twist::shield);
    replace_squares(setup, {Kind::eater, 15}, {Kind::battle, 10});
}

void fit_muzzle(Setup& setup) {
    setup.twists.add(Twist::muzzle);
    replace_squares(setup, {Kind::eater, 5}, {Kind::treasure, 10});
}

void hang_horseshoe(Setup& setup) {
    setup.twists.add(Twist::horseshoe);
    for (std::size_t number = 0; number < Cube::small_face; ++number) {
        Kind& kind = setup.cube.faces.at(number).at(number).kind;
        kind = kind == Kind::eater ? Kind::treasure : kind;
    }
}

/// The square, and the one to which a swap leads from it.
void wave_wand(Setup& setup, int square) {
    const Spot spot = setup.cube.spot_of(square);
    setup.cube.at(spot) = setup.cube.at({spot.square, spot.face}) = {Kind::treasure, 15};
}

/// The square, and those of its number on the two nearest faces.
void follow_map(Setup& setup, int square) {
    const Spot marked = setup.cube.spot_of(square);
    const int middle = std::clamp(marked.face, 2, Cube::face_count - 1);
    for (int face = middle - 1; face <= middle + 1; ++face) {
        setup.cube.at({face, marked.square}) = {Kind::treasure, 15};
    }
}

/// A line for each number of the Square die, and a letter for each face: a, b and c are treasures of 5, 10
/// and 15, x, y and z eaters, B a battle, K a curse and a dot an empty square. A question mark is dealt by
/// lot. The target is given for the first level and the last. docs/reference/balance.md has the figures that
/// these give.
struct Cave {
    std::array<std::string_view, Cube::small_face> lines;
    std::array<int, 2> target;
    int turns;
    Twists twists = {};
};

constexpr std::array<Cave, dice::expedition_rooms> caves{{
    {{"a.?a.a", ".ab?a?", "?bcba.", "aabcb?", ".?ab?a", "a.a?a."}, {20, 40}, 4},
    {{"cbcBcb", "bBbbab", "aa?aBa", "?B.a.?", "x.x?x.", "yxyxyy"}, {25, 55}, 4},
    {{"cx?Bxc", "Kb.xbx", "?Bcb.?", "?.bcB?", "xbx.bK", "cxB?xc"}, {30, 70}, 4},
    {{"??a?Kz", "B?zc??", "?cyB??", "y?B?a?", "?Kzy?B", "bzc?a?"}, {40, 80}, 5},
    {{"?xB?xa", "a....B", "B.Kx.?", "?.xK.B", "B....a", "ax?Bx?"}, {50, 85}, 5, {Twist::mushrooms}},
    {{"x?Ba?K", "aBx?Ba", "?aKBxb", "bBb?bb", "cbcbBc", "cccccc"}, {55, 90}, 5, {Twist::flood}},
    {{"czcBcy", "ycKczc", "cBcycB", "BcycBc", "czcKcy", "ycBczc"}, {70, 100}, 5},
    {{"?KzB?c", "B?y?Kz", "zc?K?b", "K?azy?", "?y?czK", "cBzabc"}, {80, 130}, 6},
}};

Square square_of(char letter, int cursed) {
    if (letter >= 'a') {
        return letter >= 'x' ? Square{Kind::eater, 5 * (letter - 'x' + 1)}
                             : Square{Kind::treasure, 5 * (letter - 'a' + 1)};
    }
    if (letter == 'B') {
        return {Kind::battle, 10};
    }
    return letter == 'K' ? Square{Kind::curse, cursed} : Square();
}

Cube dig(const Cave& cave, Random& random) {
    // The same mix each time, so that a cave is about as hard with any seed.
    constexpr std::string_view mix = "axbab.axbcaybaxba.ab";
    std::string lots;
    for (const std::string_view line : cave.lines) {
        lots += mix.substr(lots.size(), static_cast<std::size_t>(std::ranges::count(line, '?')));
    }
    shuffle(std::span(lots), Random(random.next(), Stream::cards, 0));
    // One cursed number is easier to keep in mind than six, and far quicker to solve.
    const int cursed = random.die(Cube::small_face - 1);
    Cube cube;
    std::size_t dealt = 0;
    for (const std::string_view line : cave.lines) {
        for (std::size_t face = 0; face < cube.faces.size(); ++face) {
            cube.faces.at(face).push_back(
                square_of(line[face] == '?' ? lots.at(dealt++) : line[face], cursed));
        }
    }
    if (random.below(2) == 0) {
        std::ranges::reverse(cube.faces);
    }
    return cube;
}

struct Mine {
    using Game = xob::Game;

    static constexpr std::array charms{
        Charm{{"flip"}, add_trick<dice::TrickKind::flip>},
        Charm{{"match"}, add_trick<dice::TrickKind::match>},
        Charm{{"purse", rare, plain}, trade<0, 0, 15>},
        Charm{{"dynamite", dice::Tier::heirloom}, trade<1, -1, 25>},
        Charm{{"loan", rare}, trade<-2, 0, 20>},
        Charm{{"twins", rare},
              [](Setup& setup) {
                  setup.twists.add(Twist::twins);
                  setup.target += 5;
              }},
        Charm{{"pickaxe", common, plain}, trade<1, 0, 0>},
        Charm{{"lantern", rare}, trade<1, 1, 0>},
        Charm{{"polish"},
              [](Setup& setup) { replace_squares(setup, {Kind::treasure, 5}, {Kind::treasure, 10}); }},
        Charm{{"horseshoe", rare}, hang_horseshoe},
        Charm{{"bait"}, [](Setup& setup) { replace_squares(setup, {Kind::eater, 10}, {Kind::battle, 10}); }},
        Charm{{"shield"}, raise_shield},
        Charm{{"sword"}, draw_sword},
        Charm{{"horn"}, add_twist<Twist::horn>},
        Charm{{"salamander"}, add_twist<Twist::salamander>},
        Charm{{"muzzle"}, fit_muzzle},
        Charm{{"wand"}, nullptr, wave_wand},
        Charm{{"map"}, nullptr, follow_map},

        Charm{{"token", dice::Tier::heirloom, plain}, trade<1, 0, 0>},
    };

    static constexpr auto pairs = std::to_array<dice::CharmPair>({
        {"match", "twins"},
        {"horseshoe", "twins"},
        {"match", "sword"},
        {"bait", "sword"},
        {"bait", "shield"},
        {"shield", "sword"},
        {"shield", "horn"},
        {"bait", "horn"},
        {"sword", "horn"},
    });

    static constexpr std::array opponents{
        Opponent{"glutton", 4, add_twist<Twist::double_eaters>},
        Opponent{"troll", 4, add_twist<Twist::double_defeats>},
        Opponent{"witch", 8, add_twist<Twist::double_curses>},
        Opponent{"dragon", 8, add_twist<Twist::burning_six>},
    };

    static int squares(const Setup&) { return squares_of_cube; }

    /// The hungriest eater, and of several the nearest to the middle.
    static int likely_site(const Setup& setup) {
        const auto need = [&](int square) {
            const Spot spot = setup.cube.spot_of(square);
            return std::pair(-payout(setup, 0, {spot.face, spot.square}, true),
                             -std::abs((2 * spot.face) - 7) - std::abs((2 * spot.square) - 7));
        };
        int site = 0;
        for (int square = 1; square < squares_of_cube; ++square) {
            site = need(square) > need(site) ? square : site;
        }
        return site;
    }

    static Setup room(const dice::Room& room, Random& random) {
        const Cave& cave = caves.at(static_cast<std::size_t>(room.number - 1));
        Setup setup{.cube = dig(cave, random),
                    .target = 5 * room.graded(cave.target[0] / 5, cave.target[1] / 5),
                    .turn_limit = cave.turns - (room.rich ? 1 : 0),
                    .tokens = 2,
                    .twists = cave.twists};
        setup.twists.add(Twist::patience);
        setup.twists.add(Twist::uncharted);
        return setup;
    }
};

} // namespace

const dice::ExpeditionMap& mine() {
    static const dice::MapOf<Mine> map;
    return map;
}

} // namespace parlour::xob
