#include "ui/games/quadropus/match.hpp"

namespace parlour::ui::quadropus {
namespace {

constexpr std::size_t rounds_carried_over = 40;

std::vector<rules::Round> earlier_rounds(const Json& notes) {
    try {
        const Field earlier = Field(notes)["earlier"];
        return earlier.present() ? rules::read_rounds(earlier) : std::vector<rules::Round>();
    } catch (const Fault&) {
        return {};
    }
}

} // namespace

Match::Match(const Record& record)
    : game_(Game::open(record)), notes_(record.table), way_(way_in(notes_, Way::keyboard)),
      earlier_(earlier_rounds(notes_)) {}

Record Match::record() const {
    Record record = game_.record();
    record.table = notes_;
    return record;
}

Record Match::rematch(Seed seed) const {
    Record next = Game(game_.setup(), seed).record();
    next.table = notes_;
    next.table.erase("earlier");
    if (way_ == Way::reader) {
        std::vector<rules::Round> rounds = earlier_;
        rounds.insert(rounds.end(), state().rounds.begin(), state().rounds.end());
        rounds.erase(rounds.begin(), rounds.end() - static_cast<std::ptrdiff_t>(
                                                        std::min(rounds.size(), rounds_carried_over)));
        next.table["earlier"] = rules::write_rounds(rounds);
    }
    return next;
}

bool Match::is_ready(Team team) const {
    if (!is_open(team)) {
        return true;
    }
    return state().phase == rules::Phase::swap ? chosen_swap(team).has_value()
                                               : next_hand(team) == rules::hand_count;
}

std::size_t Match::next_hand(Team team) const {
    const auto* empty = std::ranges::find_if_not(hands(team), &std::optional<Symbol>::has_value);
    return static_cast<std::size_t>(empty - hands(team).begin());
}

void Match::choose(Team team, std::size_t hand, Symbol symbol, std::optional<std::size_t> phone) {
    drafts_[team].hands.at(hand) = symbol;
    drafts_[team].hands_from.at(hand) = phone;
}

std::optional<Symbol> Match::symbol_chosen_at(Team team, std::size_t hand, std::size_t phone) const {
    return drafts_[team].hands_from.at(hand) == phone ? hands(team).at(hand) : std::nullopt;
}

void Match::choose_swap(Team team, std::size_t index, std::optional<std::size_t> phone) {
    drafts_[team].swap = index;
    drafts_[team].swap_from = phone;
}

std::optional<std::size_t> Match::swap_chosen_at(Team team, std::size_t phone) const {
    return drafts_[team].swap_from == phone ? drafts_[team].swap : std::nullopt;
}

void Match::erase_last(Team team) {
    for (std::size_t hand = rules::hand_count; hand-- > 0;) {
        if (std::exchange(drafts_[team].hands[hand], std::nullopt)) {
            return;
        }
    }
}

std::vector<const rules::Pairs*> Match::swaps(Team team) const {
    return rules::distinct_swaps(*state().hands[team], *state().hands[rival(team)]);
}

std::optional<std::size_t> Match::chosen_swap(Team team) const {
    // A referee enters only the swaps that were made.
    const bool passes_unasked = way_ == Way::referee || swaps(team).size() == 1;
    return drafts_[team].swap || !passes_unasked ? drafts_[team].swap : 0;
}

rules::Action Match::action_of(Team team) const {
    if (is_computer(team)) {
        rules::View view = rules::view_of(game_.setup(), state(), team);
        view.rounds.insert(view.rounds.begin(), earlier_.begin(), earlier_.end());
        return rules::decide(*bot_of(way_), view, game_.seed());
    }
    if (state().phase == rules::Phase::swap) {
        return rules::Swap{team, *swaps(team).at(*chosen_swap(team))};
    }
    rules::Show show{team, {}};
    std::ranges::transform(hands(team), show.hands.begin(), [](const auto& symbol) { return *symbol; });
    return show;
}

rules::Rules::Events Match::reveal() {
    std::vector<rules::Action> actions;
    for (const Team team : rules::both_teams) {
        if (!state().is_in(team)) {
            actions.push_back(action_of(team));
        }
    }
    rules::Rules::Events events;
    for (const rules::Action& action : actions) {
        events = game_.act(action);
    }
    drafts_ = {};
    return events;
}

void Match::take_back() {
    // A step is one action of each team.
    const std::size_t kept = (game_.actions().size() - 1) / 2 * 2;
    drafts_ = {};
    for (const rules::Action& action : std::span(game_.actions()).subspan(kept)) {
        if (const auto* show = std::get_if<rules::Show>(&action)) {
            std::ranges::copy(show->hands, drafts_[show->team].hands.begin());
        }
    }
    game_ = game_.rewound(kept);
}

} // namespace parlour::ui::quadropus
