#include "ui/controllers/rail.hpp"

#include <numeric>

namespace parlour::ui::controllers {
namespace {

constexpr qreal line_pitch = 50;
constexpr qreal rail_margin = 4;
constexpr qreal glyph_side = 40;
constexpr int legend_size = 23;
/// The rail is walnut in every theme.
constexpr QColor on_wood{0xF7, 0xF0, 0xE1};

QString printed_on(PadButton button) {
    switch (button) {
    case PadButton::shoulder: return "R";
    case PadButton::start: return "Start";
    case PadButton::select: return "Select";
    default: return {};
    }
}

bool is_on_cross(PadButton button) {
    return button >= PadButton::cross_left && button <= PadButton::cross_up;
}

/// All four of its cluster, with this one lit: round buttons, or the arms of a cross.
void draw_cluster(QPainter& painter, QPointF centre, PadButton button) {
    constexpr std::array<QPointF, 4> directions{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};
    const auto number = static_cast<std::size_t>(button);
    const QColor unlit = theme::faded(on_wood, 0.3);
    const bool is_cross = is_on_cross(button);
    if (is_cross) {
        painter.fillRect(square_at(centre, 12), unlit);
    }
    for (std::size_t place = 0; place < directions.size(); ++place) {
        const bool lit = place == number % directions.size();
        const QPointF middle = centre + (directions.at(place) * 12);
        if (is_cross) {
            painter.fillRect(square_at(middle, 12), lit ? theme::pale_yellow : unlit);
        } else {
            fill_disc(painter, middle, lit ? 8 : 6, lit ? theme::pale_yellow : unlit);
        }
    }
}

/// Something in a line, and the room that it takes.
struct Piece {
    qreal width;
    Artist draw = [](QPainter&, const QRectF&) {};
};

Piece words_piece(const QString& words, const QColor& colour) {
    return {std::min(420.0, text_width(words, enlarged(legend_size), true) + 4),
            [=](QPainter& painter, const QRectF& box) {
                draw_line(painter, box, words, {legend_size, colour, true});
            }};
}

Piece button_piece(PadButton button) {
    const QString name = printed_on(button);
    if (name.isEmpty()) {
        return {glyph_side + 6, [button](QPainter& painter, const QRectF& box) {
                    draw_cluster(painter, box.center(), button);
                }};
    }
    return {keycap_width(name, 30) + 6, [name](QPainter& painter, const QRectF& box) {
                draw_keycap(painter, box.adjusted(0, 5, -6, -5), name, on_wood);
            }};
}

/// Whether no other button of its cluster has its picture.
bool is_told_by_picture(const Binding& binding, const std::vector<Binding>& all) {
    return !binding.picture.isEmpty() && std::ranges::count_if(all, [&](const Binding& other) {
                                             return other.picture == binding.picture &&
                                                    is_on_cross(other.button) == is_on_cross(binding.button);
                                         }) == 1;
}

Piece picture_piece(const QString& picture) {
    return {glyph_side + 4, [picture](QPainter& painter, const QRectF& box) {
                fill_disc(painter, box.center(), glyph_side / 2, on_wood);
                draw_art(painter, picture, square_at(box.center(), glyph_side - 6));
            }};
}

/// A terse one has each button's picture or its words, and not both.
std::vector<Piece> pieces_of(const Rail::Legend& legend, bool terse) {
    std::vector<Piece> pieces;
    pieces.reserve(legend.holders.size());
    for (const Artist& holder : legend.holders) {
        pieces.push_back({legend.holders.size() > 4 ? glyph_side * 0.6 : glyph_side + 2, holder});
    }
    for (const Binding& binding : legend.bindings) {
        pieces.push_back({14});
        if (!binding.heading.isEmpty()) {
            pieces.insert(pieces.end(), {words_piece(binding.heading, theme::pale_yellow), {8}});
        }
        pieces.push_back(button_piece(binding.button));
        const bool pictured =
            terse ? is_told_by_picture(binding, legend.bindings) : !binding.picture.isEmpty();
        if (pictured) {
            pieces.push_back(picture_piece(binding.picture));
        }
        if (!pictured || !terse) {
            pieces.push_back(words_piece(binding.label, on_wood));
        }
    }
    return pieces;
}

qreal width_of(const std::vector<Piece>& pieces) {
    return std::transform_reduce(pieces.begin(), pieces.end(), 0.0, std::plus(), std::mem_fn(&Piece::width));
}

/// In the middle of the cell. One that is too long is made terse, and then smaller.
void draw_legend(QPainter& painter, const QRectF& cell, const Rail::Legend& legend) {
    const std::vector<Piece> pieces =
        pieces_of(legend, width_of(pieces_of(legend, false)) * 0.9 > cell.width());
    const qreal width = width_of(pieces);
    const qreal scale = std::min(1.0, cell.width() / width);
    painter.save();
    painter.translate(cell.center());
    painter.scale(scale, scale);
    for (qreal x = -width / 2; const Piece& piece : pieces) {
        piece.draw(painter, {x, -glyph_side / 2, piece.width, glyph_side});
        x += piece.width;
    }
    painter.restore();
}

} // namespace

QString Rail::Legend::words() const {
    QStringList parts;
    for (const Binding& binding : bindings) {
        parts << binding.heading << binding.label;
    }
    parts.removeAll({});
    return parts.join(", ");
}

qreal Rail::height_for(std::size_t controllers) {
    const std::size_t lines = controllers > 4 ? 3 : std::min<std::size_t>(controllers, 2);
    return lines == 0 ? 0 : (static_cast<qreal>(lines) * line_pitch) + (2 * rail_margin);
}

Rail::Rail() {
    setObjectName("rail");
    // Over the edge of a sheet's shade.
    setZValue(theme::tip_layer);
}

void Rail::show_legends(const std::vector<Legend>& legends) {
    legends_.clear();
    for (const Legend& legend : legends) {
        const auto same = std::ranges::find(legends_, legend.words(), &Legend::words);
        if (same == legends_.end()) {
            legends_.push_back(legend);
        } else {
            std::ranges::copy(legend.holders, std::back_inserter(same->holders));
            same->names << legend.names;
        }
    }
    update();
}

QString Rail::caption() const {
    QStringList lines;
    for (const Legend& legend : legends_) {
        lines << legend.names.join(" & ") + ": " + legend.words();
    }
    return lines.join('\n');
}

void Rail::draw(QPainter& painter) const {
    QPainterPath edge;
    edge.addRect(box().adjusted(-2, 0, 2, 2));
    fill_wood(painter, edge);
    const QRectF room = box().adjusted(14, rail_margin, -14, -rail_margin);
    const auto lines =
        std::min(legends_.size(), static_cast<std::size_t>(qRound(room.height() / line_pitch)));
    if (lines == 0) {
        return;
    }
    const std::size_t columns = (legends_.size() + lines - 1) / lines;
    const QSizeF cell(room.width() / static_cast<qreal>(columns), room.height() / static_cast<qreal>(lines));
    for (std::size_t index = 0; index < legends_.size(); ++index) {
        const std::size_t across = index / lines;
        const QPointF corner(static_cast<qreal>(across) * cell.width(),
                             static_cast<qreal>(index % lines) * cell.height());
        draw_legend(painter, inset({room.topLeft() + corner, cell}, 6), legends_[index]);
    }
}

} // namespace parlour::ui::controllers
