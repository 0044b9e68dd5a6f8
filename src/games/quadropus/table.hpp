#pragma once

#include "games/quadropus/bots.hpp"
#include "games/quadropus/swap_picks.hpp"
#include "party/evening/fixture.hpp"
#include "party/table.hpp"

namespace parlour::quadropus {

/// Who plays, and with what. The computer is always Green.
enum class Way : std::uint8_t { referee, keyboard, beginner, reader, oracle };
inline constexpr std::array<std::string_view, 5> way_names{"referee", "keyboard", "beginner", "reader",
                                                           "oracle"};

std::optional<Bot> bot_of(Way way);

/// A seat is the upper or the lower pair of a team's hands: Red's two seats, then Green's.
inline constexpr std::size_t seat_count = 4;
constexpr Team team_at(std::size_t seat) {
    return seat < 2 ? Team::red : Team::green;
}
constexpr std::size_t first_hand_at(std::size_t seat) {
    return seat % 2 * 2;
}
party::Seating empty_seating(const party::Roster& roster);
/// The team's seat whose guests have no phone, if their partner has one. In a tournament they play their own
/// two hands on the keys.
std::optional<std::size_t> seat_without_phone(const party::Seating& seating, Team team,
                                              const party::Attend& attendance);

/// The record of a match that is about to start.
Record new_match(const Setup& setup, Seed seed, Way way, const party::Seating& seating);

using PartHands = std::array<std::optional<Symbol>, hand_count>;

namespace command {
/// With no hand named, it is the team's first that has no symbol.
struct Choose {
    Team team;
    Symbol symbol;
    std::optional<std::size_t> hand = std::nullopt;
    bool operator==(const Choose&) const = default;
};
/// With no hand named, it clears the team's last that has a symbol.
struct Erase {
    Team team;
    std::optional<std::size_t> hand = std::nullopt;
    bool operator==(const Erase&) const = default;
};
struct KeepHands {
    Team team;
    bool operator==(const KeepHands&) const = default;
};
/// See SwapPicks::pick. A guest who may not know the team's picks so far starts afresh.
struct PickHand {
    Team team;
    std::size_t hand;
    bool operator==(const PickHand&) const = default;
};
/// A phone has finished picking. Until then, no other phone can call the reveal.
struct ConfirmSwap {
    Team team;
    bool operator==(const ConfirmSwap&) const = default;
};
/// Whatever View::step says comes next. The laptop need not wait for swaps: a team with no picks keeps its
/// hands.
struct Next {
    bool operator==(const Next&) const = default;
};
/// A referee only copies what the arms showed, and so may reopen the last step.
struct TakeBack {
    bool operator==(const TakeBack&) const = default;
};
} // namespace command

using Command = std::variant<command::Choose, command::Erase, command::KeepHands, command::Next,
                             command::TakeBack, command::PickHand, command::ConfirmSwap, party::NewPhone>;

struct Reply {
    bool taken = false;
    /// The referee's countdown is to be given.
    bool count_down = false;
    Rules::Events events = {};

    explicit operator bool() const { return taken; }
};

struct TableView {
    enum class Step : std::uint8_t {
        /// The referee has yet to count this step down.
        count,
        choose,
        /// Both teams are in.
        reveal,
        /// The round just finished is still on the table.
        result,
        over,
    };
    struct Side {
        /// "Ada & Bo", or nothing.
        std::string names;
        bool computer = false;
        /// People still have a say in its choice for this step.
        bool open = false;
        bool ready = false;
        std::array<bool, hand_count> chosen{};
        bool swap_chosen = false;
        /// The choices that this view may know.
        PartHands hands{};
        /// In the swap step, the most pairs that a swap could exchange to any effect.
        std::size_t most_pairs = 0;
        /// The hands picked for a swap, if this view may know them.
        std::optional<SwapPicks> picks;
        /// For a phone: a partner or the laptop has the team's picks.
        bool picked_elsewhere = false;
        /// The reveal was refused, because this team has picked half a pair.
        bool holds_up_reveal = false;
        /// How many guests `names` holds.
        std::size_t named = 0;

