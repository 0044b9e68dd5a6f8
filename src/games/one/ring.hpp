#pragma once

#include "engine/field.hpp"

namespace parlour::one {

enum class Square : std::uint8_t { plain, cheese, hole, trap };

/// How far a cat backs off a mousehole.
inline constexpr int hole_setback = 2;

/// The board: squares in clockwise order, with no end.
struct Ring {
    static constexpr int fewest_squares = 8;
    static constexpr int most_squares = 60;

    std::vector<Square> squares;

    int size() const { return static_cast<int>(squares.size()); }
    Square operator[](int index) const { return squares[static_cast<std::size_t>(index)]; }
    int ahead(int from, int steps) const { return (from + steps) % size(); }
    int behind(int from, int steps) const { return (from + size() - steps) % size(); }
    int count(Square kind) const;
    /// A mousehole from which a cat would back off into another.
    bool blocks_cat(int index) const {
        return (*this)[index] == Square::hole && (*this)[behind(index, hole_setback)] == Square::hole;
    }

    bool operator==(const Ring&) const = default;
};

const Ring& classic_ring();

/// Reads and validates `{"squares": [...]}`.
Ring read_ring(const Field& board);
/// The same for a ring in the making, which may break the rules on what goes where.
Ring read_ring_draft(const Field& board);
Json write_ring(const Ring& ring);

} // namespace parlour::one
