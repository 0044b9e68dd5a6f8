#include "games/quadropus/table.hpp"

#include "engine/overloaded.hpp"
#include "games/quadropus/feats.hpp"
#include "party/names.hpp"

namespace parlour::quadropus {
namespace {

using party::GuestId;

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
    // Of a team's names, the first has the upper hands.
    std::vector<std::string> labels(seat_count);
    for (const Team team : both_teams) {
        std::size_t seat = first_seat(team);
        for (const std::string& name : party::names_in(record.notes()[name_of(team, team_names)].text_or())) {
            labels[std::exchange(seat, first_seat(team) + 1)] += name + ',';
        }
    }
    party::Seating seating = empty_seating(roster);
    seating.read(record.notes()["guests"], labels, roster);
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

std::optional<std::size_t> seat_without_phone(const party::Seating& seating, Team team,
                                              const party::Attend& attendance) {
    for (const std::size_t seat : {first_seat(team), first_seat(team) + 1}) {
        if (attendance.reach_of(seating, seat ^ 1U) >= party::Reach::awaited &&
            attendance.reach_of(seating, seat) == party::Reach::no_phone && !seating.named(seat).empty()) {
            return seat;
        }
    }
    return std::nullopt;
}

Record new_match(const Setup& setup, Seed seed, Way way, const party::Seating& seating) {
    Record record = Session<Rules>(setup, seed).record();
    record.table = {{"way", name_of(way, way_names)}, {"guests", seating.write()}};
    return record;
}

Table::Table(const Record& record, party::Roster& roster)
    : Commanded(record, seating_in(record, roster)), session_(Session<Rules>::open(record)),
      way_(record.notes()["way"].choice_or(Way::keyboard, way_names)), earlier_(earlier_rounds(record.table)),
      showing_result_(state().phase != Phase::swap && !state().rounds.empty()) {
    text_.set_start(party::start_of(session_));
    party::catch_up(text_, session_);
    while (bot_of(way_) && seating_.seats().size() > first_seat(Team::green)) {
        seating_.remove_seat(first_seat(Team::green));
    }
}

std::string Table::names_of(Team team) const {
    if (first_seat(team) >= seating_.seats().size()) {
        return {};
    }
    const std::string upper = seating_.label(first_seat(team));
    const std::string lower = seating_.label(first_seat(team) + 1);
    return upper + (upper.empty() || lower.empty() ? "" : " & ") + lower;
}

bool Table::may_know(GuestId viewer, GuestId author) const {
    // The room may see what is entered unless two teams share the screen. A phone is shown only its own
    // choices, so sitting down with a rival reveals nothing.
    return viewer == GuestId::nobody ? way_ != Way::keyboard : author == viewer;
}

bool Table::plays_for(GuestId guest, Team team) const {
    return may_act_for(guest, first_seat(team)) || may_act_for(guest, first_seat(team) + 1);
}

TableView::Side Table::side(Team team, GuestId viewer) const {
    TableView::Side side{.names = names_of(team), .computer = team == Team::green && bot_of(way_)};
    side.open = !side.computer && !session_.over() && !state().is_in(team);
    if (!side.computer) {
        side.named = seating_.named(first_seat(team)).size() + seating_.named(first_seat(team) + 1).size();
    }
    for (std::size_t hand = 0; hand < hand_count; ++hand) {
        const std::optional<Entered<Symbol>>& entered = drafts_[team].hands.at(hand);
        side.chosen.at(hand) = entered || !side.open;
        if (entered && may_know(viewer, entered->by)) {
            side.hands.at(hand) = entered->value;
        }
    }
    side.ready = side.next_hand() == hand_count;
    if (state().phase == Phase::swap) {
        add_swap_step(side, team, viewer);
    }
    return side;
}

void Table::add_swap_step(TableView::Side& side, Team team, GuestId viewer) const {
    const Draft& draft = drafts_[team];
    const Hands& own = *state().hands[team];
    side.most_pairs = distinct_swaps(own, *state().hands[rival(team)]).back()->size();
    // A referee enters only the swaps that were made.
    side.swap_chosen = draft.swap_chosen || way_ == Way::referee || side.most_pairs == 0;
    side.holds_up_reveal = draft.holds_up_reveal;
    if (draft.picks && may_know(viewer, draft.picks->by)) {
        side.picks = draft.picks->value;
    } else if (!draft.picks && (side.most_pairs == 0 || may_know(viewer, GuestId::nobody))) {
        side.picks.emplace();
    }
    side.picked_elsewhere =
        draft.picks && !side.picks && viewer != GuestId::nobody && plays_for(viewer, team);
    side.ready = !side.open || (side.swap_chosen && !(side.picks && side.picks->single));
}

TableView Table::view(GuestId guest, party::Instant /*now*/) const {
    guest = acting_as(guest);
    TableView view{.setup = session_.setup(),
                   .way = way_,
                   .sides = {side(Team::red, guest), side(Team::green, guest)},
                   .wins = state().wins,
                   .winner = state().winner(),
                   .rounds = state().rounds,
                   .actions = session_.actions().size()};
    if (state().phase == Phase::swap) {
        view.tied = {*state().hands.red, *state().hands.green};
    }
    if (session_.over() || showing_result_) {
        view.step = session_.over() ? TableView::Step::over : TableView::Step::result;
    } else if (way_ == Way::referee && !counted_) {
        view.step = TableView::Step::count;
    } else {
        view.step = view.sides.red.ready && view.sides.green.ready ? TableView::Step::reveal
                                                                   : TableView::Step::choose;
    }
    add_offers(view, guest);
    return view;
}

void Table::add_offers(TableView& view, GuestId guest) const {
    bool half_a_pair = false;
    for (const Team team : both_teams) {
        const TableView::Side& side = view.sides[team];
        half_a_pair = half_a_pair || (side.picks && side.picks->single);
        if (!plays_for(guest, team) || !side.open) {
            continue;
        }
        for (std::size_t hand = 0; hand < hand_count; ++hand) {
            view.offers.add(command::PickHand{team, hand}, side.may_swap());
            view.offers.add(command::Erase{team, hand}, !view.tied && side.chosen.at(hand));
            for (const Symbol symbol : all_symbols) {
                view.offers.add(command::Choose{team, symbol, hand}, !view.tied);
                view.offers.add(command::Choose{team, symbol}, !view.tied && hand == side.next_hand());
            }
        }
        view.offers.add(command::Erase{team}, !view.tied && std::ranges::count(side.chosen, true) > 0);
        view.offers.add(command::KeepHands{team}, view.tied.has_value());
        view.offers.add(command::ConfirmSwap{team}, side.picks && !side.picks->single);
    }
    const bool is_host = guest == GuestId::nobody;
    const bool is_due = view.step != TableView::Step::choose || (view.tied && is_host && !half_a_pair);
    view.offers.add(command::Next{}, is_due && !session_.over() && (is_host || seating_.seat_of(guest)));
    view.offers.add(command::TakeBack{}, is_host && way_ == Way::referee && !session_.actions().empty());
}

Reply Table::take(GuestId guest, const Command& command, party::Instant now) {
    if (const auto* fresh = std::get_if<party::NewPhone>(&command)) {
        disown(fresh->guest);
        return {true};
    }
    guest = acting_as(guest);
    const TableView before = view(guest, now);
    if (!before.offers.has(command)) {
        return {};
    }
    if (std::holds_alternative<command::Next>(command)) {
        return next(before.step);
    }
    // Whatever is entered clears the last round away.
    showing_result_ = false;
    counted_ = true;
    const Overloaded obey{[&](const command::Choose& choice) {
                              drafts_[choice.team].hands.at(choice.hand.value_or(
                                  before.sides[choice.team].next_hand())) = {choice.symbol, guest};
                          },
                          [&](command::Erase erase) {
                              auto& hands = drafts_[erase.team].hands;
                              const auto last =
                                  std::ranges::find_if(hands.rbegin(), hands.rend(),
                                                       [](const auto& hand) { return hand.has_value(); });
                              (erase.hand ? hands.at(*erase.hand) : *last).reset();
                          },
                          [&](command::KeepHands choice) {
                              drafts_[choice.team] = {.picks = {{SwapPicks(), guest}}, .swap_chosen = true};
                          },
                          [&](command::PickHand choice) { pick(guest, choice, before.sides[choice.team]); },
                          [&](command::ConfirmSwap choice) { drafts_[choice.team].swap_chosen = true; },
                          [&](command::TakeBack) { take_back(); },
                          [](const auto&) {}};
    std::visit(obey, command);
    return {true};
}

void Table::disown(GuestId guest) {
    const auto strike = [&](auto& entered) {
        if (entered && seating_.roster().same(entered->by, guest)) {
            entered->by = GuestId::nobody;
        }
    };
    for (const Team team : both_teams) {
        std::ranges::for_each(drafts_[team].hands, strike);
        strike(drafts_[team].picks);
    }
}

bool Table::is_between_games(GuestId guest) const {
    const std::optional<std::size_t> seat = seating_.seat_of(guest);
    const auto is_entered = [](const auto& hand) { return hand.has_value(); };
    return session_.over() || (session_.actions().empty() &&
                               (!seat || std::ranges::none_of(drafts_[team_at(*seat)].hands, is_entered)));
}

void Table::join_side(GuestId guest, const std::vector<GuestId>& side, party::Instant /*now*/) {
    const auto team_of = [this](GuestId member) {
        const std::optional<std::size_t> seat = seating_.seat_of(member);
        return seat ? std::optional(team_at(*seat)) : std::nullopt;
    };
    if (bot_of(way_)) {
        return;
    }
    std::optional<Team> team;
    for (const GuestId member : side) {
        team = team ? team : team_of(member);
    }
    // With nobody left of the side, its team is the one that has no names.
    const std::size_t upper =
        first_seat(team.value_or(names_of(Team::red).empty() ? Team::red : Team::green));
    const std::size_t seat =
        upper + (seating_.named(upper).size() > seating_.named(upper + 1).size() ? 1 : 0);
    seating_.set_capacity(seat, seating_.seats()[seat].guests.size() + 1);
    seating_.sit(guest, seat);
}

void Table::pick(GuestId guest, command::PickHand pick, const TableView::Side& before) {
    Draft& draft = drafts_[pick.team];
    // On one keyboard, a team goes on with picks that it cannot see.
    const bool goes_on = draft.picks && (draft.picks->by == guest || before.picks);
    SwapPicks picks = goes_on ? draft.picks->value : SwapPicks();
    picks.pick(pick.hand, *state().hands[pick.team], *state().hands[rival(pick.team)]);
    // At the laptop a team stays chosen, or the room would see it start on a second pair.
    const bool chosen = guest == GuestId::nobody && (!picks.single || (goes_on && draft.swap_chosen));
    draft = {.picks = {{picks, guest}}, .swap_chosen = chosen};
}

bool Table::hold_up_reveal() {
    for (const Team team : both_teams) {
        Draft& draft = drafts_[team];
        draft.holds_up_reveal = draft.picks && draft.picks->value.single;
    }
    return drafts_.red.holds_up_reveal || drafts_.green.holds_up_reveal;
}

Reply Table::next(TableView::Step step) {
    if (step == TableView::Step::result || step == TableView::Step::count) {
        showing_result_ = false;
        counted_ = true;
        return {.taken = true, .count_down = way_ == Way::referee};
    }
    if (session_.actions().size() + 2 > limits::actions || hold_up_reveal()) {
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
        return Swap{team, draft.picks ? draft.picks->value.pairs : Pairs()};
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
        } else if (const auto* swap = std::get_if<Swap>(&action)) {
            drafts_[swap->team].picks = {{.pairs = swap->pairs}, GuestId::nobody};
        }
    }
    session_ = session_.rewound(kept);
    text_.clear_actions();
    party::catch_up(text_, session_);
}

party::Progress Table::progress() const {
    return {.unfinished = !session_.actions().empty() && !session_.over(), .closed = session_.over()};
}

std::optional<party::Result> Table::result() const {
    const std::optional<Team> winner = state().winner();
    if (!winner) {
        return std::nullopt;
    }
    party::Result result{.round = label.id, .category = name_of(way_, way_names), .points = points};
    for (const Team team : both_teams) {
        if (first_seat(team) < seating_.seats().size()) {
            const int lead = state().wins[team] - state().wins[rival(team)];
            add_players(result, {first_seat(team), first_seat(team) + 1}, team == winner,
                        team == winner ? std::optional(lead) : std::nullopt);
        }
    }
    for (party::Result::Player& player : result.players) {
        player.feats = feats_of(session_.setup(), state(), player.won ? *winner : rival(*winner));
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

std::optional<Record> Table::successor(party::Party& /*party*/, Seed seed) const {
    if (!session_.over()) {
        return std::nullopt;
    }
    Record next = new_match(session_.setup(), seed, way_, seating());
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
