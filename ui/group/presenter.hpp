#pragma once

#include "group/table.hpp"
#include "host/game_host.hpp"
#include "ui/group/group_game.hpp"

namespace parlour::ui::group {

/// The words and the offers of a game for the whole room, for the laptop and for each phone.
class Presenter {
public:
    Presenter(App& app, GroupGame (*own)())
        : game(own()), table(app.host.watch<rules::Table>()), app_(app), in_spoken_language_(own) {}

    /// "option-N" is for whoever the laptop's large pictures now belong to, and "seat-N" for a click on a
    /// guest.
    Offers offers(const rules::View& view) const;
    /// What the room is to do now.
    static QString instruction(const rules::View& view);
    PhoneView phone_view(party::GuestId guest, std::size_t seat) const;

    GroupGame game;
    host::Watch<rules::Table> table;

private:
    Callback sending(const rules::Command& command, party::GuestId guest = party::GuestId::nobody) const {
        return [watch = table, command, guest] { watch.send(command, guest); };
    }
    void add_seat_offers(Offers& offers, const rules::View& view, std::size_t seat) const;
    QString next_words(const rules::View& view) const;

    App& app_;
    GroupGame (*in_spoken_language_)();
};

/// The places on the keyboard with which a seat chooses now. None, if it has no keys.
std::string keys_of(const rules::View& view, std::size_t seat);
QString countdown_words(int seconds);
/// The winners, and their score.
QString ending_words(const rules::View& view);

} // namespace parlour::ui::group
