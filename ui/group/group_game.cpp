#include "ui/group/group_game.hpp"

#include "ui/kit/art.hpp"
#include "ui/party/guest_chip.hpp"

namespace parlour::ui::group {

Rule rule_for_no_phones() {
    return {art("shell/art/fingers-2"),
            QObject::tr("No phone?"),
            QObject::tr("Press the keys under your name. If you have none, show fingers on the count, and "
                        "the host clicks you."),
            {}};
}

QString seat_name(const rules::View& view, std::size_t seat) {
    const rules::SeatView& own = view.seats.at(seat);
    if (own.input == rules::Input::robot) {
        return QObject::tr("Robot %1")
            .arg(std::ranges::count(std::span(view.seats).first(seat + 1), own.input,
                                    &rules::SeatView::input));
    }
    return own.guest.name.empty() ? QObject::tr("Player %1").arg(seat + 1) : isolated(to_qt(own.guest.name));
}

QString short_seat_name(const rules::View& view, std::size_t seat) {
    const rules::SeatView& own = view.seats.at(seat);
    return own.guest.name.empty() && own.input != rules::Input::robot ? QString("#%1").arg(seat + 1)
                                                                      : seat_name(view, seat);
}

bool name_fits(const QString& name, qreal width) {
    return shortened(name, width) == name;
}

void draw_face(QPainter& painter, const QRectF& box, const rules::SeatView& seat) {
    if (seat.input != rules::Input::robot) {
        draw_avatar(painter, box, &seat.guest);
        return;
    }
    // A ring of its own tells one robot from another.
    fill_disc(painter, box.center(), box.width() / 2,
              QColor::fromHsv(seat.guest.avatar * 105 % 360, 150, 235));
    draw_art(painter, "shell/art/robot", inset(box, box.width() * 0.09));
}

std::vector<QRectF> huddle(const QRectF& box, std::size_t count, qreal largest) {
    const auto all = static_cast<int>(count);
    const auto side_with = [&](int columns) {
        return std::min(
            {box.width() / columns, box.height() / std::ceil(static_cast<qreal>(all) / columns), largest});
    };
    int columns = std::max(all, 1);
    for (int fewer = columns - 1; fewer > 0; --fewer) {
        columns = side_with(fewer) > side_with(columns) ? fewer : columns;
    }
    const qreal side = side_with(columns);
    const int rows = (all + columns - 1) / columns;
    std::vector<QRectF> places;
    for (int index = 0; index < all; ++index) {
        const int row = index / columns;
        const int in_row = std::min(columns, all - (row * columns));
        places.push_back(square_at(
            box.center() +
                (QPointF((index % columns) - ((in_row - 1) / 2.0), row - ((rows - 1) / 2.0)) * side),
            side));
    }
    return places;
}

} // namespace parlour::ui::group
