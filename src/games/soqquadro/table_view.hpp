#pragma once

#include "games/soqquadro/audit.hpp"
#include "party/guest.hpp"

#include <chrono>

namespace parlour::soqquadro {

/// A seat's six keys: the three decks, and under them the other three.
enum class Key : std::uint8_t { green, yellow, red, found, discard, oops };
inline constexpr std::size_t key_count = 6;

struct SeatView {
    struct FoundCard {
        const Card* card;
        bool rejected;

        bool operator==(const FoundCard&) const = default;
    };

    /// With its guests' names.
    Player player;
    /// Where the pawn is seen to stand.
    int pawn = 0;
    /// Null with none, and where the viewer may not see it.
    const Card* hand = nullptr;
    std::vector<FoundCard> found;
    int discards = 0;
    /// How far an owed manual move would go.
    std::optional<int> move;
    /// Where the pawn stood when the search ended, and what its cards add up to.
    int walked = 0;
    int sum = 0;
    /// By Key, whether it would do anything.
    std::array<bool, key_count> offered{};
    /// Goes up whenever the seat's keys come to mean something else.
    int presses = 0;
    /// Those who have a name.
    std::vector<party::GuestId> guests = {};
    bool left = false;
    /// It leaves when the search resumes.
    bool leaving = false;
    bool may_leave = false;
    /// From 1, on the podium.
    int place = 0;

    bool offers(Key key) const { return offered.at(static_cast<std::size_t>(key)); }
};

/// A game as it is seen. It never holds a deck's order, or the seed before the end.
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
    const Card* challenge = nullptr;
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

    AuditStep audit;
    bool audit_ends = false;
    std::vector<SeatId> winners;
    std::optional<Seed> seed;

    /// Those in the game, and then those arriving.
    std::vector<SeatView> all_seats() const {
        std::vector<SeatView> all = seats;
        all.insert(all.end(), arriving.begin(), arriving.end());
        return all;
    }
    /// Whether there is anything on the table that a pause would hide.
    bool can_pause() const { return scene == Scene::search || scene == Scene::race; }
};

} // namespace parlour::soqquadro
