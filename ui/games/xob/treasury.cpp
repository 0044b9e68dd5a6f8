#include "ui/games/xob/treasury.hpp"

#include "ui/kit/durations.hpp"
#include "ui/party/party_screen.hpp"

namespace parlour::ui::xob {
namespace {

constexpr qreal treasure_size = 56;
constexpr qreal purse_label = 116;

QPointF heap_centre(const QRectF& pile, int value) {
    return {pile.width() * (0.2 + (0.06 * (value - 5))), (pile.height() + 24) / 2};
}

void draw_pile(QPainter& painter, const QRectF& box) {
    draw_well(painter, box);
    draw_line(painter, {0, 4, box.width(), 30}, Treasury::tr("The pile"), {20, theme::on_felt, true});
    for (const int value : rules::piece_values) {
        for (const QPointF offset : {QPointF(-3, 15), QPointF(4, 4), QPointF(-1, -8)}) {
            draw_treasure(painter, square_at(heap_centre(box, value) + offset, 50), value);
        }
    }
}

/// Pieces lie in a row from the most valuable down, and overlap when there are many.
QPointF in_row(const QRectF& tray, const rules::Purse& purse, int index) {
    const int pieces = purse.count(5) + purse.count(10) + purse.count(15);
    const qreal room = tray.width() - purse_label - treasure_size - 22;
    const qreal pitch = std::min(treasure_size + 4, room / std::max(1, pieces - 1));
    return {purse_label + (treasure_size / 2) + (index * pitch), tray.center().y() + 1};
}

} // namespace

Treasury::Treasury()
    : pile_(new Drawing(draw_pile)), tray_(new Drawing),
      flying_(new Drawing(this, square_at({}, treasure_size), {})) {
    draw_nothing();
    setZValue(theme::confetti_layer);
    flying_->hide();
    pile_->setToolTip(tr("Treasure comes from here: yellow is worth 5, blue 10 and green 15."));
    tray_->setToolTip(tr("Your treasure. The pieces always add up to your score."));
    present({});
}

void Treasury::present(const rules::Purse& purse) {
    purse_ = purse;
    tray_->redraw([purse](QPainter& painter, const QRectF& box) {
        draw_tray(painter, box);
        draw_text(painter, {16, 10, purse_label - 22, box.height() - 20}, tr("Your purse"),
                  {20, theme::chalk, true});
        int index = 0;
        for (const int value : {15, 10, 5}) {
            for (int piece = 0; piece < purse.count(value); ++piece) {
                draw_treasure(painter, square_at(in_row(box, purse, index++), treasure_size), value);
            }
        }
    });
}

QPointF Treasury::pile_spot(int value) const {
    return mapFromItem(pile_, heap_centre(pile_->box(), value) - QPointF(0, 8));
}

QPointF Treasury::purse_spot(const rules::Purse& purse, int value) const {
    int index = -1;
    for (const int kind : rules::piece_values) {
        index += kind >= value ? purse.count(kind) : 0;
    }
    return mapFromItem(tray_, in_row(tray_->box(), purse, index));
}

void Treasury::fly(int value, bool gained, Motion& motion) {
    motion.then([=, this] {
        flying_->redraw(
            [value](QPainter& painter, const QRectF& box) { draw_treasure(painter, box, value); });
        if (!gained) {
            purse_.remove(value);
            present(purse_);
        }
    });
    cue_sound(*this, gained ? Tune::treasure : Tune::loss, motion);
    motion.during(duration::flight, [=, this](qreal progress) {
        rules::Purse holding = purse_;
        holding.add(value);
        const qreal along = eased(gained ? progress : 1 - progress);
        flying_->setPos(between(pile_spot(value), purse_spot(holding, value), along) -
                        flying_->box().center() + QPointF(-60, 70) * arc(along));
        flying_->setVisible(progress < 1);
    });
    if (gained) {
        motion.then([this, value] {
            purse_.add(value);
            present(purse_);
        });
    }
}

} // namespace parlour::ui::xob
