#pragma once

#include "party/party.hpp"

#include <filesystem>

namespace parlour::party {

/// All that a data folder holds, but for the phones' tokens.
struct Backup {
    static constexpr std::size_t most_bytes = std::size_t{256} * 1024 * 1024;
    static constexpr auto suffix = "parlour";

    GuestBook book;
    std::vector<Library::Entry> saves;
    std::optional<Preferences> preferences;
    std::optional<Evening> evening;
    /// The workshop's boards and decks, by their files' names.
    std::map<std::string, Json> works;
    /// Races as they were stored, which are only kept.
    std::map<std::string, std::string> races;
};

/// By its suffix or by how it begins, so that a damaged one is still refused as a backup.
bool is_backup(const std::filesystem::path& file);

/// With what the disk has not taken. Throws a Fault if it would pass the limit.
std::string write_backup(Party& party);
/// A backup of these texts, by their files' names.
std::string backup_text(const Json& files);
/// Throws a Fault that says what is wrong with it.
Backup read_backup(std::string_view text, Library::Opener open);

/// What was new.
struct Restored {
    std::size_t guests = 0;
    std::size_t results = 0;
    std::size_t saves = 0;
    std::size_t works = 0;
    /// Settings, older totals or a party night.
    bool others = false;

    bool operator==(const Restored&) const = default;
};

/// Merges it with what is there, and deletes nothing. No game may be in play.
Restored restore(Party& party, const Backup& backup);

} // namespace parlour::party
