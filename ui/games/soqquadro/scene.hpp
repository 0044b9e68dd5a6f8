#pragma once

#include "ui/games/soqquadro/look.hpp"
#include "ui/games/soqquadro/seat_keys.hpp"
#include "ui/table/button.hpp"
#include "ui/table/host.hpp"
#include "ui/table/phone_table.hpp"

namespace parlour::ui::soqquadro {

/// The part of the stage below the scorepath.
inline constexpr QRectF scene_area{24, 192, 1232, 594};

/// What the scenes of a game share, and their way to act on it.
struct Stage {
    Host& host;
    const Game& game;
    const SeatKeys& keys;
    /// The record's `table`. It is saved with the next `commit`.
    Json& notes;
    /// Takes an action, if there is one, then saves and redraws.
    std::function<void(const std::optional<rules::Action>&)> commit;
    Callback save;
};

/// What fills the table for a part of the game: the search, a challenge, the audit, the podium.
class Scene : public Item {
public:
    Scene(QGraphicsItem* parent, const Stage& stage) : Item(parent, {}), stage_(stage) { draw_nothing(); }

    /// Draws itself from the game.
    virtual void present() = 0;
    /// A seat's key. Says whether it was taken; if not, it may be the key of a button.
    virtual bool take(SeatPress press) = 0;
    /// What it shows on a seat's phone.
    virtual PhoneView phone_view(rules::SeatId seat) = 0;

protected:
    const Stage& stage() const { return stage_; }
    const rules::Setup& setup() const { return stage_.game.setup(); }
    const rules::State& state() const { return stage_.game.state(); }

    /// A button for the seat that stopped the search by mistake, if it can still say so.
    void offer_oops(QGraphicsItem* parent, const QRectF& place, Button::Look look) const;
    /// The same by key. Says whether the search was resumed.
    bool take_oops(SeatPress press) const;

private:
    const Stage& stage_;
};

} // namespace parlour::ui::soqquadro
