#include "party/library.hpp"

#include "engine/fingerprint.hpp"

#include <algorithm>
#include <sstream>

namespace parlour::party {
namespace {

std::string fresh_round_id() {
    std::ostringstream id;
    id << std::hex << static_cast<std::uint64_t>(fresh_guest_id())
       << static_cast<std::uint64_t>(fresh_guest_id());
    return id.str();
}

Library::Entry entry_of(std::string file, const Table& table, std::string text) {
    Library::Entry entry{std::move(file),  table.game(), table.label,
                         table.progress(), {},           std::make_shared<std::string>(std::move(text))};
    for (const Seat& seat : table.seating().seats()) {
        std::ranges::transform(seat.guests, std::back_inserter(entry.seats.emplace_back()),
                               [&](GuestId guest) { return table.seating().roster().mention(guest); });
    }
    return entry;
}

/// Whether the later has all of the earlier's moves.
bool leads_to(const Record& earlier, const Record& later) {
    return std::tie(earlier.seed, earlier.setup) == std::tie(later.seed, later.setup) &&
           std::ranges::mismatch(earlier.actions, later.actions).in1 == earlier.actions.end();
}

std::pair<std::int64_t, std::size_t> how_far(const Library::Entry& entry) {
    return {entry.label.played, entry.record().actions.size()};
}

Library::Entry with_id(Library::Entry entry, std::string id) {
    entry.label.id = std::move(id);
    entry.text = std::make_shared<std::string>(record_text(entry.record()));
    return entry;
}

} // namespace

std::string Library::current_file(const std::string& game) {
    return "saves/" + game + ".json";
}

std::string Library::unfinished_file(const std::string& id) {
    return std::string(shelf_folder) + '/' + id + ".json";
}

Record Library::Entry::record() const {
    Record record = parse_record(*text);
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
        if (game.empty() && retire(file, record, text).has_value()) {
            return;
        }
        Roster strangers;
        const std::unique_ptr<Table> table = open_(record, strangers);
        entry = entry_of(file, *table, std::string(text));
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

bool Library::read_more() {
    if (!unread_) {
        unread_.emplace();
        for (const std::string& id : store_.stems_in(shelf_folder)) {
            unread_->insert(unfinished_file(id));
        }
        for (const Entry& entry : shelf_) {
            unread_->erase(entry.file);
        }
    }
    if (unread_->empty()) {
        return false;
    }
    const std::string file = unread_->extract(unread_->begin()).value();
    if (std::optional<Entry> entry = load(file, {})) {
        shelf_.push_back(*std::move(entry));
    }
    return true;
}

std::vector<Library::Entry> Library::unfinished(std::span<const std::string> games) {
    std::vector<Entry> all;
    std::set<std::string> ids;
    for (const std::string& game : games) {
        if (const Entry* entry = current(game)) {
            all.push_back(*entry);
            ids.insert(entry->label.id);
        }
    }
    while (read_more()) {
    }
    // A kill can leave a round in both places.
    std::ranges::copy_if(shelf_, std::back_inserter(all),
                         [&](const Entry& entry) { return ids.insert(entry.label.id).second; });
    std::erase_if(all, [](const Entry& entry) { return !entry.progress.unfinished; });
    std::ranges::stable_sort(all, std::greater(), [](const Entry& entry) { return entry.label.played; });
    return all;
}

void Library::keep(Table& table, Instant now) {
    const Progress progress = table.progress();
    if (table.label.id.empty() && !progress.closed) {
        table.label.id = fresh_round_id();
    }
    std::string text = table.text();
    const Entry* last = current(table.game());
    // Much of what happens at a table, such as a secret pick, leaves its record as it was.
    if (last != nullptr && *last->text == text) {
        return;
    }
    if (std::exchange(table.label.played, now.seconds()) != now.seconds()) {
        text = table.text();
    }
    Entry entry = entry_of(current_file(table.game()), table, std::move(text));
    if (table.label.try_out) {
        progress.unfinished ? shelve(std::move(entry)) : unshelve(table.label.id);
        return;
    }

    const bool another = last == nullptr || last->label.id != table.label.id;
    if (another && last != nullptr && last->progress.unfinished) {
        shelve(*last);
    }
    store_.write(entry.file, *entry.text, {.minor = !progress.unfinished, .after = shelf_folder});
    current_[table.game()] = std::move(entry);
    if (another) {
        unshelve(table.label.id);
    }
}

void Library::shelve(Entry entry) {
    entry.file = unfinished_file(entry.label.id);
    std::erase_if(shelf_, [&](const Entry& other) { return other.file == entry.file; });
    if (unread_) {
        unread_->erase(entry.file);
    }
    store_.write(entry.file, *entry.text);
    shelf_.insert(shelf_.begin(), std::move(entry));
}

void Library::unshelve(const std::string& id) {
    std::erase_if(shelf_, [&](const Entry& entry) {
        if (entry.label.id == id) {
            store_.remove(entry.file);
        }
        return entry.label.id == id;
    });
    // It may not have been read yet.
    if (store_.exists(unfinished_file(id))) {
        store_.remove(unfinished_file(id));
    }
}

Library::Entry Library::examine(const std::string& file, std::string_view text, Opener open) {
    Roster strangers;
    return entry_of(file, *open(parse_record(text), strangers), std::string(text));
}

bool Library::take_in(Entry entry) {
    const Entry* in_progress = current(entry.game);
    while (read_more()) {
    }
    if (entry.label.id.empty() && !entry.progress.closed) {
        if ((in_progress != nullptr && *in_progress->text == *entry.text) ||
            std::ranges::any_of(shelf_, [&](const Entry& own) { return *own.text == *entry.text; })) {
            return false;
        }
        entry = with_id(entry, fingerprint(*entry.text));
    }
    const auto shelved =
        std::ranges::find_if(shelf_, [&](const Entry& own) { return own.label.id == entry.label.id; });
    std::optional<Entry> own = shelved == shelf_.end() ? std::nullopt : std::optional(*shelved);
    if (in_progress != nullptr && in_progress->label.id == entry.label.id) {
        own = *in_progress;
    }
    if (!entry.progress.unfinished &&
        (own || in_progress != nullptr || entry.file != current_file(entry.game))) {
        return false;
    }
    if (own) {
        if (own->progress.closed || how_far(*own) >= how_far(entry)) {
            return false;
        }
        // It was played on in both places, and neither is thrown away.
        if (!leads_to(own->record(), entry.record())) {
            shelve(with_id(*own, fresh_round_id()));
        }
        entry.file = own->file;
        discard(*own);
    }
    bring_back(entry);
    // As at a launch, so that on_read sees it.
    if (entry.file == current_file(entry.game)) {
        current_.erase(entry.game);
        current(entry.game);
    }
    return true;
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
        store_.write(entry.file, *entry.text);
        current_[entry.game] = entry;
    } else {
        shelve(std::move(entry));
    }
}

} // namespace parlour::party
