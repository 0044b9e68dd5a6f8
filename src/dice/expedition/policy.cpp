#include "dice/expedition/policy.hpp"

#include "dice/expedition/review.hpp"
#include "dice/table/stakes.hpp"

namespace parlour::dice {
namespace {

/// Best play takes a rich board that costs no more than this chance of winning, unless the safe
/// one would give a life back.
constexpr double price_of_riches = 0.06;

struct Count {
    int of = 0;
    int hits = 0;

    void add(bool hit) {
        ++of;
        hits += hit ? 1 : 0;
    }
    Json write(const char* whole, const char* part) const { return {{whole, of}, {part, hits}}; }
};

/// Nothing where the policy takes the solver's choice.
std::optional<Action> unaided_decision(const Round& round, Policy policy) {
    const Result kept = round.result_of(round.standing().tray.dice);
    if (policy == Policy::keep || kept == Result::won) {
        return Keep{};
    }
    if (policy == Policy::best || kept == Result::lost) {
        return std::nullopt;
    }
    return way_to_win(round).value_or(Keep{});
}

class Player {
public:
    Player(const ExpeditionMap& map, Policy policy) : map_(map), policy_(policy) {}

    void play(const Expedition::Start& start) {
        Random random(start.seed, Stream::bots, 0);
        Expedition expedition(map_, start);
        while (expedition.phase() != Expedition::Phase::over) {
            if (expedition.phase() == Expedition::Phase::playing) {
                play_round(expedition);
            } else if (policy_ == Policy::best) {
                expedition.choose(best_option(expedition));
            } else {
                expedition.choose(
                    static_cast<std::size_t>(random.below(static_cast<int>(expedition.options()))));
            }
        }
        expeditions_.add(expedition.is_finished());
    }

    Json report() const {
        Json json = expeditions_.write("expeditions", "finished");
        json["throws"] = throws_;
        json["doors"] = {{"safe", doors_[0].write("played", "won")},
                         {"rich", doors_[1].write("played", "won")}};
        json["throws_without_choice"] = throws_without_choice_;
        for (const Count& room : rooms_) {
            json["rooms"].push_back(room.write("played", "won"));
        }
        if (policy_ == Policy::best) {
            json.update(keeps_.write("waiting_throws", "kept"));
            json.update(forks_.write("forks", "rich"));

            for (const auto& [name, count] : charms_) {
                json["charms"][name] = count.write("offered", "best");
            }
        }
        return json;
    }

private:
    std::size_t best_option(const Expedition& expedition) {
        if (expedition.options() == 1) {
            return 0;
        }
        if (expedition.phase() == Expedition::Phase::placing) {
            return static_cast<std::size_t>(map_.likely_site(expedition.round()));
        }
        const std::vector<double> chances = chances_of(map_, expedition.prospects());
        if (expedition.phase() == Expedition::Phase::door) {
            const bool rich =
                chances[1] >= chances[0] - price_of_riches && !expedition.heals(expedition.room());

            forks_.add(rich);
            return rich ? 1 : 0;
        }
        const auto best = static_cast<std::size_t>(std::ranges::max_element(chances) - chances.begin());
        for (std::size_t option = 0; option < expedition.offer().size(); ++option) {
            charms_[expedition.offer()[option]].add(option == best);
        }
        return best;
    }

    void play_round(Expedition& expedition) {
        SeededRound played = map_.open(expedition.round());
        const Round& round = played.round();
        std::optional<Solution> solution;
        const auto best_decision = [&] {
            if (!solution) {
                solution = round.board().solve({});
            }
            return solution->choices(round.moment()).front().action;
        };
        for (; !round.standing().over(); ++throws_) {
            throws_without_choice_ += round.standing().tray.tokens == 0 ? 1 : 0;
            played.act(Roll{});
            while (round.standing().tray.waiting) {
                const std::optional<Action> plain = unaided_decision(round, policy_);
                const Action decision = plain ? *plain : best_decision();
                if (!round.standing().tray.changed) {
                    keeps_.add(std::holds_alternative<Keep>(decision));
                }
                played.act(decision);
            }
        }
        rooms_.at(static_cast<std::size_t>(expedition.rooms_won()))
            .add(round.standing().result == Result::won);
        if (const Room room = expedition.room(); room.is_fork()) {
            doors_.at(room.rich ? 1 : 0).add(round.standing().won());
        }
        expedition.leave(played);
    }

    const ExpeditionMap& map_;
    Policy policy_;
    Count expeditions_;
    Count keeps_;
    Count forks_;
    std::array<Count, expedition_rooms> rooms_;
    std::map<std::string, Count> charms_;
    std::int64_t throws_ = 0;
    std::int64_t throws_without_choice_ = 0;
    /// The rounds behind the safe doors, and behind the rich ones.
    std::array<Count, 2> doors_;
};

} // namespace

Json play_expeditions(const ExpeditionMap& map, Expedition::Start first, int count, Policy policy) {
    Player player(map, policy);
    for (int played = 0; played < count; ++played, ++first.seed) {
        player.play(first);
    }
    return player.report();
}

} // namespace parlour::dice
