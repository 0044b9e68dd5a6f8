#include "games/one/design.hpp"

namespace parlour::one {

Game::Setup Design::usual(const Ring& ring) {
    const auto first =
        std::ranges::find_if(ring.squares, [](Square square) { return square != Square::hole; });
    const auto cat = static_cast<int>(first - ring.squares.begin());
    return {ring, cat, ring.ahead(cat, ring.size() / 2)};
}

std::vector<dice::Flaw> Design::flaws(const Ring& ring) {
    std::vector<dice::Flaw> found;
    if (ring.count(Square::cheese) == 0) {
        found.push_back({no_cheese});
    }
    for (int index = 0; index < ring.size(); ++index) {
        if (ring.blocks_cat(index)) {
            found.push_back({holes_two_apart, {ring.behind(index, hole_setback), index}});
        }
    }
    return found;
}

Ring Design::scattered(int size, Random& random) {
    constexpr std::array mix{Square::plain,  Square::plain,  Square::plain, Square::plain,
                             Square::cheese, Square::cheese, Square::hole,  Square::trap};
    Ring ring{std::vector<Square>(static_cast<std::size_t>(size))};
    while (!flaws(ring).empty()) {
        std::ranges::generate(ring.squares,
                              [&] { return mix.at(static_cast<std::size_t>(random.below(mix.size()))); });
    }
    return ring;
}

void Design::tilt(Ring& ring, bool harder, Random& random) {
    constexpr std::array for_the_mouse{Square::cheese, Square::cheese, Square::hole};
    constexpr std::array for_the_cat{Square::plain, Square::plain, Square::trap};
    const Square kind = (harder ? for_the_mouse : for_the_cat).at(static_cast<std::size_t>(random.below(3)));
    // A ring of nothing but cheese is hard, and dull.
    if (kind != Square::cheese || 3 * ring.count(kind) < 2 * ring.size()) {
        ring.squares[static_cast<std::size_t>(random.below(ring.size()))] = kind;
    }
}

} // namespace parlour::one
