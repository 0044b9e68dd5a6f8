#include "engine/solo/solution.hpp"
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
        const solo::Solution solution = solo::solve_from<Game>(setup, Game::starts(setup));
        cost.bytes = heap_in_use() - before;
        cost.positions = static_cast<double>(solution.positions());
    }));
    return cost;
}

} // namespace

void measure_solver() {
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
