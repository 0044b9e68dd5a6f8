#include "dice/daily/daily.hpp"

#include "party/names.hpp"
#include "party/party.hpp"

#include <iomanip>
#include <sstream>

namespace parlour::dice {

Date DailyTable::date() const {
    std::istringstream text(date_);
    int year = 0;
    unsigned month = 0;
    unsigned day = 0;
    char dash = 0;
    text >> year >> dash >> month >> dash >> day;
    const Date date{std::chrono::year(year), std::chrono::month(month), std::chrono::day(day)};
    return text && date.ok() && year >= 1970 ? date : Date(std::chrono::sys_days());
}

SoloView DailyTable::view(party::GuestId guest, party::Instant now) const {
    SoloView view = SoloTable::view(guest, now);
    view.detail = date();
    return view;
}

std::optional<party::Result> DailyTable::result() const {
    std::optional<party::Result> result = SoloTable::result();
    if (result) {
        result->day = day_number(date());
    }
    return result;
}

void DailyTable::store(party::Party& party) {
    party.change_preferences([&](party::Preferences& changed) {
        party::DailyTries tries =
            changed.daily.contains(game()) ? changed.daily[game()] : party::DailyTries();
        const bool is_latest = date_ >= tries.date || round().actions().size() == 1;
        const bool again = note_try(tries, date_, player(), party.roster());
        // A try begins with its first throw. Until then the round may be left, or handed on.
        if (round().actions().empty()) {
            helped_ = again;
        } else if (is_latest) {
            changed.daily[game()] = tries;
        }
    });
    SoloTable::store(party);
}

std::optional<Record> DailyTable::successor(party::Party& party, Seed seed) const {
    return progress().closed && party.player() != player() ? daily_record(game(), date())
                                                           : SoloTable::successor(party, seed);
}

int day_number(Date date) {
    return static_cast<int>(std::chrono::sys_days(date).time_since_epoch().count());
}

Record daily_record(const std::string& game, Date date) {
    const int year = static_cast<int>(date.year());
    const auto month = static_cast<int>(static_cast<unsigned>(date.month()));
    const auto day = static_cast<int>(static_cast<unsigned>(date.day()));
    std::ostringstream text;
    text << std::setfill('0') << std::setw(4) << year << '-' << std::setw(2) << month << '-' << std::setw(2)
         << day;
    Record record = round_of(daily_round(game, year, month, day));
    record.table["daily"] = text.str();
    return record;
}

Record daily_to_continue(party::Party& party, const std::string& game, Date date) {
    Record fresh = daily_record(game, date);
    const party::Library::Entry* saved = party.library().current(game);
    if (saved == nullptr || saved->progress.way != DailyTable::way) {
        return fresh;
    }
    const Record last = saved->record();
    return last.table.at("daily") == fresh.table["daily"] &&
                   party.open(last)->seating().first_named(0) == party.player()
               ? last
               : fresh;
}

bool note_try(party::DailyTries& tries, const std::string& date, party::GuestId guest,
              const party::Roster& roster) {
    if (tries.date != date) {
        tries = {date, {}};
    }
    const bool again = std::ranges::any_of(tries.guests, [&](const party::GuestMention& tried) {
        return tried.id == party::GuestId::nobody
                   ? party::name_key(tried.name) == party::name_key(roster.name_of(guest))
                   : roster.same(tried.id, guest);
    });
    if (!again) {
        tries.guests.push_back(roster.mention(guest));
    }
    return again;
}

std::string_view grade(const Judgement& judgement) {
    constexpr std::array<std::pair<double, std::string_view>, 4> grades{
        {{good_costs[1], "A"}, {0.05, "B"}, {good_costs[0], "C"}, {0.2, "D"}}};
    if (judgement.best == judgement.decisions) {
        return "A+";
    }
    const auto* const earned =
        std::ranges::find_if(grades, [&](const auto& limit) { return judgement.cost < limit.first; });
    return earned == grades.end() ? "E" : earned->second;
}

} // namespace parlour::dice
