#include "ui/games/soqquadro/cards_sheet.hpp"

#include "ui/games/soqquadro/card_face.hpp"
#include "ui/games/soqquadro/card_sets.hpp"
#include "ui/kit/pager.hpp"

namespace parlour::ui::soqquadro {
namespace {

class BannableCard : public Control {
public:
    BannableCard(party::Party& party, const rules::Card& card, Callback toggle)
        : Control(0, std::move(toggle)), party_(party), card_(card) {}

    QString caption() const override { return card_words(card_); }
    QAccessible::Role role() const override { return QAccessible::CheckBox; }
    bool checked() const override { return !is_banned(party_, card_); }

    void activate() override {
        Control::activate();
        update();
    }

protected:
    void draw(QPainter& painter) const override {
        draw_card_face(painter, box(), card_);
        if (!checked()) {
            fill_rounded(painter, box(), 9, theme::faded(theme::card, 0.6));
            const QRectF stamp(box().right() - 170, box().bottom() - 34, 170, 34);
            fill_rounded(painter, stamp, 8, theme::ink);
            draw_line(painter, inset(stamp, 3), CardsSheet::tr("Never dealt"), {18, theme::card, true});
        }
        draw_focus(painter, 9);
    }

private:
    party::Party& party_;
    const rules::Card& card_;
};

} // namespace

CardsSheet::CardsSheet(PartyScreen& screen, rules::Cards cards)
    : PartySheet(screen, tr("Pick a card to never deal it, or to bring it back"), {1240, 760}),
      cards_(std::move(cards)), tally_(add_foot_note({})) {
    add_main_button(tr("Done"));
    lay(new Pager({.size = {250, 110}, .gap = 10}, cards_.size(), [this](std::size_t index) {
        return new BannableCard(party(), cards_[index], [this, index] {
            toggle_ban(party(), cards_[index]);
            count_banned();
        });
    }));
    count_banned();
}

void CardsSheet::count_banned() {
    tally_->set_text(
        tr("Cards never dealt: %1")
            .arg(cards_.size() - rules::BannedCards(party().preferences()).without_them(cards_).size()));
}

} // namespace parlour::ui::soqquadro
