#pragma once

#include "party/store.hpp"
#include "party/table.hpp"

namespace parlour::party {

/// The saved games. Each game has one round in progress, and starting another shelves it: nothing that is
/// unfinished is written over, or deleted unasked. A save is read and replayed once.
class Library {
public:
    using Opener = std::unique_ptr<Table> (*)(const Record&, Roster&);

    struct Entry {
        std::string file;
        std::string game;
        RoundLabel label;
        Progress progress;
        /// Who sits in each seat.
        std::vector<std::vector<GuestMention>> seats;
        /// Shared, as hundreds of entries may be listed at once.
        std::shared_ptr<const std::string> text;

        Record record() const;
    };

    Library(Store& store, Opener open) : store_(store), open_(open) {}

    static constexpr auto shelf_folder = "saves/unfinished";
    static std::string current_file(const std::string& game);
    static std::string unfinished_file(const std::string& id);

    /// The game's latest round, finished or not, but never a try-out.
    const Entry* current(const std::string& game);
    /// All that can be continued, the most recently played first.
    std::vector<Entry> unfinished(std::span<const std::string> games);

    /// Saves a table, and gives it its id if it has none.
    void keep(Table& table, Instant now);
    void discard(const Entry& entry);
    /// Undoes discard().
    void bring_back(Entry entry);

    /// What a file would be in a library. Throws a Fault if it does not replay.
    static Entry examine(const std::string& file, std::string_view text, Opener open);
    /// Adds a save from elsewhere, unless its round is here and has come as far. Says whether it did.
    bool take_in(Entry entry);

    /// Reads one more of the saves that were put aside, and says whether there was one.
    bool read_more();
    bool is_read() const { return unread_ && unread_->empty(); }
    /// Saves have been added behind its back.
    void read_again() { unread_.reset(); }

    /// Called with each round in progress as it is first read. Its guests are on a roster of its own.
    std::function<void(const Table&)> on_read = [](const Table&) {};
    /// Called with each save that was put aside, and with no `file` for one from elsewhere. If it was of a
    /// kind that is no longer played, it deals with it, and says how many rounds it has put aside in its
    /// place.
    std::function<std::optional<int>(const std::string& file, const Record&, std::string_view text)> retire =
        [](const std::string&, const Record&, std::string_view) { return std::nullopt; };

private:
    std::optional<Entry> load(const std::string& file, const std::string& game);
    void shelve(Entry entry);
    void unshelve(const std::string& id);

    Store& store_;
    Opener open_;
    std::map<std::string, std::optional<Entry>> current_;
    std::vector<Entry> shelf_;
    /// The shelf's other files, once it has been listed.
    std::optional<std::set<std::string>> unread_;
};

} // namespace parlour::party
