// Which games a party night has, and in what order.
#include "engine/limits.hpp"
#include "party/evening/evening.hpp"

namespace parlour::party {
namespace {

/// Games that seat everybody at once go between the others.
std::vector<ProgrammeGame> alternated(const std::vector<ProgrammeGame>& games) {
    std::array<std::vector<ProgrammeGame>, 2> kinds;
    for (const ProgrammeGame& game : games) {
        kinds.at(game.format.kind == Format::everybody ? 0 : 1).push_back(game);
    }
    std::vector<ProgrammeGame> order;
    for (std::size_t index = 0; index < games.size(); ++index) {
        for (const std::vector<ProgrammeGame>& kind : kinds) {
            if (index < kind.size()) {
                order.push_back(kind[index]);
            }
        }
    }
    return order;
}

} // namespace

Evening Evening::plan(std::span<const ProgrammeGame> programme_games, const std::vector<GuestId>& guests,
                      Wishes wishes, Seed seed) {
    Evening evening;
    evening.seed_ = seed;
    for (const GuestId guest : guests) {
        evening.welcome(guest);
    }
    evening.replan(programme_games, wishes);
    return evening;
}

void Evening::replan(std::span<const ProgrammeGame> programme_games, Wishes wishes) {
    wishes_ = wishes;
    const std::vector<ProgrammeItem> before = programme_;
    std::erase_if(programme_, [](const ProgrammeItem& act) { return act.bouts.empty() && !act.skipped; });
    // A tenth over is better than a game left out.
    int left = wishes.minutes * 11 / 10;
    for (ProgrammeItem& act : programme_) {
        act.skipped = act.skipped || (act.format.needs_running && !wishes.may_run && !act.is_done());
        left -= act.skipped ? 0 : act.minutes_for(here_.size());
    }
    std::vector<ProgrammeGame> fitting;
    for (const ProgrammeGame& game : programme_games) {
        if ((wishes.may_run || !game.format.needs_running) && game.minutes_for(here_.size()) <= left &&
            std::ranges::count(programme_, game.game, &ProgrammeItem::game) == 0) {
            left -= fitting.emplace_back(game).minutes_for(here_.size());
        }
    }
    if (fitting.empty()) {
        return;
    }
    // The last of the longest.
    const auto biggest = std::ranges::minmax_element(fitting, {}, [this](const ProgrammeGame& game) {
                             return game.minutes_for(here_.size());
                         }).max;
    ProgrammeGame last = std::move(*biggest);
    fitting.erase(biggest);
    fitting = alternated(fitting);
    fitting.push_back(std::move(last));
    const bool has_had_its_double = std::ranges::any_of(
        programme_, [](const ProgrammeItem& act) { return act.doubled && !act.bouts.empty(); });
    for (const ProgrammeGame& game : fitting) {
        add(game);
        // Teams that the host has arranged stay as they are.
        if (const auto was = std::ranges::find(before, game.game, &ProgrammeItem::game);
            was != before.end() && programme_.back().game == game.game) {
            programme_.back().sides = was->sides;
        }
    }
    for (ProgrammeItem& act : programme_) {
        if (act.bouts.empty()) {
            act.doubled = &act == &programme_.back() && programme_.size() > 1 && !has_had_its_double;
        }
    }
}

void Evening::add(const ProgrammeGame& game) {
    if (programme_.size() >= most_acts) {
        return;
    }
    // A round's id is made from it, so no two may be the same.
    Seed seed = 0;
    for (std::size_t draw = programme_.size();
         seed == 0 || std::ranges::count(programme_, seed, &ProgrammeItem::seed) > 0; ++draw) {
        seed = Random(seed_, Stream::lots, draw).next() % limits::seed;
    }
    programme_.push_back({game, seed});
}

void Evening::set_skipped(std::size_t act, bool skipped) {
    if (act < programme_.size() && !programme_[act].is_done()) {
        programme_[act].skipped = skipped;
    }
}

void Evening::postpone(std::size_t act) {
    if (act + 1 < programme_.size() && !programme_[act].is_done() && !programme_[act + 1].is_done()) {
        std::swap(programme_[act], programme_[act + 1]);
    }
}

} // namespace parlour::party
