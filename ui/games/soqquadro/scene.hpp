#pragma once

#include "ui/games/soqquadro/portrait.hpp"
#include "ui/games/soqquadro/presenter.hpp"

namespace parlour::ui::soqquadro {

/// The sand's last seconds are heard, and shown in another colour.
inline constexpr int heard_seconds = 10;

/// What a game's scenes share.
struct SceneContext {
    PartyScreen& screen;
    SeatKeys keys;

    Button* button(Button::Look look, const QString& id) const { return screen.offer_button(look, id); }
    const party::Roster& roster() const {
        const host::Demonstration* shown = screen.app().host.demonstration();
        return shown != nullptr ? shown->table().seating().roster() : screen.app().party.roster();
    }
    Portrait* portrait(const rules::SeatView& seat, qreal height) const {
        return (new Portrait(height))->present(roster(), seat);
    }
    /// For the seat that stopped the search by mistake, if it can still say so.
    Box oops_button(const TableView& view, Button::Look look) const {
        const Press oops{view.caller, Key::oops};
        return view.offers.has(oops) ? button(look, offer_id(oops)) : nullptr;
    }
};

/// What fills the screen for a part of the game: the search, a challenge, the audit, the podium.
class Scene : public Panel {
public:
    explicit Scene(const SceneContext& context, Artist ground = {})
        : Panel(std::move(ground)), context_(context) {}

    virtual void present(const TableView& view) = 0;

protected:
    const SceneContext& context() const { return context_; }

private:
    const SceneContext& context_;
};

} // namespace parlour::ui::soqquadro
