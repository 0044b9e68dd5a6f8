#pragma once

#include "host/game_host.hpp"
#include "migrations/migrations.hpp"
#include "party/party.hpp"
#include "tests/support/manual_scheduler.hpp"
#include "tests/support/records.hpp"

#include <chrono>
#include <filesystem>
#include <map>

namespace parlour::test {

/// A data folder in memory.
class MemoryDisk : public party::Disk {
public:
    std::map<std::string, std::string> files;
    /// Nothing can be written, but files can still be moved and removed.
    bool full = false;
    bool read_only = false;
    /// How often each file has been read.
    mutable std::map<std::string, int> reads;

    bool exists(const std::string& name) const override { return files.contains(name); }
    std::string read(const std::string& name) const override {
        ++reads[name];
        return files.at(name);
    }
    std::vector<std::string> list(const std::string& folder) const override {
        std::vector<std::string> names;
        for (const auto& [name, text] : files) {
            if (const std::filesystem::path path(name); path.parent_path() == folder) {
                names.push_back(path.filename().string());
            }
        }
        return names;
    }

    Failure write(const std::string& name, std::string_view text, bool /*secret*/) override {
        if (full || read_only) {
            return "no room";
        }
        files[name] = text;
        return {};
    }
    Failure rename(const std::string& name, const std::string& new_name) override {
        if (read_only) {
            return "read-only";
        }
        files[new_name] = files.at(name);
        return remove(name);
    }
    Failure remove(const std::string& name) override {
        if (read_only) {
            return "read-only";
        }
        files.erase(name);
        return {};
    }
};

/// A party with its host, its disk and its clock.
struct Laptop {
    MemoryDisk disk;
    /// Just after the frozen folder was last played.
    party::Instant now{.wall = std::chrono::seconds(1'798'206'000)};
    std::vector<party::Trouble> troubles;
    std::optional<party::Store> store;
    std::optional<party::Party> party;
    std::optional<ManualScheduler> scheduler;
    std::vector<GameEntry> entries;
    std::optional<host::GameHost> host;
    Seed seeds = 0;
    /// From the next relaunch on. Without, a game can be played as soon as it is opened.
    bool has_demonstrations = false;

    Laptop() { relaunch(); }

    /// Forgets all that is not on the disk.
    void relaunch() {
        host.reset();
        party.reset();
        store.emplace(disk).on_trouble = [this](const party::Trouble& trouble) {
            troubles.push_back(trouble);
        };
        party.emplace(*store, open_table, [this] { return now; });
        migrations::upgrade(*party, games());
        entries.assign(games().begin(), games().end());
        for (GameEntry& entry : entries) {
            entry.demonstration = has_demonstrations ? entry.demonstration : nullptr;
        }
        host.emplace(*party, entries, scheduler.emplace(now), [this] { return ++seeds; });
    }

    /// No alarm rings, as in a laptop that sleeps.
    void wait(party::Instant::Span time) {
        now.steady += time;
        now.wall += time;
    }

    party::GuestId guest(std::string_view name) { return party->welcome(name).at(0); }

    /// These guests, and no others, have phones.
    void connect(const std::vector<party::GuestId>& guests) {
        party::Attend attendance;
        for (const party::GuestId id : guests) {
            attendance.phones[id] = party::Reach::online;
        }
        host->attend(attendance);
    }

    /// Over all games, as "rounds/wins".
    std::string totals(party::GuestId id) {
        party::Tally all;
        for (const auto& [game, tally] : party->book().tallies(id)) {
            all.add(tally);
        }
        return std::to_string(all.rounds) + '/' + std::to_string(all.wins);
    }

    std::vector<party::Library::Entry> unfinished() {
        return party->library().unfinished(
            std::vector<std::string>{"one", "one-hunt", "xob", "xob-raid", "quadropus", "soqquadro"});
    }

    std::vector<std::string> names_in(const Record& record) {
        return party->names_in_game(party::Library::examine({}, record_text(record), open_table));
    }

    /// Opens a record and saves it, for a test of the table alone.
    template <class GameTable = party::Table>
    std::unique_ptr<GameTable> begin(const Record& record) {
        std::unique_ptr<party::Table> table = party->open(record);
        party->save(*table);
        return std::unique_ptr<GameTable>(dynamic_cast<GameTable*>(table.release()));
    }

    /// Relaunches, and opens the game's round in progress.
    template <class GameTable = party::Table>
    std::unique_ptr<GameTable> resume(const std::string& game) {
        relaunch();
        const party::Library::Entry* entry = party->library().current(game);
        REQUIRE(entry != nullptr);
        return begin<GameTable>(entry->record());
    }

    void sit(party::Table& table, party::GuestId guest, std::size_t seat = 0) {
        const party::Seating& seating = table.seating();
        const bool is_full = seating.seats().at(seat).guests.size() >= seating.seats()[seat].capacity;
        table.sit(*party, guest, seat, is_full ? seating.guest_at(seat) : party::GuestId::nobody);
        party->save(table);
    }

    /// Does the work that the table is waiting for, if there is any.
    void solve(party::Table& table) {
        if (const std::optional<party::Job> job = table.job()) {
            table.take_from_host(party::Answer{job->run({})}, now);
            party->save(table);
        }
    }

    Record successor(const party::Table& table, Seed seed) {
        const std::optional<Record> next = table.successor(*party, seed);
        REQUIRE(next);
        return next.value_or(Record());
    }

    /// Gives a command and saves the table.
    template <class GameTable>
    typename GameTable::Reply send(GameTable& table, const typename GameTable::Command& command,
                                   party::GuestId from = party::GuestId::nobody) {
        auto reply = table.take(from, command, now);
        party->save(table);
        return reply;
    }
};

/// One value of each JSON type, and some that are out of any range.
inline Json odd_values() {
    return Json::parse(R"([null, true, -1, 1e300, 18446744073709551615, 0.5, "", "../x", [], [null],
                           [[{"id": "x", "name": 1}], 7], {}, {"guests": 1, "setup": [], "table": 2}])");
}

} // namespace parlour::test
