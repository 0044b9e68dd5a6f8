#pragma once

#include "ui/workshop/workshop_navigator.hpp"

namespace parlour::ui {

/// A column for each game: what there is to start from, what the host has made, and printing.
class WorkshopScreen : public PartyScreen {
    Q_OBJECT

public:
    WorkshopScreen(App& app, WorkshopNavigator& workshop);

private:
    Item* game_column(const GameListing& game, int key);
    Box files_of(const WorkshopTools& tools, int key);

    WorkshopNavigator& workshop_;
};

} // namespace parlour::ui
