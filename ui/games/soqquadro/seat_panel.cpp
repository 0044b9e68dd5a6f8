#include "ui/games/soqquadro/seat_panel.hpp"

#include "ui/games/soqquadro/scene.hpp"
#include "ui/games/soqquadro/words.hpp"

namespace parlour::ui::soqquadro {

/// A deck to draw from, face down, with its key.
class DeckButton : public Control {
public:
    DeckButton(QGraphicsItem* parent, const QRectF& place, rules::Deck deck, Callback draw)
        : Control(parent, place, 0, std::move(draw)), deck_(deck) {}

    QString caption() const override { return name_of(deck_); }

protected:
    void draw(QPainter& painter) const override {
        draw_card_back(painter, box(), deck_);
        const qreal cap = std::min(box().width(), box().height()) * 0.42;
        draw_line(painter, {10, box().height() * 0.3, box().width() - 20, box().height() * 0.24}, caption(),
                  {static_cast<int>(cap * 0.5), ink_on(deck_), true});
        draw_keycap(painter, square_at({box().center().x(), box().height() * 0.73}, cap), key_legend(),
                    ink_on(deck_));
        draw_focus(painter, 12);
    }

private:
    rules::Deck deck_;
};

namespace {

constexpr qreal panel_gap = 13;
constexpr qreal panel_padding = 12;

QRectF panel_place(rules::SeatId seat, std::size_t seats) {
    constexpr QRectF area = scene_area;
    const auto count = static_cast<int>(seats);
    const int columns = count == 4 ? 2 : std::min(count, 3);
    const int rows = count > 3 ? 2 : 1;
    const int row = static_cast<int>(seat) / columns;
    const int in_row = std::min(columns, count - (row * columns));
    const QSizeF size(std::min(760.0, ((area.width() + panel_gap) / columns) - panel_gap),
                      ((area.height() + panel_gap) / rows) - panel_gap);
    const qreal start = area.center().x() - (((in_row * (size.width() + panel_gap)) - panel_gap) / 2);
    return {{start + ((static_cast<int>(seat) % columns) * (size.width() + panel_gap)),
             area.top() + (row * (size.height() + panel_gap))},
            size};
}

/// The pawn and the name, and beside or under them the finds and discards.
void draw_header(QPainter& painter, const QRectF& box, const rules::Setup& setup, const rules::Player& player,
                 const rules::Seat& seat) {
    const bool tall = box.height() > 60;
    const qreal line = tall ? 70 : box.height();
    const qreal chip = tall ? 38 : 28;
    QRectF tally = tall ? QRectF(0, line + 8, box.width(), chip)
                        : QRectF(box.width() * 0.54, (line - chip) / 2, box.width() * 0.46, chip);
    draw_pawn(painter, {0, 0, line * 0.7, line}, player.colour);
    const qreal name_start = (line * 0.7) + 8;
    draw_line(painter, {name_start, 0, (tall ? box.width() : tally.left() - 6) - name_start, line},
              name_of(player), {tall ? 46 : 32, theme::ink, true, left});

    if (seat.discards > 0) {
        const QString cost = signed_number(-seat.discards);
        const int size = static_cast<int>(chip * 0.75);
        const qreal width = text_width(cost, size, true) + 2;
        draw_line(painter, {tally.right() - width, tally.top(), width, chip}, cost, {size, theme::red, true});
        draw_art(painter, "soqquadro/art/bin", {tally.right() - width - chip, tally.top(), chip, chip});
        tally.setRight(tally.right() - width - chip - 6);
    }
    const qreal pitch = std::min(chip * 0.85, (tally.width() - (chip * 0.75)) /
                                                  std::max(1.0, static_cast<qreal>(seat.found.size()) - 1));
    QRectF place(tally.topLeft(), QSizeF(chip * 0.75, chip));
    for (const rules::Find& find : seat.found) {
        draw_chip(painter, place, setup.cards[find.card].deck);
        place.translate(pitch, 0);
    }
}

} // namespace

SeatPanel::SeatPanel(QGraphicsItem* parent, const Game& game, rules::SeatId seat, const SeatKeys& keys,
                     const Commander& command)
    : Item(parent, panel_place(seat, game.setup().players.size())), game_(game), seat_(seat), keys_(keys) {
    setObjectName(QString("seat %1").arg(seat));
    const bool tall = box().height() > 400;
    const QRectF room = box().adjusted(panel_padding, tall ? 14 : 6, -panel_padding, -panel_padding + 2);
    const qreal header = tall ? 128 : 44;
    const qreal buttons = tall ? 76 : 48;
    const qreal advice = tall ? 56 : 28;
    const QRectF table = room.adjusted(0, header + 2, 0, -buttons - advice);

    header_ = new Drawing(this, {room.topLeft(), QSizeF(room.width(), header)}, {});
    card_ = new CardFace(this, table);
    advice_ = new Label(this, {table.bottomLeft() + QPointF(0, 2), QSizeF(room.width(), advice - 2)}, {},
                        {tall ? 26 : 20});
    const qreal third = (room.width() + 8) / 3;
    qreal x = room.left();
    for (std::size_t column = 0; column < decks_.size(); ++column) {
        const QRectF deck(room.left() + (static_cast<qreal>(column) * third), table.top(), third - 8,
                          table.height() - 4);
        decks_[column] = new DeckButton(this, deck, rules::all_decks.at(column),
                                        [=] { command(static_cast<Command>(column)); });
        constexpr std::array shares{1.05, 1.07, 0.88};
        const QRectF button(x, room.bottom() - buttons, (third * shares.at(column)) - 8, buttons);
        buttons_[column] = new Button(this, button, Button::on_card, {}, 0,
                                      [=] { command(static_cast<Command>(column + 3)); });
        x = button.right() + 8;
    }
}

QString SeatPanel::advice() const {
    const rules::Seat& seat = game_.state().seats[seat_];
    if (seat.hand) {
        return game_.setup().cards[*seat.hand].features.size() > 1 ? tr("Run! One thing that is both.")
                                                                   : tr("Run! Fetch one thing that fits.");
    }
    if (seat.owes_move) {
        return tr("Move your pawn before you draw.");
    }
    return game_.setup().mode == rules::Mode::extreme ? box_rule(seat.pawn) : tr("Draw a card.");
}

void SeatPanel::say(const QString& words, bool objection) {
    advice_->set_text(words);
    advice_->set_emphasis(objection ? theme::red : theme::soft_ink, objection);
}

void SeatPanel::object(const QString& why) {
    say(why, true);
}

void SeatPanel::present(int move) {
    const rules::Setup& setup = game_.setup();
    const rules::Seat& seat = game_.state().seats[seat_];
    if (!shown_ || shown_->found != seat.found || shown_->discards != seat.discards) {
        header_->redraw([&setup, &player = setup.players[seat_], seat](QPainter& painter, const QRectF& box) {
            draw_header(painter, box, setup, player, seat);
        });
    }
    if (std::exchange(shown_, seat) != seat) {
        say(advice(), false);
    }
    card_->setVisible(seat.hand.has_value());
    if (seat.hand) {
        card_->present(setup.cards[*seat.hand]);
    }
    const std::array words{seat.owes_move ? tr("Move %1").arg(move) : tr("Found"),
                           seat.owes_move ? tr("Change") : tr("Discard"), tr("Oops")};
    const std::array offered{seat.hand || seat.owes_move, seat.hand || seat.owes_move,
                             game_.offers(rules::TakeBack{seat_})};
    // What is not offered is dimmed but not disabled, so that a click can still be told why.
    for (std::size_t column = 0; column < decks_.size(); ++column) {
        decks_[column]->setVisible(!seat.hand);
        decks_[column]->setOpacity(game_.offers(rules::Draw{seat_, rules::all_decks.at(column)}) ? 1 : 0.22);
        decks_[column]->set_key_legend(keys_.legend({seat_, static_cast<Command>(column)}));
        buttons_[column]->set_text(words.at(column));
        buttons_[column]->setOpacity(offered.at(column) ? 1 : 0.4);
        buttons_[column]->set_key_legend(keys_.legend({seat_, static_cast<Command>(column + 3)}));
    }
    buttons_[0]->set_look(offered[0] ? Button::brass : Button::on_card);
}

} // namespace parlour::ui::soqquadro
