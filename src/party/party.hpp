#pragma once

#include "party/demonstrated.hpp"
#include "party/evening/evening.hpp"
#include "party/guest_book.hpp"
#include "party/library.hpp"
#include "party/preferences.hpp"

namespace parlour::party {

/// All that outlasts a game: the guests, their results, the saves and the preferences. Each is read when it
/// is first needed.
class Party {
public:
    using TableOpener = Library::Opener;
    using Clock = std::function<Instant()>;

    Party(Store& store, TableOpener open, Clock clock);
    Party(const Party&) = delete;
    Party& operator=(const Party&) = delete;
    ~Party() = default;

    Instant now() const { return clock_(); }
    Store& store() { return store_; }
    Library& library() { return library_; }
    Demonstrated& demonstrated() { return demonstrated_; }
    TableOpener opener() const { return open_; }

    /// Reads one more file that would otherwise be read when first needed, and says whether there was one.
    bool read_more();
    /// Whether the guests, their results and the saves that were put aside can be asked for without a wait.
    bool is_read() const { return book_is_open_ && library_.is_read(); }
    /// Whether book() would answer at once.
    bool has_book() const { return book_is_open_; }

    const Preferences& preferences();
    void change_preferences(const std::function<void(Preferences&)>& change);

    const GuestBook& book() { return open_book(); }
    const Roster& roster() { return open_roster(); }
    /// The way to add, rename, merge, remove or claim, so that it is saved.
    void change_guests(const std::function<void(GuestBook&)>& change);
    /// Takes in an earlier release's guest book, and writes today's files in its place.
    void convert_book(const GuestBook& older);
    /// Adds the guests that were typed, or finds them, and counts them as present.
    std::vector<GuestId> welcome(std::string_view typed);
    GuestId resolve(const GuestMention& mention);

    /// Who is at the laptop.
    GuestId player();
    void set_player(GuestId guest);
    /// Who follows that guest at the laptop: the next of those who are here tonight, or nobody.
    GuestId next_player(GuestId after);

    /// The party night, if one is on. One that has been left for as long as ends an evening is not.
    const Evening& evening();
    void change_evening(const std::function<void(Evening&)>& change);
    /// Makes the guest book agree with the evening on what backers have won. Every change of the evening
    /// does.
    void pay_backers();
    /// When the party night was planned or tonight's first game ended, or else now. In seconds since 1970.
    std::int64_t evening_began();
    /// Clears the programme and tonight's scores.
    void start_new_evening();
    /// The fixture's game as it was left, if it has been begun.
    std::optional<Record> saved_game(const Fixture& fixture);

    /// Throws a Fault if the record does not replay.
    std::unique_ptr<Table> open(const Record& record);

    /// Who sits at a save's table, by the names that they have now. Nobody is added to the roster.
    std::vector<std::string> names_in_game(const Library::Entry& save);
    /// A record that came from outside, as a round of its own, unless it is the very one in progress or has
    /// been counted.
    Record adopt(Record record);
    /// Saves a table, and counts its result if it has one.
    void save(Table& table);

    /// What the app around the party knows: the language that it speaks, and the user's own boards and decks
    /// by their ids.
    std::function<std::string()> language = [] { return "en"; };
    std::function<std::optional<Json>(const std::string& id)> own_file = [](const std::string&) {
        return std::nullopt;
    };

private:
    /// A result that was found in a save, and who its players were there.
    struct FoundResult {
        std::string game;
        Result result;
        std::vector<GuestMention> players;
    };

    Roster& open_roster();
    GuestBook& open_book();
    bool read_a_page();
    /// Who a file means, if they are on the list.
    GuestId recognise(const GuestMention& mention);
    void note_found(const Table& table);
    void count_found();
    /// Gives the party night the result, if it is of one of its games. That may add to the points.
    void tell_evening(Result& result);
    void save_book(bool minor = false);

    Store& store_;
    TableOpener open_;
    Clock clock_;
    Library library_;
    Demonstrated demonstrated_{store_};
    std::optional<Preferences> preferences_;
    GuestBook book_;
    bool roster_is_read_ = false;
    /// The ledger's, the last first, once they have been listed.
    std::optional<std::vector<int>> unread_pages_;
    bool book_is_open_ = false;
    /// They wait for the book to be opened.
    std::vector<FoundResult> found_;
    std::optional<Evening> evening_;
    /// The roster's.
    std::uint64_t saved_revision_ = 0;
};

} // namespace parlour::party
