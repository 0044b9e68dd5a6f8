#pragma once

#include "ui/games/soqquadro/seat_keys.hpp"
#include "ui/party/party_screen.hpp"

namespace parlour::ui::soqquadro {

/// The sand's last seconds are heard, and shown in another colour.
inline constexpr int heard_seconds = 10;

/// What a game's scenes share, and their way to act on it.
struct SceneContext {
    App& app;
    SeatKeys keys;
    std::function<void(const rules::Command&)> send;
    /// A guest has another name, which belongs in the save and on the phones.
    Callback renamed;

    Callback sends(const rules::Command& command) const {
        return [this, command] { send(command); };
    }
    /// A button that stands for a seat's key.
    Button* seat_button(Button::Look look, const QString& text, Press press) const {
        auto* button = new Button(look, text, 0, sends(press));
        button->set_key_legend(keys.legend(press));
        return button;
    }
    /// For the seat that stopped the search by mistake, if it can still say so.
    Box oops_button(const TableView& view, Button::Look look) const {
        return view.seats[view.caller].offers(Key::oops)
                   ? seat_button(look, QObject::tr("Oops, wrong key"), {view.caller, Key::oops})
                   : nullptr;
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
