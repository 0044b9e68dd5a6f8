#pragma once

#include "engine/field.hpp"

#include <array>

namespace parlour::xob {

enum class Kind : std::uint8_t { blank, treasure, eater, battle, curse };

/// What an expedition's cave or opponent has made of a square. It is never stored.
enum class Guise : std::uint8_t { none, mushroom, water, glutton, troll, witch, dragon };

struct Square {
    Kind kind = Kind::blank;
    /// Points, or for a curse the number that it curses.
    int value = 0;
    Guise guise = Guise::none;

    bool operator==(const Square&) const = default;
};

/// A square's address, counted from 1 as on the dice.
struct Spot {
    int face = 1;
    int square = 1;

    bool operator==(const Spot&) const = default;
};

struct Cube {
    static constexpr int face_count = 6;
    static constexpr int small_face = 6;
    static constexpr int big_face = 12;

    std::array<std::vector<Square>, face_count> faces;

    int face_size() const { return static_cast<int>(faces[0].size()); }
    Square operator[](Spot spot) const {
        return faces[static_cast<std::size_t>(spot.face - 1)][static_cast<std::size_t>(spot.square - 1)];
    }

    Square& at(Spot spot) {
        return faces.at(static_cast<std::size_t>(spot.face - 1))
            .at(static_cast<std::size_t>(spot.square - 1));
    }
    /// The address of a square that is counted from 0 over the whole cube.
    Spot spot_of(int square) const { return {(square / face_size()) + 1, (square % face_size()) + 1}; }
    bool has_treasure() const;
    bool operator==(const Cube&) const = default;
};

bool has_one_curse(const std::vector<Square>& face);

const Cube& classic_cube();
const Cube& big_cube();

/// Reads and validates `{"faces": [[...], ...]}`.
Cube read_cube(const Field& board);
/// The same for a cube in the making, which may lack curses or treasure.
Cube read_cube_draft(const Field& board);
Json write_cube(const Cube& cube);

} // namespace parlour::xob
