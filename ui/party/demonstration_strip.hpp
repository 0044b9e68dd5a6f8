#pragma once

#include "ui/kit/panel.hpp"
#include "ui/party/game_listing.hpp"
#include "ui/party/phone_view.hpp"

namespace parlour::ui {

/// Under a game's scene while it is demonstrated: the caption, which every phone has too, and the way out.
class DemonstrationStrip : public Panel, public PhoneScreen {
public:
    explicit DemonstrationStrip(App& app);

    void follow();

    bool is_for_everybody() const override { return true; }
    PhoneView phone_view(party::GuestId guest, std::size_t seat) override;

private:
    /// In the language that is being spoken.
    Caption current() const;

    App& app_;
    host::Watch<party::Table> table_;
    std::optional<std::size_t> part_;
    Drawing* picture_ = new Drawing;
    Label* words_ = new Label({}, {40, theme::card, true});
    Panel* afterwards_ = new Panel;
    Drawing* progress_ = new Drawing;
};

} // namespace parlour::ui
