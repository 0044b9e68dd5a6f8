#include "ui/games/soqquadro/portrait.hpp"

#include "ui/party/guest_chip.hpp"

namespace parlour::ui::soqquadro {
namespace {

/// In heights.
constexpr qreal pawn_breadth = 0.68;
constexpr qreal animal_pitch = 0.74;

} // namespace

Portrait* Portrait::present(const party::Roster& roster, const rules::SeatView& seat) {
    std::vector<int> avatars;
    for (const party::GuestId id : seat.guests) {
        if (const party::Guest* guest = roster.find(id)) {
            avatars.push_back(guest->avatar);
        }
    }
    set_drawn(colour_, seat.player.colour);
    set_measured(avatars_, avatars);
    return this;
}

qreal Portrait::breadth() const {
    return pawn_breadth +
           (avatars_.empty() ? 0 : 1 + (animal_pitch * static_cast<qreal>(avatars_.size() - 1)));
}

void Portrait::draw(QPainter& painter) const {
    const qreal side = std::min(box().height(), box().width() / breadth());
    const QPointF corner((box().width() - (side * breadth())) / 2, (box().height() - side) / 2);
    draw_pawn(painter, {corner, QSizeF(side * pawn_breadth, side)}, colour_);
    for (std::size_t index = avatars_.size(); index-- > 0;) {
        const party::Guest guest{.avatar = avatars_[index]};
        const qreal along = pawn_breadth + (animal_pitch * static_cast<qreal>(index));
        draw_avatar(painter, {corner + QPointF(side * along, 0), QSizeF(side, side)}, &guest);
    }
}

} // namespace parlour::ui::soqquadro
