#include "ui/dice/token_switch.hpp"

namespace parlour::ui {

TokenSwitch::TokenSwitch(const SoloGame& game, Callback flip)
    : Arranging(dice_key::tokens, std::move(flip)),
      lever_(new Drawing([this](QPainter& painter, const QRectF& box) { draw_lever(painter, box); })) {
    const auto rules_of = [&](int preset) {
        return game.rules.board(dice::round_of({game.name(), preset}))->record.rules;
    };
    usual_terms_ = game.token_terms(rules_of(dice::tactics_preset), rules_of(dice::classic_preset));
    auto* cap = new Drawing(drawn(draw_keycap, key_legend(), theme::chalk));
    state_->keep_quiet();
    terms_->keep_quiet();
    lay(column({row({Box(lever_).wide(60).tall(32), Box(state_).fill(),
                     Box(cap).wide(keycap_width(key_legend(), keycap_height())).tall(keycap_height())}),
                terms_})
            .spaced(3)
            .padded(12, 8));
    hide();
}

void TokenSwitch::present(const dice::SoloView& view, const Offers& offers) {
    const Offer* offer = offers.find("tokens");
    setVisible(offer != nullptr);
    if (offer == nullptr) {
        return;
    }
    set_drawn(lit_, offer->lit);
    if (set_drawn(on_, view.is_tactics())) {
        lever_->update();
    }
    state_->set_text(offer->label);
    terms_->set_text(view.category == "house"
                         ? tr("Switching goes back to the usual board and rules.") + ' ' + usual_terms_
                         : usual_terms_);
}

void TokenSwitch::draw(QPainter& painter) const {
    fill_rounded(painter, box(), 12, theme::faded(theme::chalk, hovered() ? 0.17 : 0.08));
    if (lit_ || theme::chosen == theme::Kind::contrast) {
        outline_rounded(painter, inset(box(), 1), 12,
                        QPen(lit_ ? theme::warning : theme::chalk, lit_ ? 3 : 2));
    }
    draw_focus(painter, 12);
}

void TokenSwitch::draw_lever(QPainter& painter, const QRectF& box) const {
    const qreal radius = box.height() / 2;
    fill_rounded(painter, box, radius, on_ ? theme::green : theme::shadow(0.4));
    outline_rounded(painter, box, radius, QPen(theme::chalk, 1.5));
    const QPointF knob(on_ ? box.right() - radius : box.left() + radius, box.center().y());
    if (on_) {
        draw_art(painter, "shell/art/token", square_at(knob, box.height() - 2));
    } else {
        fill_disc(painter, knob, radius - 5, theme::card_shade);
    }
}

} // namespace parlour::ui
