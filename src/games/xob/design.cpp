#include "games/xob/design.hpp"

#include <numeric>

namespace parlour::xob {
namespace {

Square any_square(std::initializer_list<Kind> kinds, Random& random) {
    const Kind kind = std::data(kinds)[random.below(static_cast<int>(kinds.size()))];
    return {kind, kind == Kind::blank ? 0 : 5 * (1 + random.below(3))};
}

} // namespace

std::vector<dice::Flaw> Design::flaws(const Cube& cube) {
    std::vector<dice::Flaw> found;
    int first = 0;
    for (const auto& face : cube.faces) {
        if (!has_one_curse(face)) {
            std::vector<int> squares(face.size());
            std::iota(squares.begin(), squares.end(), first);
            found.push_back({not_one_curse, squares});
        }
        first += cube.face_size();
    }
    if (!cube.has_treasure()) {
        found.push_back({no_treasure});
    }
    return found;
}

Cube Design::scattered(int face_size, Random& random) {
    Cube cube;
    while (!cube.has_treasure()) {
        for (auto& face : cube.faces) {
            face.resize(static_cast<std::size_t>(face_size));
            std::ranges::generate(face, [&] {
                return any_square({Kind::treasure, Kind::treasure, Kind::treasure, Kind::eater, Kind::battle},
                                  random);
            });
            const Square curse{Kind::curse, 1 + random.below(face_size)};
            face[static_cast<std::size_t>(random.below(face_size))] = curse;
        }
    }
    return cube;
}

void Design::tilt(Cube& cube, bool harder, Random& random) {
    auto& face = cube.faces.at(static_cast<std::size_t>(random.below(Cube::face_count)));
    if (Square& square = face[static_cast<std::size_t>(random.below(cube.face_size()))];
        square.kind != Kind::curse) {
        square = harder ? any_square({Kind::eater, Kind::battle, Kind::blank}, random)
                        : any_square({Kind::treasure}, random);
    }
}

} // namespace parlour::xob
