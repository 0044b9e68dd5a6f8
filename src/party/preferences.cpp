#include "party/preferences.hpp"

#include "engine/record.hpp"
#include "party/lenient.hpp"

namespace parlour::party {
namespace {

constexpr std::array<std::string_view, 4> speed_names{"slow", "normal", "fast", "instant"};
constexpr std::array<std::string_view, 3> theme_names{"felt", "light", "contrast"};
const std::string keys_prefix = "keys.";
const std::string daily_prefix = "daily.";

std::vector<GuestMention> read_mentions(const Json& list) {
    std::vector<GuestMention> mentions;
    std::ranges::transform(lenient::list(list), std::back_inserter(mentions), GuestMention::read);
    return mentions;
}

Json write_mentions(const std::vector<GuestMention>& mentions, Json list = Json::array()) {
    std::ranges::transform(mentions, std::back_inserter(list), &GuestMention::write);
    return list;
}

/// The date, and then the guests.
DailyTries read_tries(const Json& value) {
    std::vector<GuestMention> all = read_mentions(value);
    return all.empty() ? DailyTries() : DailyTries{all.front().name, {all.begin() + 1, all.end()}};
}

} // namespace

Preferences Preferences::read(const Json& file) {
    check_format(Field(file)["format"]);
    Json rest = file;
    const auto take = [&rest](const std::string& key) {
        Json value = std::move(rest[key]);
        rest.erase(key);
        return value;
    };
    take("format");
    Preferences read{.speed = lenient::choice(take("speed"), speed_names, Speed::normal),
                     .muted = lenient::flag(take("muted")),
                     .volume = lenient::number(take("volume"), 1, 100, 100),
                     .language = lenient::text(take("language")),
                     .theme = lenient::choice(take("theme"), theme_names, Theme::felt),
                     .large_text = lenient::flag(take("large_text")),
                     .window = lenient::text(take("window")),
                     .meter = lenient::flag(take("meter")),
                     .tactics_suggested = lenient::text(take("tactics_suggested")),
                     .guest = GuestMention::read(take("guest")),
                     .contest = read_mentions(take("contest"))};
    for (const auto& member : file.items()) {
        const std::string& key = member.key();
        if (key.starts_with(keys_prefix)) {
            read.keys[key.substr(keys_prefix.size())] = lenient::text(take(key));
        } else if (key.starts_with(daily_prefix)) {
            read.daily[key.substr(daily_prefix.size())] = read_tries(take(key));
        }
    }
    read.others = std::move(rest);
    return read;
}

Json Preferences::write() const {
    Json file = others;
    file.update({{"format", current_format},
                 {"speed", name_of(speed, speed_names)},
                 {"muted", muted},
                 {"volume", volume},
                 {"language", language},
                 {"theme", name_of(theme, theme_names)},
                 {"large_text", large_text},
                 {"window", window},
                 {"meter", meter},
                 {"guest", guest.write()},
                 {"contest", write_mentions(contest)}});
    if (!tactics_suggested.empty()) {
        file["tactics_suggested"] = tactics_suggested;
    }
    for (const auto& [game, places] : keys) {
        file[keys_prefix + game] = places;
    }
    for (const auto& [game, tries] : daily) {
        file[daily_prefix + game] = write_mentions(tries.guests, Json::array({tries.date}));
    }
    return file;
}

} // namespace parlour::party
