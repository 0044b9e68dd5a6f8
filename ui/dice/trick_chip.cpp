#include "ui/dice/trick_chip.hpp"

#include "ui/dice/marks.hpp"

namespace parlour::ui {
namespace {

/// A flip's sign is drawn.
constexpr std::array trick_signs{"−1", "+1", "", "="};

void draw_flip_sign(QPainter& painter, QPointF centre) {
    painter.setPen(QPen(theme::ink, 2.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawArc(square_at(centre + QPointF(-1, 5), 20), 0, 180 * 16);
    const QPointF tip = centre + QPointF(9, 7);
    painter.drawPolyline(QPolygonF({tip + QPointF(-5, -5), tip, tip + QPointF(4, -6)}));
}

} // namespace

TrickChip::TrickChip(std::size_t index, Callback action)
    : Control(0, std::move(action)), sign_(trick_signs.at(index % trick_signs.size())) {
    setObjectName(QString("trick-%1").arg(index));
    keep_quiet();
    hide();
}

void TrickChip::offer(const Decision& decision, const DieLook& look) {
    decision_ = decision;
    set_key(decision.key);
    look_ = look;
    lit_ = false;
    setToolTip(caption());
    show();
    update();
}

void TrickChip::light() {
    lit_ = true;
    update();
}

void TrickChip::draw(QPainter& painter) const {
    if (lit_) {
        outline_rounded(painter, inset(box(), -2), 14, QPen(theme::brass, 6));
    }
    fill_rounded(painter, box(), 12, hovered() || lit_ ? theme::pale_yellow : theme::card_shade);
    const bool decisive = decision_.result != dice::Result::playing;
    outline_rounded(painter, inset(box(), 1), 11,
                    decisive ? QPen(colour_of(decision_.result), 4) : QPen(theme::soft_ink, 1));
    draw_die_face(painter, square_at({24, box().center().y()}, 38), look_,
                  decision_.dice.at(std::get<dice::Trick>(decision_.action).die));
    sign_.isEmpty() ? draw_flip_sign(painter, {62, 16})
                    : draw_line(painter, {45, 2, 34, 28}, sign_, {21, theme::ink, true});
    draw_keycap(painter, {46, 30, 32, 32}, key_legend(), theme::ink);
    draw_verdict(painter, square_at({7, 6}, 26), decision_.result);
    draw_focus(painter, 12);
}

} // namespace parlour::ui
