#include "party/guest_book.hpp"

#include <utility>

namespace parlour::party {
namespace {

void add_throws(std::vector<int>& total, const std::map<std::string, std::vector<int>>& dice,
                const std::string& die) {
    if (const auto counts = dice.find(die); counts != dice.end()) {
        total.resize(std::max(total.size(), counts->second.size()));
        for (std::size_t side = 0; side < counts->second.size(); ++side) {
            add_to(total[side], counts->second[side]);
        }
    }
}

} // namespace

bool GuestBook::has_counted(const std::string& round) const {
    return ledger_.find(round) != nullptr || ledger_.older().rounds.contains(round);
}

bool GuestBook::agrees_with(const Result& result) const {
    const Ledger::Round* counted = ledger_.find(result.round);
    return counted != nullptr &&
           std::ranges::equal(result.players, counted->result.players,
                              [this](const Result::Player& own, const Result::Player& kept) {
                                  return own.won == kept.won && own.merit == kept.merit &&
                                         (own.guest == GuestId::nobody ||
                                          roster_.same(own.guest, kept.guest));
                              });
}

void GuestBook::credit(const std::string& game, Result result, Instant now, bool counts_tonight) {
    for (Result::Player& player : result.players) {
        player.guest = roster_.find(player.guest) == nullptr ? GuestId::nobody : player.guest;
    }
    if (const Ledger::Round* counted = ledger_.find(result.round)) {
        const std::vector<Result::Player>& kept = counted->result.players;
        if (kept.size() != 1 || result.players.size() != 1) {
            result.players = kept;
        } else if (GuestId& guest = result.players[0].guest;
                   guest == GuestId::nobody || roster_.same(guest, kept[0].guest)) {
            // A save knows nothing of a claim, and a merge or a removal may yet be undone.
            guest = kept[0].guest;
        }
        ledger_.correct(std::move(result));
    } else if (!result.round.empty() && !has_counted(result.round)) {
        if (!is_same_evening(now)) {
            start_evening();
        }
        for (const Result::Player& player : result.players) {
            roster_.see(player.guest, now);
        }
        ledger_.set_last_played(now.seconds());
        ledger_.add({game, std::move(result), now.seconds(), counts_tonight ? ledger_.evening() : 0});
    }
}

std::optional<std::string> GuestBook::unclaimed() const {
    std::optional<std::pair<std::int64_t, std::string>> newest;
    for (const auto& [game, latest] : ledger_.latest()) {
        const Result& result = latest->result;
        if (result.players.size() == 1 && result.players[0].guest == GuestId::nobody && !result.prize) {
            newest = std::max(newest, std::optional(std::pair(latest->time, game)));
        }
    }
    return newest ? std::optional(newest->second) : std::nullopt;
}

void GuestBook::claim(const std::string& game, GuestId guest) {
    if (const Ledger::Round* latest = ledger_.latest()[game];
        latest != nullptr && latest->result.players.size() == 1) {
        Result claimed = latest->result;
        claimed.players[0].guest = roster_.listed_id(guest);
        ledger_.correct(std::move(claimed));
    }
}

bool GuestBook::counts_for(GuestId id, GuestId guest) const {
    return guest == GuestId::nobody ? id == guest : roster_.listed_id(id) == guest;
}

const Result::Player* GuestBook::place_of(GuestId guest, const Result& result) const {
    const auto worth = [&](const Result::Player& player) {
        return std::tuple(player.won, player.points.value_or(player.won ? result.points : 0), player.merit);
    };
    const Result::Player* best = nullptr;
    for (const Result::Player& player : result.players) {
        if (counts_for(player.guest, guest) && (best == nullptr || worth(player) > worth(*best))) {
            best = &player;
        }
    }
    return best;
}

Tallies GuestBook::tallies(GuestId guest, std::string_view without_round) const {
    if (std::exchange(added_up_at_, revision()) != revision()) {
        added_up_.clear();
    }
    const auto [answer, fresh] =
        added_up_.try_emplace({roster_.listed_id(guest), std::string(without_round)});
    if (fresh) {
        answer->second = add_up(answer->first.first, without_round);
    }
    return answer->second;
}

Tallies GuestBook::add_up(GuestId guest, std::string_view without_round) const {
    std::vector<GuestId> ids{guest};
    for (const Guest& entry : roster_.entries()) {
        if (entry.merged_into != GuestId::nobody && counts_for(entry.id, guest)) {
            ids.push_back(entry.id);
        }
    }
    Tallies all;
    for (const GuestId id : ids) {
        if (const auto account = ledger_.older().accounts.find(id);
            account != ledger_.older().accounts.end()) {
            for (const auto& [game, tally] : account->second) {
                all[game].add(tally);
            }
        }
    }
    for (const Ledger::Round* round : ledger_.rounds_of(ids)) {
        const Result& result = round->result;
        const Result::Player* own = place_of(guest, result);
        for (const Result::Player& player : result.players) {
            // Nameless players are so many people.
            if ((guest == GuestId::nobody ? player.guest == guest : &player == own) &&
                result.round != without_round && !result.prize) {
                all[round->game].count(result, player);
            }
        }
    }
    return all;
}

std::optional<Run> GuestBook::best_run(const std::string& game, const std::string& category, Instant now,
                                       std::string_view without_round) const {
    Run best;
    if (const auto older = ledger_.older().best_runs.find(game + '/' + category);
        older != ledger_.older().best_runs.end() && ledger_.evening() == Ledger::first_evening) {
        best = older->second;
    }
    for (const Ledger::Round& round : ledger_.rounds()) {
        const Result& result = round.result;
        // Among equals, the first to be played stays the best.
        if (round.evening == ledger_.evening() && !result.trail.empty() &&
            (best.trail.empty() || result.trail.size() < best.trail.size()) && round.game == game &&
            result.category == category && result.round != without_round && !result.players.empty()) {
            best = {result.players.front().guest, result.trail};
        }
    }
    best.guest = roster_.listed_id(best.guest);
    return is_same_evening(now) && !best.trail.empty() ? std::optional(best) : std::nullopt;
}

std::vector<Score> GuestBook::tonight(Instant now) const {
    std::vector<Score> scores;
    if (!is_same_evening(now)) {
        return scores;
    }
    std::unordered_map<GuestId, std::size_t> rows;
    const auto score_of = [&](GuestId guest) -> Score& {
        const auto [row, fresh] = rows.emplace(guest, scores.size());
        return fresh ? scores.emplace_back(Score{guest}) : scores[row->second];
    };
    for (const auto& [id, score] : ledger_.older().tonight) {
        if (ledger_.evening() == Ledger::first_evening && counts_for(id, roster_.listed_id(id))) {
            score_of(roster_.listed_id(id)).add(score);
        }
    }
    for (const Ledger::Round& round : ledger_.rounds()) {
        if (round.evening != ledger_.evening()) {
            continue;
        }
        for (const Result::Player& player : round.result.players) {
            if (const GuestId guest = roster_.listed_id(player.guest);
                player.guest == GuestId::nobody || &player == place_of(guest, round.result)) {
                score_of(guest).count(round.result, player);
            }
        }
    }
    std::ranges::stable_sort(scores, {},
                             [](const Score& score) { return std::pair(-score.points, score.rounds); });
    return scores;
}

std::optional<std::int64_t> GuestBook::first_played_tonight(Instant now) const {
    std::optional<std::int64_t> first;
    for (const Ledger::Round& round : ledger_.rounds()) {
        if (round.evening == ledger_.evening()) {
            first = std::min(round.time, first.value_or(round.time));
        }
    }
    return is_same_evening(now) ? first : std::nullopt;
}

std::vector<int> GuestBook::dice(const std::string& die) const {
    std::vector<int> total;
    add_throws(total, ledger_.older().dice, die);
    for (const Ledger::Round& round : ledger_.rounds()) {
        add_throws(total, round.result.dice, die);
    }
    return total;
}

} // namespace parlour::party
