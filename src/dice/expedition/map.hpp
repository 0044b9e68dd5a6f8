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
};

struct CharmName {
    std::string_view name;
    /// Rare charms are stronger, and are offered only beside each other.
    bool rare = false;
};

/// Where a game's expeditions go: its rooms, opponents and charms. Rounds come and go as records.
class ExpeditionMap {
public:
    virtual ~ExpeditionMap() = default;

    virtual std::vector<CharmName> charms() const = 0;
    /// Empty for a room that has none.
    virtual std::string_view opponent(const Room& room) const = 0;
    /// With those charms that are not placed by hand.
    virtual Record round(const Room& room, std::span<const std::string> charms) const = 0;
    /// The squares on which a charm can be placed, counted from 0 over the whole board.
    virtual std::vector<int> sites(const Record& round, std::string_view charm) const = 0;
    virtual Record placed(const Record& round, std::string_view charm, int site) const = 0;
    virtual SeededRound open(const Record& round) const = 0;
};

template <class Setup>
struct Charm {
    CharmName kind;
    /// Either it changes the rules, or the player places it on a square that it fits.
    void (*wear)(Setup&) = nullptr;
    bool (*fits)(const Setup&, int square) = nullptr;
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

/// `Chart` has a Game, arrays of `charms` and `opponents`, `room()` to make a set-up, and `squares()` to
/// count those of its board.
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

    std::string_view opponent(const Room& room) const override {
        const Opponent<Setup>* met = opponent_in(room);
        return met != nullptr ? met->name : std::string_view();
    }

    Record round(const Room& room, std::span<const std::string> charms) const override {
        Random random(room.seed, Stream::cards,
                      (2 * static_cast<std::uint64_t>(room.number)) + (room.rich ? 1 : 0));
        Setup setup = Chart::room(room, random);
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

    std::vector<int> sites(const Record& round, std::string_view charm) const override {
        std::vector<int> squares;
        if (const auto fits = named(charm).fits) {
            const Setup setup = setup_of(round);
            for (int square = 0; square < Chart::squares(setup); ++square) {
                if (fits(setup, square)) {
                    squares.push_back(square);
                }
            }
        }
        return squares;
    }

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
