#pragma once

#include "party/evening/evening.hpp"
#include "party/guest_book.hpp"
#include "party/library.hpp"
#include "party/preferences.hpp"

namespace parlour::party {

/// All that outlasts a game: the guests, their results, the saves and the preferences. Each is read when it
/// is first needed.
class Party {
public:
    using TableOpener = std::unique_ptr<Table> (*)(const Record&, Roster&);
    using Clock = std::function<Instant()>;

    Party(Store& store, TableOpener open, Clock clock);
    Party(const Party&) = delete;
    Party& operator=(const Party&) = delete;
    ~Party() = default;

    Instant now() const { return clock_(); }
    Store& store() { return store_; }
    Library& library() { return library_; }

    const Preferences& preferences();
    void change_preferences(const std::function<void(Preferences&)>& change);

    const GuestBook& book() { return open_book(); }
    const Roster& roster() { return open_book().roster(); }
    /// The way to add, rename, merge, remove or claim, so that it is saved.
    void change_guests(const std::function<void(GuestBook&)>& change);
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
    /// Clears the programme and tonight's scores.
    void start_new_evening();
    /// The fixture's game as it was left, if it has been begun.
    std::optional<Record> saved_game(const Fixture& fixture);

    /// Throws a Fault if the record does not replay.
    std::unique_ptr<Table> open(const Record& record);

    /// Who sits at a record's table, by the names that they have now. Nobody is added to the roster.
    std::vector<std::string> names_in_game(const Record& record);
    /// A record that came from outside, as a round of its own, unless it is the very one in progress.
    Record adopt(Record record);
    /// Saves a table, and counts its result if it has one.
    void save(Table& table);

    /// The guests whose phones are connected.
    std::vector<GuestId> online;
    /// What the app around the party knows: the language that it speaks, and the user's own boards and decks
    /// by their ids.
    std::function<std::string()> language = [] { return "en"; };
    std::function<std::optional<Json>(const std::string& id)> own_file = [](const std::string&) {
        return std::nullopt;
    };

private:
    GuestBook& open_book();
    void credit(const Table& table);
    void save_book();

    Store& store_;
    TableOpener open_;
    Clock clock_;
    Library library_;
    std::optional<Preferences> preferences_;
    std::optional<GuestBook> book_;
    std::optional<Evening> evening_;
    std::uint64_t saved_revision_ = 0;
    /// For looking at saves without letting the people in them onto the roster.
    Roster strangers_;
};

} // namespace parlour::party
