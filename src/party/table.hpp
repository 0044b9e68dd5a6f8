#pragma once

#include "engine/session.hpp"
#include "party/activity.hpp"
#include "party/result.hpp"

#include <memory>

namespace parlour::party {

/// What every table remembers beside its record.
struct RoundLabel {
    /// Tells one game from the next. One that was first seen finished has none, and counts for nobody.
    std::string id;
    /// When it was last played, in seconds since 1970.
    std::int64_t played = 0;
    /// It was started from an editor, so it neither scores nor takes the place of the round in progress.
    bool try_out = false;

    static RoundLabel read(const Field& notes);
    void write(Json& notes) const;
};

/// How a game stands, for the library and the host.
struct Progress {
    /// The name of its way to play. The game's ordinary way has none.
    std::string_view way = {};
    /// It has begun, and has more to come.
    bool unfinished = false;
    /// Nothing more can happen at this table.
    bool closed = false;

    /// The menu has another way into it, so Play does not take it up.
    bool has_own_entrance = false;
    /// Its result is incomplete until its job is done.
    bool awaits_verdict = false;
};

/// All that happens round a game and is no rule of it. It is given the time, and needs no window.
class Table : public Activity {
public:
    Table(const Record& record, Seating seating)
        : Activity(record.game, std::move(seating)), label(RoundLabel::read(record.notes())) {}

    virtual Progress progress() const = 0;
    /// What it adds to the guests' records, once it is over.
    virtual std::optional<Result> result() const = 0;
    /// Its record, as it is saved.
    virtual std::string text() const = 0;
    Record record() const { return parse_record(text()); }

    /// Once the game is over that is the next game's, as this one's result has its names.
    const Seating& seating() const override { return next_seating_ ? *next_seating_ : seating_; }
    /// Who sits where in this game, whatever seats they have taken for the next.
    const Seating& played_seating() const { return seating_; }
    bool is_between_games(GuestId /*guest*/) const override { return !progress().unfinished; }
    /// In a party night, a guest has come who is not at this table, and belongs to that side.
    virtual void join_side(GuestId guest, const std::vector<GuestId>& /*side*/, Instant now) {
        if (can_join()) {
            join(guest, now);
        }
    }
    /// A guest has left the party in the middle of this game, and has no part in its result.
    virtual void dismiss(GuestId guest, Instant /*now*/) { stand(guest); }
    void store(Party& party) override;

    RoundLabel label;
    /// The id of the counted result that is this table's own. No other is its to correct or withdraw.
    std::string counted_as;

protected:
    Seating& open_seating() override;
    /// The label and the guests, as a record's `table` holds them.
    Json common_notes() const;
    /// The same for the game that follows this one, which is a round of its own.
    Json notes_for_successor(Json notes) const;
    /// The guests of some seats as players, whom it gives back. If none has a name, they are one nameless
    /// player.
    std::span<Result::Player> add_players(Result& result, std::initializer_list<std::size_t> seats, bool won,
                                          std::optional<int> merit) const;
    /// The laptop may act for every seat, and a guest on a phone only for their own.
    bool may_act_for(GuestId guest, std::size_t seat) const {
        return guest == GuestId::nobody || seating_.seat_of(guest) == seat;
    }

private:
    std::optional<Seating> next_seating_;
};

template <class Command, class Reply, class View>
using TableOf = Commanded<Table, Command, Reply, View>;

/// Brings a record's text up to date with a session that has only gone forward since.
template <Rules R>
void catch_up(RecordText& text, const Session<R>& session) {
    for (const auto& action : std::span(session.actions()).subspan(text.action_count())) {
        text.add_action(R::write_action(session.setup(), action));
    }
}

/// A session's record without its actions.
template <Rules R>
Record start_of(const Session<R>& session) {
    Record record{.game = std::string(R::name), .seed = session.seed()};
    R::write_setup(session.setup(), record);
    return record;
}

template <class GameTable>
std::unique_ptr<Table> make_table(const Record& record, Roster& roster) {
    return std::make_unique<GameTable>(record, roster);
}

} // namespace parlour::party