        bool may_swap() const { return open && most_pairs > 0; }
        bool has_chosen_for(std::size_t seat) const {
            return chosen.at(first_hand_at(seat)) && chosen.at(first_hand_at(seat) + 1);
        }
        /// The first of a seat's two hands that has no symbol, or else the second.
        std::size_t next_hand_of(std::size_t seat) const {
            return first_hand_at(seat) + (chosen.at(first_hand_at(seat)) ? 1 : 0);
        }
        /// The first hand with no symbol, or hand_count.
        std::size_t next_hand() const {
            return static_cast<std::size_t>(std::ranges::find(chosen, false) - chosen.begin());
        }
    };

    Setup setup;
    Way way = Way::keyboard;
    Step step = Step::choose;
    PerTeam<Side> sides;
    PerTeam<int> wins;
    std::optional<Team> winner;
    std::vector<Round> rounds;
    /// In the swap step, the hands on the table.
    std::optional<PerTeam<Hands>> tied;
    std::size_t actions = 0;
    /// Next may still be refused, for half a pair that this view may not know of.
    party::Offers<Command> offers = {};
};

/// A match, and what each team has entered for the step so far. That reaches the rules only at the reveal,
/// so it can be corrected until then and is never on disk.
class Table : public party::TableOf<Command, Reply, TableView> {
public:
    static constexpr int points = 3;

    Table(const Record& record, party::Roster& roster);

    Reply take(party::GuestId guest, const Command& command, party::Instant now) override;
    TableView view(party::GuestId guest, party::Instant now) const override;
    party::Progress progress() const override;
    std::optional<party::Result> result() const override;
    std::string text() const override;

    party::Admission admission() const override {
        return way_ == Way::referee ? party::Admission::brings_a_seat : party::Admission::picks_a_seat;
    }
    bool is_between_games(party::GuestId guest) const override;
    void join_side(party::GuestId guest, const std::vector<party::GuestId>& side,
                   party::Instant now) override;
    /// A rematch.
    std::optional<Record> successor(party::Party& party, Seed seed) const override;

private:
    template <class Value>
    struct Entered {
        Value value;
        party::GuestId by;
    };
    struct Draft {
        std::array<std::optional<Entered<Symbol>>, hand_count> hands;
        std::optional<Entered<SwapPicks>> picks;
        bool swap_chosen = false;
        bool holds_up_reveal = false;
    };

    const State& state() const { return session_.state(); }
    /// Real arms keep no secret, so any phone can referee as the laptop does.
    party::GuestId acting_as(party::GuestId guest) const {
        return way_ == Way::referee ? party::GuestId::nobody : guest;
    }
    TableView::Side side(Team team, party::GuestId viewer) const;
    void add_swap_step(TableView::Side& side, Team team, party::GuestId viewer) const;
    /// Whether the viewer may know what `author` has entered.
    bool may_know(party::GuestId viewer, party::GuestId author) const;
    bool plays_for(party::GuestId guest, Team team) const;
    std::string names_of(Team team) const;
    void add_offers(TableView& view, party::GuestId guest) const;
    void pick(party::GuestId guest, command::PickHand pick, const TableView::Side& before);
    /// What a guest has entered counts as entered at the laptop.
    void disown(party::GuestId guest);
    Reply next(TableView::Step step);
    /// Marks the teams that have picked half a pair, and says whether there are any.
    bool hold_up_reveal();
    Action action_of(Team team) const;
    void take_back();

    Session<Rules> session_;
    RecordText text_;
    Way way_;
    /// The rounds of the matches that this one is a rematch of, which the reader remembers.
    std::vector<Round> earlier_;
    PerTeam<Draft> drafts_;
    bool showing_result_;
    bool counted_ = false;
};

} // namespace parlour::quadropus
