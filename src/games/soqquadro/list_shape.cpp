#include "games/soqquadro/list_shape.hpp"

#include "engine/text.hpp"
#include "games/soqquadro/list_words.hpp"

namespace parlour::soqquadro {
namespace {

using sheet::Row;
using RowSpan = std::span<const Row>;

/// Headings that are not Parlour's own are looked for in so many rows.
constexpr std::size_t deepest_headings = 20;

std::size_t width_of(RowSpan rows) {
    std::size_t width = 0;
    for (const Row& row : rows) {
        width = std::max(width, row.cells.size());
    }
    return width;
}

template <class Test>
bool most_of(RowSpan rows, const Test& test) {
    return 2 * std::ranges::count_if(rows, test) > std::ssize(rows);
}

std::vector<Column> columns_under(const Row& headings, RowSpan body) {
    std::vector<Column> columns(std::max(headings.cells.size(), width_of(body)));
    for (std::size_t index = 0; index < columns.size(); ++index) {
        columns[index].heading = headings.at(index);
    }
    return columns;
}

bool has_role(const std::vector<Column>& columns, Role role) {
    return std::ranges::count(columns, role, &Column::role) > 0;
}

bool is_own_header(const Row& row) {
    const auto has = [&](Heading::Kind kind) {
        return std::ranges::any_of(row.cells, [kind](const std::string& cell) {
            const std::optional<Heading> heading = heading_of(cell);
            return heading && heading->kind == kind && heading->rank == 0 && heading->number <= 1;
        });
    };
    return has(Heading::level) && has(Heading::feature);
}

/// Gives each column the role that its heading names, unless another's outranks it.
void follow_headings(std::vector<Column>& columns, const Row& headings, bool own) {
    std::map<Heading, std::size_t> places;
    for (std::size_t index = 0; index < headings.cells.size(); ++index) {
        const std::optional<Heading> heading = heading_of(headings.cells[index]);
        if (heading && !places.emplace(*heading, index).second && own && heading->rank == 0) {
            throw Fault::at_line(
                headings.line, Cause::of("two columns are called %1").with(in_quotes(headings.cells[index])));
        }
    }
    const bool has_own_first = std::ranges::any_of(places, [](const auto& place) {
        return place.first.kind == Heading::feature && place.first.rank == 0 && place.first.number <= 1;
    });
    for (const auto& [heading, index] : places) {
        Role role = Role::example;
        if (heading.kind == Heading::level) {
            role = has_role(columns, Role::level) ? Role::left_out : Role::level;
        } else if (heading.kind == Heading::feature && heading.rank == 0) {
            role = has_role(columns, Role::thing) ? Role::second_feature : Role::thing;
        } else if (heading.kind == Heading::feature) {
            role = has_own_first || has_role(columns, Role::thing) ? Role::left_out : Role::thing;
        }
        columns[index] = {columns[index].heading, role, heading.number};
    }
}

/// For a row such as "Easy, Medium, Hard" or "B, I, N, G, O". Says whether it is one.
bool follow_levels(std::vector<Column>& columns, const Row& headings) {
    std::string letters;
    std::map<std::size_t, Level> levels;
    Scale scale;
    bool has_bare_number = false;
    for (std::size_t index = 0; index < headings.cells.size(); ++index) {
        const std::string& cell = headings.cells[index];
        letters += cell.size() == 1 ? lowered(cell) : "";
        if (const std::optional<Level> level = level_of(cell)) {
            scale.add(levels[index] = *level);
            has_bare_number = has_bare_number || cell.find_first_not_of("0123456789.,") == std::string::npos;
        }
    }
    if (letters == "bingo") {
        for (Column& column : columns) {
            column.role = column.heading.size() == 1 ? Role::thing : Role::left_out;
        }
        return true;
    }
    // "1, a key, 2" is a card with its number and its points.
    if (levels.size() < 2 || (has_bare_number ? 1 : 2) * levels.size() < headings.filled()) {
        return false;
    }
    for (const auto& [index, level] : levels) {
        columns[index].role = std::array{Role::easy, Role::medium, Role::hard}.at(
            static_cast<std::size_t>(scale.deck_of(level)));
    }
    return true;
}

enum class Content : std::uint8_t { nothing, numbering, levels, words };

Content content_of(RowSpan rows, std::size_t column) {
    std::vector<double> numbers;
    bool any = false;
    for (const Row& row : rows) {
        if (without_bullet(row.at(column)).empty()) {
            continue;
        }
        const std::optional<Level> level = level_of(row.at(column));
        if (!level) {
            return Content::words;
        }
        any = true;
        numbers.push_back(level->deck ? 0 : level->number);
    }
    const bool counts_up = std::ranges::adjacent_find(numbers, [](double one, double next) {
                               return next != one + 1;
                           }) == numbers.end();
    if (!any) {
        return Content::nothing;
    }
    return column == 0 && counts_up && numbers.back() > 0 ? Content::numbering : Content::levels;
}

/// The first column with that content which has no role yet gets this one.
void guess_role(std::vector<Column>& columns, RowSpan body, Content content, Role role) {
    for (std::size_t index = 0; index < columns.size() && !has_role(columns, role); ++index) {
        if (columns[index].role == Role::left_out && content_of(body, index) == content) {
            columns[index].role = role;
        }
    }
}

/// With the row at that index as its headings, if it can be that.
std::optional<ListShape> headed_at(RowSpan rows, std::size_t index, bool is_first_wide, bool prove) {
    const Row& headings = rows[index];
    const RowSpan body = rows.subspan(index + 1);
    std::set<Heading::Kind> kinds;
    for (const std::string& cell : headings.cells) {
        if (const std::optional<Heading> heading = heading_of(cell)) {
            kinds.insert(heading->kind);
        }
    }
    const std::size_t known = kinds.size();
    const bool is_on_top = index == 0 || (index == 1 && is_marked_title(rows[0]));
    const bool is_tabular = !prove || most_of(body, [](const Row& row) { return row.cells.size() > 1; });
    if ((body.empty() && known < 2) ||
        (headings.filled() == 1 ? !is_on_top || (prove && !is_tabular) : !is_tabular && !is_on_top)) {
        return std::nullopt;
    }
    ListShape shape{ListShape::headed, columns_under(headings, body), index + 1, true};
    if (known < 2 && follow_levels(shape.columns, headings)) {
        shape.kind = ListShape::grid;
        return is_first_wide || headings.filled() > 2 ? std::optional(shape) : std::nullopt;
    }
    if (known == 0 || (known == 1 && headings.filled() > 1 && (!is_first_wide || !is_tabular))) {
        return std::nullopt;
    }
    follow_headings(shape.columns, headings, false);
    if (!has_role(shape.columns, Role::thing)) {
        shape.kind = ListShape::guessed;
        guess_role(shape.columns, body, Content::words, Role::thing);
    }
    return has_role(shape.columns, Role::thing) || headings.filled() > 1 ? std::optional(shape)
                                                                         : std::nullopt;
}

/// A square of words, under any lines of title. Empty columns do not count.
std::optional<ListShape> grid_shape(RowSpan rows, bool prove) {
    const auto is_wide = [](const Row& row) { return row.filled() > 1; };
    const auto first = std::ranges::find_if(rows, is_wide);
    const bool is_fenced = !rows.empty() && rows.back().at(0).starts_with("```");
    const RowSpan body(first, is_fenced && first < rows.end() - 1 ? rows.end() - 1 : rows.end());
    const bool is_titled = first - rows.begin() <= 1 || body.size() > 3;
    if (body.size() < 2 || !is_titled) {
        return std::nullopt;
    }
    ListShape shape{ListShape::grid, std::vector<Column>(width_of(body)),
                    static_cast<std::size_t>(first - rows.begin())};
    for (std::size_t index = 0; index < shape.columns.size(); ++index) {
        const Content content = content_of(body.subspan(1), index);
        if (content == Content::numbering || content == Content::levels) {
            return std::nullopt;
        }
        shape.columns[index].role = content == Content::words ? Role::thing : Role::left_out;
    }
    const auto is_full = [&](const Row& row) { return row.cells.size() == shape.columns.size(); };
    const bool is_square = std::ranges::count(shape.columns, Role::thing, &Column::role) == std::ssize(body);
    return is_square && (!prove || std::ranges::all_of(body, is_full)) ? std::optional(shape) : std::nullopt;
}

/// For a table with no heading that is known.
std::optional<ListShape> guessed_shape(RowSpan rows, bool prove) {
    const bool has_title = rows.size() > 1 && rows[0].filled() == 1 && rows[1].filled() > 1;
    const RowSpan body = rows.subspan(has_title ? 1 : 0);
    if (body.size() < 2) {
        return std::nullopt;
    }
    const std::size_t width = width_of(body);
    ListShape shape{ListShape::guessed, std::vector<Column>(width), has_title ? 1U : 0U};
    std::size_t with_words = 0;
    std::size_t with_figures = 0;
    for (std::size_t column = 0; column < width; ++column) {
        const Content content = content_of(body.subspan(1), column);
        const bool has_figures = content == Content::numbering || content == Content::levels;
        with_words += content == Content::words ? 1 : 0;
        with_figures += has_figures ? 1 : 0;
        shape.has_headings =
            shape.has_headings || (has_figures && content_of(body.first(1), column) == Content::words);
    }
    const auto is_full = [width](const Row& row) { return row.cells.size() == width; };
    // Sentences do not all have the same number of commas, and so many.
    const bool is_regular = with_words > 3 && body.size() > 2 && std::ranges::all_of(body, is_full);
    const auto is_wide = [](const Row& row) { return row.cells.size() > 1; };
    const bool is_table = prove ? (with_figures > 0 || is_regular) && std::ranges::all_of(body, is_wide)
                                : with_words + with_figures > 1 && most_of(body, is_wide);
    if (with_words == 0 || !is_table) {
        return std::nullopt;
    }
    if (shape.has_headings) {
        shape.columns = columns_under(rows[shape.first_row++], body);
    }
    guess_role(shape.columns, rows.subspan(shape.first_row), Content::words, Role::thing);
    guess_role(shape.columns, rows.subspan(shape.first_row), Content::levels, Role::level);
    return shape;
}

} // namespace

bool is_marked_title(const Row& row) {
    return row.filled() == 1 && std::ranges::any_of(row.cells, [](const std::string& cell) {
               return cell.starts_with('#') || cell.ends_with(':') || cell.ends_with("：");
           });
}

ListShape shape_of(RowSpan rows, bool prove) {
    constexpr std::size_t deepest_own_header = 1'000;
    for (std::size_t index = 0; index < std::min(rows.size(), deepest_own_header); ++index) {
        if (is_own_header(rows[index])) {
            ListShape shape{ListShape::own, columns_under(rows[index], rows.subspan(index)), index + 1, true};
            follow_headings(shape.columns, rows[index], true);
            return shape;
        }
    }
    bool is_first_wide = true;
    for (std::size_t index = 0; index < std::min(rows.size(), deepest_headings); ++index) {
        if (std::optional<ListShape> shape = headed_at(rows, index, is_first_wide, prove);
            shape && !is_marked_title(rows[index])) {
            return *shape;
        }
        is_first_wide = is_first_wide && rows[index].filled() < 2;
    }
    const std::optional<ListShape> grid = grid_shape(rows, prove);
    return grid ? *grid : guessed_shape(rows, prove).value_or(ListShape());
}

} // namespace parlour::soqquadro
