#include "dice/table/play_mode.hpp"

#include "party/names.hpp"

#include <iomanip>
#include <sstream>

namespace parlour::party {
namespace {

Record with_mode(const dice::PresetRound& round, const PlayMode& mode) {
    Record record = dice::round_of(round);
    record.table = mode.write();
    return record;
}

} // namespace

PlayMode PlayMode::read(const Field& notes) {
    PlayMode mode{.stage = notes["stage"].integer_or(0, 1, dice::stage_count),
                  .daily = notes["daily"].text_or(),
                  .contest = dice::read_contest(notes.json()),
                  .passes = notes["passes"].integer_or(0, 0, dice::Contest::most_guests),
                  .ranked = notes["ranked"].boolean_or(false),
                  .helped = notes["helped"].boolean_or(false),
                  .retry = notes["retry"].boolean_or(false),
                  .typed = notes["typed"].integer_or(0, 0, limits::actions),
                  .expedition = notes["expedition"].set()};
    if (const Field judged = notes["judged"]; judged["decisions"].present()) {
        const int decisions = judged["decisions"].integer_or(0, 0, limits::actions);
        mode.judgement = {decisions, judged["best"].integer_or(0, 0, decisions),
                          judged["cost"].real_or(0, 0, 1e6)};
    }
    return mode;
}

Json PlayMode::write() const {
    Json notes = Json::object();
    const auto note = [&](const char* key, const auto& value) {
        if (value != std::decay_t<decltype(value)>()) {
            notes[key] = value;
        }
    };
    note("stage", stage);
    note("daily", daily);
    note("passes", passes);
    note("ranked", ranked);
    note("helped", helped);
    note("retry", retry);
    note("typed", typed);
    if (contest) {
        notes["contest"] = dice::write_contest(*contest);
    }
    if (judgement) {
        notes["judged"] = {
            {"decisions", judgement->decisions}, {"best", judgement->best}, {"cost", judgement->cost}};
    }
    return notes;
}

int PlayMode::day() const {
    std::istringstream text(daily);
    int year = 0;
    unsigned month = 0;
    unsigned day = 0;
    char dash = 0;
    text >> year >> dash >> month >> dash >> day;
    const std::chrono::year_month_day date{std::chrono::year(year), std::chrono::month(month),
                                           std::chrono::day(day)};
    return text && date.ok() ? std::max(0, day_number(date)) : 0;
}

int day_number(std::chrono::year_month_day date) {
    return static_cast<int>(std::chrono::sys_days(date).time_since_epoch().count());
}

Record fresh_round(std::string_view game, Seed seed, const Record* last) {
    Record record{.game = std::string(game), .seed = seed};
    if (last != nullptr) {
        record.rules = last->rules;
        if (last->setup.contains("board")) {
            record.setup["board"] = last->setup["board"];
        }
    }
    return record;
}

Record stage_round(const std::string& game, int stage, Seed seed) {
    return with_mode({game, dice::preset_of_stage(stage), seed}, {.stage = stage});
}

Record contest_round(const dice::PresetRound& round, const std::vector<GuestMention>& guests) {
    Record record = with_mode(round, {.contest = dice::Contest{std::vector<std::string>(guests.size()), {}}});
    for (const GuestMention& guest : guests) {
        record.table["guests"].push_back(Json::array({guest.write()}));
    }
    return record;
}

bool note_try(DailyTries& tries, const std::string& date, GuestId guest, const Roster& roster) {
    if (tries.date != date) {
        tries = {date, {}};
    }
    const bool again = std::ranges::any_of(tries.guests, [&](const GuestMention& tried) {
        return tried.id == GuestId::nobody ? name_key(tried.name) == name_key(roster.name_of(guest))
                                           : roster.same(tried.id, guest);
    });
    if (!again) {
        tries.guests.push_back(roster.mention(guest));
    }
    return again;
}

Record daily_try(const std::string& game, std::chrono::year_month_day today, GuestId guest,
                 const Roster& roster, DailyTries& tries) {
    const int year = static_cast<int>(today.year());
    const auto month = static_cast<int>(static_cast<unsigned>(today.month()));
    const auto day = static_cast<int>(static_cast<unsigned>(today.day()));
    std::ostringstream date;
    date << std::setfill('0') << std::setw(4) << year << '-' << std::setw(2) << month << '-' << std::setw(2)
         << day;
    const bool again = note_try(tries, date.str(), guest, roster);
    return with_mode(dice::daily_round(game, year, month, day), {.daily = tries.date, .helped = again});
}

bool is_stage_open(int stage, const std::map<int, int>& stars) {
    const auto has_star = [&](int number) { return stars.contains(number) && stars.at(number) > 0; };
    return stage == 1 || has_star(stage - 1) || has_star(stage);
}

} // namespace parlour::party
