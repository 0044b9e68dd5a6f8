#include "dice/expedition/map.hpp"

#include "games/one/design.hpp"

namespace parlour::one {
namespace {

using dice::add_trick;
using dice::add_twist;
using Charm = dice::Charm<Setup>;
using Opponent = dice::Opponent<Setup>;

constexpr dice::Tier rare = dice::Tier::rare;
constexpr bool plain = true;

template <int tokens, int cheeses>
void trade(Setup& setup) {
    setup.tokens += tokens;
    setup.cheeses += cheeses;
}

Square& at(Setup& setup, int square) {
    return setup.ring.squares.at(static_cast<std::size_t>(square % setup.ring.size()));
}

void set_trap(Setup& setup, int square) {
    at(setup, square) = Square::trap;
    if (const std::optional<Prop> prop = setup.props.standing_on(square)) {
        setup.props.remove(*prop, square);
    }
}

void cover_cheese(Setup& setup, int square) {
    for (const int covered : {setup.ring.behind(square, 1), square, square + 1}) {
        if (Square& there = at(setup, covered);
            there == Square::cheese && setup.ring.count(Square::cheese) > 1) {
            there = Square::plain;
        }
    }
}

void eat_catnip(Setup& setup) {
    setup.tokens += 2;
    for (int square = 0; square < setup.ring.size(); ++square) {
        setup.props.remove(Prop::milk, square);
    }
}

/// Lays `count` runs of a prop at even distances round the ring. None is on a starting square.
void lay(Setup& setup, Prop prop, int count, int length, Random& random) {
    const int size = setup.ring.size();
    const int first = 2 + random.below(3);
    for (int run = 0; run < count; ++run) {
        for (int step = 0; step < length; ++step) {
            int square = setup.ring.ahead(first + (run * size / count), step);
            while (prop < Prop::rug &&
                   (square == setup.cat || square == setup.mouse || setup.props.standing_on(square))) {
                square = setup.ring.ahead(square, 1);
            }
            setup.props.add(prop, square);
        }
    }
}

/// The ring's size and the percentage of its free squares that hold cheese are given for the first level and
/// the last. docs/reference/balance.md has the figures that these give.
struct Plan {
    std::array<int, 2> size;
    std::array<int, 2> cheese;
    int holes;
    int traps;
    Prop prop = Prop::milk;
    int runs = 0;
    int length = 1;
};

constexpr std::array<Plan, dice::expedition_rooms> plans{{
    {{18, 22}, {45, 65}, 0, 0},
    {{22, 26}, {65, 75}, 0, 2, Prop::rug, 2, 3},
    {{24, 30}, {70, 95}, 2, 2, Prop::blocks, 2},
    {{26, 32}, {70, 90}, 4, 3},
    {{34, 36}, {90, 95}, 2, 0, Prop::passage, 2},
    {{30, 36}, {85, 100}, 3, 2, Prop::soap, 4},
    {{28, 34}, {80, 95}, 3, 2, Prop::dark, 3, 4},
    {{34, 36}, {80, 95}, 4, 3},
}};

/// Deals holes, traps and cheese to the squares on which nothing stands.
void scatter(Setup& setup, const Plan& plan, int cheese, Random& random) {
    std::vector<int> free;
    for (int square = 0; square < setup.ring.size(); ++square) {
        if (square != setup.cat && square != setup.mouse && !setup.props.standing_on(square)) {
            free.push_back(square);
        }
    }
    std::vector<Square> kinds(static_cast<std::size_t>(plan.holes), Square::hole);
    kinds.insert(kinds.end(), static_cast<std::size_t>(plan.traps), Square::trap);
    kinds.insert(kinds.end(), (free.size() - kinds.size()) * static_cast<std::size_t>(cheese) / 100,
                 Square::cheese);
    kinds.resize(free.size());
    for (bool legal = false; !legal; legal = Design::flaws(setup.ring).empty()) {
        shuffle(std::span(kinds), Random(random.next(), Stream::cards, 0));
        for (std::size_t index = 0; index < free.size(); ++index) {
            at(setup, free[index]) = kinds[index];
        }
    }
}

struct House {
    using Game = one::Game;

    static constexpr std::array charms{
        Charm{{"flip", rare}, add_trick<dice::TrickKind::flip>},
        Charm{{"glare", rare}, add_twist<Twist::glare>},
        Charm{{"big-belly", dice::Tier::heirloom, plain}, trade<0, 1>},
        Charm{{"bell", rare, plain}, trade<1, 0>},
        Charm{{"catnip", rare}, eat_catnip},
        Charm{{"nap", dice::Tier::heirloom}, trade<-1, 2>},
        Charm{{"grudge", rare}, add_twist<Twist::grudge>},
        Charm{{"match"}, add_trick<dice::TrickKind::match>},
        Charm{{"pounce"}, add_twist<Twist::pounce>},
        Charm{{"long-paws"}, add_twist<Twist::long_paws>},
        Charm{{"snake-eyes", rare}, add_twist<Twist::snake_eyes>},
        Charm{{"glue", rare}, add_twist<Twist::glue>},
        Charm{{"net"}, add_twist<Twist::net>},
        Charm{{"slim"}, add_twist<Twist::slim>},
        Charm{{"yarn"}, [](Setup& setup) { setup.mouse = setup.ring.ahead(setup.mouse, 5); }},
        Charm{{"plank", rare},
              [](Setup& setup) { std::ranges::replace(setup.ring.squares, Square::hole, Square::trap); }},
        Charm{{"mousetrap", rare}, nullptr, set_trap},
        Charm{{"cloche", rare}, nullptr, cover_cheese},
        Charm{{"token", dice::Tier::heirloom, plain}, trade<1, 0>},
    };

    static constexpr auto pairs = std::to_array<dice::CharmPair>({
        {"glue", "net"},
        {"glue", "plank"},
        {"glue", "mousetrap"},
        {"net", "plank"},
        {"net", "mousetrap"},

        {"pounce", "flip"},
    });

    static constexpr std::array opponents{
        Opponent{"twitch", 4, [](Setup& setup) { setup.catching = Catch::cat_only; }},
        Opponent{"granny", 4, add_twist<Twist::eats_in_holes>},
        Opponent{"duchess", 8, add_twist<Twist::eats_on_doubles>},
        Opponent{"king", 8, add_twist<Twist::eats_on_sixes>},
    };

    static int squares(const Setup& setup) { return setup.ring.size(); }

    /// The first cheese from the middle of the mouse's first run on.
    static int likely_site(const Setup& setup) {
        int square = setup.ring.ahead(setup.mouse, 3);
        while (setup.ring[square] != Square::cheese) {
            square = setup.ring.ahead(square, 1);
        }
        return square;
    }

    static Setup room(const dice::Room& room, Random& random) {
        const Plan& plan = plans.at(static_cast<std::size_t>(room.number - 1));
        const int size = room.graded(plan.size[0], plan.size[1]) + (room.rich ? 2 : 0);
        Setup setup{.ring = {std::vector<Square>(static_cast<std::size_t>(size))},
                    .cheeses = 2,
                    .tokens = room.level < dice::expedition_levels ? 2 : 1,
                    .twists = {Twist::second_wind}};
        if (!room.rich) {
            setup.props.add(Prop::milk, 5 + random.below(2));
        }
        lay(setup, plan.prop, plan.runs, plan.length, random);
        scatter(setup, plan, room.graded(plan.cheese[0], plan.cheese[1]), random);
        return setup;
    }
};

} // namespace

const dice::ExpeditionMap& house() {
    static const dice::MapOf<House> map;
    return map;
}

} // namespace parlour::one
