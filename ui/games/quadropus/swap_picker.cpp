#include "ui/games/quadropus/swap_picker.hpp"

#include "ui/games/quadropus/look.hpp"
#include "ui/games/quadropus/words.hpp"
#include "ui/input/keyboard.hpp"

namespace parlour::ui::quadropus {
namespace {

constexpr qreal arrow_room = 62;

qreal cuff_side() {
    return keycap_height() + 10;
}

/// The part of a hand's key that lies beyond the hand.
qreal cuff_room() {
    return cuff_side() - 6;
}

/// A hand's key, worn as a cuff, and a ring of `mark` once it is picked. The arena draws the hand.
void draw_hand_key(QPainter& painter, const DrawnControl& key, Team team, const QColor& mark) {
    const QSizeF size = key.box().size();
    const qreal side = size.height();
    const bool red = team == Team::red;
    const QRectF disc(red ? cuff_room() : 0, 0, side, side);
    if (key.checked()) {
        outline_rounded(painter, disc, side / 2, QPen(theme::ink, 15));
        outline_rounded(painter, disc, side / 2, QPen(mark, 10));
    } else if (key.hovered()) {
        outline_rounded(painter, disc, side / 2, QPen(theme::chalk, 5));
    }
    if (key.key_legend().isEmpty()) {
        return;
    }
    const QRectF cuff(red ? 0 : size.width() - cuff_side(), (side - cuff_side()) / 2, cuff_side(),
                      cuff_side());
    draw_card(painter, cuff, cuff_side() * 0.22, key.checked() ? mark : theme::card);
    draw_keycap(painter, cuff, key.key_legend(), theme::ink);
}

} // namespace

SwapPicker::SwapPicker(PartyScreen& screen, Team team) : team_(team) {
    for (std::size_t hand = 0; hand < rules::hand_count; ++hand) {
        const auto look = [this, hand](QPainter& painter, const QRectF&, const DrawnControl& self) {
            draw_hand_key(painter, self, team_, colour_of_pick(picks_, hand));
        };
        hands_[hand] = new DrawnControl(name_of(team) + ", " + hand_name(hand).toLower(), 16, look,
                                        [&screen, team, hand] { screen.take_offer(team_offer(team, hand)); });
        hands_[hand]->checkable(QAccessible::CheckBox, [this, hand] { return picks_.holds(hand); });
        hands_[hand]->setParentItem(this);
    }
}

qreal SwapPicker::reach() {
    return cuff_room() + arrow_room;
}

void SwapPicker::lay_over(const std::array<QRectF, rules::hand_count>& discs) {
    const auto widened = [this](const QRectF& box, qreal by) {
        return team_ == Team::red ? box.adjusted(-by, 0, 0, 0) : box.adjusted(0, 0, by, 0);
    };
    place(widened(discs.front() | discs.back(), reach()));
    for (std::size_t hand = 0; hand < rules::hand_count; ++hand) {
        hands_[hand]->place(widened(discs[hand], cuff_room()).translated(-pos()));
    }
}

void SwapPicker::present(const TableView& view, const Offers& offers) {
    const TableView::Side& side = view.sides[team_];
    setVisible(side.may_swap());
    picks_ = side.picks.value_or(rules::SwapPicks());
    for (std::size_t hand = 0; hand < rules::hand_count; ++hand) {
        hands_[hand]->update();
        const Offer* offer = offers.find(team_offer(team_, hand));
        hands_[hand]->set_key_legend(offer != nullptr ? keyboard::legend_at(offer->place) : QString());
    }
    update();
}

void SwapPicker::draw(QPainter& painter) const {
    if (team_ == Team::green) {
        painter.translate(box().width(), 0);
        painter.scale(-1, 1);
    }
    for (const auto& [first, second] : picks_.pairs) {
        const auto tip = [this](std::size_t hand) {
            return QPointF(arrow_room - 6, hands_[hand]->y() + (hands_[hand]->box().height() / 2));
        };
        // Each pair has a bow of its own, so that two arrows never run together.
        const QPointF bow(first == 0 && second > 1 ? -68 : -42, 0);
        const QPointF shaft(-14, 0);
        QPainterPath arrow(tip(first));
        arrow.lineTo(tip(first) + shaft);
        arrow.cubicTo(tip(first) + bow, tip(second) + bow, tip(second) + shaft);
        arrow.lineTo(tip(second));
        for (const QPointF end : {tip(first), tip(second)}) {
            arrow.addPolygon(QPolygonF({end + QPointF(-12, -13), end, end + QPointF(-12, 13)}));
        }
        painter.strokePath(arrow, QPen(theme::ink, 13, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.strokePath(
            arrow, QPen(colour_of_pick(picks_, first), 7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }
}

} // namespace parlour::ui::quadropus
