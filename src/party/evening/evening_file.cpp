#include "engine/record.hpp"
#include "party/evening/evening.hpp"

namespace parlour::party {
namespace {

constexpr std::array<std::string_view, 3> format_names{"everybody", "tournament", "teams"};

std::vector<Field> at_most(std::size_t most, const Field& list) {
    std::vector<Field> items = list.items();
    if (items.size() > most) {
        list.expected(Cause::of("a list of at most %1").with(most));
    }
    return items;
}

std::vector<GuestId> read_ids(const Field& list) {
    std::vector<GuestId> ids;
    for (const Field& id : at_most(Evening::most_guests, list)) {
        ids.push_back(static_cast<GuestId>(id.large_integer(0, limits::seed)));
    }
    return ids;
}

ProgrammeItem read_act(const Field& field) {
    constexpr int most = static_cast<int>(Evening::most_guests);
    ProgrammeItem act{{field["game"].text(),
                       {field["kind"].choice<Format::Kind>(format_names), field["minutes"].integer(1, 600),
                        field["needs_running"].boolean_or(false),
                        static_cast<std::size_t>(field["most_sides"].integer(2, most))}},
                      static_cast<Seed>(field["seed"].large_integer(0, limits::seed)),

                      field["skipped"].boolean_or(false),
                      field["doubled"].boolean_or(false)};
    for (const Field& side : at_most(Evening::most_guests, field["sides"])) {
        act.sides.push_back(read_ids(side));
    }
    const std::size_t games =
        act.format.kind == Format::tournament ? std::max<std::size_t>(act.sides.size(), 1) - 1 : 1;
    for (const Field& bout : at_most(act.has_begun() ? games : 0, field["bouts"])) {
        if (!act.bouts.empty() && !act.bouts.back().over) {
            bout.refuse(Cause::of("the game before it is not over"));
        }
        const std::string round = bout["round"].text(32);
        if (round.find_first_not_of("0123456789abcdef") != std::string::npos) {
            bout["round"].expected(Cause::of("hexadecimal digits"));
        }
        act.bouts.push_back({round, bout["over"].boolean_or(false), bout["second_won"].boolean_or(false)});
    }
    if (act.sides.size() == 1) {
        field["sides"].expected(Cause::of("no sides, or two at least"));
    }
    act.bets = Bets::read(field["bets"], act.sides.size());
    return act;
}

Json write_act(const ProgrammeItem& act) {
    Json bouts = Json::array();
    for (const auto& [round, over, second_won, provisional] : act.bouts) {
        if (!provisional || !round.empty()) {
            bouts.push_back({{"round", round},
                             {"over", over && !provisional},
                             {"second_won", second_won && !provisional}});
        }
    }
    Json written = {{"game", act.game},
                    {"kind", name_of(act.format.kind, format_names)},
                    {"minutes", act.format.minutes},
                    {"needs_running", act.format.needs_running},
                    {"most_sides", act.format.most_sides},
                    {"seed", act.seed},
                    {"skipped", act.skipped},
                    {"sides", act.sides},
                    {"bouts", bouts}};
    if (act.doubled) {
        written["doubled"] = true;
    }
    if (act.bets.closed || !act.bets.is_empty()) {
        written["bets"] = act.bets.write();
    }
    return written;
}

} // namespace

Evening Evening::read(const Json& file) {
    const Field root(file);
    check_format(root["format"]);
    Evening evening;
    evening.touched = root["touched"].large_integer(0, limits::seed);
    evening.began = root["began"].integer_or(evening.touched, 0, limits::seed);
    evening.seed_ = static_cast<Seed>(root["seed"].large_integer(0, limits::seed));
    evening.guests_ = read_ids(root["guests"]);
    for (const Field& act : at_most(most_acts, root["programme"])) {
        evening.programme_.push_back(read_act(act));
    }
    evening.finished_ = root["finished"].boolean_or(false);
    const Field optional = Field::forgiving(file);
    for (const Field& mention : optional["names"].items_if_any()) {
        const GuestMention guest = GuestMention::read(mention);
        evening.names_[guest.id] = guest.name;
    }
    evening.dropped_ = optional["dropped"].texts();
    evening.wishes_ = {optional["minutes"].integer_or(Wishes().minutes, 1, 600),
                       optional["may_run"].boolean_or(true)};
    evening.ceremony = optional["finale"].present() ? Ceremony::read(optional["finale"])
                                                    : Ceremony{.over = evening.finished_};
    evening.reckon();
    return evening;
}

Json Evening::write() const {
    Json acts = Json::array();
    std::ranges::transform(programme_, std::back_inserter(acts), write_act);

    Json file = {{"format", current_format}, {"touched", touched}, {"began", began},       {"seed", seed_},
                 {"guests", guests_},        {"programme", acts},  {"finished", finished_}};
    for (const GuestMention& guest : mentions()) {
        file["names"].push_back(guest.write());
    }
    if (wishes_ != Wishes()) {
        file["minutes"] = wishes_.minutes;
        file["may_run"] = wishes_.may_run;
    }
    if (ceremony != Ceremony{.over = finished_}) {
        file["finale"] = ceremony.write();
    }
    if (!dropped_.empty()) {
        file["dropped"] = dropped_;
    }
    return file;
}

} // namespace parlour::party
