#pragma once

#include "party/guest.hpp"

#include <map>

namespace parlour::party {

enum class Speed : std::uint8_t { slow, normal, fast, instant };
enum class Theme : std::uint8_t { felt, light, contrast };

/// Who has seen a day's daily round.
struct DailyTries {
    std::string date;
    std::vector<GuestMention> guests;

    bool operator==(const DailyTries&) const = default;
};

/// What Parlour remembers between launches. A stored value that makes no sense gives the default.
struct Preferences {
    static constexpr auto file_name = "settings.json";

    Speed speed = Speed::normal;
    bool muted = false;
    /// From 1 to 100.
    int volume = 100;
    /// Empty follows the system.
    std::string language;
    Theme theme = Theme::felt;
    bool large_text = false;
    /// The window's place, in the toolkit's own spelling.
    std::string window;
    /// Whether solo games show their odds.
    bool meter = false;
    /// Who is at the laptop.
    GuestMention guest;
    /// By game.
    std::map<std::string, std::string> keys;
    std::map<std::string, DailyTries> daily;
    /// The keys of the file that are a game's own, or unknown. They are kept as they are.
    Json others = Json::object();

    /// Throws a Fault only for a newer format.
    static Preferences read(const Json& file);
    Json write() const;
    bool operator==(const Preferences&) const = default;
};

} // namespace parlour::party
