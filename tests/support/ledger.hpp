#pragma once

#include "tests/support/hall.hpp"

namespace parlour::host {

/// Who has played what, kept apart from the guest book and worked out from what the tables showed.
class OwnLedger {
public:
    struct Share {
        bool won = false;
        int points = 0;
        auto operator<=>(const Share&) const = default;
    };
    struct Totals {
        int rounds = 0;
        int wins = 0;
        int points = 0;
    };

    /// Notes the game in play if it has just ended. The win after a bye scores twice.
    void note(GameHost& host, quadropus::PerTeam<bool> after_bye) {
        if (!host.has<party::Table>()) {
            return;
        }
        const Watch<party::Table> table = host.watch<party::Table>();
        if (!table->progress().closed || rounds_.contains(table->label.id)) {
            return;
        }
        std::vector<Share> shares;
        std::string& alone_at = alone_at_[table->label.id];
        if (host.has<quadropus::Table>()) {
            const auto winner = host.watch<quadropus::Table>().view().winner;
            for (std::size_t seat = 0; seat < quadropus::seat_count; ++seat) {
                const quadropus::Team team = quadropus::team_at(seat);
                shares.push_back(winner == team ? Share{true, after_bye[team] ? 6 : 3} : Share());
            }
        } else if (host.has<soqquadro::Table>()) {
            shares = shares_in(host.watch<soqquadro::Table>().view());
        } else {
            const group::View view = host.watch<group::Table>().view();
            shares = shares_in(view);
            const auto robots = std::ranges::count(view.seats, group::Input::robot, &group::SeatView::input);
            alone_at = robots + 1 == std::ssize(view.seats) ? table->game() : "";
        }
        auto& players = rounds_[table->label.id];
        for (std::size_t seat = 0; seat < shares.size(); ++seat) {
            for (const GuestId guest : table->played_seating().seats().at(seat).guests) {
                players.emplace_back(guest, shares[seat]);
            }
        }
    }

    void note_bet(Seed tournament, GuestId guest, std::size_t side) {
        bets_[tournament].emplace_back(guest, side);
    }

    /// Pays for the tournaments that have just been won for good. A person's last bet is the one that counts.
    void note_winners(const party::Evening& evening, const party::Roster& roster) {
        for (const party::ProgrammeItem& act : evening.programme()) {
            if (!bets_.contains(act.seed) || !act.is_done() || act.bouts.back().provisional) {
                continue;
            }
            std::map<GuestId, std::pair<GuestId, std::size_t>> last;
            for (const auto taken = bets_.extract(act.seed); const auto& bet : taken.mapped()) {
                last[roster.listed_id(bet.first)] = bet;
            }
            last.erase(GuestId::nobody);
            std::vector<GuestId>& paid = backers_.emplace_back();
            for (const auto& [person, bet] : last) {
                if (act.bracket().at(1) == bet.second) {
                    paid.push_back(bet.first);
                }
            }
        }
    }

    /// One who has turned out to be two of a game's players has the better share.
    Totals totals_of(GuestId guest, const party::Roster& roster) const {
        Totals totals;
        std::set<std::string> won_alone;
        for (const auto& [round, players] : rounds_) {
            std::optional<Share> best;
            for (const auto& [player, share] : players) {
                best = roster.same(player, guest) ? std::max(best, std::optional(share)) : best;
            }
            // Playing alone scores 1, once in each game.
            if (best && !alone_at_.at(round).empty()) {
                best->points = best->won && won_alone.insert(alone_at_.at(round)).second ? 1 : 0;
            }
            if (best) {
                totals = {totals.rounds + 1, totals.wins + (best->won ? 1 : 0), totals.points + best->points};
            }
        }
        for (const std::vector<GuestId>& paid : backers_) {
            totals.points +=
                std::ranges::any_of(paid, [&](GuestId backer) { return roster.same(backer, guest); }) ? 1 : 0;
        }
        return totals;
    }

    std::size_t rounds() const { return rounds_.size(); }
    std::ptrdiff_t bets_won() const {
        return std::ranges::count_if(backers_, [](const auto& paid) { return !paid.empty(); });
    }

private:
    static std::vector<Share> shares_in(const soqquadro::TableView& view) {
        std::vector<std::optional<int>> boxes;
        boxes.reserve(view.seats.size());
        for (const soqquadro::SeatView& seat : view.seats) {
            boxes.push_back(seat.left ? std::nullopt : std::optional(seat.pawn));
        }
        return by_place(boxes, 10, boxes.size());
    }

    /// Robots can win, but take nobody's points.
    static std::vector<Share> shares_in(const group::View& view) {
        std::vector<std::optional<int>> scores;
        std::vector<std::optional<int>> people;
        for (const group::SeatView& seat : view.seats) {
            scores.push_back(seat.presence == group::Presence::here ? std::optional(seat.score)
                                                                    : std::nullopt);
            people.push_back(seat.input == group::Input::robot ? std::nullopt : scores.back());
        }
        std::vector<Share> shares = by_place(
            people, 5,
            people.size() - static_cast<std::size_t>(std::ranges::count(people, std::optional<int>())));
        const bool scored = std::ranges::max(view.seats, {}, &group::SeatView::score).score > 0;
        for (std::size_t seat = 0; seat < shares.size(); ++seat) {
            shares[seat] =
                scored ? Share{scores[seat] == std::ranges::max(scores), shares[seat].points} : Share();
        }
        return shares;
    }

    static std::vector<Share> by_place(const std::vector<std::optional<int>>& merits, int for_a_win,
                                       std::size_t sides) {
        std::vector<Share> shares;
        const auto last = static_cast<int>(sides) - 1;
        for (const std::optional<int>& own : merits) {
            const auto ahead = static_cast<int>(
                std::ranges::count_if(merits, [&](const auto& other) { return other > own; }));
            const auto equals = static_cast<int>(std::ranges::count(merits, own));
            int sum = 0;
            for (int place = ahead; own && place < ahead + equals; ++place) {
                sum += place == 0 ? for_a_win : for_a_win * (last - place) / last;
            }
            shares.push_back({own && ahead == 0, sum / equals});
        }
        return shares;
    }

    std::map<std::string, std::vector<std::pair<GuestId, Share>>> rounds_;
    /// By the tournament's seed, in the order in which they were taken.
    std::map<Seed, std::vector<std::pair<GuestId, std::size_t>>> bets_;
    /// For each tournament that is over, those who backed its winners.
    std::vector<std::vector<GuestId>> backers_;
    /// For each round, its game if one person played it against robots.
    std::map<std::string, std::string> alone_at_;
};

} // namespace parlour::host
