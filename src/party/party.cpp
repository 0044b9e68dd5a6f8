#include "party/party.hpp"

#include "party/names.hpp"

namespace parlour::party {
namespace {

std::optional<Result> result_to_count(const Table& table) {
    return table.label.try_out || table.label.id.empty() ? std::nullopt : table.result();
}

} // namespace

Party::Party(Store& store, TableOpener open, Clock clock)
    : store_(store), open_(open), clock_(std::move(clock)), library_(store, open) {
    library_.on_read = [this](const Table& table) { note_found(table); };
}

bool Party::read_more() {
    if (read_a_page() || library_.read_more()) {
        return true;
    }
    const bool was_open = book_is_open_;
    open_book();
    return !was_open;
}

const Preferences& Party::preferences() {
    if (!preferences_) {
        preferences_.emplace();
        store_.read(Preferences::file_name, [this](std::string_view text) {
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
        store_.write(Preferences::file_name, preferences_->write().dump(1) + '\n', {.minor = true});
    }
}

Roster& Party::open_roster() {
    if (!std::exchange(roster_is_read_, true)) {
        store_.read(GuestBook::file_name,
                    [this](std::string_view text) { book_.read_roster(parse_document(text)); });
        saved_revision_ = book_.roster().revision();
    }
    return book_.roster();
}

bool Party::read_a_page() {
    if (!unread_pages_) {
        unread_pages_ = Ledger::pages_among(store_.stems_in(Ledger::folder));
        std::ranges::reverse(*unread_pages_);
    }
    if (unread_pages_->empty()) {
        return false;
    }
    const int page = unread_pages_->back();
    unread_pages_->pop_back();
    store_.read(Ledger::page_file(page),
                [&](std::string_view text) { book_.ledger().read_page(page, parse_document(text)); });
    return true;
}

GuestBook& Party::open_book() {
    if (!book_is_open_) {
        open_roster();
        while (read_a_page()) {
        }
        book_is_open_ = true;
        count_found();
    }
    return book_;
}

void Party::save_book(bool minor) {
    for (auto& [name, text] : book_.ledger().take_changes()) {
        store_.write(name, std::move(text), {.minor = minor});
    }
    if (std::exchange(saved_revision_, book_.roster().revision()) != book_.roster().revision()) {
        // An earlier release's file has the totals too, and stays until their pages are written.
        store_.write(GuestBook::file_name, book_.roster_text(), {.minor = minor, .after = Ledger::folder});
    }
}

void Party::convert_book(const GuestBook& older) {
    open_book().take_in(older);
    // The file is written even if it has no guest that is new.
    saved_revision_ = book_.roster().revision() + 1;
    store_.together([this] { save_book(true); });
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
        id = roster().listed_id(open_roster().resolve(mention));
        save_book();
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
    const bool is_unread = !evening_;
    if (is_unread) {
        evening_.emplace();
        store_.read(Evening::file_name,
                    [this](std::string_view text) { evening_ = Evening::read(parse_document(text)); });
    }
    if (now().seconds() - evening_->touched >= evening_seconds) {
        evening_.emplace();
    }
    if (is_unread) {
        // The guest list may have been lost, and the evening must not be lost with it.
        for (const GuestMention& guest : evening_->mentions()) {
            resolve(guest);
        }
    }
    if (!evening_->programme().empty()) {
        evening_->follow(roster());
    }
    return *evening_;
}

void Party::change_evening(const std::function<void(Evening&)>& change) {
    Evening changed = evening();
    change(changed);
    changed.follow(roster());
    if (changed.write() != evening().write()) {
        changed.touched = now().seconds();
        changed.began = changed.began == 0 && !changed.programme().empty() ? changed.touched : changed.began;
        store_.write(Evening::file_name, changed.write().dump() + '\n');
        evening_ = std::move(changed);
    }
}

std::int64_t Party::evening_began() {
    const std::int64_t first_game = book().first_played_tonight(now()).value_or(now().seconds());
    return evening().programme().empty() ? first_game : std::min(first_game, evening().began);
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
    std::unique_ptr<Table> table = open_(record, open_roster());
    save_book();
    if (const std::optional<Result> result = table->result(); result && book().agrees_with(*result)) {
        table->counted_as = result->round;
    }
    return table;
}

GuestId Party::recognise(const GuestMention& mention) {
    const Guest* guest =
        roster().knows(mention.id) ? roster().find(mention.id) : roster().find_name(mention.name);
    return guest == nullptr ? GuestId::nobody : guest->id;
}

std::vector<std::string> Party::names_in_game(const Library::Entry& save) {
    std::vector<std::string> labels;
    for (const std::vector<GuestMention>& seat : save.seats) {
        std::vector<std::string> names;
        std::string label;
        for (const GuestMention& mention : seat) {
            const GuestId guest = recognise(mention);
            const std::string name = guest != GuestId::nobody || roster().knows(mention.id)
                                         ? roster().name_of(guest)
                                         : mention.name;
            if (!name.empty() && std::ranges::count(names, name) == 0) {
                label += (label.empty() ? "" : " & ") + names.emplace_back(name);
            }
        }
        if (!label.empty()) {
            labels.push_back(std::move(label));
        }
    }
    return labels;
}

Record Party::adopt(Record record) {
    Roster strangers;
    const Record spelled_out = open_(record, strangers)->record();
    if (const Library::Entry* entry = library_.current(record.game)) {
        Record current = entry->record();
        if (std::tie(current.seed, current.setup, current.rules, current.actions) ==
                std::tie(spelled_out.seed, spelled_out.setup, spelled_out.rules, spelled_out.actions) &&
            !current.actions.empty()) {
            return current;
        }
    }
    // A copy of a round that has been counted keeps its id, so that it does not count again.
    const std::string id = RoundLabel::read(record.notes()).id;
    const bool is_done =
        book().has_counted(id) &&
        std::ranges::none_of(library_.unfinished({&record.game, 1}),
                             [&](const Library::Entry& entry) { return entry.label.id == id; });
    RoundLabel{.id = is_done ? id : ""}.write(record.table);
    return record;
}

void Party::save(Table& table) {
    // Its last move has been taken back. If Parlour is killed before the save, reading that counts it again.
    if (!table.counted_as.empty() && !table.result()) {
        change_guests([&](GuestBook& book) { book.withdraw(std::exchange(table.counted_as, {})); });
        if (evening().has_round(table.label.id)) {
            change_evening([&](Evening& evening) { evening.withdraw(table.label.id); });
        }
    }
    library_.keep(table, now());
    if (std::optional<Result> result = result_to_count(table)) {
        const bool is_its_own = !book().has_counted(result->round) || table.counted_as == result->round;
        tell_evening(*result);
        if (is_its_own) {
            table.counted_as = result->round;
            change_guests([&](GuestBook& book) {
                book.credit(table.game(), *result, now(), !evening().has_dropped(result->round));
            });
        }
    }
}

void Party::tell_evening(Result& result) {
    if (!evening().has_round(result.round)) {
        return;
    }
    Result listed = result;
    for (Result::Player& player : listed.players) {
        player.guest = roster().listed_id(player.guest);
    }
    change_evening([&](Evening& evening) { evening.take(listed); });
    for (std::size_t index = 0; index < listed.players.size(); ++index) {
        result.players[index].points = listed.players[index].points;
    }
}

// Parlour may have been killed between saving a round's end and counting it.
void Party::note_found(const Table& table) {
    const std::optional<Result> result = result_to_count(table);
    if (!result) {
        return;
    }
    FoundResult& found = found_.emplace_back(FoundResult{table.game(), *result, {}});
    for (const Result::Player& player : result->players) {
        found.players.push_back(table.seating().roster().mention(player.guest));
    }
    if (book_is_open_ || evening().under_way(result->round)) {
        open_book();
        count_found();
    }
}

void Party::count_found() {
    for (auto& [game, result, players] : std::exchange(found_, {})) {
        for (std::size_t index = 0; index < players.size(); ++index) {
            result.players[index].guest = recognise(players[index]);
        }
        const bool is_counted = book_.has_counted(result.round);
        if (!is_counted || evening().under_way(result.round)) {
            tell_evening(result);
        }
        if (!is_counted) {
            book_.credit(game, result, now(), !evening().has_dropped(result.round));
            save_book();
        }
    }
}

} // namespace parlour::party
