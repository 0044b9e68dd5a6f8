#pragma once

#include "party/evening/bracket.hpp"
#include "party/evening/draw.hpp"
#include "party/roster.hpp"

namespace parlour::party {

/// A game that a party night can have.
struct ProgrammeGame {
    std::string game;
    Format format;

    int minutes_for(std::size_t guests) const;
};

/// A line of the programme.
struct ProgrammeItem : ProgrammeGame {
    /// A game that has been begun, or a match that was given away. A tournament's are in the order of its
    /// bracket.
    struct Bout {
        std::string round;
        bool over = false;
        bool second_won = false;
    };

    Seed seed = 0;
    int way = 0;
    bool skipped = false;
    /// Drawn when it begins, so that latecomers are in.
    Sides sides = {};
    std::vector<Bout> bouts = {};

    bool has_begun() const { return !sides.empty(); }
    bool has_guest(GuestId guest) const;
    /// One of its games has been begun, and not finished.
    bool is_under_way() const { return !bouts.empty() && !bouts.back().over; }
    bool is_done() const;
    /// Of a tournament that has its sides.
    Bracket bracket() const;
};

/// A party night: who is here, and the programme. The points are those of the guest book's evening.
class Evening {
public:
    static constexpr auto file_name = "evening.json";
    static constexpr std::size_t fewest_guests = 2;
    static constexpr std::size_t most_guests = 24;
    static constexpr std::size_t most_acts = 40;

    struct Wishes {
        int minutes = 60;
        bool may_run = true;
    };

    /// Throws a Fault that names the place.
    static Evening read(const Json& file);
    Json write() const;

    /// Proposes a programme: every game once if the time allows, and then more.
    static Evening plan(std::span<const ProgrammeGame> programme_games, const std::vector<GuestId>& guests,
                        Wishes wishes, Seed seed);

    /// It has been planned, and has had no finale.
    bool is_on() const { return !programme_.empty() && !finished_; }
    const std::vector<GuestId>& guests() const { return guests_; }
    const std::vector<ProgrammeItem>& programme() const { return programme_; }
    /// The first act that is neither done nor skipped.
    std::optional<std::size_t> current() const;

    /// In a tournament that is under way, a latecomer joins a team that is still in.
    void welcome(GuestId guest);
    /// A team that has wholly left gives its matches away.
    void dismiss(GuestId guest);
    /// Follows the guests who have been merged or removed.
    void follow(const Roster& roster);

    /// At the end.
    void add(const ProgrammeGame& game);
    void set_skipped(std::size_t act, bool skipped);
    /// Changes places with the next one. Neither may be done.
    void postpone(std::size_t act);
    void set_way(std::size_t act, int way);
    void finish() { finished_ = true; }

    /// The current act, with its sides as they would be drawn now.
    std::optional<ProgrammeItem> upcoming(const DrawBasis& form) const;
    /// What is to be played or continued now. From here on its sides stand.
    std::optional<Fixture> begin(const DrawBasis& form);
    /// The game with that id, if it has been begun and is not over.
    std::optional<Fixture> under_way(const std::string& round) const;
    /// Another game takes that one's place.
    void replace(const std::string& round, const std::string& by);
    bool has_round(const std::string& round) const;
    /// Notes the end of one of its games, and makes up for a bye with points. The result lists its players
    /// side by side.
    void take(Result& result);
    /// A game is not over after all. Once a later one has begun, it stands.
    void withdraw(const std::string& round);

    /// When it was last changed, in seconds since 1970.
    std::int64_t touched = 0;
    /// When it was planned.
    std::int64_t began = 0;

private:
    std::vector<GuestId> still_here(std::vector<GuestId> side) const;
    void give_walkovers();

    Seed seed_ = 0;
    std::vector<GuestId> guests_;
    std::vector<ProgrammeItem> programme_;
    bool finished_ = false;
};

/// The two sides of a tournament's next match, or all the sides of any other act.
Sides sides_to_play(const ProgrammeItem& act);

} // namespace parlour::party
