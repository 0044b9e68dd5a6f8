#include "host/game_host.hpp"

#include "host/evening_pages.hpp"

namespace parlour::host {

using party::GuestId;

GameHost::GameHost(party::Party& party, std::span<const GameEntry> games, Scheduler& scheduler,
                   std::function<Seed()> seeds)
    : party_(party), games_(games), scheduler_(scheduler), seeds_(std::move(seeds)) {}

const GameEntry* GameHost::find(std::string_view game) const {
    const auto found = std::ranges::find(games_, game, &GameEntry::name);
    return found == games_.end() ? nullptr : &*found;
}

bool GameHost::continues(std::string_view game) {
    const party::Library::Entry* saved = party_.library().current(std::string(game));
    return saved != nullptr && saved->progress.unfinished && !saved->progress.has_own_entrance;
}

void GameHost::play(std::string_view game) {
    const party::Library::Entry* saved = party_.library().current(std::string(game));
    // One that was dealt for something else and never begun is not what Play asks for.
    const bool dealt_for_play = saved != nullptr && !saved->progress.closed && saved->progress.way.empty() &&
                                !party_.evening().has_round(saved->label.id);
    continues(game) || dealt_for_play ? open(saved->record()) : start_anew(game);
}

void GameHost::launch(std::string_view game, std::optional<Seed> seed) {
    if (seed) {
        begin(find(game)->start(party_, {*seed}));
        return;
    }
    const party::Library::Entry* saved = party_.library().current(std::string(game));
    saved != nullptr && !saved->progress.closed ? open(saved->record()) : start_anew(game);
}

void GameHost::start_anew(std::string_view game) {
    const GameEntry& entry = *find(game);
    const party::Library::Entry* saved = party_.library().current(std::string(game));
    const Record last = saved == nullptr ? Record() : saved->record();
    const bool follows_own = table() != nullptr && table()->game() == game && !table()->label.try_out;
    std::optional<party::Fixture> fixture =
        follows_own ? party_.evening().under_way(table()->label.id) : std::nullopt;
    if (fixture) {
        fixture->attendance = attendance_;
    }
    std::unique_ptr<party::Activity> next =
        entry.start(party_, {fresh_seed(), saved == nullptr ? nullptr : &last, fixture ? &*fixture : nullptr,
                             follows_own ? &table()->seating() : nullptr});
    begin(std::move(next), fixture ? fixture->round : "");
}

void GameHost::begin(std::unique_ptr<party::Activity> activity, const std::string& instead_of) {
    close();
    activity_ = std::move(activity);
    replacing_ = instead_of;
    ++activities_begun_;
    if (table() != nullptr) {
        table()->label.played = party_.now().seconds();
        seat_the_evening();
    }
    activity_->begin(party_);
    activity_->take_from_host(attendance_, party_.now());
    activity_->store(party_);
    if (table() != nullptr && !replacing_.empty()) {
        party_.change_evening([this](party::Evening& evening) {
            evening.replace(std::exchange(replacing_, {}), table()->label.id);
        });
    }
    teach();
    start_job();
    set_alarm();
    on_begin();
}

bool GameHost::go_on() {
    if (demonstration_) {
        end_demonstration();
        return true;
    }
    if (!activity_ || swallows_press()) {
        return false;
    }
    if (has<Replanning>()) {
        open_party_night();
        return true;
    }
    if (has<Programme>()) {
        start_fixture();
        return true;
    }
    if (table() != nullptr && table()->progress().closed && is_party_night()) {
        leave();
        return true;
    }
    await_verdict();
    const std::optional<Record> next = activity_->successor(party_, fresh_seed());
    try {
        if (next) {
            begin(party_.open(*next), std::string(replacing_));
        }
    } catch (const Fault&) {
        // What it was played with is no longer enough. The set-up page says why.
        if (table() != nullptr) {
            start_anew(std::string(activity_->game()));
        }
    }
    return next.has_value();
}

void GameHost::pass_laptop(GuestId guest) {
    party_.set_player(guest);
    release_presses();
    go_on();
}

void GameHost::leave() {
    if (demonstration_ && demonstration_was_asked_for_) {
        end_demonstration();
    } else if (is_party_night()) {
        open_party_night();
    } else {
        close();
        on_begin();
    }
}

void GameHost::close() {
    await_verdict();
    if (activity_ && activity_->take_from_host(party::Pause{}, party_.now()).made) {
        activity_->store(party_);
    }
    activity_.reset();
    demonstration_.reset();
    replacing_.clear();
    guard_.drop();
    tick_due_.reset();
    if (!answer_) {
        subject_.clear();
        scheduler_.cancel();
    }
    set_alarm();
}

void GameHost::sit(GuestId guest, std::size_t seat, GuestId instead_of) {
    if (activity_ && seat < activity_->seating().seats().size()) {
        activity_->sit(party_, guest, seat, instead_of);
        settle({});
    }
}

void GameHost::stand(GuestId guest) {
    if (activity_) {
        activity_->stand(guest);
        if (has<Programme>()) {
            party_.change_evening([guest](party::Evening& evening) { evening.dismiss(guest); });
        }
        settle({});
    }
}

bool GameHost::can_join(GuestId guest) const {
    const auto is_new_to_the_party = [&](const party::Evening& evening) {
        return !evening.has_guest(guest) && evening.guests().size() < party::Evening::most_guests;
    };
    return activity_ &&
           (activity_->can_join() || (is_party_night() && is_new_to_the_party(party_.evening())));
}

void GameHost::join(GuestId guest) {
    if (!activity_ || party_.roster().find(guest) == nullptr) {
        return;
    }
    party_.change_guests([&](party::GuestBook& book) { book.roster().see(guest, party_.now()); });
    if (is_party_night() || has<Programme>()) {
        party_.change_evening([guest](party::Evening& evening) { evening.welcome(guest); });
        seat_the_evening();
    }
    if (activity_->can_join()) {
        activity_->join(guest, party_.now());
    }
    settle({});
}

void GameHost::dismiss(GuestId guest) {
    if (party_.evening().is_on()) {
        party_.change_evening([guest](party::Evening& evening) { evening.dismiss(guest); });
    }
    if (table() != nullptr && !table()->is_between_games(guest)) {
        table()->dismiss(guest, party_.now());
        settle({});
    } else {
        stand(guest);
    }
}

void GameHost::attend(party::Attend phones) {
    phones_ = std::move(phones);
    count_attendance();
}

void GameHost::attend_controllers(std::vector<GuestId> guests) {
    controllers_ = std::move(guests);
    count_attendance();
}

void GameHost::count_attendance() {
    party::Attend attendance = phones_;
    for (const GuestId guest : controllers_) {
        attendance.phones[guest] = party::Reach::online;
    }
    if (std::exchange(attendance_, std::move(attendance)) != attendance_ && activity_) {
        activity_->take_from_host(attendance_, party_.now());
        settle({});
    }
}

void GameHost::watch_phones(std::optional<party::Instant::Span> due, Scheduler::Callback look) {
    phones_due_ = due;
    look_at_phones_ = std::move(look);
    set_alarm();
}

void GameHost::hold_presses() {
    guard_.hold(party_.now());
    set_alarm();
}

void GameHost::tell(const party::HostCommand& command) {
    if (activity_) {
        settle(activity_->take_from_host(command, party_.now()));
    }
}

void GameHost::settle(const party::Change& change) {
    if (!activity_) {
        return;
    }
    if (change.made) {
        close_bets();
        activity_->store(party_);
        if (table() != nullptr && is_party_night()) {
            // The host may have seated somebody at the game itself.
            const std::vector<GuestId> seated = table()->seating().guests();
            const party::Evening& night = party_.evening();
            if (!std::ranges::all_of(seated, [&](GuestId guest) { return night.has_guest(guest); })) {
                party_.change_evening(
                    [&](party::Evening& evening) { evening.meet(table()->label.id, seated); });
            }
        }
        start_job();
    }
    set_alarm();
    // A demonstration's screen must not take the waiting table's step for its own.
    on_change(demonstration_ ? party::Change{change.made} : change);
}

void GameHost::start_job() {
    std::optional<party::Job> job = activity_->job();
    if (job && job->subject == subject_ && answer_) {
        activity_->take_from_host(*answer_, party_.now());
        activity_->store(party_);
    } else if (job && job->subject != subject_) {
        subject_ = job->subject;
        answer_.reset();
        scheduler_.start(
            [this, run = std::move(job->run)](const std::atomic_bool& cancelled) -> Scheduler::Callback {
                party::Answer answer;
                try {
                    answer.value = run(cancelled);
                } catch (const Fault&) {
                    answer.value.reset();
                }
                return [this, answer] {
                    answer_ = answer;
                    if (const std::optional<party::Job> wanted = activity_->job();
                        wanted && wanted->subject == subject_) {
                        tell(answer);
                    }
                };
            });
    }
}

void GameHost::await_verdict() {
    if (table() != nullptr && table()->progress().awaits_verdict) {
        scheduler_.finish();
    }
}

void GameHost::set_alarm() {
    const party::Instant now = party_.now();
    const std::optional<party::Instant::Span> tick = activity_ ? activity_->next_tick(now) : std::nullopt;
    // A stream of commands must not keep putting it off.
    tick_due_ = tick ? std::optional(std::min(now.steady + *tick, tick_due_.value_or(now.steady + *tick)))
                     : std::nullopt;
    std::optional<party::Instant::Span> time = guard_.time_left(now);
    was_holding_ = time.has_value();
    const auto step_due = demonstration_ ? std::optional(demonstration_->due()) : std::nullopt;
    for (const std::optional<party::Instant::Span>& due : {tick_due_, phones_due_, step_due}) {
        if (due) {
            time = std::min(*due - now.steady, time.value_or(*due - now.steady));
        }
    }
    scheduler_.wake_in(time, [this] { ring(); });
}

void GameHost::ring() {
    const bool held = was_holding_;
    if (phones_due_ && *phones_due_ <= party_.now().steady) {
        phones_due_.reset();
        std::exchange(look_at_phones_, {})();
    }
    if (demonstration_ && demonstration_->due() <= party_.now().steady) {
        play_demonstration();
    } else if (tick_due_ && *tick_due_ <= party_.now().steady) {
        tick_due_.reset();
        tell(party::Tick{});
    } else if (held && activity_) {
        settle({false});
    } else {
        set_alarm();
    }
}

} // namespace parlour::host
