#include "ui/group/podium.hpp"

namespace parlour::ui::group {
namespace {

void draw_guest(QPainter& painter, const QRectF& box, const rules::View& view, std::size_t seat) {
    const qreal line = std::clamp(box.height() * 0.26, 24.0, 44.0);
    const QRectF face = square_at(box.center() - QPointF(0, line / 2), box.height() - line - 6);
    draw_face(painter, face, view.seats[seat]);
    draw_line(painter, {box.left() + 2, box.bottom() - line - 2, box.width() - 4, line},
              name_fits(seat_name(view, seat), box.width() - 4) ? seat_name(view, seat)
                                                                : short_seat_name(view, seat),
              {qRound(line * 0.78), theme::chalk, true});
    if (const int place = view.seats[seat].place; place > 3) {
        const QRectF badge = square_at(face.topLeft() + QPointF(6, 16), 38);
        fill_disc(painter, badge.center(), 19, theme::card);
        draw_line(painter, badge, QString::number(place), {26, theme::ink, true});
    }
}

void draw_step(QPainter& painter, const QRectF& room, const rules::View& view, int place,
               const std::vector<std::size_t>& seats) {
    const qreal height = room.height() * (seats.size() > 4 ? 0.2 : 0.48 - (0.09 * place));
    const QRectF step(room.left() + 3, room.bottom() - height, room.width() - 6, height);
    draw_card(painter, step, 10, place == 1 ? theme::brass : theme::card);
    draw_line(painter, step, QString::number(place),
              {qRound(std::min(84.0, height * 0.6)), theme::ink, true});
    // A few stand in one line, so that nobody is above the winner.
    const qreal headroom =
        std::min(room.height() - height - 2,
                 seats.size() > 4 ? room.height() : room.width() / static_cast<qreal>(seats.size()));
    const QRectF above(room.left(), step.top() - 2 - headroom, room.width(), headroom);
    const std::vector<QRectF> places = huddle(above, seats.size(), 200);
    for (std::size_t index = 0; index < seats.size(); ++index) {
        draw_guest(painter, places[index].translated(0, above.bottom() - places.back().bottom()), view,
                   seats[index]);
    }
}

} // namespace

Artist podium(const rules::View& view) {
    std::map<int, std::vector<std::size_t>> by_place;
    for (std::size_t seat = 0; seat < view.seats.size(); ++seat) {
        if (view.seats[seat].place > 0) {
            by_place[view.seats[seat].place].push_back(seat);
        }
    }
    std::vector<std::size_t> others;
    for (const auto& [place, seats] : by_place) {
        others.insert(others.end(), place > 3 ? seats.begin() : seats.end(), seats.end());
    }
    return [view, by_place, others](QPainter& painter, const QRectF& box) {
        // A step is as wide as those who share it need, and the rest stand beside the steps.
        const auto width_of = [&](int place) {
            return by_place.contains(place) ? 1 + (static_cast<qreal>(by_place.at(place).size() - 1) / 2) : 0;
        };
        const qreal for_others = others.empty() ? 0 : 1 + (static_cast<qreal>(others.size()) / 7);
        const qreal widths = width_of(1) + width_of(2) + width_of(3) + for_others;
        const qreal unit = std::min(box.width() / widths, 250.0);
        qreal start = box.center().x() - (unit * widths / 2);
        for (const int place : {2, 1, 3}) {
            if (by_place.contains(place)) {
                draw_step(painter, {start, box.top(), unit * width_of(place), box.height()}, view, place,
                          by_place.at(place));
            }
            start += unit * width_of(place);
        }
        const std::vector<QRectF> places =
            huddle({start + 16, box.top(), (unit * for_others) - 16, box.height()}, others.size(), 140);
        for (std::size_t index = 0; index < others.size(); ++index) {
            draw_guest(painter, places[index].translated(0, box.bottom() - places.back().bottom()), view,
                       others[index]);
        }
    };
}

} // namespace parlour::ui::group
