#include "party/ledger.hpp"

#include <utility>

namespace parlour::party {

OlderTotals OlderTotals::raise_to(const OlderTotals& other) {
    OlderTotals news;
    for (const auto& [guest, games] : other.accounts) {
        for (const auto& [game, tally] : games) {
            Tally& own = accounts[guest][game];
            const Tally before = own;
            own.raise_to(tally);
            if (own != before) {
                news.accounts[guest][game] = own;
            }
        }
    }
    for (const auto& [die, counts] : other.dice) {
        std::vector<int> raised = dice[die];
        raised.resize(std::max(raised.size(), counts.size()));
        std::ranges::transform(counts, raised, raised.begin(), std::ranges::max);
        if (std::exchange(dice[die], raised) != raised) {
            news.dice[die] = raised;
        }
    }
    for (const std::string& round : other.rounds) {
        if (rounds.insert(round).second) {
            news.rounds.insert(round);
        }
    }
    for (const auto& [guest, score] : other.tonight) {
        if (!tonight.contains(guest) || tonight[guest].rounds < score.rounds) {
            news.tonight[guest] = tonight[guest] = score;
        }
    }
    for (const auto& run : other.best_runs) {
        if (best_runs.insert(run).second) {
            news.best_runs.insert(run);
        }
    }
    return news;
}

const Ledger::Round* Ledger::find(const std::string& id) const {
    const auto found = by_id_.find(id);
    return found == by_id_.end() ? nullptr : &rounds_[found->second];
}

std::vector<const Ledger::Round*> Ledger::rounds_of(const std::vector<GuestId>& guests) const {
    std::vector<std::pair<std::int64_t, std::size_t>> order;
    for (const GuestId guest : guests) {
        if (const auto found = by_guest_.find(guest); found != by_guest_.end()) {
            for (const std::size_t index : found->second) {
                order.emplace_back(rounds_[index].time, index);
            }
        }
    }
    if (!std::ranges::is_sorted(order)) {
        std::ranges::sort(order);
    }
    order.erase(std::ranges::unique(order).begin(), order.end());
    std::vector<const Round*> all(order.size());
    std::ranges::transform(order, all.begin(), [this](const auto& place) { return &rounds_[place.second]; });
    return all;
}

std::map<std::string, const Ledger::Round*> Ledger::latest() const {
    std::map<std::string, const Round*> all;
    for (const auto& [game, index] : latest_) {
        all[game] = &rounds_[index];
    }
    return all;
}

void Ledger::put(int page, Round round) {
    const std::size_t index = rounds_.size();
    if (const auto [last, fresh] = latest_.emplace(round.game, index);
        !fresh && round.evening >= rounds_[last->second].evening) {
        last->second = index;
    }
    by_id_[round.result.round] = index;
    rounds_.push_back(std::move(round));
    page_of_.push_back(page);
    pages_[page].push_back(index);
    index_players(index);
}

void Ledger::index_players(std::size_t index) {
    for (const Result::Player& player : rounds_[index].result.players) {
        by_guest_[player.guest].push_back(index);
    }
    ++revision_;
}

int Ledger::open_page() {
    if (!pages_.contains(last_page_) || pages_[last_page_].size() >= page_length) {
        pages_[++last_page_];
    }
    changed_.insert(last_page_);
    ++revision_;
    return last_page_;
}

void Ledger::add(Round round) {
    put(open_page(), std::move(round));
}

void Ledger::correct(Result result) {
    const std::size_t index = by_id_.at(result.round);
    if (rounds_[index].result != result) {
        rounds_[index].result = std::move(result);
        changed_.insert(page_of_[index]);
        index_players(index);
    }
}

void Ledger::withdraw(const std::string& id) {
    if (const auto found = by_id_.extract(id)) {
        const std::size_t index = found.mapped();
        rounds_[index].result = {};
        std::erase(pages_[page_of_[index]], index);
        changed_.insert(page_of_[index]);
        ++revision_;
    }
}

void Ledger::raise_older(const OlderTotals& totals) {
    OlderTotals news = older_.raise_to(totals);
    while (news.accounts.size() > page_length) {
        OlderTotals& part = new_totals_[++last_page_];
        while (part.accounts.size() < page_length) {
            auto account = news.accounts.extract(news.accounts.begin());
            part.tonight.insert(news.tonight.extract(account.key()));
            part.accounts.insert(std::move(account));
        }
    }
    if (!news.accounts.empty() || !news.dice.empty() || !news.rounds.empty() || !news.tonight.empty() ||
        !news.best_runs.empty()) {
        new_totals_[++last_page_] = std::move(news);
        ++revision_;
    }
}

void Ledger::start_evening() {
    if ((evening_ == first_evening && !older_.tonight.empty()) ||
        std::ranges::count(rounds_, evening_, &Round::evening) > 0) {
        add_to(evening_, 1);
        open_page();
    }
}

void Ledger::set_last_played(std::int64_t time) {
    if (std::exchange(last_played_, time) != time) {
        open_page();
    }
}

} // namespace parlour::party
