#pragma once

#include "games/soqquadro/card_choice.hpp"
#include "games/soqquadro/jury.hpp"
#include "party/activity.hpp"
#include "party/guest.hpp"

#include <chrono>

namespace parlour::soqquadro {

/// A seat's six keys: the three decks, and under them the other three.
enum class Key : std::uint8_t { green, yellow, red, found, discard, oops };
inline constexpr std::size_t key_count = 6;

namespace command {
struct Press {
    SeatId seat;
    Key key;
    bool operator==(const Press&) const = default;
};
/// The next thing: turn the hourglass, accept the claim, leave the outcome, count the votes, or go on with
/// the audit.
struct Next {
    bool operator==(const Next&) const = default;
};
/// Refuses the claim, gives up a race with no hourglass, or rejects the find that is in doubt.
struct Refuse {
    bool operator==(const Refuse&) const = default;
};
/// One step back in the audit.
struct Back {
    bool operator==(const Back&) const = default;
};
/// Puts one of the audited seat's finds in doubt. From the laptop, it restores one that is rejected.
struct Object {
    std::size_t find;
    bool operator==(const Object&) const = default;
};
/// The laptop votes for a guest who has no phone at hand. With no phones at all, it picks the find of the
/// night as nobody.
struct Vote {
    party::GuestId guest;
    std::size_t choice;
    bool operator==(const Vote&) const = default;
};
/// Puts up the seat's next find for the find of the night.
struct EnterAnother {
    SeatId seat;
    bool operator==(const EnterAnother&) const = default;
};
/// A new seat, for guests who are not playing. It waits until the search runs. A phone may ask for its own.
struct Join {
    std::vector<party::GuestId> guests;
    bool operator==(const Join&) const = default;
};
/// It too waits until the search runs, and can be withdrawn until then.
struct Leave {
    SeatId seat;
    bool leaving = true;
    bool operator==(const Leave&) const = default;
};
/// Puts a guest on a seat, beside those who are there or in place of one. Nobody takes that one off.
struct Sit {
    SeatId seat;
    party::GuestId guest;
    party::GuestId instead_of = party::GuestId::nobody;
    bool operator==(const Sit&) const = default;
};
/// The cards that a seat's guests read, from now on and in later games.
struct ChooseCards {
    SeatId seat;
    CardChoice choice;
    bool operator==(const ChooseCards&) const = default;
};
struct EndSearch {
    bool operator==(const EndSearch&) const = default;
};
} // namespace command

using Command =
    std::variant<command::Press, command::Next, command::Refuse, command::Back, party::Pause, party::Tick,
                 command::Join, command::Leave, command::Sit, command::EndSearch, command::ChooseCards,
                 party::Attend, command::Object, command::Vote, command::EnterAnother>;

struct SeatView {
    struct FoundCard {
        Card card;
        bool rejected;
        /// It stands after a vote.
        bool survived = false;

        bool operator==(const FoundCard&) const = default;
    };

    /// With its guests' names.
    Player player;
    /// Where the pawn is seen to stand.
    int pawn = 0;
    /// Nothing too where the viewer may not see it.
    std::optional<Card> hand;
    std::vector<FoundCard> found;
    int discards = 0;
    /// How far an owed manual move would go.
    std::optional<int> move;
    /// Where the pawn stood when the search ended, and what its cards add up to.
    int walked = 0;
    int sum = 0;

    /// Goes up whenever the seat's keys come to mean something else.
    int presses = 0;
    /// Those who have a name.
    std::vector<party::GuestId> guests = {};
    bool left = false;
    /// It leaves when the search resumes.
    bool leaving = false;

    /// From 1, on the podium.
    int place = 0;
    /// It has phones, and none is connected.
    bool away = false;
    /// It has no phone to play on.
    bool uses_keys = true;
    /// What it puts up for the find of the night, and its votes if it has won.
    std::optional<std::size_t> entry = {};
    int winning_votes = 0;
    /// Those of its set that have cards.
    std::set<Deck> decks = {};
};

struct Voter {
    party::GuestId guest;
    party::Reach reach;
    std::optional<std::size_t> choice;

    bool operator==(const Voter&) const = default;
};

struct AuditView {
    AuditStep::Kind kind = AuditStep::opening;
    /// At the opening, who goes first.
    SeatId seat = 0;
    bool is_last = false;
    /// The seat's find that has been objected to, and by whom.
    std::optional<std::size_t> doubted = {};
    party::GuestId objector = party::GuestId::nobody;
    /// Otherwise there are no phones, and the host judges.
    bool room_votes = false;
    std::vector<Voter> voters = {};
    /// The votes for each choice.
    std::vector<int> count = {};
    bool decided = false;

    bool has_votes() const {
        return std::ranges::any_of(count, [](int votes) { return votes > 0; });
    }
    bool operator==(const AuditView&) const = default;
};

/// A game as it is seen. It never holds a deck's order, or the seed.
struct TableView {
    enum class Scene : std::uint8_t {
        search,
        /// A challenge has been called, and everyone is coming back.
        call,
        race,
        /// It stays until it has been seen, so that a late claim scores nothing.
        outcome,
        audit,
        podium,
    };

    Scene scene = Scene::search;
    bool paused = false;
    Mode mode = Mode::relaxed;
    std::vector<SeatView> seats;
    /// The seats that follow those. They join when the search resumes, or else play the next game.
    std::vector<SeatView> arriving;
    /// How many seats the game began with.
    std::size_t starting_seats = 0;
    bool has_room = false;
    /// It is paused before its first card, while the room finds its seats.
    bool awaits_start = false;
    bool search_over = false;
    bool ended_early = false;
    /// Where nobody may search.
    std::string area;
    /// Lines crossed, and whose pawn last stopped the search.
    int challenges = 0;
    SeatId caller = 0;

    /// The deck of the challenge that is called.
    Deck challenge_deck = Deck::green;
    /// In the race and its outcome.
    std::optional<Card> challenge;
    /// 0 for no hourglass.
    int seconds = 0;
    std::chrono::milliseconds sand{};
    int seconds_left = 0;
    bool sand_running = false;
    /// The first is being judged. The others arrived meanwhile, and keep their order.
    std::vector<SeatId> claims;
    std::optional<SeatId> challenge_winner;
    /// After the outcome the search resumes, and neither another challenge nor the audit.
    bool search_follows = false;

    AuditView audit;
    std::vector<SeatId> winners;
    /// Beside these, the host may seat guests by Join and Sit, and choose their cards.
    party::Offers<Command> offers = {};

    /// Those in the game, and then those arriving.
    std::vector<SeatView> all_seats() const {
        std::vector<SeatView> all = seats;
        all.insert(all.end(), arriving.begin(), arriving.end());
        return all;
    }
};

} // namespace parlour::soqquadro
