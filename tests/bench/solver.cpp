#include "dice/expedition/map.hpp"
#include "dice/solver/solution.hpp"
#include "dice/table/dice_game.hpp"
#include "games/one/game.hpp"
#include "games/xob/game.hpp"
#include "tests/bench/bench.hpp"

#include <malloc.h>

namespace parlour::bench {
namespace {

struct SolverCost {
    double time = 0;
    double bytes = 0;
    double positions = 0;
};

double heap_in_use() {
    const auto heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd);
}

template <class Game>
SolverCost cost_of(const typename Game::Setup& setup) {
    SolverCost cost;
    cost.time = median(timed(5, [&] {
        const double before = heap_in_use();
        const dice::Solution solution = dice::solve_from<Game>(setup, Game::starts(setup));
        cost.bytes = heap_in_use() - before;
        cost.positions = static_cast<double>(solution.positions());
    }));
    return cost;
}

/// Over the hardest rooms, each with seven charms drawn by lot.
double slowest_room(const dice::ExpeditionMap& map) {
    std::vector<dice::CharmName> charms = map.charms();
    std::erase_if(charms, [](const dice::CharmName& charm) { return charm.tier == dice::Tier::heirloom; });
    double slowest = 0;
    for (Seed seed = 0; seed < 300; ++seed) {
        shuffle(std::span(charms), Random(seed, Stream::lots, 0));
        std::vector<std::string> held(7);
        std::ranges::transform(std::span(charms).first(held.size()), held.begin(),
                               [](const auto& charm) { return std::string(charm.name); });
        const auto solver =
            dice::solving(map.open(map.round({dice::expedition_levels, 5 + static_cast<int>(seed % 4),
                                              seed % 2 == 0, seed},
                                             held))
                              .round())
                .run;
        slowest = std::max(slowest, median(timed(3, [&] { solver({}); })));
    }
    return slowest;
}

/// The longest wait for an answer or a refusal, over each of the set-ups with 0, 3 and 9 tokens.
template <class Game>
void report_longest_wait(const std::string& what, const std::vector<typename Game::Setup>& setups) {
    double longest = 0;
    int refused = 0;
    for (typename Game::Setup setup : setups) {
        for (const int tokens : {0, 3, dice::most_tokens}) {
            setup.tokens = tokens;
            longest =
                std::max(longest, milliseconds([&] {
                             try {
                                 dice::solve_from<Game>(setup, Game::starts(setup), dice::Budget().quick());
                             } catch (const Fault&) {
                                 ++refused;
                             }
                         }));
        }
    }
    report(what + ", " + std::to_string(refused) + " of " + std::to_string(3 * setups.size()) + " too large",
           longest, "ms", 2000);
}

/// One treasure of 5, six different curses, and `filling` everywhere else.
xob::Cube poor_cube(xob::Cube cube, xob::Square filling) {
    for (int curse = 0; std::vector<xob::Square> & face : cube.faces) {
        std::ranges::fill(face, filling);
        face.back() = {xob::Kind::curse, ++curse};
    }
    cube.faces[0][0] = {xob::Kind::treasure, 5};
    return cube;
}

void measure_awkward_boards() {
    std::vector<xob::Setup> slow;
    std::vector<xob::Setup> limited;
    for (const xob::Cube& cube : {xob::classic_cube(), xob::big_cube()}) {
        for (const xob::Square filling :
             {xob::Square(), xob::Square{xob::Kind::eater, 15}, xob::Square{xob::Kind::battle, 5}}) {
            slow.push_back({.cube = poor_cube(cube, filling), .target = xob::highest_target});
        }
        slow.push_back({.cube = cube, .target = xob::highest_target});
        limited.push_back(
            {.cube = cube, .target = xob::highest_target, .turn_limit = xob::longest_turn_limit});
        limited.push_back({.cube = cube, .target = 100, .turn_limit = 20});
    }
    report_longest_wait<xob::Game>("Cubes at a target of 200", slow);
    report_longest_wait<xob::Game>("Cubes with long turn limits", limited);
    one::Ring ring{std::vector(60, one::Square::plain)};
    std::fill_n(ring.squares.begin(), 2, one::Square::cheese);
    const one::Ring rich{std::vector(60, one::Square::cheese)};
    report_longest_wait<one::Game>(
        "Rings of 60", {{.ring = ring, .cheeses = one::most_cheeses},
                        {.ring = ring, .cheese = one::Cheese::each_once},
                        {.ring = rich, .cheeses = one::most_cheeses, .cheese = one::Cheese::each_once}});
}

} // namespace

void measure_solver() {
    report("The slowest of 300 rooms of the house", slowest_room(one::house()), "ms", 100);
    report("The slowest of 300 rooms of the mine", slowest_room(xob::mine()), "ms", 100);
    measure_awkward_boards();
    report("Solving the classic ring, three tokens", cost_of<one::Game>({.tokens = 3}).time, "ms", 100);
    report("Solving the classic cube, three tokens", cost_of<xob::Game>({.tokens = 3}).time, "ms", 100);
    report("Solving the big cube, three tokens",
           cost_of<xob::Game>({.cube = xob::big_cube(), .tokens = 3}).time, "ms", 1000);
    const SolverCost small = cost_of<xob::Game>({.turn_limit = 8, .tokens = 3});
    const SolverCost large = cost_of<xob::Game>({.target = 100, .turn_limit = 29, .tokens = 3});
    const double growth = large.positions / small.positions;
    report("A larger cube game: positions", growth, "times");
    report("A larger cube game: time", large.time / small.time, "times", 1.5 * growth);
    report("A larger cube game: memory", large.bytes / small.bytes, "times", 1.5 * growth);
}

} // namespace parlour::bench
