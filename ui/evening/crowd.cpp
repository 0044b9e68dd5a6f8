#include "ui/evening/crowd.hpp"

#include "ui/party/guest_chip.hpp"

#include <numbers>

namespace parlour::ui {
namespace {

/// An animal's box, with its name, is this much taller than it is wide.
constexpr qreal animal_shape = 1.08;
constexpr qreal widest_animal = 190;
constexpr qreal between_teams = 14;
constexpr int walk_ms = 900;
constexpr int steps_in_a_walk = 4;

} // namespace

class Crowd::Animal : public Control {
public:
    struct Face {
        QString name;
        int avatar = 0;
        /// Only one that is not the laptop's.
        QString language;
        bool pictures = false;
        /// The avatar of whoever they play with.
        std::optional<int> partner;
        party::Reach reach = party::Reach::no_phone;
        bool gone = false;

        bool operator==(const Face&) const = default;
    };

    using Control::Control;

    void present(const Face& face) { set_drawn(face_, face); }
    QString caption() const override {
        QStringList words{face_.gone ? QObject::tr("%1 (has left)").arg(face_.name) : face_.name,
                          face_.language.isEmpty() ? QString() : language_name(face_.language),
                          face_.pictures ? QObject::tr("Pictures, please") : QString()};
        words.removeAll({});
        return words.join(", ");
    }

    /// Where it comes from, if it has been anywhere, and where it belongs.
    std::optional<QRectF> from;
    QRectF to;

protected:
    void draw(QPainter& painter) const override {
        const qreal line = std::clamp(box().height() * 0.24, line_height(18), line_height(30));
        const qreal side = std::min(box().width(), box().height() - line) - 8;
        const QRectF disc = square_at({box().center().x(), (box().height() - line) / 2}, side);
        const party::Guest look{.name = {}, .avatar = face_.avatar};
        painter.setOpacity(face_.gone ? 0.3 : 1);
        draw_ground_shadow(painter, {disc.center().x(), disc.bottom() - 2}, side * 0.8, side * 0.16);
        draw_avatar(painter, inset(disc, hovered() ? -3 : 0), &look);
        if (!face_.gone) {
            draw_needs(painter, disc);
        }
        painter.setOpacity(1);
        draw_line(painter, {6, box().bottom() - line, box().width() - 12, line},
                  shortened(face_.name, box().width() - 12),
                  {std::max(18, qRound(line * 0.76 / text_scale())),
                   face_.gone ? theme::on_felt : theme::chalk, !face_.gone});
        draw_focus(painter, 14);
    }

private:
    /// A badge in each corner.
    void draw_needs(QPainter& painter, const QRectF& disc) const {
        const qreal side = std::max(26.0, disc.width() * 0.34);
        const QRectF corners = inset(disc, disc.width() * 0.1);
        if (!face_.language.isEmpty()) {
            const PictureText part_of_the_badge;
            fill_disc(painter, corners.topLeft(), side / 2, theme::blue);
            draw_line(painter, square_at(corners.topLeft(), side), face_.language.left(2).toUpper(),
                      {qRound(side * 0.5 / text_scale()), Qt::white, true});
        }
        if (face_.pictures) {
            draw_art(painter, "shell/art/pictures-please", square_at(corners.topRight(), side));
        }
        if (face_.partner) {
            const party::Guest partner{.name = {}, .avatar = *face_.partner};
            fill_disc(painter, corners.bottomRight(), (side / 2) + 2, theme::felt);
            draw_avatar(painter, square_at(corners.bottomRight(), side), &partner);
        }
        if (face_.reach != party::Reach::no_phone) {
            draw_art(painter, has_dropped(face_.reach) ? "shell/art/phone-away" : "shell/art/phone",
                     square_at(corners.bottomLeft(), side));
        }
    }

