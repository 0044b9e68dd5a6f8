#pragma once

#include "ui/shell/router.hpp"

#include <QDate>
#include <QTimer>

namespace parlour::ui {

/// The first screen: a tile for each game.
class Menu : public PartyScreen {
    Q_OBJECT

public:
    /// `last` is the game just left, whose tile gets the focus.
    Menu(App& app, Router& router, std::string_view last);

    /// Shows the tiles' figures anew, if the day has changed or they had not been read.
    void catch_up() final;
    bool can_move() const override { return false; }

protected:
    /// A game may have been deleted under Saved games.
    void uncovered() override;
    /// Those of the buttons that are a sheet or a screen further in.
    bool take_key(const QKeyEvent& event) override;

private:
    void open_rules();

    QList<Control*> tiles_;
    /// One for each tile.
    QList<Panel*> shortcuts_;
    /// The day whose figures are shown, if they are.
    QDate shown_day_;
    QTimer clock_;
};

} // namespace parlour::ui
