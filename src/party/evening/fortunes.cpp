#include "party/evening/fortunes.hpp"

namespace parlour::party {
namespace {

using PointsByGuest = std::map<GuestId, int>;

/// Of each of tonight's games in which some named guests did better than others.
std::vector<PointsByGuest> contested_games(const GuestBook& book) {
    std::vector<PointsByGuest> games;
    for (const Ledger::Round& round : book.ledger().rounds()) {
        if (round.evening != book.ledger().evening() || round.result.prize) {
            continue;
        }
        PointsByGuest game;
        std::set<int> levels;
        for (const Result::Player& player : round.result.players) {
            if (const GuestId guest = book.roster().listed_id(player.guest); guest != GuestId::nobody) {
                Score score;
                score.count(round.result, player);
                levels.insert(game.emplace(guest, score.points).first->second);
            }
        }
        if (levels.size() > 1) {
            games.push_back(std::move(game));
        }
    }
    return games;
}

int place_among(const PointsByGuest& all, GuestId guest) {
    return 1 + static_cast<int>(std::ranges::count_if(
                   all, [&](const auto& other) { return other.second > all.at(guest); }));
}

void add_finish(Feats& feats, GuestId guest, const PointsByGuest& game, const PointsByGuest& at_the_end) {
    std::set<int> better;
    bool beat_anybody = false;
    bool beat_champion = false;
    for (const auto& [other, points] : game) {
        if (points > game.at(guest)) {
            better.insert(points);
        } else if (points < game.at(guest)) {
            beat_anybody = true;
            beat_champion =
                beat_champion || (at_the_end.contains(other) && place_among(at_the_end, other) == 1);
        }
    }
    feats[fortune::giant_killer] += beat_champion && place_among(at_the_end, guest) > 1 ? 1 : 0;
    feats[fortune::runner_up] += beat_anybody && better.size() == 1 ? 1 : 0;
    feats[fortune::lantern] += beat_anybody ? 0 : 1;
}

Feats fortunes_of(GuestId guest, const std::vector<PointsByGuest>& games, const PointsByGuest& at_the_end) {
    const int place = place_among(at_the_end, guest);
    Feats feats;
    PointsByGuest so_far;
    int lowest = place;
    for (const PointsByGuest& game : games) {
        for (const auto& [other, points] : game) {
            add_to(so_far[other], points);
        }
        if (game.contains(guest)) {
            add_finish(feats, guest, game, at_the_end);
            lowest = std::max(lowest, place_among(so_far, guest));
        }
    }
    feats[fortune::climber] = lowest - place >= 2 ? lowest - place : 0;
    if (place > 1 && !games.empty() && games.front().contains(guest)) {
        feats[fortune::early_lead] = place_among(games.front(), guest) == 1 ? 1 : 0;
    }
    std::erase_if(feats, [](const auto& feat) { return feat.second == 0; });
    return feats;
}

} // namespace

std::vector<GuestId> partners_in(const Award& award, const GuestBook& book, const Evening& evening) {
    for (const Ledger::Round& round : book.ledger().rounds()) {
        if (round.evening != book.ledger().evening()) {
            continue;
        }
        std::vector<GuestId> doers;
        for (const Result::Player& player : round.result.players) {
            if (player.feats.contains(award.kind) && player.feats.at(award.kind) == award.figure) {
                doers.push_back(book.roster().listed_id(player.guest));
            }
        }
        if (std::erase(doers, award.guest) > 0) {
            const std::vector<GuestId> team = evening.team_in(round.result.round, award.guest);
            std::erase_if(doers, [&](GuestId other) { return std::ranges::count(team, other) == 0; });
            return book.roster().listed_ids(doers);
        }
    }
    return {};
}

std::vector<Score> scores_with_fortunes(const GuestBook& book, Instant now) {
    std::vector<Score> scores = book.tonight(now);
    std::erase_if(scores, [](const Score& score) { return score.guest == GuestId::nobody; });
    PointsByGuest at_the_end;
    for (const Score& score : scores) {
        at_the_end[score.guest] = score.points;
    }
    const std::vector<PointsByGuest> games = contested_games(book);
    for (Score& score : scores) {
        score.feats.merge(fortunes_of(score.guest, games, at_the_end));
    }
    return scores;
}

} // namespace parlour::party
