#include "ui/evening/race_track.hpp"

#include "ui/kit/durations.hpp"
#include "ui/party/guest_chip.hpp"

#include <numbers>

namespace parlour::ui {
namespace {

constexpr std::size_t most_lanes_in_a_column = 12;
constexpr qreal tallest_lane = 78;
constexpr int flight_ms = 700;
constexpr int run_ms = 1100;
constexpr int overtaking_ms = 650;
constexpr qreal coin_side = 56;

void draw_coin(QPainter& painter, const QRectF& box, int points) {
    const PictureText on_a_coin;
    fill_disc(painter, box.center(), box.width() / 2, theme::brass.darker(135));
    fill_disc(painter, box.center(), (box.width() / 2) - 3, top_lit(box, theme::brass));
    draw_line(painter, inset(box, 4), signed_number(points), {26, theme::palettes[0].ink, true});
}

} // namespace

class RaceTrack::Lane : public Control {
public:
    struct Face {
        QString name;
        int avatar = 0;
        int points = 0;
        /// How far along it is, from 0 to 1, and how high in a hop.
        qreal share = 0;
        qreal hop = 0;
        bool leads = false;

        bool operator==(const Face&) const = default;
    };

    using Control::Control;

    void present(const Face& face) { set_drawn(face_, face); }
    QString caption() const override { return words; }
    QPointF animal_centre() const {
        const qreal side = box().height();
        const qreal last = box().width() - (side / 2) - figure_room();
        return {between(std::min(last, std::clamp(box().width() * 0.4, 136.0, 190.0)), last, face_.share),
                side / 2};
    }

    QString words;
    /// The points that are on their way to it.
    Drawing* coin = nullptr;

protected:
    void draw(QPainter& painter) const override {
        const qreal side = box().height();
        const QPointF centre = animal_centre();
        const qreal thickness = std::min(side - 4, std::max(side * 0.66, line_height(20)));
        const QRectF bar(0, (side - thickness) / 2, centre.x(), thickness);
        fill_rounded(painter, bar.adjusted(0, 0, box().width() - bar.width(), 0), thickness / 2,
                     theme::faded(theme::chalk, hovered() ? 0.14 : 0.06));
        fill_rounded(painter, bar, thickness / 2, face_.leads ? theme::pale_yellow : theme::card);
        const QRectF label = bar.adjusted(10, 0, (-side / 2) - 2, 0);
        draw_line(painter, label, shortened(face_.name, label.width()),
                  {std::clamp(qRound(thickness * 0.62), 19, 30), theme::ink, true, left});
        const party::Guest look{.name = {}, .avatar = face_.avatar};
        const QRectF disc = square_at(centre - QPointF(0, face_.hop * side * 0.18), side - 3);
        fill_disc(painter, disc.center(), (disc.width() / 2) + 1.5, theme::felt_edge);
        draw_avatar(painter, disc, &look);
        if (face_.leads) {
            draw_art(painter, "shell/art/trophy",
                     square_at(disc.topRight() + (QPointF(-side, side) * 0.1), side * 0.46));
        }
        draw_line(painter, {disc.right() + 6, 0, figure_room() - 6, side}, QString::number(face_.points),
                  {std::clamp(qRound(side * 0.56), 22, 40), theme::chalk, true, left});
        draw_focus(painter, side / 2);
    }

private:
    qreal figure_room() const { return std::max(40.0, box().height() * 0.9); }

