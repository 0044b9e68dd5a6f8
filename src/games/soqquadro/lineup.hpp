#pragma once

#include "games/soqquadro/card_choice.hpp"
#include "games/soqquadro/game.hpp"
#include "party/preferences.hpp"

namespace parlour::soqquadro {

class BannedCards;

using party::largest_team;

party::Seat seat_for(const Player& player);
/// A seat for each player, with the guests that a record's `table` names.
party::Seating seating_of(const std::vector<Player>& players, const Field& notes, party::Roster& roster);

/// A game in the making: its seats, its rules, and where its cards are to come from.
class Lineup {
public:
    /// The one that was remembered last, or else two seats and the default rules.
    Lineup(const party::Preferences& preferences, party::Roster& roster);
    void remember(party::Preferences& preferences) const;

    /// With their guests' names.
    std::vector<Player> players() const;
    void add_seat();
    void remove_seat(SeatId seat);
    /// Gives the seat the next pawn that nobody has. With every pawn taken, two seats trade.
    void change_pawn(SeatId seat);
    void toggle_team(SeatId seat);

    /// It follows from the needs of the seat's guests, who take it to any seat. A seat with no name keeps its
    /// own.
    CardChoice cards_of(SeatId seat) const;
    void choose_cards(SeatId seat, const CardChoice& choice);
    /// Whether the seat's guests read different languages. `language` is that of any who have none.
    bool mixes_languages(SeatId seat, const std::string& language) const;
    /// Gives the guests the needs that choose_cards() has changed.
    void hand_over_needs(party::Roster& roster);
    /// Gives what was chosen for a nameless seat to the guest who has since sat there, unless they have their
    /// own.
    void hand_choice_to_guests(SeatId seat);

    /// The game as it would start now, with each seat's own cards. `language` is the table's.
    Setup dealt(const CardSource& source, const std::string& language, const BannedCards& banned) const;
    /// The same, with one set for all.
    Setup with_cards(Cards cards) const { return {players(), std::move(cards), mode, pawns, seconds}; }
    Record record_of(const Setup& setup, Seed seed) const;
    /// The same rules and cards, for those players in those seats.
    Lineup seated_as(std::vector<Player> players, const party::Seating& seats) const;
    /// The same, for a party night's sides.
    Lineup drawn_for(const party::Fixture& fixture) const;

    party::Seating seating;
    Mode mode = Mode::relaxed;
    Pawns pawns = Pawns::automatic;
    int seconds = Setup().seconds;
    /// A built-in set's name, or the id of one of the host's own.
    std::string card_set;
    /// Where nobody may search.
    std::string area;

private:
    /// The keys in `choices_` that are the seat's.
    std::vector<std::string> choosers_at(SeatId seat) const;

    party::Needs needs_of(party::GuestId guest) const;

    std::map<party::GuestId, party::Needs> changed_needs_;
    /// By a nameless seat's id, or a guest's. A guest's pictures and language are among their needs instead.
    std::map<std::string, CardChoice> choices_;

    std::vector<Player> players_{{.colour = Colour::red}, {.colour = Colour::blue}};
};

/// The cards that this house never wants dealt.
class BannedCards {
public:
    explicit BannedCards(const party::Preferences& preferences);
    void remember(party::Preferences& preferences) const;

    bool contains(const Card& card) const { return identities_.contains(card.identity()); }
    void toggle(const Card& card);
    Cards without_them(Cards cards) const;

private:
    std::set<std::string> identities_;
};

} // namespace parlour::soqquadro
