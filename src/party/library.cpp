#include "party/library.hpp"

#include <algorithm>
#include <sstream>

namespace parlour::party {
namespace {

const std::string shelf_folder = "saves/unfinished";

std::string current_file(const std::string& game) {
    return "saves/" + game + ".json";
}

std::string fresh_round_id() {
    std::ostringstream id;
    id << std::hex << static_cast<std::uint64_t>(fresh_guest_id())
       << static_cast<std::uint64_t>(fresh_guest_id());
    return id.str();
}

void sort_by_age(std::span<Library::Entry> entries) {
    std::ranges::stable_sort(entries, std::greater(),
                             [](const Library::Entry& entry) { return entry.label.played; });
}

} // namespace

std::string Library::unfinished_file(const std::string& id) {
    return shelf_folder + '/' + id + ".json";
}

Record Library::Entry::record() const {
    Record record = parse_record(text);
    label.write(record.table);
    return record;
}

std::optional<Library::Entry> Library::load(const std::string& file, const std::string& game) {
    std::optional<Entry> entry;
    store_.read(file, [&](std::string_view text) {
        const Record record = parse_record(text);
        if (!game.empty() && record.game != game) {
            throw Fault("game", Cause::of("this is a save of another game"));
        }
        const std::unique_ptr<Table> table = open_(record);
        entry = {file, record.game, table->label, table->progress(), std::string(text)};
        if (entry->label.id.empty() && !entry->progress.closed) {
            entry->label.id = fresh_round_id();
        }
        if (!game.empty()) {
            on_read(*table);
        }
    });
    return entry;
}

const Library::Entry* Library::current(const std::string& game) {
    if (!current_.contains(game)) {
        current_[game] = load(current_file(game), game);
    }
    const std::optional<Entry>& entry = current_[game];
    return entry ? &*entry : nullptr;
}

std::vector<Library::Entry>& Library::shelf() {
    if (!shelf_) {
        shelf_.emplace();
        for (const std::string& id : store_.stems_in(shelf_folder)) {
            if (std::optional<Entry> entry = load(unfinished_file(id), {})) {
                shelf_->push_back(*std::move(entry));
            }
        }
        sort_by_age(*shelf_);
    }
    return *shelf_;
}

std::vector<Library::Entry> Library::unfinished(std::span<const std::string> games) {
    std::vector<Entry> all;
    for (const std::string& game : games) {
        if (const Entry* entry = current(game)) {
            all.push_back(*entry);
        }
    }
    for (const Entry& entry : shelf()) {
        // A kill can leave a round in both places.
        if (std::ranges::none_of(all, [&](const Entry& other) { return other.label.id == entry.label.id; })) {
            all.push_back(entry);
        }
    }
    std::erase_if(all, [](const Entry& entry) { return !entry.progress.unfinished; });
    sort_by_age(all);
    return all;
}

void Library::keep(Table& table, Instant now) {
    const Progress progress = table.progress();
    if (table.label.id.empty() && !progress.closed) {
        table.label.id = fresh_round_id();
    }
    Entry entry{current_file(table.game()), table.game(), table.label, progress, table.text()};
    const Entry* last = current(table.game());
    // Much of what happens at a table, such as a secret pick, leaves its record as it was.
    if (last != nullptr && last->text == entry.text) {
        return;
    }
    if (std::exchange(table.label.played, now.seconds()) != now.seconds()) {
        entry.label = table.label;
        entry.text = table.text();
    }
    if (table.label.try_out) {
        progress.unfinished ? shelve(std::move(entry)) : unshelve(table.label.id);
        drop_old_try_outs();
        return;
    }

    const bool another = last == nullptr || last->label.id != table.label.id;
    if (another && last != nullptr && last->progress.unfinished) {
        shelve(*last);
    }
    store_.write(entry.file, entry.text, {.minor = !progress.unfinished, .after = shelf_folder});
    current_[table.game()] = std::move(entry);
    if (another) {
        unshelve(table.label.id);
    }
}

void Library::shelve(Entry entry) {
    entry.file = unfinished_file(entry.label.id);
    // Before the write, or the first reading of the shelf would find it too.
    std::erase_if(shelf(), [&](const Entry& other) { return other.file == entry.file; });
    store_.write(entry.file, entry.text);
    shelf().insert(shelf().begin(), std::move(entry));
}

void Library::unshelve(const std::string& id) {
    std::erase_if(shelf(), [&](const Entry& entry) {
        if (entry.label.id == id) {
            store_.remove(entry.file);
        }
        return entry.label.id == id;
    });
}

void Library::drop_old_try_outs() {
    // What was shelved last stays in front, as its time may come from a clock that has gone back.
    sort_by_age(std::span(shelf()).subspan(shelf().empty() ? 0 : 1));

    std::size_t try_outs = 0;
    std::vector<std::string> too_old;
    for (const Entry& entry : shelf()) {
        if (entry.label.try_out && ++try_outs > try_outs_kept) {
            too_old.push_back(entry.label.id);
        }
    }
    for (const std::string& id : too_old) {
        unshelve(id);
    }
}

void Library::discard(const Entry& entry) {
    if (const Entry* in_progress = current(entry.game);
        in_progress != nullptr && in_progress->label.id == entry.label.id) {
        store_.remove(in_progress->file);
        current_[entry.game].reset();
    }
    unshelve(entry.label.id);
}

void Library::bring_back(Entry entry) {
    if (entry.file == current_file(entry.game) && current(entry.game) == nullptr) {
        store_.write(entry.file, entry.text);
        current_[entry.game] = entry;
    } else {
        shelve(std::move(entry));
    }
}

} // namespace parlour::party
