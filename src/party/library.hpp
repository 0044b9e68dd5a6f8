#pragma once

#include "party/store.hpp"
#include "party/table.hpp"

namespace parlour::party {

/// The saved games. Each game has one round in progress, and starting another shelves it: nothing that is
/// unfinished is written over.
class Library {
public:
    using Opener = std::function<std::unique_ptr<Table>(const Record&)>;

    static constexpr std::size_t try_outs_kept = 3;

    struct Entry {
        std::string file;
        std::string game;
        RoundLabel label;
        Progress progress;
        std::string text;

        Record record() const;
    };

    Library(Store& store, Opener open) : store_(store), open_(std::move(open)) {}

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

    /// Saves have been added behind its back.
    void read_again() { shelf_.reset(); }

    /// Called with each round in progress as it is first read.
    std::function<void(const Table&)> on_read = [](const Table&) {};

private:
    std::optional<Entry> load(const std::string& file, const std::string& game);
    std::vector<Entry>& shelf();
    void shelve(Entry entry);
    void unshelve(const std::string& id);
    void drop_old_try_outs();

    Store& store_;
    Opener open_;
    std::map<std::string, std::optional<Entry>> current_;
    /// Read when first needed.
    std::optional<std::vector<Entry>> shelf_;
};

} // namespace parlour::party
