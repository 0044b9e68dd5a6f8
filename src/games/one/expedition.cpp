#include "dice/expedition/map.hpp"

#include "games/one/design.hpp"

namespace parlour::one {
namespace {

using dice::add_trick;
using dice::add_twist;
using Charm = dice::Charm<Setup>;
using Opponent = dice::Opponent<Setup>;

constexpr bool rare = true;

template <int tokens, int cheeses>
void trade(Setup& setup) {
    setup.tokens += tokens;
    setup.cheeses += cheeses;
}

template <Square kind>
bool is(const Setup& setup, int square) {
    return setup.ring[square] == kind;
}

Square& at(Setup& setup, int square) {
    return setup.ring.squares.at(static_cast<std::size_t>(square % setup.ring.size()));
}

/// The cheese on this square and on the `reach` after it becomes something else.
template <Square kind, int reach>
void replace_cheese(Setup& setup, int square) {
    for (int step = 0; step <= reach; ++step) {
        Square& there = at(setup, square + step);
        there = there == Square::cheese ? kind : there;
    }
}

template <Square kind, int reach>
bool leaves_cheese(const Setup& setup, int square) {
    Setup changed = setup;
    replace_cheese<kind, reach>(changed, square);
    return is<Square::cheese>(setup, square) && changed.ring.count(Square::cheese) > 0;
}

/// This mousehole and the next become traps.
void board_up(Setup& setup, int square) {
    for (int step = 0, boarded = 0; step < setup.ring.size() && boarded < 2; ++step) {
        if (Square& there = at(setup, square + step); there == Square::hole) {
            there = Square::trap;
            ++boarded;
        }
    }
}

/// How hard each room is on the first level, by the safe way. docs/expeditions.md has the figures that these
/// give.
constexpr std::array<int, dice::expedition_rooms> depths{0, 6, 12, 14, 24, 30, 36, 116};

struct House {
    using Game = one::Game;

    static constexpr std::array charms{
        Charm{{"nudge", rare}, add_trick<dice::TrickKind::nudge>},
        Charm{{"flip", rare}, add_trick<dice::TrickKind::flip>},
        Charm{{"glare", rare}, add_twist<Twist::glare>},
        Charm{{"grudge"}, add_twist<Twist::grudge>},
        Charm{{"big-belly", rare}, trade<0, 1>},
        Charm{{"bell", rare}, trade<1, 0>},
        Charm{{"catnip", rare},
              [](Setup& setup) {
                  setup.tokens += 2;
                  setup.mouse = setup.ring.behind(setup.mouse, 2);
              }},
        Charm{{"nap", rare}, trade<-1, 2>},
        Charm{{"long-paws"}, add_twist<Twist::long_paws>},
        Charm{{"snake-eyes"}, add_twist<Twist::snake_eyes>},
        Charm{{"glue"}, add_twist<Twist::glue>},
        Charm{{"net"}, add_twist<Twist::net>},
        Charm{{"slim"}, add_twist<Twist::slim>},
        Charm{{"yarn"}, [](Setup& setup) { setup.mouse = setup.ring.ahead(setup.mouse, 2); }},
        Charm{{"mousetrap"}, nullptr, leaves_cheese<Square::trap, 0>, replace_cheese<Square::trap, 0>},
        Charm{{"cloche"}, nullptr, leaves_cheese<Square::plain, 1>, replace_cheese<Square::plain, 1>},
        Charm{{"plank"}, nullptr, is<Square::hole>, board_up},
    };

    static constexpr std::array opponents{
        Opponent{"twitch", 4, [](Setup& setup) { setup.catching = Catch::cat_only; }},
        Opponent{"granny", 4, add_twist<Twist::eats_in_holes>},
        Opponent{"duchess", 8, add_twist<Twist::eats_on_doubles>},
        Opponent{"king", 8, add_twist<Twist::eats_on_sixes>},
    };

    static int squares(const Setup& setup) { return setup.ring.size(); }

    /// Further on, rings are longer and hold more cheese.
    static Setup room(const dice::Room& room, Random& random) {
        const int depth = depths.at(static_cast<std::size_t>(room.number - 1)) +
                          ((room.level - 1) * (room.number + 4)) + (room.rich ? 14 : 0);
        // On a ring of under 14, the first throw could end the round.
        const int size = 14 + (depth / 5) + random.below(3);
        Ring ring;
        const auto add = [&](Square kind, int count) {
            ring.squares.insert(ring.squares.end(), static_cast<std::size_t>(count), kind);
        };
        add(Square::hole, size / 6);
        add(Square::trap, 2);
        add(Square::cheese, std::min(size - ring.size() - 2, size * (42 + (depth * 45 / 100)) / 100));
        ring.squares.resize(static_cast<std::size_t>(size));
        for (bool legal = false; !legal; legal = Design::flaws(ring).empty() && ring[0] == Square::plain) {
            shuffle(std::span(ring.squares), Random(random.next(), Stream::cards, 0));
        }
        return {.ring = ring, .cheeses = room.has_opponent() ? 1 : 2, .tokens = 3};
    }
};

} // namespace

const dice::ExpeditionMap& house() {
    static const dice::MapOf<House> map;
    return map;
}

} // namespace parlour::one
