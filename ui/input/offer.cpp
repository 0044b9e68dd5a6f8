#include "ui/input/offer.hpp"

#include "ui/input/keyboard.hpp"

namespace parlour::ui {

void OfferButton::present(const Offers& offers) {
    const Offer* offer = offers.find(id_);
    setVisible(offer != nullptr);
    if (offer == nullptr) {
        return;
    }
    set_text(offer->label);
    set_picture(offer->pictures.value(0));
    set_key(offer->key);
    set_key_legend(offer->place != 0 ? keyboard::legend_at(offer->place) : QString());
    set_lit(offer->lit);
    setEnabled(static_cast<bool>(offer->take));
    setOpacity(offer->dimmed ? 0.45 : 1);
}

} // namespace parlour::ui
