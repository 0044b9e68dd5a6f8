#include "group/table.hpp"

#include "engine/overloaded.hpp"

namespace parlour::group {
namespace {

using party::GuestId;
using namespace std::chrono_literals;

constexpr auto time_between_cheers = 700ms;

bool is_at_laptop(Input input) {
    return input == Input::keys || input == Input::fingers;
}

} // namespace

Phase Table::phase() const {
    if (crowd().over) {
        return Phase::over;
    }
    const Question asked = question();
    if (crowd().count_here() < fewest_players) {
        return Phase::waiting;
    }
    if (asked.options == 0) {
        return Phase::ready;
    }
    if (in_the_open_ && asked.lead && asked.asks(*asked.lead) && !seats_[*asked.lead].pick) {
        return Phase::lead;
    }
    return at_fingers_ ? Phase::fingers : Phase::choosing;
}

bool Table::is_interlude() const {
    const auto is_robot = [this](std::size_t seat) { return seats_[seat].input == Input::robot; };
    return phase() == Phase::ready ||
           (phase() == Phase::choosing && std::ranges::all_of(question().choosers, is_robot));
}

bool Table::awaits_phone() const {
    const Question asked = question();
    return std::ranges::any_of(asked.choosers, [&](std::size_t seat) {
        return seats_[seat].reach == party::Reach::awaited && !seats_[seat].pick &&
               (phase() != Phase::lead || asked.lead == seat);
    });
}

bool Table::is_deserted() const {
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
        if (crowd().is_here(seat) && seats_[seat].input != Input::robot && !has_dropped(seats_[seat].reach)) {
            return false;
        }
    }
    return true;
}

party::Offers<Command> Table::offers(GuestId guest) const {
    party::Offers<Command> all;
    const Phase now = phase();
    const Question asked = question();
    const bool host = guest == GuestId::nobody;
    for (std::size_t seat = 0; seat < seats_.size() && now != Phase::over; ++seat) {
        if (!may_act_for(guest, seat)) {
            continue;
        }
        const Input input = seats_[seat].input;
        const bool leads = asked.lead == seat;
        // What the room could see waits for the lead, whose own pick then stands.
        const bool is_due = leads ? now == Phase::lead || !in_the_open_ : now != Phase::lead || !host;
        const bool picks =
            !paused_ && now != Phase::waiting && input != Input::robot && asked.asks(seat) && is_due;
        for (std::size_t option = 0; picks && option < asked.options; ++option) {
            all.add(Pick{seat, option}, !host || input == Input::keys || (leads && input == Input::fingers));
            all.add(Pick{seat, option, true}, host && !leads && is_at_laptop(input));
        }
        for (const bool cheer : {true, false}) {
            all.add(React{seat, cheer}, std::ranges::count(asked.onlookers, seat) > 0);
        }
        all.add(Leave{seat}, host && !crowd().refusal(Leave{seat}));
        all.add(Return{seat}, !crowd().refusal(Return{seat}));
    }
    if (host && now != Phase::over) {
        all.add(Next{}, now != Phase::waiting && (paused_ || !awaits_phone()));
        all.add(party::Pause{}, now != Phase::waiting && !paused_ && step() > 0);
        all.add(ChangeCountdown{});
        all.add(End{});
    }
    return all;
}

bool Table::take(GuestId guest, const Command& command, party::Instant now) {
    const bool by_host = std::holds_alternative<party::Tick>(command) ||
                         std::holds_alternative<party::Attend>(command) ||
                         std::holds_alternative<party::NewPhone>(command);
    if (by_host ? guest != GuestId::nobody : !offers(guest).has(command)) {
        return false;
    }
    unattended_ = unattended_ && by_host;
    const Overloaded obey{
        [&](Next) { return next(); },
        [&](Pick pick) {
            seats_[pick.seat].pick = pick.option;
            seats_[pick.seat].shown = pick.shown;
            seats_[pick.seat].own_pick = guest != GuestId::nobody;
            return true;
        },
        [&](React reaction) { return react(reaction, now); },
        [&](ChangeCountdown) {
            const auto* const current = std::ranges::find(countdowns, countdown_);
            countdown_ =
                countdowns.at(static_cast<std::size_t>(current + 1 - countdowns.begin()) % countdowns.size());
            return true;
        },
        [&](const Interruption& interruption) {
            interrupt(interruption);
            return true;
        },
        [&](party::Tick) { return tick(now); },
        [&](party::Pause) { return paused_ = true; },
        [&](const party::Attend& attending) { return std::exchange(attendance_, attending) != attending; },
        [&](party::NewPhone fresh) {
            if (const std::optional<std::size_t> seat = seating_.seat_of(fresh.guest)) {
                seats_[*seat].own_pick = false;
            }
            return true;
        }};
    const bool changed = std::visit(obey, command);
    advance(now);
    return changed;
}

void Table::ask() {
    hand_out_keys();
    const Question asked = question();
    in_the_open_ = at_fingers_ = false;
    for (std::size_t index = 0; Seat & seat : seats_) {
        const std::size_t own = index++;
        seat.pick = seat.input == Input::robot && asked.asks(own) ? std::optional(robot_pick(own, lot(own)))
                                                                  : std::nullopt;
        seat.shown = seat.own_pick = false;
    }
    notice_open_picks();
}

