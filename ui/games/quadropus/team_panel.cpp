#include "ui/games/quadropus/team_panel.hpp"

#include "ui/games/quadropus/look.hpp"
#include "ui/games/quadropus/words.hpp"
#include "ui/input/keyboard.hpp"
#include "ui/party/drawn_control.hpp"
#include "ui/party/guest_chip.hpp"

namespace parlour::ui::quadropus {
namespace {

/// A gesture and its name, over its key.
DrawnControl::Look symbol_look(Symbol symbol, Team team) {
    return [=](QPainter& painter, const QRectF& box, const DrawnControl& self) {
        const qreal cap = std::max(30.0, std::min(keycap_height(), box.width() - 4));
        const qreal line = line_height(19);
        const QRectF hand = box.adjusted(2, 4, -2, -cap - 8 - line);
        fill_rounded(painter, box, 10, theme::card_shade.darker(self.hovered() ? 106 : 100));
        draw_hand(painter, hand, symbol, team);
        draw_line(painter, {hand.bottomLeft(), QSizeF(hand.width(), line)}, name_of(symbol),
                  {19, theme::ink, true});
        draw_keycap(painter, square_at({box.center().x(), box.bottom() - 4 - (cap / 2)}, cap),
                    self.key_legend(), theme::ink);
    };
}

} // namespace

TeamPanel::TeamPanel(PartyScreen& screen, Team team)
    : Panel([team](QPainter& painter, const QRectF& box) {
          draw_card(painter, box);
          outline_rounded(painter, inset(box, 2), 14, QPen(colour_of(team), 4));
      }),
      screen_(screen), team_(team) {}

void TeamPanel::present(const TableView& view, bool has_keys, std::optional<std::size_t> seat_on_keys) {
    const TableView::Side& side = view.sides[team_];
    Box contents;
    if (side.computer) {
        contents = row({Box(new Drawing(art(picture_of(view.way)))).fill(2),
                        column({new Label(name_of(view.way), {29, theme::ink, true, left}),
                                new Label(description_of(view.way), {20, theme::ink, false, left})})
                            .spaced(4)
                            .fill(3)});
    } else if (!side.open) {
        contents = new Label(tr("%1 has chosen.").arg(name_of(team_)), {32, theme::ink, true});
    } else if (view.tied && !side.may_swap()) {
        contents = new Label(tr("%1 has nothing to swap").arg(name_of(team_)), {32, theme::ink, true});
    } else if (!has_keys && (!seat_on_keys || view.tied)) {
        contents = progress(view);
    } else {
        contents = view.tied ? swap_step(view) : symbols(question(view, seat_on_keys));
    }
    replace(contents.padded(12, 10));
}

Box TeamPanel::progress(const TableView& view) const {
    const TableView::Side& side = view.sides[team_];
    const party::Seating& seating = screen_.app().host.activity()->seating();
    std::vector<Box> animals{space()};
    for (std::size_t seat = 0; seat < seating.seats().size(); ++seat) {
        for (const party::GuestId guest :
             rules::team_at(seat) == team_ ? seating.named(seat) : std::vector<party::GuestId>()) {
            animals.push_back(
                Box(new Drawing(avatar_picture(seating.roster().find(guest)))).fill(100).at_most(120));
        }
    }
    animals.push_back(space());
    QString words = (side.ready ? tr("%1 is ready") : tr("%1 is choosing…")).arg(name_of(team_));
    if (view.way == Way::referee) {
        words = tr("The referee has a phone");
    } else if (view.step == TableView::Step::result) {
        words = name_of(team_);
    } else if (view.tied && !side.ready) {
        words = tr("%1: keep, or swap?").arg(name_of(team_));
    }
    return column({row(animals).fill(), new Label(words, {30, colour_of(team_), true})}).spaced(4).padded(6);
}

QString TeamPanel::question(const TableView& view, std::optional<std::size_t> seat) const {
    const TableView::Side& side = view.sides[team_];
    const host::GameHost& host = screen_.app().host;
    const QString who = seat ? names_at(host.activity()->seating(), *seat, {}) : name_of(team_);
    if (seat ? side.has_chosen_for(*seat) : side.ready) {
        return tr("%1 is ready").arg(who);
    }
    // Keys for the next round already work while the last one's result is shown.
    return (view.step == TableView::Step::result ? tr("%1, next round: %2?") : tr("%1: %2?"))
        .arg(who, hand_name(seat ? side.next_hand_of(*seat) : side.next_hand()).toLower());
}

Box TeamPanel::symbols(const QString& question) {
    Button* undo = screen_.offer_button(Button::on_card, team_offer(team_, last_team_key));
    auto* asked = new Label(question, {22, colour_of(team_), true, left});
    std::vector<Box> keys;
    for (const Symbol symbol : rules::all_symbols) {
        const Offer& offer = *screen_.offers().find(team_offer(team_, static_cast<std::size_t>(symbol)));
        auto* key = new DrawnControl(offer.label, 10, symbol_look(symbol, team_),
                                     [this, id = offer.id] { screen_.take_offer(id); });
        key->setToolTip(offer.label);
        key->set_key_legend(keyboard::legend_at(offer.place));
        keys.push_back(Box(key).fill().at_most(140));
    }
    return column(
               {row({Box(asked).fill(), Box(undo).aligned(Qt::AlignVCenter)}).tall(2 * line_height(22) - 2),
                row(keys).spaced(6).fill()})
        .spaced(4);
}

Box TeamPanel::swap_step(const TableView& view) {
    Button* keep = screen_.offer_button(Button::wood, team_offer(team_, last_team_key));
    const SwapAdvice words = swap_advice(view, team_);
    return column({new Label(words.state, {25, colour_of(team_), true}),
                   Box(new Label(words.hint, {21})).fill(), Box(keep->sized(23)).aligned(Qt::AlignHCenter)})
        .spaced(4)
        .padded(8, 7);
}

} // namespace parlour::ui::quadropus
