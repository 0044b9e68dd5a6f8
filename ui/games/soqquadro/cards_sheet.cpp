#include "ui/games/soqquadro/cards_sheet.hpp"

#include "ui/games/soqquadro/card_face.hpp"
#include "ui/games/soqquadro/card_sets.hpp"
#include "ui/kit/pager.hpp"
#include "ui/party/drawn_control.hpp"

namespace parlour::ui::soqquadro {
namespace {

DrawnControl::Look bannable_look(const rules::Card& card) {
    return [&card](QPainter& painter, const QRectF& box, const DrawnControl& self) {
        draw_card_face(painter, box, card);
        if (!self.checked()) {
            draw_struck_out(painter, box, QObject::tr("Never dealt"));
        }
    };
}

} // namespace

CardsSheet::CardsSheet(PartyScreen& screen, rules::Cards cards)
    : PartySheet(screen, tr("Pick a card to never deal it, or to bring it back"), {1240, 760}),
      cards_(std::move(cards)), tally_(add_foot_note({})) {
    add_main_button(tr("Done"));
    lay(new Pager({.size = {250, 110}, .gap = 10}, cards_.size(), [this](std::size_t index) {
        const rules::Card& card = cards_[index];
        auto* cell = new DrawnControl(card_words(card), 9, bannable_look(card), [this, &card] {
            toggle_ban(party(), card);
            count_banned();
        });
        return cell->checkable(QAccessible::CheckBox, [this, &card] { return !is_banned(party(), card); });
    }));
    count_banned();
}

void CardsSheet::count_banned() {
    tally_->set_text(
        tr("Cards never dealt: %1")
            .arg(cards_.size() - rules::BannedCards(party().preferences()).without_them(cards_).size()));
}

} // namespace parlour::ui::soqquadro
