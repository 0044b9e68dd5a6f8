#pragma once

#include "games/one/game.hpp"
#include "ui/games/one/ring_geometry.hpp"
#include "ui/kit/item.hpp"

namespace parlour::ui::one {

namespace rules = parlour::one;

QColor ground_of(rules::Square kind);
/// A plain square has none.
QString picture_of(rules::Square kind);

/// `eaten` has a bit for each square whose cheese is gone. A `plain` ring has no wood and no tints.
void draw_ring(QPainter& painter, QPointF centre, const rules::Ring& ring, std::uint64_t eaten,
               bool plain = false, const QColor& wood = theme::walnut);

/// The wooden ring and the pictures on its squares.
class RingItem : public Item {
    Q_OBJECT

public:
    RingItem(QGraphicsItem* parent, const QRectF& place) : Item(parent, place) {}

    void set_ring(const rules::Ring& ring, std::uint64_t eaten) { furnish({.ring = ring}, eaten); }
    /// With what a room has on its squares. `eaten` has a bit for each whose cheese or milk is gone.
    void furnish(const rules::Setup& setup, std::uint64_t eaten);
    const rules::Ring& ring() const { return setup_.ring; }
    void set_wood(const QColor& wood);
    /// A tip would hide the paths of a waiting throw.
    void hush_tips(bool hushed) { tips_hushed_ = hushed; }
    RingGeometry geometry() const { return {box().center(), ring().size()}; }
    QString tip_at(QPointF point) const override;

protected:
    void draw(QPainter& painter) const override;

private:
    bool is_eaten(int square) const { return rules::Position{.eaten = eaten_}.is_eaten(square); }

    rules::Setup setup_;
    std::uint64_t eaten_ = 0;
    QColor wood_ = theme::walnut;
    bool tips_hushed_ = false;
};

} // namespace parlour::ui::one
