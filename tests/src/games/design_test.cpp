#include "games/one/design.hpp"
#include "games/xob/design.hpp"
#include "tests/support/catch.hpp"

using namespace parlour;

TEST_CASE("an invented board is legal, fresh, and has the odds that were asked for", "[long]") {
    for (const double chance : {0.3, 0.75}) {
        const one::Ring ring = dice::invent<one::Design>(24, chance, 1);
        const Json ring_file = one::write_ring(ring);
        CHECK(one::read_ring(Field(ring_file)).size() == 24);
        CHECK(dice::chance_on<one::Design>(ring) == Approx(chance).margin(dice::near_enough));
        CHECK(ring != dice::invent<one::Design>(24, chance, 2));
    }
    const xob::Cube cube = dice::invent<xob::Design>(6, 0.5, 1);
    const Json cube_file = xob::write_cube(cube);
    CHECK(xob::read_cube(Field(cube_file)) == cube);
    CHECK(dice::chance_on<xob::Design>(cube) == Approx(0.5).margin(dice::near_enough));
}

TEST_CASE("a board's flaws name their squares") {
    one::Ring ring{std::vector<one::Square>(8)};
    ring.squares[7] = ring.squares[1] = one::Square::hole;
    const auto flaws = one::Design::flaws(ring);
    REQUIRE(flaws.size() == 2);
    CHECK(flaws[0].kind == one::Design::no_cheese);
    CHECK(flaws[1].squares == std::vector{7, 1});

    xob::Cube cube = xob::classic_cube();
    CHECK(xob::Design::flaws(cube).empty());
    cube.faces[1].assign(6, {});
    CHECK(xob::Design::flaws(cube).at(0).squares == std::vector{6, 7, 8, 9, 10, 11});
}
