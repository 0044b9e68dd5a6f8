#pragma once

#include "party/evening/bets.hpp"
#include "party/evening/bracket.hpp"
#include "party/evening/draw.hpp"
#include "party/roster.hpp"

#include "party/evening/ceremony.hpp"
#include <map>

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
        /// It is given away only for as long as a team is not here, so the file does not have it yet.
        bool provisional = false;
    };

    Seed seed = 0;
    bool skipped = false;
    /// Its points count twice.
    bool doubled = false;
    /// Drawn when it begins, so that latecomers are in, or when the host swaps two guests.
    Sides sides = {};
    std::vector<Bout> bouts = {};
    Bets bets = {};

    bool has_begun() const { return !sides.empty(); }

    /// One of its games has been begun, and not finished.
    bool is_under_way() const { return !bouts.empty() && !bouts.back().over; }
    bool is_done() const;
    /// The points for each place, the first first, or in a tournament for a win.
    std::vector<int> prizes(int for_a_win) const;
    /// Of a tournament that has its sides.
    Bracket bracket() const;
};

/// A party night: who is here, and the programme. The points are those of the guest book's evening. It keeps
/// the ids that it was given, so whatever is done to the guest list can be undone.
class Evening {
public:
    static constexpr auto file_name = "evening.json";
    static constexpr std::size_t fewest_guests = 2;
    static constexpr std::size_t most_guests = 24;
    static constexpr std::size_t most_acts = 40;
    static constexpr std::size_t most_dropped = 1000;

    struct Wishes {
        int minutes = 60;
        bool may_run = true;

        bool operator==(const Wishes&) const = default;
    };

    /// Throws a Fault that names the place.
    static Evening read(const Json& file);
    Json write() const;

    /// Proposes a programme: each game once, as far as the time allows, and the longest last.
    static Evening plan(std::span<const ProgrammeGame> programme_games, const std::vector<GuestId>& guests,
                        Wishes wishes, Seed seed);

    /// Plans anew what has been neither played nor skipped.
    void replan(std::span<const ProgrammeGame> programme_games, Wishes wishes);
    const Wishes& wishes() const { return wishes_; }

    /// It has been planned, and has had no finale.
    bool is_on() const { return !programme_.empty() && !finished_; }
    /// It has been finished, and its finale has more to reveal.
    bool is_at_its_finale() const { return finished_ && !ceremony.over; }
    /// Those who are here, as the guest list has them now.
    const std::vector<GuestId>& guests() const { return here_; }
    bool has_guest(GuestId guest) const { return std::ranges::count(here_, listed_id(guest)) > 0; }
    /// With their names, from which a guest list that was lost can have them back.
    std::vector<GuestMention> mentions() const;
    const std::vector<ProgrammeItem>& programme() const { return programme_; }
    /// The first act that is neither done nor skipped.
    std::optional<std::size_t> current() const;

    /// A latecomer gets a side in the game that is under way, or in a tournament a team that is waiting to
    /// play.
    void welcome(GuestId guest);
    /// A team that has wholly left gives its matches away, unless it is back before the next game begins.
    void dismiss(GuestId guest);
    /// Follows the guests who have been merged or removed.
    void follow(const Roster& roster);

    /// At the end.
    void add(const ProgrammeGame& game);
    void set_skipped(std::size_t act, bool skipped);
    /// Changes places with the next one. Neither may be done.
    void postpone(std::size_t act);
    void finish();
    /// Those of other teams with whom the guest could change places before the next game.
    std::vector<GuestId> swappable_with(GuestId guest, const DrawBasis& form) const;
    /// From here on that game's sides stand.
    void swap(GuestId one, GuestId other, const DrawBasis& form);

    /// The current act, with its sides as they would be drawn now. A team that has wholly left keeps its
    /// names, for the bracket.
    std::optional<ProgrammeItem> upcoming(const DrawBasis& form) const;
    /// What is to be played or continued now. From here on its sides stand.
    std::optional<Fixture> begin(const DrawBasis& form);
    /// The game with that id, if it has been begun and is not over.
    std::optional<Fixture> under_way(const std::string& round) const;
    /// Another game takes that one's place.
    void replace(const std::string& round, const std::string& by);
    bool has_round(const std::string& round) const;
    /// The guest's side in that game, if it is one of the programme's.
    std::vector<GuestId> team_in(const std::string& round, GuestId guest) const;
    /// Whether that game was begun for this evening and then given up. It has no part in tonight's points.
    bool has_dropped(const std::string& round) const;
    /// These sit at one of its games. Any who are new to it are welcome.
    void meet(const std::string& round, const std::vector<GuestId>& players);
    /// Notes the end of one of its games, and adds the points for a bye or a game that counts double. The
    /// result lists its players side by side.
    void take(Result& result);
    /// A game is not over after all. Once a later one has begun, it stands.
    void withdraw(const std::string& round);

    /// The teams of the current tournament that are still in, if the guest may bet now: from its first match
    /// until the final shows its first hands, and not while playing.
    std::vector<std::size_t> teams_to_back(GuestId guest) const;
    /// Says whether the bet was taken.
    bool back(GuestId guest, std::size_t side);
    /// Whether that game is a final on which bets are still taken.
    bool closes_bets(const std::string& round) const;
    void close_bets(const std::string& round);

    /// When it was last changed, in seconds since 1970.
    std::int64_t touched = 0;
    /// When it was planned.
    std::int64_t began = 0;
    Ceremony ceremony;

private:
    GuestId listed_id(GuestId guest) const { return changed_.contains(guest) ? changed_.at(guest) : guest; }
    bool is_in(const ProgrammeItem& act, GuestId guest) const;
    static bool is_open_final(const ProgrammeItem& act, const std::string& round);
    /// Each guest once, and only those who are here.
    Sides still_here(Sides sides) const;
    void find_side_for(GuestId guest, ProgrammeItem& act) const;
    /// Works out who is here, and which matches that gives away.
    void reckon();
    void take_walkovers_back();
    void confirm_walkovers();
    void drop(const std::string& round);

    Seed seed_ = 0;
    Wishes wishes_;
    std::vector<GuestId> guests_;
    std::map<GuestId, std::string> names_;
    /// Those who have been merged, and into whom, or who are not on the list, as nobody.
    std::map<GuestId, GuestId> changed_;
    std::vector<GuestId> here_;
    std::vector<std::string> dropped_;
    std::vector<ProgrammeItem> programme_;
    bool finished_ = false;
};

/// The two sides of a tournament's next match, or all the sides of any other act.
Sides sides_to_play(const ProgrammeItem& act);
/// What those who backed a tournament's winners get. It has no players until the win stands.
Result backers_prize(const ProgrammeItem& act, const Roster& roster);

} // namespace parlour::party
