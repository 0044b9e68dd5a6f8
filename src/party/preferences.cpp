#include "party/preferences.hpp"

#include "engine/record.hpp"

namespace parlour::party {
namespace {

constexpr std::array<std::string_view, 4> speed_names{"slow", "normal", "fast", "instant"};
constexpr std::array<std::string_view, 3> theme_names{"felt", "light", "contrast"};
const std::string keys_prefix = "keys.";
const std::string daily_prefix = "daily.";

std::vector<GuestMention> read_mentions(const Field& list) {
    std::vector<GuestMention> mentions;
    std::ranges::transform(list.items_if_any(), std::back_inserter(mentions), GuestMention::read);
    return mentions;
}

Json write_mentions(const std::vector<GuestMention>& mentions, Json list) {
    std::ranges::transform(mentions, std::back_inserter(list), &GuestMention::write);
    return list;
}

/// The date, and then the guests.
DailyTries read_tries(const Field& value) {
    std::vector<GuestMention> all = read_mentions(value);
    return all.empty() ? DailyTries() : DailyTries{all.front().name, {all.begin() + 1, all.end()}};
}

} // namespace

Preferences Preferences::read(const Json& file) {
    check_format(Field(file)["format"]);
    Json rest = file;
    const auto take = [&](const std::string& key) {
        rest.erase(key);
        return Field::forgiving(file)[key];
    };
    take("format");
    Preferences read{.speed = take("speed").choice_or(Speed::normal, speed_names),
                     .muted = take("muted").boolean_or(false),
                     .volume = take("volume").integer_or(100, 1, 100),
                     .language = take("language").text_or(),
                     .theme = take("theme").choice_or(Theme::felt, theme_names),
                     .large_text = take("large_text").boolean_or(false),
                     .window = take("window").text_or(),
                     .meter = take("meter").boolean_or(false),
                     .guest = GuestMention::read(take("guest"))};
    for (const auto& member : file.items()) {
        const std::string& key = member.key();
        if (key.starts_with(keys_prefix)) {
            read.keys[key.substr(keys_prefix.size())] = take(key).text_or();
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
                 {"guest", guest.write()}});
    for (const auto& [game, places] : keys) {
        file[keys_prefix + game] = places;
    }
    for (const auto& [game, tries] : daily) {
        file[daily_prefix + game] = write_mentions(tries.guests, Json::array({tries.date}));
    }
    return file;
}

} // namespace parlour::party
