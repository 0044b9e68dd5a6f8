#include "ui/group/podium.hpp"

namespace parlour::ui::group {
namespace {

void draw_guest(QPainter& painter, const QRectF& box, const rules::View& view, std::size_t seat,
                const QString& words) {
    const qreal line = std::clamp(box.height() * 0.26, 16.0, 38.0);
    draw_face(painter, square_at(box.center() - QPointF(0, line / 2), box.height() - line - 4),
              view.seats[seat]);
    draw_line(painter, {box.left() + 2, box.bottom() - line, box.width() - 4, line}, words,
              {qRound(line * 0.84), theme::chalk, true});
}

} // namespace

Artist podium(const rules::View& view) {
    std::map<int, std::vector<std::size_t>> by_place;
    for (std::size_t seat = 0; seat < view.seats.size(); ++seat) {
        if (view.seats[seat].place > 0) {
            by_place[view.seats[seat].place].push_back(seat);
        }
    }
    return [view, by_place](QPainter& painter, const QRectF& box) {
        std::vector<std::size_t> others;
        for (const auto& [place, seats] : by_place) {
            others.insert(others.end(), place > 3 ? seats.begin() : seats.end(), seats.end());
        }
        const qreal floor =
            box.bottom() - (others.empty() ? 0 : box.height() * (others.size() > 7 ? 0.46 : 0.26));
        const qreal width = std::min(box.width() / 3, 260.0);
        const qreal tallest = (floor - box.top()) * 0.44;
        for (const auto& [place, seats] : by_place) {
            if (place > 3) {
                break;
            }
            const qreal height = tallest * (1.2 - (0.2 * place));
            const qreal middle = box.center().x() + (width * (place == 1 ? 0 : (2 * place) - 5));
            const QRectF step(middle - (width / 2) + 3, floor - height, width - 6, height);
            draw_card(painter, step, 10, place == 1 ? theme::brass : theme::card);
            draw_line(painter, step, QString::number(place),
                      {qRound(std::min(84.0, height * 0.7)), theme::ink, true});
            const QRectF above(step.left(), box.top(), step.width(), step.top() - box.top() - 4);
            const std::vector<QRectF> places = huddle(above, seats.size(), 190);
            for (std::size_t index = 0; index < seats.size(); ++index) {
                draw_guest(painter, places[index].translated(0, above.bottom() - places.back().bottom()),
                           view, seats[index], seat_name(view, seats[index]));
            }
        }
        const std::vector<QRectF> places =
            huddle({box.left(), floor + 10, box.width(), box.bottom() - floor - 10}, others.size(), 130);
        for (std::size_t index = 0; index < others.size(); ++index) {
            draw_guest(
                painter, places[index], view, others[index],
                QString("%1. %2").arg(view.seats[others[index]].place).arg(seat_name(view, others[index])));
        }
    };
}

} // namespace parlour::ui::group
