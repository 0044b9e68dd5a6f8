#include "games/xob/cube.hpp"

#include "engine/built_in.hpp"
#include "engine/text.hpp"

#include <algorithm>
#include <charconv>

namespace parlour::xob {
namespace {

constexpr std::array<std::string_view, 5> kind_names{"blank", "treasure", "eater", "battle", "curse"};

Square read_square(const Field& field, int face_size) {
    const std::string text = lowered(trimmed(field.text()));
    const std::string_view word = std::string_view(text).substr(0, text.find(' '));
    const std::string number(trimmed(std::string_view(text).substr(word.size())));
    Square square{.kind = static_cast<Kind>(field.index_among(kind_names, word))};
    if (square.kind == Kind::blank) {
        if (!number.empty()) {
            field.expected(Cause::of("blank, with no number"));
        }
        return square;
    }
    const char* end = number.data() + number.size();
    const bool whole = std::from_chars(number.data(), end, square.value).ptr == end;
    if (square.kind == Kind::curse) {
        if (!whole || square.value < 1 || square.value > face_size) {
            field.expected(Cause::of("a curse on a number from 1 to %1").with(face_size));
        }
    } else if (!whole || (square.value != 5 && square.value != 10 && square.value != 15)) {
        field.expected(Cause::of("%1 5, 10 or 15").with(word));
    }
    return square;
}

std::vector<Square> read_face(const Field& field) {
    const std::vector<Field> fields = field.items();
    const auto size = static_cast<int>(fields.size());
    if (size != Cube::small_face && size != Cube::big_face) {
        field.refuse(Cause::of("a face has 6 or 12 squares, and this one has %1").with(size));
    }
    std::vector<Square> face(fields.size());
    std::ranges::transform(fields, face.begin(),
                           [size](const Field& square) { return read_square(square, size); });
    return face;
}

Cube built_in_cube(std::string_view path) {
    const Json file = built_in(path);
    return read_cube(Field(file));
}

} // namespace

const Cube& classic_cube() {
    static const Cube cube = built_in_cube("xob/boards/classic.json");
    return cube;
}

const Cube& big_cube() {
    static const Cube cube = built_in_cube("xob/boards/big.json");
    return cube;
}

bool Cube::has_treasure() const {
    return std::ranges::any_of(
        faces, [](const auto& face) { return std::ranges::count(face, Kind::treasure, &Square::kind) > 0; });
}

bool has_one_curse(const std::vector<Square>& face) {
    return std::ranges::count(face, Kind::curse, &Square::kind) == 1;
}

Cube read_cube_draft(const Field& board) {
    const Field list = board["faces"];
    const std::vector<Field> fields = list.items();
    if (fields.size() != Cube::face_count) {
        list.refuse(Cause::of("a cube has 6 faces, and this one has %1").with(fields.size()));
    }
    Cube cube;

    for (std::size_t index = 0; index < fields.size(); ++index) {
        const auto& face = cube.faces[index] = read_face(fields[index]);
        if (face.size() != cube.faces[0].size()) {
            fields[index].refuse(
                Cause::of("every face needs %1 squares, like the first").with(cube.face_size()));
        }
    }
    return cube;
}

Cube read_cube(const Field& board) {
    Cube cube = read_cube_draft(board);
    const Field list = board["faces"];
    for (std::size_t index = 0; index < cube.faces.size(); ++index) {
        if (const auto& face = cube.faces[index]; !has_one_curse(face)) {
            list.items()[index].refuse(Cause::of("a face needs exactly one curse, and this one has %1")
                                           .with(std::ranges::count(face, Kind::curse, &Square::kind)));
        }
    }
    if (!cube.has_treasure()) {
        list.refuse(Cause::of("a cube needs at least one treasure"));
    }
    return cube;
}

Json write_cube(const Cube& cube) {
    Json faces = Json::array();
    for (const auto& face : cube.faces) {
        Json& squares = faces.emplace_back(Json::array());
        for (const auto [kind, value, guise] : face) {
            squares.push_back(name_of(kind, kind_names) +
                              (kind == Kind::blank ? "" : " " + std::to_string(value)));
        }
    }
    return {{"faces", faces}};
}

} // namespace parlour::xob
