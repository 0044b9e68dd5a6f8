#pragma once

#include "ui/party/game_listing.hpp"
#include "ui/shell/screen_view.hpp"
#include "ui/workshop/workshop_navigator.hpp"

namespace parlour::ui {

/// Decides which screen comes next.
class Router : public Navigator, public WorkshopNavigator {
public:
    Router(ScreenView& view, App& app) : view_(view), app_(app) {}

    void show_menu();
    void show_settings(int focused_row = 0);
    /// Carries on with the game's unfinished round, or starts one. A seed always starts one, by the default
    /// rules.
    void play(const GameListing& game, std::optional<Seed> seed = {});

    /// The same for somebody who picks it on the menu, and so is not after a race, an expedition or a game
    /// that was never begun.
    void play_alone(const GameListing& game);
    void show_race(std::string_view game) override;
    void show_party_night() override;
    void show_finale() override;
    void leave_game() override;
    void resume(const Record& record) override;
    void start_anew(std::string_view game) override;
    bool is_trying_out() const override { return tried_out_ != nullptr; }

    bool is_party_night() const override { return in_party_night_; }

    void show_workshop() override;
    void edit(std::shared_ptr<Draft> draft) override;
    void try_out(std::shared_ptr<Draft> draft) override;

private:
    ScreenView& view_;
    App& app_;
    std::string_view last_game_;
    std::shared_ptr<Draft> tried_out_;
    bool in_party_night_ = false;
};

} // namespace parlour::ui
