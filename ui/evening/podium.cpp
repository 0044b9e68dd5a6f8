#include "ui/evening/podium.hpp"

#include "ui/party/guest_chip.hpp"

namespace parlour::ui {
namespace {

/// A spot's height to its width.
constexpr qreal spot_shape = 1.25;
constexpr qreal narrowest_step = 110;

qreal block_height(const QRectF& box, int place) {
    return std::max(box.height() * (0.43 - (0.08 * place)), 164.0 - (20 * place));
}

qreal trophy_side(const QRectF& box) {
    return box.height() * 0.17;
}

/// With their spots counted, and nothing placed.
std::vector<PodiumStep> steps_of(const std::vector<Honour>& honours) {
    std::vector<PodiumStep> steps;
    for (std::size_t index = 0; index < honours.size() && honours[index].award.place <= 3; ++index) {
        if (steps.empty() || steps.back().place != honours[index].award.place) {
            steps.push_back({honours[index].award.place, {}, index});
        }
        steps.back().spots.emplace_back();
    }
    // A crowd with no points has not come second.
    std::erase_if(steps, [&](const PodiumStep& step) {
        return honours[step.first].award.points <= 0 && (step.spots.size() > 1 || step.place == 1);
    });
    return steps;
}

/// The fewest spots side by side with which a step's guests fit above it.
std::size_t spots_across(const QRectF& box, const PodiumStep& step, qreal spot) {
    const qreal room =
        box.height() - block_height(box, step.place) - (step.place == 1 ? trophy_side(box) : 0);
    const std::size_t count = step.spots.size();
    // Two or three stand in one row, and a crowd in a block.
    const auto rows =
        std::clamp<std::size_t>(static_cast<std::size_t>(room / (spot * spot_shape)), 1, (count + 2) / 3);
    return (count + rows - 1) / rows;
}

qreal step_width(const QRectF& box, const PodiumStep& step, qreal spot) {
    return std::max(std::min(narrowest_step, (box.width() - 1) / 3),
                    (static_cast<qreal>(spots_across(box, step, spot)) * spot) + 6);
}

void place_step(PodiumStep& step, const QRectF& box, qreal from, qreal spot) {
    const qreal height = block_height(box, step.place);
    step.block = {from + 3, box.bottom() - height, step_width(box, step, spot) - 6, height};
    const std::size_t across = spots_across(box, step, spot);
    const std::size_t count = step.spots.size();
    // They are read from the top, where the row that is not full stands.
    const std::size_t missing = (across - (count % across)) % across;
    const std::size_t rows = (count + missing) / across;
    for (std::size_t index = 0; index < count; ++index) {
        const std::size_t row = (index + missing) / across;
        const qreal aside =
            row == 0 ? static_cast<qreal>(index) - (static_cast<qreal>(across - missing) / 2)
                     : static_cast<qreal>((index + missing) % across) - (static_cast<qreal>(across) / 2);
        step.spots[index] = {step.block.center().x() + (aside * spot),
                             step.block.top() - (static_cast<qreal>(rows - row) * spot * spot_shape), spot,
                             spot * spot_shape};
    }
}

void draw_step(QPainter& painter, const PodiumStep& step, std::span<const Honour> there) {
    QPainterPath block;
    block.addRoundedRect(step.block, 8, 8);
    fill_wood(painter, block);
    const QRectF face = inset(step.block, 4);
    draw_line(painter, {face.left(), face.top(), face.width(), 72}, QString::number(step.place),
              {54, theme::pale_yellow, true});
    draw_line(painter, {face.left(), face.top() + 64, face.width(), 32},
              QObject::tr("%n points", nullptr, there.front().award.points),
              {22, QColor(theme::palettes[0].chalk), true});

    // The list beside it has the names that there is no room for.
    const qreal spot = step.spots.front().width();
    const bool named = spot >= 80 && std::ranges::all_of(there, [spot](const Honour& honour) {
                           return text_width(honour.name(), 19, true) < spot - 4;
                       });
    for (std::size_t index = 0; index < there.size(); ++index) {
        const QRectF& room = step.spots[index];
        const QRectF animal(room.left(), named ? room.top() : room.bottom() - spot, spot, spot);
        draw_avatar(painter, inset(animal, spot * 0.04), &there[index].guest);
        if (named) {
            draw_line(painter, {animal.bottomLeft(), room.bottomRight()}, there[index].name(),
                      {std::max(19, qRound(spot * 0.19)), theme::chalk, true});
        }
    }
}

} // namespace

std::vector<PodiumStep> podium_steps(const QRectF& box, const std::vector<Honour>& honours) {
    std::vector<PodiumStep> steps = steps_of(honours);
    const auto width_with = [&](qreal spot) {
        qreal width = 0;
        for (const PodiumStep& step : steps) {
            width += step_width(box, step, spot);
        }
        return width;
    };
    qreal spot = box.height() * 0.3;
    while (spot > 8 && width_with(spot) > box.width()) {
        spot -= 2;
    }
    qreal from = box.center().x() - (width_with(spot) / 2);
    for (const int place : {2, 1, 3}) {
        if (const auto step = std::ranges::find(steps, place, &PodiumStep::place); step != steps.end()) {
            place_step(*step, box, from, spot);
            from += step_width(box, *step, spot);
        }
    }
    return steps;
}

void draw_podium(QPainter& painter, const QRectF& box, const std::vector<Honour>& honours) {
    for (const PodiumStep& step : podium_steps(box, honours)) {
        draw_step(painter, step, std::span(honours).subspan(step.first, step.spots.size()));
        if (step.place == 1) {
            const qreal side = trophy_side(box);
            draw_art(painter, "shell/art/trophy",
                     square_at({step.block.center().x(), step.spots.front().top() - (side / 2)}, side));
        }
    }
}

} // namespace parlour::ui
