#include "ui/games/soqquadro/seat_panel.hpp"

#include "ui/games/soqquadro/words.hpp"
#include "ui/input/keyboard.hpp"

namespace parlour::ui::soqquadro {
namespace {

/// A deck to draw from, face down, with its key.
DrawnControl::Look deck_look(rules::Deck deck, const QString& key_words) {
    return [deck, &key_words](QPainter& painter, const QRectF& box, const DrawnControl& self) {
        draw_card_back(painter, box, deck);
        const qreal cap = std::max(30.0, std::min(box.width(), box.height()) * 0.4);
        const qreal line = std::max(box.height() * 0.24, 24.0);
        const bool has_key = !self.key_legend().isEmpty();
        draw_line(painter, {6, (box.height() * (has_key ? 0.42 : 0.55)) - (line / 2), box.width() - 12, line},
                  self.caption(), {std::max(18, static_cast<int>(cap * 0.5)), ink_on(deck), true});
        if (!has_key) {
            return;
        }
        // A bare digit on the card itself is taken for what the card is worth.
        const QString words = key_words.arg(self.key_legend());
        const Lettering type{std::max(19, static_cast<int>(cap * 0.46)), theme::ink, true};
        const qreal width = std::min(box.width() - 6, text_size(words, type).width() + (cap * 0.5));
        const QRectF key((box.width() - width) / 2, (box.height() * 0.74) - (cap * 0.45), width, cap * 0.9);
        fill_rounded(painter, key.translated(0, 3), 7, QColor(0x6E, 0x6A, 0x62));
        fill_rounded(painter, key, 7, Qt::white);
        draw_line(painter, key, words, type);
    };
}

/// The finds, and at the right what the discards will cost.
void draw_tally(QPainter& painter, const QRectF& box, const rules::SeatView& seat) {
    const qreal chip = std::min(box.height(), 38.0);
    QRectF room(0, (box.height() - chip) / 2, box.width(), chip);
    if (seat.discards > 0) {
        const QString cost = signed_number(-seat.discards);
        const Lettering type{22, theme::red, true};
        const qreal width = text_size(cost, type).width() + 2;
        draw_line(painter, {room.right() - width, room.top(), width, chip}, cost, type);
        draw_art(painter, "soqquadro/art/bin",
                 {room.right() - width - (chip * 0.8), room.top(), chip * 0.8, chip});
        room.setRight(room.right() - width - chip);
    }
    const qreal pitch = std::min(chip * 0.85, (room.width() - (chip * 0.75)) /
                                                  std::max(1.0, static_cast<qreal>(seat.found.size()) - 1));
    QRectF place(room.topLeft(), QSizeF(chip * 0.75, chip));
    const PictureText values;
    for (const auto& find : seat.found) {
        draw_chip(painter, place, find.card.deck);
        place.translate(pitch, 0);
    }
}

} // namespace

SeatPanel::SeatPanel(const SceneContext& context, rules::SeatId seat, bool roomy)
    : Panel(card_ground()), context_(context), seat_(seat), portrait_(new Portrait(roomy ? 60 : 40)),
      name_(one_line({}, {roomy ? 42 : 28, theme::ink, true, left})),
      advice_(new Label({}, {roomy ? 25 : 18})) {
    setObjectName(QString("seat %1").arg(seat));
    std::vector<Box> decks;
    for (std::size_t index = 0; index < decks_.size(); ++index) {
        decks_[index] = new DrawnControl(
            {}, 12, deck_look(rules::all_decks.at(index), key_words_),
            [&context, id = offer_id({seat, static_cast<Key>(index)})] { context.screen.take_offer(id); });
        decks.push_back(Box(decks_[index]).kept());
        buttons_[index] = context.button(Button::on_card, offer_id({seat, static_cast<Key>(index + 3)}))
                              ->sized(roomy ? 27 : 18);
    }
    const Box found = Box(buttons_[0]).grow();
    const Box discard = Box(buttons_[1]).grow();
    const Box oops = Box(buttons_[2]).grow();
    const Box keys = either(
        {row({found, discard, oops}).spaced(5), column({found, row({discard, oops}).spaced(5)}).spaced(4)});
    const Box header =
        row({portrait_, Box(name_).fill(1.4), Box(away_).wide(roomy ? 40 : 28), Box(tally_).fill()})
            .spaced(6);
    lay(column({header, stack({grid(decks, 3, 8), card_}).fill(), advice_, keys})
            .spaced(roomy ? 12 : 4)
            .padded(10, roomy ? 12 : 7));
}

void SeatPanel::object(const QString& why) {
    advice_->set_text(why);
    advice_->set_emphasis(theme::red, true);
}

QStringList SeatPanel::languages_at(const rules::SeatView& seat) const {
    QStringList languages;
    for (const party::GuestId guest : seat.guests) {
        languages << to_qt(
            context_.roster().needs_of(guest).language_or(context_.screen.app().party.language()));
    }
    return languages;
}

void SeatPanel::present(const TableView& view) {
    const rules::SeatView& seat = view.seats[seat_];
    const Speaking own(to_qt(seat.player.language));
    const bool reads_anew = !shown_ || shown_->player.language != seat.player.language;
    // A large team goes by its animals.
    name_->set_text(seat.guests.size() > 2 ? QString() : short_name(seat));
    portrait_->present(context_.roster(), seat);
    if (reads_anew) {
        away_->replace(new CaptionedDrawing(art("shell/art/phone-away"), tr("Their phone is away")));
    }
    away_->setVisible(seat.away);
    if (!shown_ || shown_->found != seat.found || shown_->discards != seat.discards) {
        tally_->redraw(drawn(draw_tally, seat));
    }
    if (reads_anew || shown_->presses != seat.presses || shown_->hand != seat.hand ||
        shown_->pawn != seat.pawn) {
        const QString for_partners =
            seat.hand ? in_other_languages(*seat.hand, languages_at(seat)) : QString();
        advice_->set_text(for_partners.isEmpty() ? advice_for(view, seat_) : for_partners);
        advice_->set_emphasis(for_partners.isEmpty() ? theme::soft_ink : theme::ink, !for_partners.isEmpty());
    }
    shown_ = seat;
    key_words_ = tr("Key %1");
    card_->setVisible(seat.hand.has_value());
    if (seat.hand) {
        card_->present(*seat.hand);
    }
    // What is not offered is dimmed but not disabled, so that a click can still be told why.
    for (std::size_t index = 0; index < decks_.size(); ++index) {
        const Offer& offer = *context_.screen.offers().find(offer_id({seat_, static_cast<Key>(index)}));
        decks_[index]->setVisible(!seat.hand);
        decks_[index]->setOpacity(offer.dimmed ? 0.22 : 1);
        decks_[index]->set_key_legend(seat.uses_keys ? keyboard::legend_at(offer.place) : QString());
        decks_[index]->set_caption(offer.label);
    }
    buttons_[0]->set_look(view.offers.has(Press{seat_, Key::found}) ? Button::brass : Button::on_card);
}

} // namespace parlour::ui::soqquadro