    Face face_;
};

Crowd::Crowd(App& app, Pressed pressed) : app_(app), pressed_(std::move(pressed)) {}

void Crowd::present(const party::Sides& sides, const std::vector<party::GuestId>& gone) {
    const party::Roster& roster = app_.party.roster();
    const bool moves = sides != sides_;
    if (moves) {
        motion_.finish();
    }
    std::map<party::GuestId, Animal*> before = std::exchange(animals_, {});
    bool has_newcomer = false;
    for (const std::vector<party::GuestId>& side : sides) {
        for (const party::GuestId guest : roster.listed_ids(side)) {
            if (auto known = before.extract(guest)) {
                known.mapped()->from = moves ? known.mapped()->to : known.mapped()->from;
                animals_.insert(std::move(known));
            } else if (!animals_.contains(guest)) {
                animals_[guest] = new Animal(0, [this, guest] { pressed_(guest); });
                animals_[guest]->setParentItem(this);
                has_newcomer = true;
            }
            const party::Needs needs = roster.needs_of(guest);
            const party::Guest* partner = roster.find(needs.plays_with);
            animals_[guest]->present(
                {guest_name(roster, guest, {}), roster.find(guest)->avatar,
                 needs.language == app_.party.language() ? QString() : to_qt(needs.language), needs.pictures,
                 partner == nullptr ? std::nullopt : std::optional(partner->avatar),
                 app_.host.attendance().reach_of(guest), std::ranges::count(gone, guest) > 0});
        }
    }
    for (const auto& [guest, animal] : before) {
        animal->discard();
    }
    if (moves) {
        if (has_newcomer && scene() != nullptr) {
            cue_sound(*this, Tune::token, motion_);
        }
        sides_ = sides;
        progress_ = 0;
        arrange();
        motion_.during(walk_ms, [this](qreal progress) { pose(progress); });
        motion_.play(app_.speed());
    }
}

void Crowd::share_out_room() {
    cells_.clear();
    if (sides_.empty()) {
        return;
    }
    const auto count = static_cast<qreal>(sides_.size());
    const auto largest =
        static_cast<qreal>(std::ranges::max(sides_, {}, &std::vector<party::GuestId>::size).size());
    const qreal gap = largest > 1 ? between_teams : 0;
    const auto width_in = [&](qreal columns) {
        return std::min({widest_animal, ((box().width() / columns) - (2 * gap)) / std::max(largest, 1.0),
                         ((box().height() / std::ceil(count / columns)) - (2 * gap)) / animal_shape});
    };
    std::size_t columns = 1;
    for (std::size_t more = 2; more <= sides_.size(); ++more) {
        columns =
            width_in(static_cast<qreal>(more)) >= width_in(static_cast<qreal>(columns)) ? more : columns;
    }
    const std::size_t rows = (sides_.size() + columns - 1) / columns;
    columns = (sides_.size() + rows - 1) / rows;
    const qreal height = std::max(0.0, width_in(static_cast<qreal>(columns))) * animal_shape;
    // Names are often wider than their animals.
    const qreal width =
        std::min(height * 1.2, ((box().width() / static_cast<qreal>(columns)) - (2 * gap)) / largest);
    const QSizeF pitch((width * largest) + (2 * gap), height + (2 * gap));
    for (std::size_t index = 0; index < sides_.size(); ++index) {
        const std::size_t line = index / columns;
        const auto in_line = static_cast<qreal>(std::min(columns, sides_.size() - (line * columns)));
        const QRectF& cell = cells_.emplace_back(
            box().center() +
                QPointF((static_cast<qreal>(index % columns) - (in_line / 2)) * pitch.width(),
                        (static_cast<qreal>(line) - (static_cast<qreal>(rows) / 2)) * pitch.height()),
            pitch);
        qreal x = cell.center().x() - (width * static_cast<qreal>(sides_[index].size()) / 2);
        for (const party::GuestId guest : sides_[index]) {
            if (const auto animal = animals_.find(guest); animal != animals_.end()) {
                animal->second->to = {x, cell.top() + gap, width, height};
            }
            x += width;
        }
    }
    cells_.resize(largest > 1 ? cells_.size() : 0);
}

void Crowd::arrange() {
    share_out_room();
    pose(progress_);
    update();
}

void Crowd::pose(qreal progress) {
    progress_ = progress;
    for (const auto& [guest, animal] : animals_) {
        const QRectF& to = animal->to;
        const QPointF door(box().right() - (to.width() / 2), to.center().y());
        const QPointF start = animal->from ? animal->from->center() : door;
        const qreal step = std::sin(progress * steps_in_a_walk * std::numbers::pi);
        const qreal gait = animal->from ? 0 : 1;
        // At its last size throughout, so that it is drawn once.
        animal->place(
            to.translated(between(start, to.center(), eased(progress, QEasingCurve::OutQuad)) - to.center() -
                          QPointF(0, progress < 1 ? gait * std::abs(step) * to.height() * 0.16 : 0)));
        animal->setOpacity(animal->from ? 1 : std::min(1.0, progress * 5));
    }
}

void Crowd::draw(QPainter& painter) const {
    for (const QRectF& cell : cells_) {
        draw_well(painter, inset(cell, between_teams / 2), 22);
    }
}

} // namespace parlour::ui
