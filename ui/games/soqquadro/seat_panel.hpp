#pragma once

#include "ui/games/soqquadro/card_face.hpp"
#include "ui/games/soqquadro/seat_keys.hpp"
#include "ui/table/button.hpp"

namespace parlour::ui::soqquadro {

class DeckButton;

/// One seat during the search: its card or the three decks, its finds and discards, and its keys.
class SeatPanel : public Item {
    Q_OBJECT

public:
    using Commander = std::function<void(Command)>;

    SeatPanel(QGraphicsItem* parent, const Game& game, rules::SeatId seat, const SeatKeys& keys,
              const Commander& command);

    /// `move` is how far an owed manual move would go.
    void present(int move);
    /// Says why a key did nothing, until the seat next acts.
    void object(const QString& why);
    /// What the seat should do next.
    QString advice() const;

protected:
    void draw(QPainter& painter) const override { draw_card(painter, box(), 16); }

private:
    void say(const QString& words, bool objection);

    const Game& game_;
    rules::SeatId seat_;
    const SeatKeys& keys_;
    Drawing* header_;
    std::optional<rules::Seat> shown_;
    CardFace* card_;
    std::array<DeckButton*, 3> decks_{};
    Label* advice_;
    std::array<Button*, 3> buttons_{};
};

} // namespace parlour::ui::soqquadro
