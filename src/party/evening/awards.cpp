#include "party/evening/awards.hpp"

#include "party/evening/standings.hpp"
#include <numeric>
#include <utility>

namespace parlour::party {
namespace {

/// For a guest: each kind that is true of them, by its index, and how much less it would mean than the best.
using Claims = std::map<std::size_t, int>;

int figure_of(const Score& score, const std::string& kind) {
    const auto found = score.feats.find(kind);
    return found == score.feats.end() ? 0 : found->second;
}

int count_better(const std::vector<Score>& scores, const std::string& kind, int figure) {
    return static_cast<int>(std::ranges::count_if(scores, [&](const Score& other) {
        return figure_of(other, kind) != 0 && figure_of(other, kind) > figure;
    }));
}

Claims claims_of(const Score& score, const std::vector<Score>& scores,
                 const std::vector<std::string>& feats) {
    Claims claims;
    for (std::size_t kind = 0; kind < feats.size(); ++kind) {
        if (const int figure = figure_of(score, feats[kind]); figure != 0) {
            const int better = count_better(scores, feats[kind], figure);
            claims[kind] =
                static_cast<int>(kind) + (better == 0 ? 0 : static_cast<int>(feats.size()) + better);
        }
    }
    return claims;
}

/// The cheapest matching of guests to kinds, by successive shortest paths. A kind costs more with each guest
/// who has it than all claims together, so it is repeated only where no exchange would avoid that.
class AwardMatching {
public:
    explicit AwardMatching(std::vector<Claims> claims) : claims_(std::move(claims)) {
        for (std::size_t guest = 0; guest < claims_.size(); ++guest) {
            if (!claims_[guest].empty()) {
                add(guest);
            }
        }
    }

    /// By guest.
    const std::map<std::size_t, std::size_t>& kinds() const { return kinds_; }

private:
    /// The cheapest chain of exchanges that ends with `taker` moving to a kind.
    struct Chain {
        int cost = 0;
        std::size_t taker = 0;
    };

    std::map<std::size_t, Chain> chains_from(std::size_t newcomer) const {
        std::map<std::size_t, Chain> chains;
        const auto extend = [&](std::size_t guest, int so_far) {
            bool shorter = false;
            for (const auto& [kind, cost] : claims_[guest]) {
                if (!chains.contains(kind) || so_far + cost < chains[kind].cost) {
                    chains[kind] = {so_far + cost, guest};
                    shorter = true;
                }
            }
            return shorter;
        };
        for (bool shorter = extend(newcomer, 0); std::exchange(shorter, false);) {
            for (const auto& [guest, kind] : kinds_) {
                if (chains.contains(kind) && extend(guest, chains[kind].cost - claims_[guest].at(kind))) {
                    shorter = true;
                }
            }
        }
        return chains;
    }

    void add(std::size_t newcomer) {
        const std::map<std::size_t, Chain> chains = chains_from(newcomer);
        std::size_t kind = std::ranges::min_element(chains, {}, [this](const auto& end) {
                               return std::pair(holders_[end.first], end.second.cost);
                           })->first;
        ++holders_[kind];
        while (chains.at(kind).taker != newcomer) {
            kind = std::exchange(kinds_.at(chains.at(kind).taker), kind);
        }
        kinds_[newcomer] = kind;
    }

    std::vector<Claims> claims_;
    std::map<std::size_t, std::size_t> kinds_;
    std::map<std::size_t, int> holders_;
};

} // namespace

std::vector<Award> awards_for(std::vector<Score> scores, const std::vector<GuestId>& others,
                              const std::vector<std::string>& feats) {
    std::erase_if(scores, [](const Score& score) { return score.guest == GuestId::nobody; });
    const auto score_of = [&](GuestId guest) {
        const auto own = std::ranges::find(scores, guest, &Score::guest);
        return own == scores.end() ? Score() : *own;
    };
    std::vector<Award> awards;
    std::vector<Claims> claims;
    for (const Standing& standing : standings_of(scores, others)) {
        awards.push_back({standing.guest, standing.place, standing.points, {}});
        claims.push_back(claims_of(score_of(standing.guest), scores, feats));
    }
    const AwardMatching matching(std::move(claims));
    for (const auto& [index, kind] : matching.kinds()) {
        Award& award = awards[index];
        award.kind = feats[kind];
        award.figure = figure_of(score_of(award.guest), award.kind);
        award.unbeaten = count_better(scores, award.kind, award.figure) == 0;
    }
    return awards;
}

std::vector<std::size_t> running_order(const std::vector<Award>& awards,
                                       const std::vector<std::string>& feats) {
    std::vector<std::size_t> order(awards.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::ranges::sort(order, {}, [&](std::size_t index) {
        const Award& award = awards[index];
        return std::tuple(feats.end() - std::ranges::find(feats, award.kind), award.figure, award.guest);
    });
    return order;
}

} // namespace parlour::party
