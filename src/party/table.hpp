#pragma once

#include "engine/session.hpp"
#include "party/result.hpp"
#include "party/seating.hpp"

namespace parlour::party {

/// What a game is being played for.
enum class Purpose : std::uint8_t { ordinary, tour, contest, try_out, race };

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

/// How a game stands, for the library.
struct Progress {
    Purpose purpose = Purpose::ordinary;
    /// It has begun, and has more to come.
    bool unfinished = false;
    /// Nothing more can happen at this table.
    bool closed = false;
    /// It takes more than a minute or two, so it is kept however many others are.
    bool lasting = false;
    bool expedition = false;

    /// It is not what somebody expects who asks for a round of the game.
    bool has_own_entrance() const { return expedition || purpose == Purpose::race; }
};

/// All that happens round a game and is no rule of it. It is given the time, and needs no window.
class Table {
public:
    Table(const Record& record, Seating seating)
        : label(RoundLabel::read(record.notes())), seating(std::move(seating)), game_(record.game) {}
    Table(const Table&) = delete;
    Table& operator=(const Table&) = delete;
    virtual ~Table() = default;

    const std::string& game() const { return game_; }
    virtual Progress progress() const = 0;
    /// What it adds to the guests' records, once it is over.
    virtual std::optional<Result> result() const = 0;
    /// Its record, as it is saved.
    virtual std::string text() const = 0;
    Record record() const { return parse_record(text()); }

    /// Where guests may sit down and stand up. Once the game is over that is the next game's seating, as this
    /// one's result has its names.
    Seating& open_seating();

    RoundLabel label;
    Seating seating;

protected:
    const Seating& next_seating() const { return next_seating_ ? *next_seating_ : seating; }
    /// The label and the guests, as a record's `table` holds them.
    Json common_notes() const;
    /// The same for the game that follows this one, which is a round of its own.
    Json notes_for_successor(Json notes) const;
    /// The guests of some seats as players. If none has a name, they are one nameless player.
    void add_players(Result& result, std::initializer_list<std::size_t> seats, bool won,
                     std::optional<int> merit) const;
    /// The laptop may act for every seat, and a guest on a phone only for their own.
    bool may_act_for(GuestId guest, std::size_t seat) const {
        return guest == GuestId::nobody || seating.seat_of(guest) == seat;
    }

private:
    std::string game_;
    std::optional<Seating> next_seating_;
};

/// A game's own table. Keys, clicks, phones and the clock all come in through take().
template <class GameCommand, class GameReply, class GameView>
class TableOf : public Table {
public:
    using Command = GameCommand;
    using Reply = GameReply;
    using View = GameView;

    using Table::Table;

    /// `guest` is nobody for what is done at the laptop.
    virtual Reply take(GuestId guest, const Command& command, Instant now) = 0;
    /// All that a guest may know. Nobody's view is the laptop's, which the whole room can see.
    virtual View view(GuestId guest, Instant now) const = 0;
};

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
