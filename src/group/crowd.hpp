#pragma once

#include "engine/rules.hpp"

#include <variant>

namespace parlour::group {

inline constexpr std::size_t fewest_players = 2;
inline constexpr std::size_t most_players = 24;

struct Setup {
    std::vector<std::string> players;
};

/// A latecomer takes the next seat, and a guest who had left takes their own again.
struct Join {
    std::string name;
    bool operator==(const Join&) const = default;
};
struct Return {
    std::size_t seat;
    bool operator==(const Return&) const = default;
};
struct Leave {
    std::size_t seat;
    bool operator==(const Leave&) const = default;
};
/// The scores stand as they are.
struct End {
    bool operator==(const End&) const = default;
};
using Interruption = std::variant<Join, Return, Leave, End>;

struct Reveal {};

enum class Presence : std::uint8_t { here, arriving, left };

/// The players of a game for the whole room, by their seats.
struct Crowd {
    struct Player {
        Presence presence = Presence::here;
        int score = 0;
        /// At the last reveal, until the next throw.
        int gain = 0;

        bool operator==(const Player&) const = default;
    };

    std::vector<Player> players;
    bool over = false;

    std::size_t size() const { return players.size(); }
    bool is_here(std::size_t seat) const { return seat < size() && players[seat].presence == Presence::here; }
    std::size_t count_here() const;
    /// Null until it is over.
    Json winners() const;
    std::vector<int> scores() const;

    Refusal refusal(const Interruption& interruption) const;
    /// Nothing is thrown while one guest is left.
    Refusal refusal_to_throw() const;
    std::vector<Interruption> candidates() const;
    void apply(const Interruption& interruption);
    /// Those who are arriving are here from now on, with the lowest score at the table at least.
    void admit();
    void pay(std::size_t seat, int points);
    void forget_gains();

    bool operator==(const Crowd&) const = default;
};

Setup read_setup(const Field& setup, const Field& rules);
std::size_t read_seat(const Field& action);
/// `own_verbs` are the game's, which a message lists with these.
Interruption read_interruption(const Field& action, std::vector<std::string_view> own_verbs);
Json write_interruption(const Interruption& interruption);

} // namespace parlour::group
