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
    chart_ = chart_of(game_, map.open(map.placed(before, expedition_->placing(), square)).round(),
                      expedition_->room());
    words_ = game_.map().describe(map.open(before).round(), square);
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
    const QPainterPath& site = sites_.at(static_cast<std::size_t>(square_));
    painter.strokePath(site, QPen(theme::ink, 14, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.strokePath(site, QPen(theme::brass, 8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    // Towards the middle, where there is always room.
    QLineF aside(site.boundingRect().center(), QPointF(1, 1) * MapLook::chart_side / 2);
    aside.setLength(88);
    fill_disc(painter, aside.p2(), 40, theme::ink);
    fill_disc(painter, aside.p2(), 37, theme::brass);
    charm_(painter, square_at(aside.p2(), 60));
}

} // namespace parlour::ui
