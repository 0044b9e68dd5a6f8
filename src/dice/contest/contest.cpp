#include "dice/contest/contest.hpp"

#include "party/names.hpp"

#include <cmath>

namespace parlour::dice {
namespace {

/// Nothing, unless the record holds a contest in which a guest is still playing.
std::optional<Contest> contest_in(const Record& record) {
    const Field notes = record.notes()["contest"];
    Contest contest{notes["guests"].texts(), {}};
    for (const Field& finish : notes["finishes"].items_if_any()) {
        contest.finishes.push_back({finish["won"].boolean_or(false),
                                    finish["turns"].integer_or(0, 0, limits::actions),
                                    finish["cost"].real_or(0, 0, 1e6)});
    }
    const bool whole =
        contest.finishes.size() < contest.guests.size() && std::ssize(contest.guests) <= Contest::most_guests;
    return whole ? std::optional(contest) : std::nullopt;
}

} // namespace

std::vector<Contest::Rank> Contest::ranking() const {
    const auto merit = [this](const Rank& rank) {
        const Finish& finish = finishes[rank.guest];
        // Costs are compared as they are shown, to a tenth of a point.
        return std::tuple(finish.is_absent(), !finish.won, finish.won ? finish.turns : 0,
                          std::lround(finish.cost * 1000));
    };
    std::vector<Rank> ranks;
    ranks.reserve(finishes.size());
    for (std::size_t guest = 0; guest < finishes.size(); ++guest) {
        ranks.push_back({1, guest});
    }
    std::ranges::stable_sort(ranks, {}, merit);
    for (std::size_t index = 1; index < ranks.size(); ++index) {
        const bool tied = merit(ranks[index]) == merit(ranks[index - 1]);
        ranks[index].place = tied ? ranks[index - 1].place : static_cast<int>(index) + 1;
    }
    return ranks;
}

bool ContestTable::plays(const Record& record) {
    return contest_in(record).has_value();
}

ContestTable::ContestTable(const Record& record, party::Roster& roster, const DiceGame& game)
    : SoloTable(record, roster, game,
                {.way = way,
                 .given_start = true,
                 .shared_dice = true,
                 .take_backs = false,
                 .passes_laptop = false}),
      contest_(contest_in(record).value()),
      passes_(record.notes()["passes"].integer_or(0, 0, Contest::most_guests)),
      ranked_(record.notes()["ranked"].boolean_or(false)) {
    terms_.odds = ranked_;
    seating_ = {roster, std::vector<party::Seat>(contest_.guests.size())};
    seating_.read(record.notes()["guests"], contest_.guests, roster);
}

party::Offers<Command> ContestTable::offers() const {
    party::Offers<Command> all = ranked_ ? party::Offers<Command>() : SoloTable::offers();
    all.add(Request::odds, ranked_);
    all.add(Request::skip, !ranked_ && round().actions().empty());
    all.add(Request::move_on, !ranked_ && round().standing().over());
    return all;
}

bool ContestTable::take(party::GuestId guest, const Command& command, party::Instant now) {
    const bool taken = SoloTable::take(guest, command, now);
    if (!taken || (command != Command(Request::skip) && command != Command(Request::move_on))) {
        return taken;
    }
    if (finished().is_ranked()) {
        terms_.odds = ranked_ = true;
    } else {
        contest_ = finished();
        ++passes_;
        lay_out(played().start());
    }
    return true;
}

Contest ContestTable::finished() const {
    Contest contest = contest_;
    contest.finishes.push_back(
        {round().standing().won(), round().standing().turns, judgement_.value_or(Judgement()).cost});
    return contest;
}

SoloView ContestTable::view(party::GuestId guest, party::Instant now) const {
    SoloView view = SoloTable::view(guest, now);
    Contest contest = ranked_ ? finished() : contest_;
    for (std::size_t seat = 0; seat < contest.guests.size(); ++seat) {
        contest.guests[seat] = seating_.label(seat);
    }
    view.detail = std::move(contest);
    return view;
}

party::Progress ContestTable::progress() const {
    party::Progress progress = SoloTable::progress();
    progress.closed = ranked_;
    progress.unfinished = !ranked_;
    progress.partly_counted = true;
    return progress;
}

party::Result ContestTable::prize() const {
    const Contest contest = finished();
    const std::vector<Contest::Rank> ranking = contest.ranking();
    party::Result result{
        .round = party::prize_of(label.id), .category = std::string(way), .points = points, .prize = true};
    // There is no winner without a rival who played, and did worse.
    const bool is_decided = std::ranges::any_of(ranking, [&](const Contest::Rank& rank) {
        return rank.place > 1 && !contest.finishes[rank.guest].is_absent();
    });
    // Equals share the one prize.
    result.points /= std::max(1, static_cast<int>(std::ranges::count(ranking, 1, &Contest::Rank::place)));
    for (const auto& [place, seat] : ranking) {
        if (is_decided && place == 1) {
            add_players(result, {seat}, true, std::nullopt);
        }
    }
    return result;
}

std::optional<party::Result> ContestTable::result() const {
    std::optional<party::Result> result = ranked_ ? prize() : SoloTable::result();
    if (result && !ranked_ && passes_ > 0) {
        result->round += '/' + std::to_string(passes_);
    }
    return result;
}

void ContestTable::add_notes(Json& notes) const {
    Json& contest = notes["contest"] = {{"finishes", Json::array()}};
    for (std::size_t seat = 0; seat < contest_.guests.size(); ++seat) {
        contest["guests"].push_back(party::tidy_name(seating_.label(seat)));
    }
    for (const auto& [won, turns, cost] : contest_.finishes) {
        contest["finishes"].push_back({{"won", won}, {"turns", turns}, {"cost", cost}});
    }
    notes.update({{"passes", passes_}, {"ranked", ranked_}});
}

std::optional<Record> ContestTable::successor(party::Party& /*party*/, Seed seed) const {
    std::vector<party::GuestMention> guests(contest_.guests.size());
    for (std::size_t seat = 0; seat < guests.size(); ++seat) {
        guests[seat] = seating_.roster().mention(seating_.first_named(seat));
    }
    return ranked_ ? std::optional(contest_round(fair_round(dice_game(), tactics_preset, seed), guests))
                   : std::nullopt;
}

Record contest_round(const PresetRound& round, const std::vector<party::GuestMention>& guests) {
    Record record = round_of(round);
    for (const party::GuestMention& guest : guests) {
        record.table["contest"]["guests"].push_back(guest.name);
        record.table["guests"].push_back(Json::array({guest.write()}));
    }
    return record;
}

} // namespace parlour::dice
