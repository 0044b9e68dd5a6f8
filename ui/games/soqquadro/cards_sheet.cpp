#include "ui/games/soqquadro/cards_sheet.hpp"

#include "ui/games/soqquadro/card_face.hpp"

namespace parlour::ui::soqquadro {
namespace {

constexpr std::size_t cards_across = 5;
constexpr std::size_t cards_on_page = 25;

class BannableCard : public Control {
public:
    BannableCard(QGraphicsItem* parent, const QRectF& place, const House& house, const rules::Card& card,
                 Callback toggle)
        : Control(parent, place, 0, std::move(toggle)), house_(house), card_(card) {}

    QString caption() const override { return card_words(card_); }
    QAccessible::Role role() const override { return QAccessible::CheckBox; }
    bool checked() const override { return !house_.is_banned(card_); }

    void activate() override {
        Control::activate();
        update();
    }

protected:
    void draw(QPainter& painter) const override {
        draw_card_face(painter, box(), card_);
        if (house_.is_banned(card_)) {
            fill_rounded(painter, box(), 9, theme::faded(theme::card, 0.6));
            const QRectF stamp(box().right() - 120, box().bottom() - 28, 120, 28);
            fill_rounded(painter, stamp, 8, theme::ink);
            draw_line(painter, inset(stamp, 3), CardsSheet::tr("Never dealt"), {18, theme::chalk, true});
        }
        draw_focus(painter, 9);
    }

private:
    const House& house_;
    const rules::Card& card_;
};

} // namespace

CardsSheet::CardsSheet(Screen& screen, House& house, rules::Cards cards, Callback changed)
    : Sheet(screen, tr("Pick a card to never deal it, or to bring it back"), {1200, 750}), house_(house),
      cards_(std::move(cards)), changed_(std::move(changed)), grid_(new Group(page())),
      tally_(new Label(page(), {400, 672, 440, 44}, {}, {20, theme::soft_ink})) {
    const std::size_t pages = (cards_.size() + cards_on_page - 1) / cards_on_page;
    add_foot_button(tr("Back"), Qt::Key_B, [this, pages] { turn_to((page_number_ + pages - 1) % pages); });
    add_foot_button(tr("More cards"), Qt::Key_M, [this, pages] { turn_to((page_number_ + 1) % pages); });
    add_main_button(tr("Done"), [&screen] { screen.close_sheet(); });
    turn_to(0);
}

void CardsSheet::turn_to(std::size_t page_number) {
    page_number_ = page_number;
    grid_->clear();
    const std::size_t first = page_number * cards_on_page;
    for (std::size_t slot = 0; slot < std::min(cards_on_page, cards_.size() - first); ++slot) {
        const rules::Card& card = cards_[first + slot];
        const std::size_t row = slot / cards_across;
        const QPointF corner(margin + (static_cast<qreal>(slot % cards_across) * 228),
                             top + (static_cast<qreal>(row) * 113));
        new BannableCard(grid_, {corner, QSizeF(216, 101)}, house_, card, [this, &card] {
            house_.toggle_ban(card);
            count_banned();
            changed_();
        });
    }
    count_banned();
}

void CardsSheet::count_banned() {
    const std::size_t banned = cards_.size() - house_.without_banned(cards_).size();
    tally_->set_text(tr("Page %1 of %2  ·  never dealt: %3")
                         .arg(page_number_ + 1)
                         .arg((cards_.size() + cards_on_page - 1) / cards_on_page)
                         .arg(banned));
}

} // namespace parlour::ui::soqquadro
