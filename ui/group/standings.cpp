#include "ui/group/standings.hpp"

#include "ui/group/presenter.hpp"
#include "ui/input/keyboard.hpp"
#include "ui/kit/art.hpp"

namespace parlour::ui::group {

class Standings::Chip : public Control {
public:
    struct Face {
        QString name;
        int avatar = 0;
        rules::Input input = rules::Input::phone;
        int score = 0;
        bool is_ahead = false;
        bool is_here = true;
        bool is_awaited = false;
        bool has_picked = false;
        QStringList keys;
        /// From 1, or 0.
        int fingers = 0;
        /// Somebody plays at the laptop, so all say how they play.
        bool has_foot = false;
        /// The picture that each key stands for now.
        QStringList meanings;
        bool away = false;
        QString short_name = {};
        bool operator==(const Face&) const = default;
    };

    using Control::Control;

    void present(const Face& face) { set_drawn(face_, face); }
    QString caption() const override {
        QStringList words{(face_.away ? QObject::tr("%1 (away)").arg(face_.name) : face_.name) + ": " +
                              QObject::tr("%n points", nullptr, face_.score),
                          face_.keys.join(' ')};
        words << (face_.fingers > 0 ? QObject::tr("Shows %1").arg(face_.fingers) : QString());
        words.removeAll({});
        return words.join(", ");
    }

protected:
    void draw(QPainter& painter) const override {
        const QRectF room = inset(box(), 4);
        fill_rounded(painter, box(), 14,
                     !face_.is_here ? theme::card_shade
                                    : (face_.is_awaited ? theme::pale_yellow : theme::card));
        if (face_.is_awaited) {
            outline_rounded(painter, inset(box(), 2), 13, QPen(theme::brass, 4));
        }
        const qreal line = std::min(room.height() * 0.29, 38.0 * text_scale());
        const qreal foot = face_.has_foot ? keycap_height() + 2 : 0;
        const qreal side = std::min(room.height() - line - foot, room.width() * 0.46);
        const qreal wide = std::min(room.width(), side * 2.5);
        const QRectF picture(room.center().x() - (wide / 2),
                             room.top() + ((room.height() - line - foot - side) / 2), side, side);
        painter.setOpacity(face_.is_here ? 1 : 0.35);
        draw_face(painter, picture, {{}, {.name = {}, .avatar = face_.avatar}, face_.input});
        painter.setOpacity(1);
        draw_badge(painter, picture);
        draw_line(painter, {picture.right(), picture.top(), wide - side, side}, QString::number(face_.score),
                  {qRound(std::max(32.0, side * 0.78 / text_scale())), theme::ink, true});
        const bool is_cramped = !name_fits(face_.name, room.width());
        draw_line(painter, {room.left(), room.bottom() - foot - line, room.width(), line},
                  is_cramped ? face_.short_name : face_.name,
                  {qRound(line * 0.82 / text_scale()), theme::ink, true});
        if (foot > 0) {
            draw_foot(painter, {room.left(), room.bottom() - foot + 2, room.width(), foot - 2});
        }
        draw_focus(painter, 14);
    }

private:
    void draw_badge(QPainter& painter, const QRectF& picture) const {
        const qreal side = std::max(24.0, picture.width() * 0.46);
        if (face_.is_ahead) {
            draw_art(painter, "shell/art/trophy",
                     square_at(picture.topLeft() + QPointF(side, side) * 0.2, side));
        }
        if (face_.away) {
            draw_art(painter, "shell/art/phone-away",
                     square_at(picture.bottomLeft() + QPointF(side, -side) * 0.25, side * 1.15));
        }
        if (face_.has_picked) {
            draw_art(painter, "shell/art/picked",
                     square_at(picture.bottomRight() - QPointF(side, side) * 0.35, side));
        }
    }

    void draw_foot(QPainter& painter, const QRectF& foot) const {
        if (face_.fingers > 0) {
            fill_rounded(painter, foot, 10, theme::blue);
            draw_line(painter, foot, QString::number(face_.fingers), {22, Qt::white, true});
        } else if (face_.keys.isEmpty() && face_.input != rules::Input::robot) {
            draw_art(painter, face_.input == rules::Input::phone ? "shell/art/phone" : "shell/art/fingers-3",
                     foot);
        }
        const auto count = static_cast<qreal>(face_.keys.size());
        const qreal side = foot.height();
        const bool explained = !face_.meanings.isEmpty() && foot.width() >= count * side * 2.15;
        const qreal pitch = std::min(side * (explained ? 2.6 : 1.3), foot.width() / std::max(count, 1.0));
        for (qsizetype key = 0; face_.fingers == 0 && key < face_.keys.size(); ++key) {
            QRectF cap(foot.center().x() + ((static_cast<qreal>(key) - (count / 2)) * pitch) + 1, foot.top(),
                       pitch - 2, side);
            if (explained) {
                draw_art(painter, face_.meanings.at(key), {cap.center().x() - side, cap.top(), side, side});
                cap = {cap.center().x(), cap.top(), side, side};
            }
            draw_keycap(painter, cap, face_.keys[key], theme::ink);
        }
    }

    Face face_;
};

void Standings::present(const rules::View& view, const GroupGame& game) {
    const bool any_at_laptop =
        std::ranges::any_of(view.seats, [](const rules::SeatView& seat) { return seat.keys.has_value(); });
    if (chips_.size() != view.seats.size()) {
        chips_.clear();
        std::vector<Box> cells;
        for (std::size_t seat = 0; seat < view.seats.size(); ++seat) {
            chips_.push_back(new Chip(0, [this, seat] { screen_.take_offer(QString("seat-%1").arg(seat)); }));
            chips_.back()->setObjectName(QString("seat-%1").arg(seat));
            chips_.back()->keep_quiet();
            cells.emplace_back(chips_.back());
        }
        const auto lines = [&](std::size_t count) {
            const std::size_t columns = (cells.size() + count - 1) / count;
            const qreal height = (count == 1 ? 128 : 108.0 * static_cast<qreal>(count)) * text_scale();
            return grid(cells, columns, 6)
                .at_least(0, height)
                .at_most(210.0 * static_cast<qreal>(columns), height);
        };
        replace(by_width(lines(cells.size() > 10 ? 2 : 1), lines((cells.size() + 7) / 8)));
    }
    QStringList meanings;
    for (const OptionLook& look : view.options > 0 ? game.options(view) : std::vector<OptionLook>()) {
        meanings << look.pictures.front();
    }
    for (std::size_t seat = 0; const rules::SeatView& own : view.seats) {
        QStringList keys;
        for (const char place : own.keys ? keys_of(view, seat).substr(0, game.most_options) : "") {
            keys << keyboard::legend_at(place);
        }
        const bool is_due =
            view.phase == rules::Phase::lead ? view.lead == seat : own.chooses && !view.paused;
        chips_[seat]->present(
            {seat_name(view, seat), own.guest.avatar, own.input, own.score, own.place == 1 && own.score > 0,
             own.presence == rules::Presence::here, is_due && !own.has_picked, own.has_picked, keys,
             own.pick ? static_cast<int>(*own.pick) + 1 : 0, any_at_laptop,
             own.chooses ? meanings : QStringList(), has_dropped(own.reach), short_seat_name(view, seat)});
        ++seat;
    }
}

QPointF Standings::place_of(std::size_t seat) const {
    return seat < chips_.size() ? chips_[seat]->mapToScene(chips_[seat]->box().center())
                                : mapToScene(box().center());
}

} // namespace parlour::ui::group
