#include "dice/expedition/map.hpp"

#include "games/xob/game.hpp"

namespace parlour::xob {
namespace {

using dice::add_trick;
using dice::add_twist;
using Charm = dice::Charm<Setup>;
using Opponent = dice::Opponent<Setup>;

constexpr bool rare = true;
constexpr int squares_of_cube = Cube::face_count * Cube::small_face;

template <int tokens, int turns, int target>
void trade(Setup& setup) {
    setup.tokens += tokens;
    setup.turn_limit = setup.turn_limit.value_or(0) + turns;
    setup.target += target;
}

template <Kind kind>
bool is(const Setup& setup, int square) {
    return setup.cube[setup.cube.spot_of(square)].kind == kind;
}

template <Kind kind>
void make_15(Setup& setup, int square) {
    setup.cube.at(setup.cube.spot_of(square)) = {kind, 15};
}

template <Kind kind, int from, int to>
void revalue(Setup& setup) {
    for (std::vector<Square>& face : setup.cube.faces) {
        std::ranges::replace(face, Square{kind, from}, Square{kind, to});
    }
}

void hang_horseshoe(Setup& setup) {
    setup.twists.add(Twist::horseshoe);
    for (std::size_t number = 0; number < Cube::small_face; ++number) {
        Kind& kind = setup.cube.faces.at(number).at(number).kind;
        kind = kind == Kind::eater ? Kind::treasure : kind;
    }
}

/// A room on the first level, by the safe way. docs/expeditions.md has the figures that these give.
struct Cave {
    int target;
    int turns;
    int eaters;
};
constexpr std::array<Cave, dice::expedition_rooms> caves{
    {{20, 4, 4}, {20, 4, 5}, {25, 4, 5}, {30, 5, 6}, {30, 4, 6}, {30, 4, 6}, {35, 4, 7}, {75, 7, 9}}};

struct Mine {
    using Game = xob::Game;

    static constexpr std::array charms{
        Charm{{"nudge", rare},
              [](Setup& setup) {
                  setup.tricks.add(dice::TrickKind::nudge);
                  setup.target += 5;
              }},
        Charm{{"flip", rare}, add_trick<dice::TrickKind::flip>},
        Charm{{"match", rare}, add_trick<dice::TrickKind::match>},
        Charm{{"purse", rare},
              [](Setup& setup) { setup.head_start = std::min(setup.head_start + 10, setup.target - 5); }},
        Charm{{"dynamite", rare}, trade<2, -1, 0>},
        Charm{{"loan"},
              [](Setup& setup) {
                  setup.head_start = std::min(setup.head_start + 15, setup.target - 5);
                  --setup.tokens;
              }},
        Charm{{"twins", rare}, add_twist<Twist::twins>},
        Charm{{"pickaxe", rare}, trade<1, 0, 0>},
        Charm{{"lantern"}, trade<0, 1, 0>},
        Charm{{"polish"}, revalue<Kind::treasure, 5, 10>},
        Charm{{"horseshoe"}, hang_horseshoe},
        Charm{{"sword"},
              [](Setup& setup) {
                  setup.twists.add(Twist::sword);
                  revalue<Kind::battle, 5, 10>(setup);
              }},
        Charm{{"shield"},
              [](Setup& setup) {
                  setup.twists.add(Twist::shield);
                  revalue<Kind::eater, 15, 10>(setup);
              }},
        Charm{{"horn", rare}, add_twist<Twist::horn>},
        Charm{{"salamander"}, add_twist<Twist::salamander>},
        Charm{{"muzzle"}, add_twist<Twist::muzzle>},
        Charm{{"wand"}, nullptr, is<Kind::eater>, make_15<Kind::treasure>},
        Charm{{"map"}, nullptr, is<Kind::blank>, make_15<Kind::treasure>},
        Charm{{"bait"},
              [](Setup& setup) {
                  revalue<Kind::battle, 5, 15>(setup);
                  revalue<Kind::battle, 10, 15>(setup);
              }},
    };

    static constexpr std::array opponents{
        Opponent{"glutton", 4, add_twist<Twist::double_eaters>},
        Opponent{"troll", 4, add_twist<Twist::double_defeats>},
        Opponent{"witch", 8, add_twist<Twist::double_curses>},
        Opponent{"dragon", 8, add_twist<Twist::burning_six>},
    };

    static int squares(const Setup&) { return squares_of_cube; }

    /// Deeper down, the target is higher and more of the cube is hungry.
    static Setup room(const dice::Room& room, Random& random) {
        const Cave& cave = caves.at(static_cast<std::size_t>(room.number - 1));
        std::vector<Square> squares;
        const auto add = [&](Kind kind, int count) {
            for (int made = 0; made < count; ++made) {
                squares.push_back(
                    {kind, kind == Kind::blank ? 0 : piece_values.at(static_cast<std::size_t>(made % 3))});
            }
        };
        add(Kind::blank, 2);
        add(Kind::battle, 7);
        add(Kind::eater, cave.eaters + room.level - 1);
        add(Kind::treasure, squares_of_cube - Cube::face_count - static_cast<int>(squares.size()));
        shuffle(std::span(squares), Random(random.next(), Stream::cards, 0));

        Setup setup{.target =
                        cave.target + (room.rich ? 10 : 0) + (5 * ((room.level - 1) * cave.target / 30)),
                    .turn_limit = cave.turns,
                    .tokens = 3};
        // Two cursed numbers are easier to keep in mind than six, and far quicker to solve.
        const std::array cursed{random.die(3), 3 + random.die(2)};
        for (std::vector<Square>& face : setup.cube.faces) {
            face.assign(squares.end() - (Cube::small_face - 1), squares.end());
            squares.resize(squares.size() - face.size());
            const Square curse{Kind::curse, cursed.at(static_cast<std::size_t>(random.below(2)))};
            face.insert(face.begin() + random.below(Cube::small_face), curse);
        }
        return setup;
    }
};

} // namespace

const dice::ExpeditionMap& mine() {
    static const dice::MapOf<Mine> map;
    return map;
}

} // namespace parlour::xob
