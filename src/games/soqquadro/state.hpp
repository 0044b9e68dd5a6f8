#pragma once

#include "games/soqquadro/cards.hpp"

namespace parlour::soqquadro {

inline constexpr std::size_t most_seats = 6;
/// The first box past each challenge line.
inline constexpr std::array challenge_boxes{5, 9, 13};
inline constexpr int final_box = 16;
inline constexpr int longest_move = 3;
inline constexpr int last_set = 31;

enum class Mode : std::uint8_t { relaxed, gentle, extreme };
enum class Pawns : std::uint8_t { automatic, manual };
enum class Colour : std::uint8_t { red, blue, yellow, green, purple, white };
enum class Phase : std::uint8_t { search, gather, challenge, audit, over };
inline constexpr std::array<std::string_view, 5> phase_names{"search", "gather", "challenge", "audit",
                                                             "over"};

struct Player {
    std::string name;
    Colour colour = Colour::red;
    /// Two people share the pawn.
    bool team = false;
    /// The set of cards that it draws from.
    int set = 0;
    /// What its cards are shown in. With none, they follow the screen that shows them.
    std::string language = {};
};

struct Setup {
    std::vector<Player> players;
    Cards cards;
    Mode mode = Mode::relaxed;
    Pawns pawns = Pawns::automatic;
    /// 0 for no hourglass.
    int seconds = 40;
    int challenge_set = 0;

    bool uses(Deck deck) const { return deck != Deck::red || mode != Mode::gentle; }
    /// Whether that set's deck is in use, and has cards.
    bool deals(Deck deck, int set) const {
        return uses(deck) && std::ranges::any_of(cards, [=](const Card& card) {
                   return card.deck == deck && card.set == set;
               });
    }
    /// Whether it has a deck to draw from, and enough cards in each that it has.
    bool can_deal(int set) const {
        const auto is_dealt = [&](Deck deck) { return deals(deck, set); };
        return std::ranges::any_of(all_decks, is_dealt) && std::ranges::all_of(all_decks, [&](Deck deck) {
                   return !is_dealt(deck) || count_in(cards, deck, set) >= fewest_cards_in_deck;
               });
    }
};

/// An index into Setup::cards.
using CardId = std::size_t;
using SeatId = std::size_t;

struct Find {
    CardId card = 0;
    bool rejected = false;
    bool operator==(const Find&) const = default;
};

/// A seat's last action, while it can still be taken back.
struct Slip {
    enum class Kind : std::uint8_t { draw, find, discard, move };
    Kind kind = Kind::draw;
    CardId card = 0;
    int boxes = 0;
    bool operator==(const Slip&) const = default;
};

/// The cards that a seat is dealt, and the language that it is shown them in.
struct Reading {
    int set = 0;
    std::string language = {};
    bool operator==(const Reading&) const = default;
};

struct Seat {
    int pawn = 0;
    std::optional<CardId> hand;
    std::vector<Find> found;
    int discards = 0;
    bool owes_move = false;
    std::optional<Slip> slip;
    /// A deck drawn from by mistake. The next card must come from another, or a slip would be a free discard.
    std::optional<Deck> barred;
    /// Where the pawn stood when the search ended.
    int walked = 0;
    /// It does nothing more and cannot win, but its pawn is scored like the rest.
    bool left = false;
    /// The name under which it joined during the search. The set-up has the others'.
    std::string latecomer = {};
    /// Where it is no longer as in the set-up.
    std::optional<Reading> reading = {};

    bool operator==(const Seat&) const = default;
};

struct State {
    Phase phase = Phase::search;
    std::vector<Seat> seats;
    /// The cards left in each deck, ascending. A draw picks one by chance, so there is no order to leak.
    std::array<std::vector<CardId>, 3> piles;
    /// Lines crossed.
    int challenges = 0;
    /// Whose pawn last stopped the search.
    SeatId caller = 0;
    std::optional<CardId> challenge;

    /// The host ended the search, and not a pawn.
    bool ended_early = false;
    /// Where it is no longer as in the set-up.
    std::optional<int> challenge_set = {};

    bool operator==(const State&) const = default;
};

struct Draw {
    SeatId seat;
    Deck deck;
    std::optional<CardId> card;
};
struct Found {
    SeatId seat;
};
struct Discard {
    SeatId seat;
};
struct Move {
    SeatId seat;
    int by;
};
struct TakeBack {
    SeatId seat;
};
struct StartChallenge {
    std::optional<CardId> card;
};
struct WinChallenge {
    SeatId seat;
};
struct Timeout {};
struct Reject {
    SeatId seat;
    std::size_t find;
};
struct Restore {
    SeatId seat;
    std::size_t find;
};
struct Finish {};
/// Takes the next seat, on box 0.
struct Join {
    std::string name;
};
struct Leave {
    SeatId seat;
};
struct EndSearch {};
/// Somebody who reads other cards has sat down. The card in hand stays.
struct ChangeCards {
    SeatId seat;
    Reading reading;
    int challenge_set;
};
using Action = std::variant<Draw, Found, Discard, Move, TakeBack, StartChallenge, WinChallenge, Timeout,
                            Reject, Restore, Finish, Join, Leave, EndSearch, ChangeCards>;

} // namespace parlour::soqquadro
