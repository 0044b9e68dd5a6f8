// How a backup joins what is in the data folder.
#include "engine/fingerprint.hpp"
#include "party/backup.hpp"

namespace parlour::party {
namespace {

void restore_book(Party& party, const GuestBook& other, Restored& news) {
    party.change_guests([&](GuestBook& book) {
        const std::size_t guests = book.roster().listed().size();
        const std::size_t rounds = book.ledger().rounds().size();
        const std::uint64_t revision = book.revision();
        book.take_in(other);
        news.guests = book.roster().listed().size() - guests;
        news.results = book.ledger().rounds().size() - rounds;
        news.others = book.revision() != revision;
    });
}

/// Says how many unfinished rounds it has added.
int restore_save(Party& party, const Library::Entry& save) {
    if (const std::optional<int> rounds = party.library().retire({}, parse_record(*save.text), *save.text)) {
        return *rounds;
    }
    const bool has_ended_since = save.progress.unfinished && party.book().has_counted(save.label.id);
    return !has_ended_since && party.library().take_in(save) && save.progress.unfinished ? 1 : 0;
}

/// Nothing tells which of two versions is the later, so both are kept.
bool restore_work(Store& store, std::string name, Json work) {
    bool is_here = false;
    store.read(name, [&](std::string_view own) { is_here = parse_document(own) == work; });
    if (store.exists(name) && !is_here) {
        name = "workshop/" + fingerprint(name + work.dump()) + ".json";
        work["name"] = Field::forgiving(work)["name"].text_or() + " (2)";
    }
    if (store.exists(name)) {
        return false;
    }
    store.write(name, work.dump() + '\n');
    return true;
}

/// What has been chosen here stays, and so does the window's place.
bool restore_preferences(Party& party, const Preferences& other) {
    const Json defaults = Preferences().write();
    const Json before = party.preferences().write();
    const Json theirs = other.write();
    Json merged = before;
    for (const auto& [key, value] : theirs.items()) {
        if (key != "window" && (!before.contains(key) || before[key] == defaults.value(key, Json()))) {
            merged[key] = value;
        }
    }
    party.change_preferences([&](Preferences& changed) { changed = Preferences::read(merged); });
    return merged != before;
}

/// A party night that is on here gives way only to a later state of itself.
bool restore_evening(Party& party, const Evening& other) {
    const Evening& own = party.evening();
    const bool takes_over = party.now().seconds() - other.touched < evening_seconds &&
                            other.touched > own.touched && (!own.is_on() || own.began == other.began);
    const Json before = own.write();
    if (takes_over) {
        party.change_evening([&](Evening& evening) {
            const std::int64_t touched = evening.touched;
            evening = other;
            evening.touched = touched;
        });
    }
    return party.evening().write() != before;
}

} // namespace

Restored restore(Party& party, const Backup& backup) {
    Restored news;
    Store& store = party.store();
    store.together([&] {
        restore_book(party, backup.book, news);
        for (const Library::Entry& save : backup.saves) {
            news.saves += restore_save(party, save);
        }
        for (const auto& [name, work] : backup.works) {
            news.works += restore_work(store, name, work) ? 1 : 0;
        }
        for (const auto& [name, text] : backup.races) {
            if (!store.exists(name)) {
                store.write(name, text, {.minor = true});
            }
        }
        news.others = (backup.preferences && restore_preferences(party, *backup.preferences)) || news.others;
        news.others = (backup.evening && restore_evening(party, *backup.evening)) || news.others;
    });
    return news;
}

} // namespace parlour::party
