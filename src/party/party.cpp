#include "party/party.hpp"

#include "party/names.hpp"

namespace parlour::party {
namespace {

constexpr auto preferences_file = "settings.json";

} // namespace

Party::Party(Store& store, TableOpener open, Clock clock)
    : store_(store), open_(open), clock_(std::move(clock)),
      library_(store, [this](const Record& record) { return open_(record, strangers_); }) {
    // Parlour may have been killed between saving a round's end and counting it.
    library_.on_read = [this](const Table& table) {
        if (table.result()) {
            // On a copy, or a save that has only names would bring back one that was changed or removed.
            Roster known = roster();
            credit(*open_(table.record(), known));
        }
    };
}

const Preferences& Party::preferences() {
    if (!preferences_) {
        preferences_.emplace();
        store_.read(preferences_file, [this](std::string_view text) {
            preferences_ = Preferences::read(parse_document(text));
        });
    }
    return *preferences_;
}

void Party::change_preferences(const std::function<void(Preferences&)>& change) {
    Preferences changed = preferences();
    change(changed);
    if (changed != preferences_) {
        preferences_ = std::move(changed);
        store_.write(preferences_file, preferences_->write().dump(1) + '\n', {.minor = true});
    }
}

GuestBook& Party::open_book() {
    if (!book_) {
        book_.emplace();
        store_.read(GuestBook::file_name,
                    [this](std::string_view text) { book_ = GuestBook::read(parse_document(text)); });
        saved_revision_ = book_->revision();
    }
    return *book_;
}

void Party::save_book() {
    if (std::exchange(saved_revision_, book_->revision()) != book_->revision()) {
        store_.write(GuestBook::file_name, book_->text());
    }
}

void Party::change_guests(const std::function<void(GuestBook&)>& change) {
    change(open_book());
    save_book();
}

std::vector<GuestId> Party::welcome(std::string_view typed) {
    std::vector<GuestId> guests;
    change_guests([&](GuestBook& book) {
        const bool known = book.roster().find_name(typed) != nullptr;
        for (const std::string& name : known ? std::vector{std::string(typed)} : names_in(typed)) {
            if (const GuestId id = book.roster().add(name); id != GuestId::nobody) {
                book.roster().see(id, now());
                guests.push_back(id);
            }
        }
    });
    return guests;
}

GuestId Party::resolve(const GuestMention& mention) {
    GuestId id = GuestId::nobody;
    if (mention != GuestMention()) {
        change_guests([&](GuestBook& book) { id = book.roster().listed_id(book.roster().resolve(mention)); });
    }
    return id;
}

GuestId Party::player() {
    return resolve(preferences().guest);
}

void Party::set_player(GuestId guest) {
    change_guests([&](GuestBook& book) { book.roster().see(guest, now()); });
    change_preferences([&](Preferences& changed) { changed.guest = roster().mention(guest); });
}

GuestId Party::next_player(GuestId after) {
    const std::vector<GuestId> here = roster().present(now());
    auto next = std::ranges::find(here, after);
    next = next == here.end() || next + 1 == here.end() ? here.begin() : next + 1;
    return next == here.end() || *next == after ? GuestId::nobody : *next;
}

const Evening& Party::evening() {
    if (!evening_) {
        evening_.emplace();
        store_.read(Evening::file_name,
                    [this](std::string_view text) { evening_ = Evening::read(parse_document(text)); });
    }
    if (now().seconds() - evening_->touched >= evening_seconds) {
        evening_.emplace();
    }
    if (!evening_->guests().empty()) {
        evening_->follow(roster());
    }
    return *evening_;
}

void Party::change_evening(const std::function<void(Evening&)>& change) {
    Evening changed = evening();
    change(changed);
    if (changed.write() != evening().write()) {
        changed.touched = now().seconds();
        store_.write(Evening::file_name, changed.write().dump() + '\n');
        evening_ = std::move(changed);
    }
}

void Party::start_new_evening() {
    change_evening([](Evening& evening) { evening = {}; });
    change_guests([](GuestBook& book) { book.start_evening(); });
}

std::optional<Record> Party::saved_game(const Fixture& fixture) {
    const std::vector<Library::Entry> saved = library_.unfinished({&fixture.game, 1});
    const auto entry =
        std::ranges::find(saved, fixture.round, [](const Library::Entry& any) { return any.label.id; });
    return entry == saved.end() ? std::nullopt : std::optional(entry->record());
}

std::unique_ptr<Table> Party::open(const Record& record) {
    std::unique_ptr<Table> table = open_(record, open_book().roster());
    save_book();
    return table;
}

std::vector<std::string> Party::names_in_game(const Record& record) {
    Roster copy = roster();
    const std::unique_ptr<Table> table = open_(record, copy);
    std::vector<std::string> names;
    for (std::size_t seat = 0; seat < table->seating().seats().size(); ++seat) {
        if (std::string label = table->seating().label(seat); !label.empty()) {
            names.push_back(std::move(label));
        }
    }
    return names;
}

Record Party::adopt(Record record) {
    const Record spelled_out = open_(record, strangers_)->record();
    if (const Library::Entry* entry = library_.current(record.game)) {
        Record current = entry->record();
        if (std::tie(current.seed, current.setup, current.rules, current.actions) ==
                std::tie(spelled_out.seed, spelled_out.setup, spelled_out.rules, spelled_out.actions) &&
            !current.actions.empty()) {
            return current;
        }
    }
    RoundLabel().write(record.table);
    return record;
}

void Party::save(Table& table) {
    library_.keep(table, now());
    credit(table);
    // Its last move may have been taken back.
    if (book_ && !table.result() && !table.progress().partly_counted) {
        book_->withdraw(table.game(), table.label.id);
        if (evening().has_round(table.label.id)) {
            change_evening([&](Evening& evening) { evening.withdraw(table.label.id); });
        }
        save_book();
    }
}

void Party::credit(const Table& table) {
    if (std::optional<Result> result = table.result();
        result && !table.label.try_out && !table.label.id.empty()) {
        if (evening().has_round(result->round)) {
            change_evening([&](Evening& evening) { evening.take(*result); });
        }
        open_book().credit(table.game(), *std::move(result), now());
        save_book();
    }
}

} // namespace parlour::party
