#include "games/one/ring.hpp"

#include "engine/built_in.hpp"
#include "engine/text.hpp"

#include <algorithm>
#include <array>

namespace parlour::one {
namespace {

constexpr std::array<std::string_view, 4> square_names{"plain", "cheese", "hole", "trap"};

} // namespace

int Ring::count(Square kind) const {
    return static_cast<int>(std::ranges::count(squares, kind));
}

const Ring& classic_ring() {
    static const Ring ring = [] {
        const Json file = built_in("one/boards/classic.json");
        return read_ring(Field(file));
    }();
    return ring;
}

Ring read_ring_draft(const Field& board) {
    const Field list = board["squares"];
    const std::vector<Field> fields = list.items();
    if (fields.size() < Ring::fewest_squares || fields.size() > Ring::most_squares) {
        list.refuse(Cause::of("a ring has 8 to 60 squares, and this one has %1").with(fields.size()));
    }
    Ring ring;
    for (const Field& field : fields) {
        ring.squares.push_back(
            static_cast<Square>(field.index_among(square_names, lowered(trimmed(field.text())))));
    }
    return ring;
}

Ring read_ring(const Field& board) {
    Ring ring = read_ring_draft(board);
    const Field list = board["squares"];
    if (ring.count(Square::cheese) == 0) {
        list.refuse(Cause::of("a ring needs at least one cheese"));
    }
    for (int index = 0; index < ring.size(); ++index) {
        const int refuge = ring.behind(index, hole_setback);
        if (ring.blocks_cat(index)) {
            list.items()[static_cast<std::size_t>(index)].refuse(
                Cause::of(
                    "this mousehole is two squares after the one on square %1, so a cat could not back off")
                    .with(refuge));
        }
    }
    return ring;
}

Json write_ring(const Ring& ring) {
    Json squares = Json::array();
    for (const Square square : ring.squares) {
        squares.push_back(name_of(square, square_names));
    }
    return {{"squares", squares}};
}

} // namespace parlour::one
