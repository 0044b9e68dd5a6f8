#pragma once

#include "group/lobby.hpp"
#include "ui/group/group_game.hpp"
#include "ui/kit/choice.hpp"
#include "ui/party/attendance.hpp"
#include "ui/party/rulebook.hpp"

namespace parlour::ui::group {

/// Before a game for the whole room: who plays.
class LobbyScreen : public RoomScreen {
public:
    LobbyScreen(App& app, GroupGame (*game)());

    PhoneView phone_view(party::GuestId guest, std::size_t seat) override;

private:
    void present();

    GroupGame (*game_)();
    host::Watch<rules::Lobby> lobby_;
    rules::Lobby::Extras extras_ = lobby_->usual_extras();
    /// Until the host sets them, they follow who is here.
    bool extras_chosen_ = false;
    Choice* nameless_ = nullptr;
    Choice* robots_ = nullptr;
    Label* summary_ = new Label({}, {23, theme::chalk, true, left});
    Button* start_;
};

GameListing::ScreenPointer screen_for(App& app, GroupGame (*game)());

/// Completes the listing of such a game.
template <GroupGame (*game)()>
GameListing with_group_screens(GameListing listing) {
    listing.title = game().title;
    listing.points = rules::Table::points;
    listing.rulebook = [] { return Rulebook{game().rule_page()}; };
    listing.screen = [](App& app) { return screen_for(app, game); };
    listing.party_game = [] { return PartyGame{game().title, game().sentence}; };
    return listing;
}

} // namespace parlour::ui::group