void Table::notice_open_picks() {
    const Question asked = question();
    in_the_open_ = in_the_open_ || std::ranges::any_of(asked.choosers, [&](std::size_t seat) {
                       return asked.lead != seat && is_at_laptop(seats_[seat].input) && !seats_[seat].pick;
                   });
}

bool Table::next() {
    const Phase now = phase();
    if (std::exchange(paused_, false) && now != Phase::ready) {
        return true;
    }
    if (now == Phase::ready) {
        hand_out_keys();
        throw_dice();
        ask();
    } else if (now == Phase::lead) {
        const Question asked = question();
        const std::size_t lead = asked.lead.value_or(0);
        seats_[lead].pick = lot(lead).below(static_cast<int>(asked.options));
    } else {
        close_picks();
    }
    return true;
}

void Table::close_picks() {
    const Question asked = question();
    const auto shows_fingers = [&](std::size_t seat) {
        return asked.lead != seat && (seats_[seat].input == Input::fingers || seats_[seat].shown);
    };
    if (!at_fingers_ && std::ranges::any_of(asked.choosers, shows_fingers)) {
        at_fingers_ = true;
        for (const std::size_t seat : asked.choosers) {
            if (shows_fingers(seat) && !seats_[seat].pick) {
                seats_[seat].pick = asked.usual;
                seats_[seat].shown = true;
            }
        }
        return;
    }
    Picks picks(seats_.size());
    for (const std::size_t seat : asked.choosers) {
        picks[seat] = asked.lead == seat && !seats_[seat].pick
                          ? lot(seat).below(static_cast<int>(asked.options))
                          : seats_[seat].pick;
    }
    reveal(picks);
    ask();
}

void Table::advance(party::Instant now) {
    hand_out_keys();
    notice_open_picks();
    const Question asked = question();
    const auto is_awaited = [&](std::size_t seat) {
        return !seats_[seat].pick && (seats_[seat].input != Input::fingers || asked.lead == seat);
    };
    if (!paused_ && phase() == Phase::choosing && !is_interlude() &&
        std::ranges::none_of(asked.choosers, is_awaited)) {
        close_picks();
    }

    const Phase wait = phase();
    if (const std::tuple turn(step(), wait, countdown_); std::exchange(sand_turned_for_, turn) != turn) {
        sand_.fill(is_interlude() ? question().pause : std::chrono::seconds(countdown_));
    }
    // The first throw waits for the host.
    const bool timed =
        is_interlude() ? step() > 0 : wait <= Phase::choosing && countdown_ > 0 && !is_unhurried();
    sand_.set_running(timed && !paused_ && !awaits_phone() && !is_deserted(), now);
}

bool Table::react(React reaction, party::Instant now) {
    std::optional<party::Instant::Span>& last = seats_[reaction.seat].reacted_at;
    const bool rested = !last || now.steady - *last >= time_between_cheers;
    last = rested ? now.steady : last;
    return rested;
}

std::optional<party::Instant::Span> Table::next_tick(party::Instant /*now*/) const {
    return sand_.running() ? std::optional(std::clamp<party::Instant::Span>(sand_.left(), 10ms, 250ms))
                           : std::nullopt;
}

bool Table::tick(party::Instant now) {
    if (!sand_.running()) {
        return false;
    }
    const int seconds = sand_.seconds_left();
    paused_ = sand_.slept_before(now);
    // One choice is made for a room that does not answer, and no more.
    if (!paused_ && sand_.left() == 0ms && !is_interlude() && std::exchange(unattended_, true)) {
        paused_ = true;
        sand_turned_for_.reset();
    }
    return paused_ || (sand_.left() == 0ms && next()) || (sand_.seconds_left() != seconds && !is_interlude());
}

View Table::view(GuestId guest, party::Instant /*now*/) const {
    const Question asked = question();
    View view{.phase = phase(),
              .paused = paused_ && !crowd().over,
              .deserted = is_deserted() && !crowd().over,
              .step = step(),
              .lead = asked.lead,
              .options = asked.options,
              .countdown = countdown_,
              .unhurried = is_unhurried() && countdown_ > 0,
              .offers = offers(guest),
              .state = state()};
    if (sand_.running() && !is_interlude()) {
        view.seconds_left = sand_.seconds_left();
    }
    const std::optional<std::size_t> own = guest == GuestId::nobody ? std::nullopt : seating_.seat_of(guest);
    for (std::size_t index = 0; const Seat& seat : seats_) {
        const Crowd::Player& player = crowd().players[index];
        const party::Guest* named = seating_.roster().find(seating_.first_named(index));
        const auto ahead = std::ranges::count_if(crowd().players, [&](const Crowd::Player& other) {
            return other.presence == Presence::here && other.score > player.score;
        });
        const bool chooses = asked.asks(index);
        view.seats.push_back(
            {player,
             named != nullptr
                 ? *named
                 : party::Guest{.name = {}, .avatar = static_cast<int>(party::avatar_count - 1 - index)},
             seat.input, seat.keys, player.presence == Presence::here ? static_cast<int>(ahead) + 1 : 0,
             chooses, chooses && seat.pick,
             chooses && (seat.shown || (own == index && seat.own_pick)) ? seat.pick : std::nullopt,
             seat.reach});
        ++index;
    }
    return view;
}

} // namespace parlour::group