    Face face_;
};

RaceTrack::RaceTrack(App& app, party::Standings before, Pressed pressed)
    : app_(app), pressed_(std::move(pressed)), now_(std::move(before)) {
    draw_nothing();
}

void RaceTrack::present(const party::Standings& standings) {
    const bool changed = standings != now_;
    if (changed) {
        motion_.finish();
        before_ = now_.empty() ? standings : now_;
        now_ = standings;
    }
    std::map<party::GuestId, Lane*> old = std::exchange(lanes_, {});
    for (const party::Standing& standing : now_) {
        if (auto known = old.extract(standing.guest)) {
            lanes_.insert(std::move(known));
        } else {
            Lane* lane = lanes_[standing.guest] =
                new Lane(0, [this, guest = standing.guest] { pressed_(guest); });
            lane->setParentItem(this);
            lane->coin = new Drawing(lane, {0, 0, coin_side, coin_side}, {});
        }
        lanes_[standing.guest]->words = guest_name(app_.party.roster(), standing.guest, {}) + ": " +
                                        QObject::tr("%n points", nullptr, standing.points);
    }
    for (const auto& [guest, lane] : old) {
        lane->discard();
    }
    if (changed) {
        run();
    }
    arrange();
}

void RaceTrack::run() {
    bool has_news = false;
    for (const party::Standing& standing : now_) {
        const auto was = std::ranges::find(before_, standing.guest, &party::Standing::guest);
        const int gain = standing.points - (was == before_.end() ? standing.points : was->points);
        lanes_[standing.guest]->coin->redraw(gain == 0 ? Artist() : drawn(draw_coin, gain));
        has_news = has_news || gain != 0;
    }
    const auto stage = [this](qreal& progress, int milliseconds, Sound sound) {
        progress = 0;
        motion_.cue([this, sound] { app_.speaker.play(sound); });
        motion_.during(milliseconds, [this, &progress](qreal now) {
            progress = now;
            arrange();
        });
    };
    if (has_news) {
        motion_.wait(duration::held_beat);
        stage(flown_, flight_ms, Tune::swish);
        stage(run_, run_ms, Tune::score);
        stage(sorted_, overtaking_ms, Tune::token);
        motion_.play(app_.speed());
    }
}

QRectF RaceTrack::lane_at(std::size_t row) const {
    constexpr qreal gutter = 10;
    const std::size_t columns = (now_.size() + most_lanes_in_a_column - 1) / most_lanes_in_a_column;
    const std::size_t across =
        std::clamp<std::size_t>(box().height() < 330 && now_.size() > 6 ? columns + 1 : columns, 1, 3);
    const std::size_t down = (now_.size() + across - 1) / across;
    const QSizeF size((box().width() + gutter) / static_cast<qreal>(across),
                      std::min(tallest_lane, box().height() / static_cast<qreal>(down)));
    const std::size_t column = row / down;
    return {static_cast<qreal>(column) * size.width(), static_cast<qreal>(row % down) * size.height(),
            size.width() - gutter, size.height()};
}

void RaceTrack::arrange() {
    // A first point or two should not look like the finish.
    constexpr int shortest_track = 10;
    const int track = std::max(shortest_track, now_.empty() ? 0 : now_.front().points);
    for (std::size_t row = 0; row < now_.size(); ++row) {
        const party::Standing& standing = now_[row];
        const party::Guest* guest = app_.party.roster().find(standing.guest);
        const auto found = std::ranges::find(before_, standing.guest, &party::Standing::guest);
        const party::Standing& was = found == before_.end() ? standing : *found;
        const std::size_t old_row =
            found == before_.end() ? row : static_cast<std::size_t>(found - before_.begin());
        Lane& lane = *lanes_.at(standing.guest);
        const QRectF place = lane_at(row);
        lane.place(
            {between(lane_at(std::min(old_row, now_.size() - 1)).topLeft(), place.topLeft(), eased(sorted_)),
             place.size()});
        lane.setZValue(old_row > row ? 1 : 0);
        const auto points = between<qreal>(was.points, standing.points, eased(run_));
        const party::Standing& shown = sorted_ < 1 ? was : standing;
        const bool runs = was.points != standing.points && run_ < 1;
        lane.present({guest_name(app_.party.roster(), standing.guest, {}),
                      guest == nullptr ? 0 : guest->avatar, qRound(points),
                      std::clamp(points / track, 0.0, 1.0),
                      runs ? std::abs(std::sin(run_ * 5 * std::numbers::pi)) : 0,
                      shown.place == 1 && shown.points > 0});
        const QPointF start = lane.mapFromParent(QPointF(-box().width() / 2, box().height() / 2));
        lane.coin->setVisible(flown_ > 0 && run_ < 1);
        lane.coin->setOpacity(std::min(flown_ * 4, (1 - run_) * 2));
        lane.coin->setPos(
            between(start, lane.animal_centre() - QPointF(place.height() * 0.7, 0), eased(flown_)) -
            QPointF(coin_side / 2, (coin_side / 2) + (60 * arc(flown_))));
    }
}

} // namespace parlour::ui
