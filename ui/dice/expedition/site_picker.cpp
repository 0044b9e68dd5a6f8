#include "ui/dice/expedition/site_picker.hpp"

#include "ui/input/shortcuts.hpp"

#include <QGraphicsSceneMouseEvent>
#include <QPainter>

namespace parlour::ui {

SitePicker::SitePicker(const SoloGame& game, std::function<void(int)> picked)
    : game_(game), picked_(std::move(picked)) {
    setObjectName("sites");
    setAcceptHoverEvents(true);
    setAcceptedMouseButtons(Qt::LeftButton);
    setCursor(Qt::PointingHandCursor);
}

void SitePicker::present(const std::shared_ptr<const dice::Expedition>& expedition) {
    if (std::exchange(expedition_, expedition) == expedition) {
        return;
    }
    const dice::Round round = expedition->map().open(expedition->round()).round();
    const auto site = game_.map().site;
    sites_.resize(expedition->options());
    for (int square = 0; QPainterPath & outline : sites_) {
        outline = site(round, square++);
    }
    charm_ = charm_card(game_, expedition->placing()).picture;
    point_at(expedition->map().likely_site(expedition->round()));
}

void SitePicker::point_at(int square) {
    const dice::ExpeditionMap& map = expedition_->map();
    const Record& before = expedition_->round();
    square_ = square;
    const dice::Round bare = map.open(before).round();
    const dice::Round charmed = map.open(map.placed(before, expedition_->placing(), square)).round();
    const auto describe = game_.map().describe;
    chart_ = chart_of(game_, charmed, expedition_->room());
    words_ = describe(bare, square);
    changed_.clear();
    for (int other = 0; std::cmp_less(other, sites_.size()); ++other) {
        if (describe(bare, other) != describe(charmed, other)) {
            changed_.push_back(other);
        }
    }
    update();
}

void SitePicker::step(int arrow) {
    const int stride = arrow == shortcut::left || arrow == shortcut::right ? game_.map().across : 1;
    const auto count = static_cast<int>(sites_.size());
    point_at((square_ + (arrow == shortcut::left || arrow == shortcut::up ? count - stride : stride)) %
             count);
}

std::optional<int> SitePicker::square_under(QPointF point) const {
    const QPointF charted = chart_in(inset(box(), 10)).inverted().map(point);
    const auto found =
        std::ranges::find_if(sites_, [&](const QPainterPath& site) { return site.contains(charted); });
    return found == sites_.end() ? std::nullopt : std::optional(static_cast<int>(found - sites_.begin()));
}

void SitePicker::hoverMoveEvent(QGraphicsSceneHoverEvent* event) {
    if (const std::optional<int> square = square_under(event->pos());
        square && *square != square_ && event->pos() != event->lastPos()) {
        point_at(*square);
    }
}

void SitePicker::mouseReleaseEvent(QGraphicsSceneMouseEvent* event) {
    if (const std::optional<int> square = square_under(event->pos())) {
        picked_(*square);
    }
}

void SitePicker::draw(QPainter& painter) const {
    chart_(painter, inset(box(), 10));
    painter.setTransform(chart_in(inset(box(), 10)), true);
    const auto frame = [&](int square, qreal width) {
        const QPainterPath& site = sites_.at(static_cast<std::size_t>(square));
        painter.strokePath(site, QPen(theme::ink, width + 6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.strokePath(site, QPen(theme::brass, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    };
    for (const int square : changed_) {
        frame(square, 4);
    }
    frame(square_, 8);
    // A grid's squares show what they would pay, which the charm must not hide.
    const bool is_grid = game_.map().across > 1;
    const qreal radius = is_grid ? 20 : 30;
    for (const int square : changed_) {
        const QRectF site = sites_.at(static_cast<std::size_t>(square)).boundingRect();
        const QPointF place = is_grid ? site.topLeft() + QPointF(14, 14) : site.center();
        fill_disc(painter, place, radius, theme::ink);
        fill_disc(painter, place, radius - 3, theme::brass);
        charm_(painter, square_at(place, radius * 1.5));
    }
}

} // namespace parlour::ui
