#include "dice/expedition/expedition.hpp"

namespace parlour::dice {
namespace {

constexpr std::array<std::string_view, 5> phase_names{"door", "placing", "playing", "offer", "over"};
constexpr std::array<std::string_view, 3> origin_names{"fresh", "weekly", "code"};

std::vector<std::string> read_offer(const Field& list, const ExpeditionMap& map,
                                    const std::vector<std::string>& held) {
    const std::vector<CharmName> charms = map.charms();
    std::vector<std::string_view> known(charms.size());
    std::ranges::transform(charms, known.begin(), &CharmName::name);
    std::vector<std::string> offer;
    for (const Field& field : list.items()) {
        const std::string_view name = known[field.choice(known)];
        if (std::ranges::count(held, name) + std::ranges::count(offer, name) > 0) {
            field.refuse(Cause::of("this charm is already held, or on offer"));
        }
        offer.emplace_back(name);
    }
    if (offer.size() != Expedition::offer_size) {
        list.expected(Cause::of("three charms"));
    }
    return offer;
}

SeededRound read_round(const Field& field, const ExpeditionMap& map) {
    try {
        SeededRound round = map.open(parse_record(field.json().dump()));
        if (!round.round().standing().over()) {
            throw Fault("actions", Cause::of("this round should be over, and is not"));
        }
        return round;
    } catch (const Fault& fault) {
        throw Fault(field.place() + (fault.place().empty() ? "" : '.' + fault.place()), fault.cause());
    }
}

} // namespace

Expedition::Expedition(const ExpeditionMap& map, const Field& notes, const Record& round)
    : Expedition(map, {notes["level"].integer(1, expedition_levels),
                       static_cast<Seed>(notes["seed"].large_integer(0, limits::seed)),
                       notes["origin"].choice_or(Origin::fresh, origin_names)}) {
    read_past(notes);
    const bool ended = lives() == 0 || is_finished();
    const bool pick_is_due = !ended && std::cmp_less(picks_.size(), rooms_won());
    phase_ = notes["phase"].choice_or(Phase::door, phase_names);
    if (ended != (phase_ == Phase::over) || pick_is_due != (phase_ == Phase::offer)) {
        notes["phase"].refuse(Cause::of("this does not follow from the rounds and the picks"));
    }
    if (phase_ == Phase::door) {
        go_to_door();
    } else if (phase_ == Phase::offer || phase_ == Phase::over) {
        round_ = attempts_.back().round;
        offer_ = pick_is_due ? read_offer(notes["offer"], map, charms()) : offer_;
    } else {
        round_ = map.open(round).start();
        rich_ = notes["rich"].boolean_or(false) && room().is_fork();
        for (const Field& site : notes["sites"].items_if_any()) {
            sites_.push_back(site.integer(0, map.squares(round_) - 1));
        }
        if (sites_.size() + (phase_ == Phase::placing ? 1 : 0) > charms_to_place().size()) {
            notes["sites"].refuse(Cause::of("this does not follow from the rounds and the picks"));
        }
    }
}

void Expedition::read_past(const Field& notes) {
    for (const Field& attempt : notes["rounds"].items_if_any()) {
        if (lives() == 0 || is_finished()) {
            attempt.refuse(Cause::of("the expedition was over before this round"));
        }
        Room played = room(rooms_won() + 1);
        played.rich = attempt["rich"].boolean_or(false) && played.is_fork();
        add_attempt(played, read_round(attempt["record"], *map_),
                    attempt["healed"].boolean_or(false) && heals(played));
    }
    for (const Field& pick : notes["picks"].items_if_any()) {
        picks_.push_back({read_offer(pick["offered"], *map_, charms()),
                          static_cast<std::size_t>(pick["taken"].integer(0, offer_size - 1))});
    }
    const int earned = std::min(rooms_won(), expedition_rooms - 1);
    const bool may_owe_one = !attempts_.empty() && attempts_.back().won && !is_finished();
    if (std::ssize(picks_) > earned || std::ssize(picks_) < earned - (may_owe_one ? 1 : 0)) {
        notes["picks"].refuse(Cause::of("there is one pick for each win but the last"));
    }
}

Json Expedition::write(const Start& start) {
    return {{"level", start.level}, {"seed", start.seed}, {"origin", name_of(start.origin, origin_names)}};
}

Json Expedition::write() const {
    Json notes = write(start_);
    notes.update({{"phase", name_of(phase_, phase_names)},
                  {"rich", rich_},
                  {"sites", sites_},
                  {"offer", offer_},
                  {"rounds", Json::array()},
                  {"picks", Json::array()}});
    for (const Attempt& attempt : attempts_) {
        notes["rounds"].push_back(
            {{"rich", attempt.room.rich}, {"record", Json::parse(record_text(attempt.round))}});
        if (attempt.healed) {
            notes["rounds"].back()["healed"] = true;
        }
    }
    for (const Pick& pick : picks_) {
        notes["picks"].push_back({{"offered", pick.offered}, {"taken", pick.taken}});
    }
    return notes;
}

} // namespace parlour::dice
