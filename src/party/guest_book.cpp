#include "party/guest_book.hpp"

namespace parlour::party {
namespace {

constexpr std::size_t settled_rounds_kept = 100;

Score& score_of(std::vector<Score>& scores, GuestId guest) {
    const auto found = std::ranges::find(scores, guest, &Score::guest);
    return found != scores.end() ? *found : scores.emplace_back(Score{guest});
}

void add_throws(std::vector<int>& total, const std::vector<int>& counts) {
    total.resize(std::max(total.size(), counts.size()));
    for (std::size_t side = 0; side < counts.size(); ++side) {
        add_to(total[side], counts[side]);
    }
}

/// Among equals, the first to be played stays the best.
void keep_quicker(Run& best, const Result& result) {
    if (!result.trail.empty() && !result.players.empty() &&
        (best.trail.empty() || result.trail.size() < best.trail.size())) {
        best = {result.players.front().guest, result.trail};
    }
}

} // namespace

bool GuestBook::has_counted(const std::string& round) const {
    return std::ranges::count(settled_, round) > 0 || std::ranges::any_of(latest_, [&](const auto& latest) {
               return latest.second.result.round == round;
           });
}

void GuestBook::credit(const std::string& game, Result result, Instant now) {
    if (result.round.empty() || std::ranges::count(settled_, result.round) > 0) {
        return;
    }
    for (Result::Player& player : result.players) {
        player.guest = roster_.listed_id(player.guest);
    }
    const auto latest = latest_.find(game);
    if (latest != latest_.end() && latest->second.result.round == result.round) {
        Result& counted = latest->second.result;
        // A round with no players is only an id: whatever it earned is in the totals.
        if (counted.players.empty()) {
            return;
        }
        // A save does not know of a claim that was made without it.
        if (result.players.size() == 1 && result.players[0].guest == GuestId::nobody &&
            counted.players.size() == 1) {
            result.players[0].guest = counted.players[0].guest;
        }
        revision_ += std::exchange(counted, result) == result ? 0 : 1;
        return;
    }
    if (latest != latest_.end()) {
        settle(game, latest->second);
    }
    if (!is_same_evening(now)) {
        start_evening();
    }
    for (const Result::Player& player : result.players) {
        roster_.see(player.guest, now);
    }
    last_played_ = now.seconds();
    latest_[game] = {std::move(result), last_played_};
    ++revision_;
}

void GuestBook::start_evening() {
    evening_.clear();
    best_runs_.clear();
    for (auto& [name, earlier] : latest_) {
        earlier.tonight = false;
    }
    ++revision_;
}

void GuestBook::withdraw(const std::string& game, const std::string& round) {

    if (const auto latest = latest_.find(game); latest != latest_.end() &&
                                                latest->second.result.round == round &&
                                                !latest->second.result.players.empty()) {
        latest_.erase(latest);
        ++revision_;
    }
}

void GuestBook::settle(const std::string& game, const Latest& latest) {
    for (const Result::Player& player : latest.result.players) {
        Account& account = accounts_[player.guest];
        account.games[game].count(latest.result, player);
        account.text.clear();
        if (latest.tonight) {
            score_of(evening_, player.guest).count(latest.result, player);
        }
    }
    for (const auto& [die, counts] : latest.result.dice) {
        add_throws(dice_[die], counts);
    }
    if (latest.tonight && !latest.result.trail.empty()) {
        keep_quicker(best_runs_[game + '/' + latest.result.category], latest.result);
    }
    settled_.push_back(latest.result.round);
    if (settled_.size() > settled_rounds_kept) {
        settled_.pop_front();
    }
}

std::optional<std::string> GuestBook::unclaimed() const {
    std::optional<std::pair<std::int64_t, std::string>> newest;
    for (const auto& [game, latest] : latest_) {
        if (latest.result.players.size() == 1 && latest.result.players[0].guest == GuestId::nobody &&
            !latest.result.prize) {
            newest = std::max(newest, std::optional(std::pair(latest.time, game)));
        }
    }
    return newest ? std::optional(newest->second) : std::nullopt;
}

void GuestBook::claim(const std::string& game, GuestId guest) {
    if (const auto latest = latest_.find(game);
        latest != latest_.end() && latest->second.result.players.size() == 1) {
        latest->second.result.players[0].guest = roster_.listed_id(guest);
        ++revision_;
    }
}

bool GuestBook::counts_for(GuestId id, GuestId guest) const {
    return guest == GuestId::nobody ? id == guest : roster_.listed_id(id) == guest;
}

GuestBook::Tallies GuestBook::tallies(GuestId guest, std::string_view without_round) const {
    guest = roster_.listed_id(guest);
    Tallies all;
    for (const auto& [id, account] : accounts_) {
        if (counts_for(id, guest)) {
            for (const auto& [game, tally] : account.games) {
                all[game].add(tally);
            }
        }
    }
    for (const auto& [game, latest] : latest_) {
        for (const Result::Player& player : latest.result.players) {
            if (counts_for(player.guest, guest) && latest.result.round != without_round) {
                all[game].count(latest.result, player);
            }
        }
    }
    return all;
}

std::optional<Run> GuestBook::best_run(const std::string& game, const std::string& category, Instant now,
                                       std::string_view without_round) const {
    const auto settled = best_runs_.find(game + '/' + category);
    Run best = settled == best_runs_.end() ? Run() : settled->second;
    if (const auto latest = latest_.find(game); latest != latest_.end() && latest->second.tonight &&
                                                latest->second.result.category == category &&
                                                latest->second.result.round != without_round) {
        keep_quicker(best, latest->second.result);
    }
    best.guest = roster_.listed_id(best.guest);
    return is_same_evening(now) && !best.trail.empty() ? std::optional(best) : std::nullopt;
}

std::vector<Score> GuestBook::tonight(Instant now) const {
    std::vector<Score> scores;
    if (!is_same_evening(now)) {
        return scores;
    }
    const auto is_kept = [this](GuestId id) { return counts_for(id, roster_.listed_id(id)); };
    for (const Score& score : evening_) {
        if (is_kept(score.guest)) {
            score_of(scores, roster_.listed_id(score.guest)).add(score);
        }
    }
    for (const auto& [game, latest] : latest_) {
        for (const Result::Player& player : latest.result.players) {
            if (latest.tonight && is_kept(player.guest)) {
                score_of(scores, roster_.listed_id(player.guest)).count(latest.result, player);
            }
        }
    }
    std::ranges::stable_sort(scores, {},
                             [](const Score& score) { return std::pair(-score.points, score.rounds); });
    return scores;
}

std::vector<int> GuestBook::dice(const std::string& die) const {
    std::vector<int> total = dice_.contains(die) ? dice_.at(die) : std::vector<int>();
    for (const auto& [game, latest] : latest_) {
        if (latest.result.dice.contains(die)) {
            add_throws(total, latest.result.dice.at(die));
        }
    }
    return total;
}

} // namespace parlour::party
