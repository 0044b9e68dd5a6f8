#include "ui/dice/expedition/room_row.hpp"

namespace parlour::ui {

void RoomRow::present(const SoloGame& game, const dice::Expedition& expedition) {
    stops_.clear();
    for (const MapLook::Place& place : game.map().rooms) {
        const dice::Room room = expedition.room(static_cast<int>(stops_.size()) + 1);
        stops_.push_back({room_card(game, expedition, room), place.hue, room.is_fork(), room.has_opponent()});
    }
    for (const dice::Expedition::Attempt& attempt : expedition.attempts()) {
        Stop& stop = stops_.at(static_cast<std::size_t>(attempt.room.number - 1));
        stop.rich = attempt.won && attempt.room.rich;
        stop.points += attempt.points;
        stop.lives_lost += attempt.won ? 0 : 1;
    }
    reached_ = expedition.rooms_won();
    update();
}

QString RoomRow::caption() const {
    QStringList rooms;
    for (const Stop& stop : stops_) {
        rooms << stop.card.heading + (stop.points > 0 ? ": " + points_words(stop.points) : QString());
    }
    return rooms.join(". ");
}

QPointF RoomRow::centre_of(int index) const {
    return {box().width() * (index + 0.5) / dice::expedition_rooms, 41};
}

QString RoomRow::tip_at(QPointF point) const {
    const auto index = static_cast<std::size_t>(point.x() * dice::expedition_rooms / box().width());
    return index < stops_.size() ? (stops_[index].card.heading + '\n' + stops_[index].card.text).trimmed()
                                 : QString();
}

void RoomRow::draw_stop(QPainter& painter, int index) const {
    const Stop& stop = stops_.at(static_cast<std::size_t>(index));
    const QRectF disc = square_at(centre_of(index), stop.has_opponent ? 74 : 64);
    const qreal radius = disc.width() / 2;
    if (index == reached_) {
        fill_disc(painter, disc.center(), radius + 6, theme::brass);
    }
    fill_disc(painter, disc.center(), radius, stop.has_opponent ? theme::red : theme::walnut);
    fill_disc(painter, disc.center(), radius - 3,
              top_lit(disc, QColor::fromHsl(stop.hue, index > reached_ ? 30 : 110, 170)));
    painter.save();
    stop.card.picture(painter, inset(disc, radius * 0.16));
    painter.restore();
    for (int life = 0; life < stop.lives_lost; ++life) {
        const QRectF heart = square_at(disc.topLeft() + QPointF(-4, 10 + (22 * life)), 24);
        fill_disc(painter, heart.center(), 14, theme::card);
        draw_art(painter, "shell/art/life-lost", heart);
    }
    if (stop.points > 0) {
        const QRectF tag(disc.right() - 14, disc.bottom() - 22, 52, 26);
        fill_rounded(painter, tag, 13, stop.rich ? theme::brass : theme::card);
        draw_line(painter, tag, QString::number(stop.points), {19, theme::ink, true});
    }
    const qreal width = (box().width() / dice::expedition_rooms) - 4;
    const QRectF name(disc.center().x() - (width / 2), 84, width, box().height() - 84);
    const bool wraps = name.height() > 1.5 * line_height(19);
    (wraps ? draw_text : draw_line)(painter, name, stop.card.heading,
                                    {19, index == reached_ ? theme::chalk : theme::on_felt, index == reached_,
                                     Qt::AlignHCenter | Qt::AlignTop});
}

void RoomRow::draw(QPainter& painter) const {
    for (int index = 1; index < std::ssize(stops_); ++index) {
        const Stop& stop = stops_.at(static_cast<std::size_t>(index));
        const QPointF from = centre_of(index - 1);
        const QPointF to = centre_of(index);
        // At a fork the rich way is the upper one.
        for (const qreal swing : stop.forks ? QList<qreal>{-40, 40} : QList<qreal>{0}) {
            QPainterPath road(from);
            road.quadTo(((from + to) / 2) + QPointF(0, swing), to);
            const bool travelled =
                stop.forks ? index < reached_ && stop.rich == (swing < 0) : index <= reached_;
            painter.strokePath(road, travelled ? QPen(theme::brass, 6)
                                               : QPen(theme::on_felt, 4, Qt::DotLine, Qt::RoundCap));
        }
    }
    for (int index = 0; index < std::ssize(stops_); ++index) {
        draw_stop(painter, index);
    }
}

} // namespace parlour::ui
