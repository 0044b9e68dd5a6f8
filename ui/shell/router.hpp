#pragma once

#include "ui/party/game_listing.hpp"
#include "ui/shell/screen_view.hpp"
#include "ui/workshop/workshop_navigator.hpp"

namespace parlour::ui {

/// Shows the screen for what the host has in play, and the menu and the workshop while it has nothing.
class Router : public WorkshopNavigator {
public:
    Router(ScreenView& view, App& app) : view_(view), app_(app) {}

    void show_menu();
    void show_settings(int focused_row = 0);
    void show_workshop() override;
    void edit(std::shared_ptr<Draft> draft) override;
    void try_out(std::shared_ptr<Draft> draft) override;

    /// For the host's watchers.
    void follow_to_next();
    void follow(const party::Change& change);

private:
    std::unique_ptr<PartyScreen> screen_in_play() const;

    ScreenView& view_;
    App& app_;
    std::string last_game_;
};

} // namespace parlour::ui
