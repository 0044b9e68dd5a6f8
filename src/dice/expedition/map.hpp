#pragma once

#include "dice/table/round.hpp"

namespace parlour::dice {

inline constexpr int expedition_levels = 5;
inline constexpr int expedition_rooms = 8;

/// One of an expedition's boards. The level and the number count from 1.
struct Room {
    int level = 1;
    int number = 1;
    bool rich = false;
    /// The expedition's.
    Seed seed = 0;

    bool is_fork() const { return number == 3 || number == 5 || number == 7; }
    bool has_opponent() const { return number % 4 == 0; }
    /// A figure for this level, between those for the first and the last.
    int graded(int first, int last) const {
        return first + ((last - first) * (level - 1) / (expedition_levels - 1));
    }
};

/// Rare charms are stronger. An heirloom is never offered: only an expedition of an earlier release has one.
enum class Tier : std::uint8_t { common, rare, heirloom };

struct CharmName {
    std::string_view name;
    Tier tier = Tier::common;
    /// It only adds to a number.
    bool plain = false;
};

/// Two charms, one of which feeds the other.
using CharmPair = std::array<std::string_view, 2>;

/// Where a game's expeditions go: its rooms, opponents and charms. Rounds come and go as records.
class ExpeditionMap {
public:
    virtual ~ExpeditionMap() = default;

    virtual std::vector<CharmName> charms() const = 0;
    virtual std::vector<std::string_view> partners(std::string_view charm) const = 0;
    /// Empty for a room that has none.
    virtual std::string_view opponent(const Room& room) const = 0;
    /// With those charms that are not placed by hand.
    virtual Record round(const Room& room, std::span<const std::string> charms) const = 0;
    virtual bool is_placed(std::string_view charm) const = 0;
    /// A charm goes on any square. They are counted from 0 over the whole board.
    virtual int squares(const Record& round) const = 0;
    /// A square where it does some good, to start looking from.
    virtual int likely_site(const Record& round) const = 0;
    virtual Record placed(const Record& round, std::string_view charm, int site) const = 0;
    virtual SeededRound open(const Record& round) const = 0;
};

template <class Setup>
struct Charm {
    CharmName kind;
    /// Either it changes the rules, or the player places it on a square.
    void (*wear)(Setup&) = nullptr;

    void (*place)(Setup&, int square) = nullptr;
};

template <auto twist, class Setup>
void add_twist(Setup& setup) {
    setup.twists.add(twist);
}

template <TrickKind trick, class Setup>
void add_trick(Setup& setup) {
    setup.tricks.add(trick);
}

template <class Setup>
struct Opponent {
    std::string_view name;
    int room = 0;
    void (*impose)(Setup&) = nullptr;
};

/// `Chart` has a Game, arrays of `charms`, `pairs` and `opponents`, `room()` to make a set-up, and
/// `squares()` and `likely_site()` of one.
template <class Chart>
class MapOf final : public ExpeditionMap {
public:
    using Game = typename Chart::Game;
    using Setup = typename Game::Setup;

    std::vector<CharmName> charms() const override {
        std::vector<CharmName> names(Chart::charms.size());
        std::ranges::transform(Chart::charms, names.begin(), &Charm<Setup>::kind);
        return names;
    }

    std::vector<std::string_view> partners(std::string_view charm) const override {
        std::vector<std::string_view> names;
        for (const auto& [first, second] : Chart::pairs) {
            if (first == charm || second == charm) {
                names.push_back(first == charm ? second : first);
            }
        }
        return names;
    }

    std::string_view opponent(const Room& room) const override {
        const Opponent<Setup>* met = opponent_in(room);
        return met != nullptr ? met->name : std::string_view();
    }

    Record round(const Room& room, std::span<const std::string> charms) const override {
        Random random(room.seed, Stream::cards,
                      (2 * static_cast<std::uint64_t>(room.number)) + (room.rich ? 1 : 0));
        Setup setup = Chart::room(room, random);
        setup.tricks.add(TrickKind::nudge);
        if (const Opponent<Setup>* met = opponent_in(room)) {
            met->impose(setup);
        }
        // In the chart's order, so that it does not matter which was picked first.
        for (const Charm<Setup>& charm : Chart::charms) {
            if (charm.wear != nullptr && std::ranges::count(charms, charm.kind.name) > 0) {
                charm.wear(setup);
            }
        }
        setup.tokens = std::clamp(setup.tokens, 1, most_tokens);
        return written(setup, {.game = std::string(Game::name)});
    }

    bool is_placed(std::string_view charm) const override { return named(charm).place != nullptr; }
    int squares(const Record& round) const override { return Chart::squares(setup_of(round)); }
    int likely_site(const Record& round) const override { return Chart::likely_site(setup_of(round)); }

    Record placed(const Record& round, std::string_view charm, int site) const override {
        Setup setup = setup_of(round);
        named(charm).place(setup, site);
        return written(setup, round);
    }

    SeededRound open(const Record& round) const override { return {BoardOf<Game>::of, round}; }

private:
    static Setup setup_of(const Record& round) {
        return Game::read_setup(Field(round.setup, "setup"), Field(round.rules, "rules"));
    }

    static Record written(const Setup& setup, Record round) {
        Game::write_setup(setup, round);
        return round;
    }

    static const Charm<Setup>& named(std::string_view name) {
        const auto found =
            std::ranges::find(Chart::charms, name, [](const auto& charm) { return charm.kind.name; });
        return Chart::charms.at(static_cast<std::size_t>(found - Chart::charms.begin()));
    }

    static const Opponent<Setup>* opponent_in(const Room& room) {
        std::vector<const Opponent<Setup>*> possible;
        for (const Opponent<Setup>& opponent : Chart::opponents) {
            if (opponent.room == room.number) {
                possible.push_back(&opponent);
            }
        }
        shuffle(std::span(possible),
                Random(room.seed, Stream::bots, static_cast<std::uint64_t>(room.number)));
        return possible.empty() ? nullptr : possible.front();
    }
};

} // namespace parlour::dice
