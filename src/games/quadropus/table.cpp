#include "games/quadropus/table.hpp"

#include "engine/overloaded.hpp"
#include "party/lenient.hpp"
#include "party/names.hpp"

namespace parlour::quadropus {
namespace {

using party::GuestId;
using party::lenient::member;

constexpr std::size_t rounds_carried_over = 40;

constexpr std::size_t first_seat(Team team) {
    return team == Team::red ? 0 : 2;
}

std::vector<Round> earlier_rounds(const Json& notes) {
    try {
        const Field earlier = Field(notes)["earlier"];
        return earlier.present() ? read_rounds(earlier) : std::vector<Round>();
    } catch (const Fault&) {
        return {};
    }
}

party::Seating seating_in(const Record& record, party::Roster& roster) {
    // Format 1 has only a team's names. The first has the upper hands.
    std::vector<std::string> labels(seat_count);
    for (const Team team : both_teams) {
        std::size_t seat = first_seat(team);
        for (const std::string& name :
             party::names_in(party::lenient::text(member(record.table, name_of(team, team_names))))) {
            labels[std::exchange(seat, first_seat(team) + 1)] += name + ',';
        }
    }
    party::Seating seating = empty_seating(roster);
    seating.read(member(record.table, "guests"), labels, roster);
    return seating;
}

} // namespace

std::optional<Bot> bot_of(Way way) {
    switch (way) {
    case Way::beginner: return Bot::beginner;
    case Way::reader: return Bot::reader;
    case Way::oracle: return Bot::oracle;
    default: return std::nullopt;
    }
}

party::Seating empty_seating(const party::Roster& roster) {
    return {roster, {{"red-upper"}, {"red-lower"}, {"green-upper"}, {"green-lower"}}};
}

Record new_match(const Setup& setup, Seed seed, Way way, const party::Seating& seating) {
    Record record = Session<Rules>(setup, seed).record();
    record.table = {{"way", name_of(way, way_names)}, {"guests", seating.write()}};
    return record;
}

Table::Table(const Record& record, party::Roster& roster)
    : TableOf(record, seating_in(record, roster)), session_(Session<Rules>::open(record)),
      way_(party::lenient::choice(member(record.table, "way"), way_names, Way::keyboard)),
      earlier_(earlier_rounds(record.table)),
      showing_result_(state().phase != Phase::swap && !state().rounds.empty()) {
    text_.set_start(party::start_of(session_));
    party::catch_up(text_, session_);
    while (bot_of(way_) && seating.seats().size() > first_seat(Team::green)) {
        seating.remove_seat(first_seat(Team::green));
    }
}

std::string Table::names_of(Team team) const {
    if (first_seat(team) >= seating.seats().size()) {
        return {};
    }
    const std::string upper = seating.label(first_seat(team));
    const std::string lower = seating.label(first_seat(team) + 1);
    return upper + (upper.empty() || lower.empty() ? "" : " & ") + lower;
}

TableView::Side Table::side(Team team, GuestId viewer) const {
    TableView::Side side{.names = names_of(team), .computer = team == Team::green && bot_of(way_)};
    side.open = !side.computer && !session_.over() && !state().is_in(team);
    // The room may see what is entered unless two teams share the screen. A phone is shown only its own
    // choices, so sitting down with a rival reveals nothing.
    const auto may_know = [&](const auto& entered) {
        return entered && (viewer == GuestId::nobody ? way_ != Way::keyboard : entered->by == viewer);
    };
    const Draft& draft = drafts_[team];
    for (std::size_t hand = 0; hand < hand_count; ++hand) {
        side.chosen.at(hand) = draft.hands.at(hand) || !side.open;
        side.hands.at(hand) =
            may_know(draft.hands.at(hand)) ? std::optional(draft.hands.at(hand)->value) : std::nullopt;
    }
    side.ready = side.next_hand() == hand_count;
    if (state().phase == Phase::swap) {
        side.swaps = distinct_swaps(*state().hands[team], *state().hands[rival(team)]);
        // A referee enters only the swaps that were made.
        const bool passes_unasked = way_ == Way::referee || side.swaps.size() == 1;
        side.swap_chosen = draft.swap || passes_unasked;
        if (may_know(draft.swap) || (!draft.swap && passes_unasked)) {
            side.swap = draft.swap ? draft.swap->value : 0;
        }
        side.ready = side.swap_chosen || !side.open;
    }
    return side;
}

TableView Table::view(GuestId guest, party::Instant /*now*/) const {
    using Step = TableView::Step;
    TableView view{.setup = session_.setup(),
                   .way = way_,
                   .sides = {side(Team::red, guest), side(Team::green, guest)},
                   .wins = state().wins,
                   .winner = state().winner(),
                   .rounds = &state().rounds,
                   .actions = session_.actions().size(),
                   .can_take_back = way_ == Way::referee && !session_.over() && !session_.actions().empty()};
    if (state().phase == Phase::swap) {
        view.tied = {*state().hands.red, *state().hands.green};
    }
    if (session_.over() || showing_result_) {
        view.step = session_.over() ? Step::over : Step::result;
    } else if (way_ == Way::referee && !counted_) {
        view.step = Step::count;
    } else {
        view.step = view.sides.red.ready && view.sides.green.ready ? Step::reveal : Step::choose;
    }
    return view;
}

bool Table::begin_entry(GuestId guest, Team team, Phase phase) {
    const bool own_team = may_act_for(guest, first_seat(team)) || may_act_for(guest, first_seat(team) + 1);
    if (!own_team || !side(team, guest).open || state().phase != phase) {
        return false;
    }
    showing_result_ = false;
    counted_ = true;
    return true;
}

Reply Table::take(GuestId guest, const Command& command, party::Instant now) {
    const TableView before = view(guest, now);
    const Overloaded obey{
        [&](const command::Choose& choice) -> Reply {
            const std::size_t hand = choice.hand.value_or(before.sides[choice.team].next_hand());
            if (hand >= hand_count || !begin_entry(guest, choice.team, Phase::show)) {
                return {};
            }
            drafts_[choice.team].hands.at(hand) = {choice.symbol, guest};
            return {true};
        },
        [&](command::Erase erase) -> Reply {
            if (!begin_entry(guest, erase.team, Phase::show)) {
                return {};
            }
            auto& hands = drafts_[erase.team].hands;
            for (std::size_t hand = hand_count; hand-- > 0;) {
                if (std::exchange(hands.at(hand), std::nullopt)) {
                    break;
                }
            }
            return {true};
        },
        [&](command::ChooseSwap choice) -> Reply {
            if (choice.index >= before.sides[choice.team].swaps.size() ||
                !begin_entry(guest, choice.team, Phase::swap)) {
                return {};
            }
            drafts_[choice.team].swap = {choice.index, guest};
            return {true};
        },
        [&](command::Next) {
            return guest == GuestId::nobody || seating.seat_of(guest) ? next(before.step) : Reply();
        },
        [&](command::TakeBack) -> Reply {
            if (!before.can_take_back || guest != GuestId::nobody) {
                return {};
            }
            take_back();
            return {true};
        }};
    return std::visit(obey, command);
}

Reply Table::next(TableView::Step step) {
    using Step = TableView::Step;
    if (step == Step::result || step == Step::count) {
        showing_result_ = false;
        counted_ = true;
        return {.taken = true, .count_down = way_ == Way::referee};
    }
    if (step != Step::reveal || session_.actions().size() + 2 > limits::actions) {
        return {};
    }
    // Both are decided before either is played, so that the computer cannot have seen the other.
    std::vector<Action> actions;
    for (const Team team : both_teams) {
        if (!state().is_in(team)) {
            actions.push_back(action_of(team));
        }
    }
    Reply reply{true};
    for (const Action& action : actions) {
        reply.events = session_.act(action);
    }
    party::catch_up(text_, session_);
    drafts_ = {};
    showing_result_ = state().phase != Phase::swap;
    counted_ = false;
    return reply;
}

Action Table::action_of(Team team) const {
    if (team == Team::green && bot_of(way_)) {
        quadropus::View known = view_of(session_.setup(), state(), team);
        known.rounds.insert(known.rounds.begin(), earlier_.begin(), earlier_.end());
        return decide(*bot_of(way_), known, session_.seed());
    }
    const Draft& draft = drafts_[team];
    if (state().phase == Phase::swap) {
        return Swap{team, *side(team, GuestId::nobody).swaps.at(draft.swap ? draft.swap->value : 0)};
    }
    Show show{team, {}};
    std::ranges::transform(draft.hands, show.hands.begin(), [](const auto& hand) { return hand->value; });
    return show;
}

void Table::take_back() {
    // A step is one action of each team.
    const std::size_t kept = (session_.actions().size() - 1) / 2 * 2;
    drafts_ = {};
    for (const Action& action : std::span(session_.actions()).subspan(kept)) {
        if (const auto* show = std::get_if<Show>(&action)) {
            std::ranges::transform(show->hands, drafts_[show->team].hands.begin(),
                                   [](Symbol symbol) { return Entered<Symbol>{symbol, GuestId::nobody}; });
        }
    }
    session_ = session_.rewound(kept);
    text_.clear_actions();
    party::catch_up(text_, session_);
    showing_result_ = false;
    counted_ = true;
}

party::Progress Table::progress() const {
    return {.unfinished = !session_.actions().empty() && !session_.over(),
            .closed = session_.over(),
            .lasting = true};
}

std::optional<party::Result> Table::result() const {
    const std::optional<Team> winner = state().winner();
    if (!winner) {
        return std::nullopt;
    }
    party::Result result{.round = label.id, .way = name_of(way_, way_names), .points = points};
    for (const Team team : both_teams) {
        if (first_seat(team) < seating.seats().size()) {
            const int lead = state().wins[team] - state().wins[rival(team)];
            add_players(result, {first_seat(team), first_seat(team) + 1}, team == winner,
                        team == winner ? std::optional(lead) : std::nullopt);
        }
    }
    return result;
}

std::string Table::text() const {
    Json notes = common_notes();
    notes["way"] = name_of(way_, way_names);
    for (const Team team : both_teams) {
        notes[name_of(team, team_names)] = names_of(team);
    }
    if (!earlier_.empty()) {
        notes["earlier"] = write_rounds(earlier_);
    }
    return text_.with_table(notes);
}

Record Table::rematch(Seed seed) const {
    Record next = new_match(session_.setup(), seed, way_, next_seating());
    if (way_ == Way::reader) {
        std::vector<Round> rounds = earlier_;
        rounds.insert(rounds.end(), state().rounds.begin(), state().rounds.end());
        rounds.erase(rounds.begin(), rounds.end() - static_cast<std::ptrdiff_t>(
                                                        std::min(rounds.size(), rounds_carried_over)));
        next.table["earlier"] = write_rounds(rounds);
    }
    return next;
}

} // namespace parlour::quadropus
