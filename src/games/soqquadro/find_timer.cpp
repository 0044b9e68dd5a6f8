#include "games/soqquadro/find_timer.hpp"

namespace parlour::soqquadro {
namespace {

std::optional<FindTimer::Span> read_span(const Field& milliseconds) {
    constexpr std::int64_t longest = std::chrono::milliseconds(std::chrono::days(365)).count();
    const auto count = milliseconds.integer_or(std::int64_t{-1}, 0, longest);
    return count < 0 ? std::nullopt : std::optional(FindTimer::Span(count));
}

Json write_span(std::optional<FindTimer::Span> span) {
    return span ? Json(span->count()) : Json();
}

} // namespace

FindTimer::FindTimer(const Field& note, const State& state) {
    const std::vector<Field> notes = note.items_if_any();
    for (SeatId id = 0; id < state.seats.size(); ++id) {
        Times& times = seats_.at(id);
        if (id < notes.size()) {
            times.card = read_span(notes[id]["card"]);
            std::ranges::transform(notes[id]["finds"].items_if_any(), std::back_inserter(times.finds),
                                   read_span);
        }
        times.finds.resize(state.seats[id].found.size());
    }
}

Json FindTimer::write() const {
    Json note = Json::array();
    for (const Times& times : seats_) {
        Json finds = Json::array();
        std::ranges::transform(times.finds, std::back_inserter(finds), write_span);
        // After a kill nobody knows how long the clock ran on, and a guess could make a slow find the
        // fastest.
        note.push_back({{"card", running_since_ ? Json() : write_span(times.card)}, {"finds", finds}});
    }
    return note;
}

void FindTimer::set_running(bool running, party::Instant now) {
    const Span passed = now.steady - running_since_.value_or(now.steady);
    for (Times& times : seats_) {
        if (times.card) {
            *times.card += passed;
        }
    }
    running_since_ = running ? std::optional(now.steady) : std::nullopt;
}

void FindTimer::note(const Action& action, const State& state) {
    for (SeatId id = 0; id < state.seats.size(); ++id) {
        seats_.at(id).finds.resize(state.seats[id].found.size());
    }
    if (const auto* draw = std::get_if<Draw>(&action)) {
        seats_.at(draw->seat).card = Span();
    } else if (const auto* found = std::get_if<Found>(&action)) {
        Times& times = seats_.at(found->seat);
        times.finds.back() = times.card;
    }
}

std::optional<FindTimer::Span> FindTimer::fastest(const State& state, SeatId id) const {
    std::optional<Span> best;
    for (std::size_t index = 0; index < state.seats[id].found.size(); ++index) {
        const std::optional<Span> time = seats_.at(id).finds.at(index);
        if (time && !state.seats[id].found[index].rejected) {
            best = std::min(best.value_or(*time), *time);
        }
    }
    return best;
}

FindTimer::Span FindTimer::slowest(SeatId id) const {
    Span longest{};
    for (const std::optional<Span>& time : seats_.at(id).finds) {
        longest = std::max(longest, time.value_or(longest));
    }
    return longest;
}

} // namespace parlour::soqquadro
