#pragma once

#include "dice/table/solo_table.hpp"
#include "ui/party/party_screen.hpp"

#include <functional>

namespace parlour::ui {

/// Who plays at a solo table: naming the player, and passing the laptop on.
class SoloPlayers : public QObject {
    Q_OBJECT

public:
    /// `table` is whichever the screen has at the time.
    SoloPlayers(PartyScreen& screen, std::function<party::SoloTable&()> table)
        : screen_(screen), table_(std::move(table)) {}

    /// For a table that has just been opened: it takes whoever is at the laptop, or brings its own player.
    void seat();
    void pick();
    void pass_on();

Q_SIGNALS:
    /// The table has another player.
    void changed();
    /// It takes a new round to change the player.
    void roundWanted(const parlour::Record& round);

private:
    party::Party& party() const { return screen_.app().party; }
    party::SoloView view() const { return table_().view(party::GuestId::nobody, party().now()); }
    void change_to(party::GuestId guest);
    /// A finished round has a name, and the host has picked another: for that round, or for the next?
    void ask_whose_round(party::GuestId guest);
    void pass_to(party::GuestId guest);

    PartyScreen& screen_;
    std::function<party::SoloTable&()> table_;
};

} // namespace parlour::ui
