// What a table does. table_state.cpp has how it is opened, seen and saved, table_seats.cpp who comes and
// goes, and table_audit.cpp the audit.

#include "games/soqquadro/table.hpp"

#include "engine/overloaded.hpp"

namespace parlour::soqquadro {

using party::GuestId;
using party::Instant;

Reply Table::take(GuestId guest, const Command& command, Instant now) {
    Reply reply = pass_time(now);
    // A verdict that comes as the sand runs out was not meant for the outcome.
    if (std::ranges::count(reply.cues, Cue::time_up) > 0 && !std::holds_alternative<command::Join>(command) &&
        !std::holds_alternative<party::Attend>(command)) {
        return reply;
    }
    timer_.set_running(is_searching(), now);
    if (!std::holds_alternative<command::Press>(command) && !std::holds_alternative<party::Tick>(command) &&
        !std::holds_alternative<party::Attend>(command)) {
        std::ranges::for_each(places_, [](Place& place) { place.last_press.reset(); });
    }
    const bool offered = !std::holds_alternative<command::Press>(command) && offers(guest, now).has(command);
    const auto if_offered = [offered](const auto& deed) { return offered ? deed() : Reply(); };
    const Overloaded obey{
        [&](command::Press pressed) { return press(guest, pressed, now); },
        [&](command::Next) { return if_offered([&] { return next(now); }); },
        [&](command::Refuse) { return if_offered([&] { return refuse(); }); },
        [&](command::Back) { return if_offered([&] { return back(); }); },
        [&](party::Pause wanted) { return if_offered([&] { return pause(wanted.paused); }); },
        [&](command::Leave wanted) { return if_offered([&] { return leave(wanted); }); },
        [&](command::EndSearch) { return if_offered([&] { return end_search(); }); },
        [&](const command::Join& wanted) { return queue(guest, wanted); },
        [&](command::Sit wanted) { return guest == GuestId::nobody ? assign(wanted) : Reply(); },
        [&](const command::ChooseCards& wanted) {
            const bool allowed = guest == GuestId::nobody && wanted.seat < seating_.seats().size() &&
                                 state().phase < Phase::audit;
            card_wish_ = allowed ? std::optional(wanted) : std::nullopt;
            return Reply{allowed};
        },
        [&](command::Object wanted) { return if_offered([&] { return object(guest, wanted.find); }); },
        [&](command::Vote wanted) { return if_offered([&] { return vote(guest, wanted, now); }); },
        [&](command::EnterAnother wanted) { return if_offered([&] { return enter_another(wanted.seat); }); },
        [&](const party::Attend& attending) { return attend(attending, now); },
        [&](party::Tick) { return tick(now); }};
    const Reply answer = std::visit(obey, command);
    reply.changed = reply.changed || answer.changed;
    reply.objection = answer.objection;
    reply.cues.insert(reply.cues.end(), answer.cues.begin(), answer.cues.end());

    if (is_searching()) {
        reply.changed = let_in() || reply.changed;
        reply.changed = let_out() || reply.changed;
    }
    timer_.set_running(is_searching(), now);
    // The sand stops while the table judges a claim.
    hourglass_.set_running(scene() == Scene::race && claims_.empty() && !paused_ && sand_seconds() > 0, now);
    return reply;
}

Reply Table::tick(Instant now) {
    if (verdict_until_ && now.steady >= *verdict_until_) {
        verdict_until_.reset();
        return {true};
    }
    // A card that can no longer be put back is news too.
    return {scene() == Scene::search};
}

bool Table::is_offered(command::Press press, Instant now) const {
    if (scene() == Scene::search) {
        return objection_to(press, now).objection.index() == 0;
    }
    if (scene() == Scene::race) {
        return press.key == Key::found && !state().seats[press.seat].left &&
               std::ranges::count(claims_, press.seat) == 0;
    }
    // The seat that stopped the search by mistake can still say so.
    return press.key == Key::oops && scene() != Scene::outcome && step_.kind == AuditStep::opening &&
           session_.offers(TakeBack{press.seat});
}

party::Offers<Command> Table::offers(GuestId guest, Instant now) const {
    party::Offers<Command> all;
    for (SeatId id = 0; id < places_.size() && !paused_; ++id) {
        for (std::size_t key = 0; key < key_count && may_act_for(guest, id); ++key) {
            const command::Press press{id, static_cast<Key>(key)};
            all.add(press, is_offered(press, now));
        }
    }
    offer_audit(all, guest);
    if (guest != GuestId::nobody) {
        return all;
    }
    const bool racing = scene() == Scene::race;
    const bool auditing = scene() == Scene::audit;
    const bool judging = (racing && !claims_.empty()) || jury_.open;
    all.add(command::Next{},
            !paused_ && (judging || auditing || scene() == Scene::call || scene() == Scene::outcome));
    all.add(command::Refuse{}, !paused_ && (judging || (racing && sand_seconds() == 0)));
    all.add(command::Back{}, auditing && step_.kind != AuditStep::opening);
    // Only where there is something on the table that a pause would hide.
    all.add(party::Pause{!paused_}, racing || scene() == Scene::search);
    all.add(command::EndSearch{}, session_.offers(EndSearch{}));
    for (SeatId id = 0; id < seating_.seats().size() && state().phase < Phase::audit; ++id) {
        all.add(command::Leave{id}, id >= places_.size() || may_leave(id));
        all.add(command::Leave{id, false}, id < places_.size() && places_[id].leaving);
    }
    return all;
}

std::optional<Instant::Span> Table::next_tick(Instant now) const {
    if (hourglass_.running()) {
        return std::chrono::milliseconds(50);
    }
    if (verdict_until_) {
        return std::max(Time(), *verdict_until_ - now.steady);
    }
    std::optional<Time> soonest;
    for (const Place& place : places_) {
        if (const Time left = place.drew_at.value_or(now.steady) + time_to_put_back - now.steady + Time(1);
            is_searching() && place.drew_at && left > Time()) {
            soonest = std::min(left, soonest.value_or(left));
        }
    }
    return soonest;
}

Reply Table::pass_time(Instant now) {
    const int seconds_before = hourglass_.seconds_left();
    if (hourglass_.slept_before(now)) {
        paused_ = true;
        return {true};
    }
    if (hourglass_.running() && hourglass_.left() == Time()) {
        hourglass_.set_running(false, now);
        return end_challenge(std::nullopt);
    }
    return hourglass_.seconds_left() == seconds_before ? Reply()
                                                       : Reply{.changed = true, .cues = {Cue::second_passed}};
}

Reply Table::press(GuestId guest, command::Press press, Instant now) {
    if (press.seat >= places_.size() || state().seats[press.seat].left || !may_act_for(guest, press.seat)) {
        return {.objection = Hindrance::no_such_seat};
    }
    if (paused_) {
        return {.objection = Excuse::paused};
    }
    if (auto& last = places_[press.seat].last_press; guest == GuestId::nobody) {
        if (last && last->first == press.key && now.steady - last->second < bounce_time) {
            return {};
        }
        last = {press.key, now.steady};
    }
    if (scene() == Scene::search) {
        return press_in_search(press, now);
    }
    if (scene() == Scene::race) {
        if (press.key != Key::found) {
            return {.objection = Excuse::not_a_claim};
        }
        const bool fresh = std::ranges::count(claims_, press.seat) == 0;
        if (fresh) {
            claims_.push_back(press.seat);
        }
        return {fresh};
    }
    return is_offered(press, now) ? play(TakeBack{press.seat}, {Cue::alarm_withdrawn})
                                  : Reply{.objection = Excuse::search_stopped};
}

Action Table::action_for(command::Press press) const {
    const std::optional<int> move = places_[press.seat].move;
    switch (press.key) {
    case Key::found: return move ? Action(Move{press.seat, *move}) : Found{press.seat};
    case Key::discard: return Discard{press.seat};
    case Key::oops: return TakeBack{press.seat};
    default: return Draw{press.seat, static_cast<Deck>(press.key)};
    }
}

Reply Table::objection_to(command::Press press, Instant now) const {
    const Place& place = places_[press.seat];
    if (press.key == Key::discard && place.move) {
        return {};
    }
    if (const std::optional<Hindrance> why = hindrance(setup(), state(), action_for(press))) {
        return {.objection = *why};
    }
    const bool puts_back = press.key == Key::oops && state().seats[press.seat].slip->kind == Slip::Kind::draw;
    return puts_back && (!place.drew_at || now.steady - *place.drew_at > time_to_put_back)
               ? Reply{.objection = Excuse::too_late_to_put_back}
               : Reply();
}

Reply Table::press_in_search(command::Press press, Instant now) {
    if (Reply refused = objection_to(press, now); refused.objection.index() != 0) {
        return refused;
    }
    Place& place = places_[press.seat];
    ++place.presses;
    if (press.key == Key::discard && place.move) {
        place.move = (*place.move % longest_move) + 1;
        return {true};
    }
    const Action action = action_for(press);
    if (std::holds_alternative<Draw>(action)) {
        place.drew_at = now.steady;
    }
    Reply reply =
        play(action, std::holds_alternative<Found>(action) ? std::vector{Cue::found} : std::vector<Cue>());
    if (scene() != Scene::search) {
        reply.cues.push_back(Cue::alarm);
    }
    return reply;
}

Reply Table::pause(bool paused) {
    paused_ = paused;
    return {.changed = true,
            .cues = std::exchange(awaits_start_, false) ? std::vector{Cue::go} : std::vector<Cue>()};
}

Reply Table::next(Instant now) {
    switch (scene()) {
    case Scene::call:
        hourglass_.fill(std::chrono::seconds(setup().seconds));
        return play(StartChallenge{}, {Cue::alarm_withdrawn, Cue::go});
    case Scene::race: return end_challenge(claims_.front());
    case Scene::outcome:
        outcome_.reset();
        return {.changed = true, .cues = {scene() == Scene::search ? Cue::go : Cue::alarm}};
    case Scene::audit: return next_in_audit(now);
    default: return {};
    }
}

Reply Table::refuse() {
    if (scene() == Scene::race && !claims_.empty()) {
        // A tap that was made before this does not claim again.
        ++places_[claims_.front()].presses;
        claims_.erase(claims_.begin());
        return {true};
    }
    return scene() == Scene::race ? end_challenge(std::nullopt) : settle_objection(true);
}

Reply Table::end_challenge(std::optional<SeatId> winner) {
    const CardId card = *state().challenge;
    Reply reply =
        winner ? play(WinChallenge{*winner}, {Cue::challenge_won}) : play(Timeout{}, {Cue::time_up});
    if (reply.changed) {
        outcome_ = {winner, card};
        claims_.clear();
    }
    return reply;
}

Reply Table::play(const Action& action, std::vector<Cue> cues) {
    if (!session_.offers(action)) {
        return {.objection = Excuse::too_many_actions};
    }
    session_.act(with_fresh_card(action));
    note_dealt_card(action);
    if (state().phase < Phase::audit) {
        jury_ = {};
    }
    places_.resize(state().seats.size());
    timer_.note(action, state());
    note_owed_moves();
    return {.changed = true, .cues = std::move(cues)};
}

void Table::note_owed_moves() {
    for (SeatId id = 0; id < places_.size(); ++id) {
        const Seat& seat = state().seats[id];
        std::optional<int>& move = places_[id].move;
        // Kept while it is owed, because a challenge won meanwhile becomes the last find.
        move = seat.owes_move ? std::optional(move.value_or(setup().cards[seat.found.back().card].value()))
                              : std::nullopt;
    }
}

} // namespace parlour::soqquadro
