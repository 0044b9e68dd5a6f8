#pragma once

#include "ui/games/quadropus/presenter.hpp"
#include "ui/party/drawn_control.hpp"

namespace parlour::ui::quadropus {

/// In the swap step, makes buttons of a team's hands in the arena, and joins those that are to be swapped.
class SwapPicker : public Item {
public:
    SwapPicker(PartyScreen& screen, Team team);

    /// `discs` are the hands, in the parent's coordinates.
    void lay_over(const std::array<QRectF, rules::hand_count>& discs);
    void present(const TableView& view, const Offers& offers);

    /// How far the keys and the arrows reach out from the hands, towards their owner.
    static qreal reach();

protected:
    void draw(QPainter& painter) const override;

private:
    Team team_;
    std::array<DrawnControl*, rules::hand_count> hands_{};
    rules::SwapPicks picks_;
};

} // namespace parlour::ui::quadropus
