#include "dice/race/race_table.hpp"

#include "engine/overloaded.hpp"
#include "party/names.hpp"

#include <algorithm>

namespace parlour::dice {
namespace {

/// Long enough to see what everybody chose, and to shout about it.
constexpr std::chrono::seconds pause_after_reveal{5};
constexpr std::size_t largest_racing_team = 8;

Record heat_record(const DiceGame& game, const RaceNotes& notes, const party::Seating& seating) {
    const int board =
        heat_boards(std::string(game.name), notes.seed).at(static_cast<std::size_t>(notes.heat));
    Record record = round_of(fair_round(game, board, notes.seed));
    if (notes.tricks) {
        record.rules["tricks"] = trick_names;
    }
    for (std::size_t seat = 0; seat < notes.entrants.size(); ++seat) {
        const std::string name = party::tidy_name(seating.label(seat));
        record.racers.push_back(
            {{"name", name.empty() ? std::to_string(seat + 1) : name}, {"actions", Json::array()}});
    }
    record.table = {{"race", notes.write()}, {"guests", seating.write()}};
    return record;
}

bool is_racing_board(const Round& round) {
    Record start = round.board().record;
    start.rules.erase("tricks");
    return std::ranges::any_of(race_presets(start.game), [&](int preset) {
        return round.board().read(round_of({start.game, preset}))->record == start;
    });
}

party::Seat racing_seat(std::size_t seat) {
    return {"racer-" + std::to_string(seat), largest_racing_team};
}

/// Where a round's last throw is among its actions.
std::size_t last_throw_in(const std::vector<Action>& actions) {
    std::size_t last = 0;
    for (std::size_t index = 0; index < actions.size(); ++index) {
        last = std::holds_alternative<Roll>(actions[index]) ? index : last;
    }
    return last;
}

} // namespace

Record race_record(const DiceGame& game, const RaceEntry& entry, const party::Roster& roster, Seed seed) {
    RaceNotes notes{
        .seed = seed, .heats = RaceNotes::usual_heats, .countdown = entry.countdown, .tricks = entry.tricks};
    party::Seating seating(roster, {});
    for (const std::vector<party::GuestId>& side : entry.sides) {
        seating.add_seat({.guests = side});
        notes.entrants.push_back({.keyboard = std::ranges::find_first_of(side, entry.online) == side.end()});
    }
    for (const Robot robot : entry.robots) {
        seating.add_seat({});
        notes.entrants.push_back({.robot = robot});
    }
    return heat_record(game, notes, seating);
}

RaceTable::RaceTable(const Record& record, party::Roster& roster, const DiceGame& game)
    : Commanded(record, {roster, {}}), game_(game), heat_(game.board, record),
      notes_(RaceNotes::read(record.notes()["race"], heat_.size())) {
    // Any other board may be too large for the solver, which robots and awards need.
    if (!is_racing_board(heat_.round(0))) {
        notes_ = {.entrants = std::vector(heat_.size(), RaceNotes::Entrant{.keyboard = true})};
    }
    std::vector<std::string> labels;
    for (std::size_t seat = 0; seat < notes_.entrants.size(); ++seat) {
        seating_.add_seat(racing_seat(seat));
        labels.push_back(seat < heat_.size() ? heat_.name(seat) : "");
    }
    seating_.read(record.notes()["guests"], labels, roster);
    lay_out_heat();
}

void RaceTable::lay_out_heat() {
    // A record from elsewhere may have left some racers behind.
    for (std::size_t seat = 0; seat < heat_.size(); ++seat) {
        while (heat_.throws_of(seat) < heat_.throws().size() &&
               (heat_.act(seat, Keep{}) || heat_.act(seat, Roll{}))) {
        }
    }
    bool undecided = false;
    for (std::size_t seat = 0; seat < heat_.size(); ++seat) {
        undecided = undecided || is_deciding(seat);
    }
    shown_.clear();
    for (std::size_t seat = 0; seat < heat_.size(); ++seat) {
        const std::vector<Action>& actions = heat_.round(seat).actions();
        const bool secret = undecided && heat_.throws_of(seat) == heat_.throws().size();
        shown_.push_back(heat_.round(seat).rewound(secret ? last_throw_in(actions) : actions.size()));
    }
    solution_.reset();
    sand_.fill(std::chrono::seconds(notes_.countdown));
    paused_ = undecided;
    phase_ = undecided ? Phase::secret : Phase::ready;
    // The heat itself says whether it is over.
    notes_.places.resize(static_cast<std::size_t>(notes_.heat));
    if (const std::optional<std::vector<int>> places = heat_.places()) {
        notes_.places.push_back(*places);
        phase_ = notes_.is_over() ? Phase::over : Phase::heat_over;
    }
}

party::Offers<RaceCommand> RaceTable::offers(party::GuestId guest) const {
    party::Offers<RaceCommand> all;
    if (const std::optional<std::size_t> seat = seat_of(guest); !paused_ && seat && is_deciding(*seat)) {
        for (const Action& decision : candidates()) {
            all.add(decision, heat_.round(*seat).offers(decision));
        }
    }
    all.add(NextStep{}, guest == party::GuestId::nobody && phase_ != Phase::over);
    all.add(party::Pause{}, guest == party::GuestId::nobody && !paused_ && phase_ < Phase::heat_over &&
                                !heat_.throws().empty());
    return all;
}

std::optional<std::size_t> RaceTable::seat_of(party::GuestId guest) const {
    return guest == party::GuestId::nobody ? at_keyboard() : seating_.seat_of(guest);
}

bool RaceTable::take(party::GuestId guest, const RaceCommand& command, party::Instant now) {
    const bool offered = offers(guest).has(command);
    const bool host = guest == party::GuestId::nobody;
    const Overloaded obey{
        [&](NextStep) { return offered && next(); },
        [&](const Action& decision) { return offered && heat_.act(seat_of(guest).value(), decision); },
        [&](party::Pause) { return offered && !std::exchange(paused_, true); },
        [&](party::Tick) { return tick(now); },
        [&](const party::Attend& attending) {
            return host && std::exchange(online_, attending.online) != attending.online;
        },
        [&](const party::Answer& answer) { return (solution_ = solution_in(answer)) != nullptr; },
        [&](SetCountdown setting) {
            if (host) {
                notes_.countdown = std::clamp(setting.seconds, 0, RaceNotes::longest_countdown);
                sand_.fill(phase_ == Phase::ready ? pause_after_reveal
                                                  : std::chrono::seconds(notes_.countdown));
            }
            return host;
        }};
    const bool changed = std::visit(obey, command);
    if (changed && !paused_) {
        advance();
    }
    // A heat's first throw waits for the host.
    sand_.set_running(
        !paused_ && notes_.countdown > 0 && phase_ < Phase::heat_over && !heat_.throws().empty(), now);
    return changed;
}

bool RaceTable::next() {
    if (std::exchange(paused_, false) && phase_ != Phase::ready) {
        return true;
    }
    if (phase_ == Phase::ready) {
        throw_dice();
    } else if (phase_ == Phase::heat_over) {
        ++notes_.heat;
        heat_ = Heat(game_.board, heat_record(game_, notes_, seating_));
        lay_out_heat();
    } else {
        call_time();
    }
    return true;
}

std::optional<party::Instant::Span> RaceTable::next_tick(party::Instant /*now*/) const {
    return sand_.running() ? std::optional(std::chrono::milliseconds(250)) : std::nullopt;
}

bool RaceTable::tick(party::Instant now) {
    if (!sand_.running()) {
        return false;
    }
    const int seconds = sand_.seconds_left();
    paused_ = sand_.slept_before(now);
    return paused_ || (sand_.left() == party::Hourglass::Span() && next()) || sand_.seconds_left() != seconds;
}

bool RaceTable::can_join() const {
    const bool has_heat_to_come = notes_.heat + 1 < notes_.heats || heat_.throws().empty();
    return has_heat_to_come && notes_.entrants.size() < Heat::most_racers;
}

void RaceTable::join(party::GuestId guest, party::Instant /*now*/) {
    if (seating_.seat_of(guest)) {
        return;
    }
    const bool keyboard = std::ranges::count(online_, guest) == 0;
    std::vector<std::size_t> keyboard_seats;
    for (std::size_t seat = 0; seat < notes_.entrants.size(); ++seat) {
        if (notes_.entrants[seat].keyboard) {
            keyboard_seats.push_back(seat);
        }
    }
    if (keyboard && keyboard_seats.size() >= RaceNotes::most_at_keyboard) {
        seating_.sit(guest, std::ranges::min(keyboard_seats, {}, [this](std::size_t seat) {
                         return seating_.named(seat).size();
                     }));
        return;
    }
    seating_.add_seat(racing_seat(notes_.entrants.size()));
    seating_.sit(guest, notes_.entrants.size());
    notes_.entrants.push_back({.keyboard = keyboard});
    if (heat_.throws().empty()) {
        Record longer = heat_.record();
        longer.racers.push_back({{"name", party::tidy_name(seating_.label(heat_.size()))}});
        heat_ = Heat(game_.board, longer);
        lay_out_heat();
    }
}

std::optional<party::Job> RaceTable::job() const {
    return lacks_solution() && phase_ < Phase::heat_over ? std::optional(solving(heat_.round(0)))
                                                         : std::nullopt;
}

void RaceTable::throw_dice() {
    for (std::size_t seat = 0; seat < heat_.size(); ++seat) {
        heat_.act(seat, Roll{});
    }
    phase_ = Phase::secret;
    timed_.reset();
    sand_.fill(std::chrono::seconds(notes_.countdown));
}

bool RaceTable::is_on_phone(std::size_t seat) const {
    return std::ranges::any_of(seating_.seats().at(seat).guests, [this](party::GuestId sitter) {
        return std::ranges::any_of(
            online_, [&](party::GuestId guest) { return seating_.roster().same(guest, sitter); });
    });
}

std::optional<std::size_t> RaceTable::at_keyboard() const {
    // Who goes first has seen least, so that goes round.
    for (std::size_t step = 0; phase_ == Phase::open && step < heat_.size(); ++step) {
        if (const std::size_t seat = (heat_.throws().size() - 1 + step) % heat_.size(); is_deciding(seat)) {
            return seat;
        }
    }
    return std::nullopt;
}

void RaceTable::call_time() {
    const std::optional<std::size_t> deciding = at_keyboard();
    for (std::size_t seat = 0; seat < heat_.size(); ++seat) {
        if (deciding ? seat == deciding : is_on_phone(seat)) {
            heat_.act(seat, Keep{});
        }
    }
}

void RaceTable::advance() {
    if (lacks_solution()) {
        return;
    }
    if (phase_ == Phase::secret) {
        for (std::size_t seat = 0; seat < heat_.size(); ++seat) {
            if (is_deciding(seat) && is_on_phone(seat)) {
                return;
            }
        }
        for (std::size_t seat = 0; seat < heat_.size(); ++seat) {
            const RaceNotes::Entrant& entrant = notes_.entrants[seat];
            while (is_deciding(seat) && (entrant.robot || !entrant.keyboard) &&
                   heat_.act(seat, entrant.robot ? decide(*entrant.robot, heat_.round(seat), *solution_)
                                                 : Keep{})) {
            }
        }
        phase_ = Phase::open;
    }
    if (phase_ != Phase::open) {
        return;
    }
    if (!at_keyboard()) {
        reveal();
    } else if (std::exchange(timed_, at_keyboard()) != at_keyboard()) {
        sand_.fill(std::chrono::seconds(notes_.countdown));
    }
}

void RaceTable::reveal() {
    for (std::size_t seat = 0; seat < heat_.size(); ++seat) {
        for (const Action& action :
             std::span(heat_.round(seat).actions()).subspan(shown_[seat].actions().size())) {
            shown_[seat].apply(action);
        }
    }
    phase_ = Phase::ready;
    sand_.fill(pause_after_reveal);
    if (const std::optional<std::vector<int>> places = heat_.places()) {
        notes_.places.push_back(*places);
        for (std::size_t seat = 0; seat < heat_.size() && notes_.heats > 1; ++seat) {
            notes_.judge(seat, heat_.round(seat), *solution_);
        }
        phase_ = notes_.is_over() ? Phase::over : Phase::heat_over;
    }
}

RaceView RaceTable::view(party::GuestId guest, party::Instant /*now*/) const {
    const bool deciding = phase_ == Phase::secret || phase_ == Phase::open;
    RaceView view{.phase = phase_,
                  .paused = paused_,
                  .heat = notes_.heat + 1,
                  .heats = notes_.heats,
                  .throws = heat_.throws().size(),
                  .dice = heat_.throws().empty() ? Dice() : heat_.throws().back(),
                  .racers = {},
                  .at_keyboard = at_keyboard(),
                  .countdown = notes_.countdown,
                  .seconds_left = sand_.running() ? std::optional(sand_.seconds_left()) : std::nullopt,
                  .can_join = can_join(),
                  .stage = notes_.heats > 1
                               ? heat_boards(game(), notes_.seed).at(static_cast<std::size_t>(notes_.heat)) -
                                     tactics_preset
                               : 0,
                  .offers = offers(guest)};
    const std::optional<std::size_t> own = seat_of(guest);
    const std::vector<int> points = notes_.points();
    const std::vector<int> places = party::places_by(points);
    for (std::size_t seat = 0; seat < notes_.entrants.size(); ++seat) {
        const RaceNotes::Entrant& entrant = notes_.entrants[seat];
        const party::Guest* first = seating_.roster().find(seating_.first_named(seat));
        RaceView::Racer& racer = view.racers.emplace_back(
            RaceView::Racer{seating_.label(seat),
                            first != nullptr ? std::optional(first->avatar) : std::nullopt,
                            entrant.robot,
                            entrant.keyboard,
                            is_on_phone(seat),
                            {},
                            is_deciding(seat),
                            {},
                            points[seat],
                            places[seat]});
        if (seat >= heat_.size()) {
            continue;
        }
        racer.round = seat == own ? heat_.round(seat) : shown_[seat];
        racer.heat_place = notes_.is_heat_over() ? notes_.places.back().at(seat) : 0;
        if (const std::vector<Action>& actions = shown_[seat].actions();
            !deciding && !actions.empty() && heat_.throws_of(seat) == view.throws) {
            racer.choices.emplace(actions.begin() + static_cast<std::ptrdiff_t>(last_throw_in(actions)) + 1,
                                  actions.end());
        }
    }
    return view;
}

party::Progress RaceTable::progress() const {
    return {.way = way,
            .unfinished = !notes_.is_over(),
            .closed = notes_.is_over(),
            .lasting = notes_.heat > 0 || !heat_.throws().empty(),
            .has_own_entrance = true};
}

std::optional<party::Result> RaceTable::result() const {
    if (!notes_.is_over()) {
        return std::nullopt;
    }
    // Robots make up the numbers, and take nobody's points.
    const std::vector<int> totals = notes_.points();
    std::vector<std::size_t> seats;
    std::vector<int> merits;
    for (std::size_t seat = 0; seat < totals.size(); ++seat) {
        if (!notes_.entrants[seat].robot) {
            seats.push_back(seat);
            merits.push_back(totals[seat]);
        }
    }
    const bool alone = seats.size() == 1;
    party::Result result{.round = label.id,
                         .category = std::string(way),
                         .points = alone ? 1 : points,
                         .once_a_night = alone ? game() : ""};
    const std::vector<int> places = party::places_by(merits);
    for (std::size_t index = 0; index < seats.size(); ++index) {
        for (party::Result::Player& player : add_players(
                 result, {seats[index]}, totals[seats[index]] == std::ranges::max(totals), std::nullopt)) {
            player.points = alone ? std::nullopt
                                  : std::optional(party::points_for_place(points, places[index],
                                                                          static_cast<int>(seats.size())));
            player.feats = notes_.feats_of(seats[index]);
        }
    }
    return result;
}

std::string RaceTable::text() const {
    Record record = heat_.record();
    record.table = common_notes();
    record.table["race"] = notes_.write();
    return record_text(record);
}

std::optional<Record> RaceTable::successor(party::Party& /*party*/, Seed seed) const {
    if (!notes_.is_over()) {
        return std::nullopt;
    }
    RaceNotes notes{.seed = seed, .heats = RaceNotes::usual_heats, .countdown = notes_.countdown};
    for (const RaceNotes::Entrant& entrant : notes_.entrants) {
        notes.entrants.push_back({entrant.robot, entrant.keyboard});
    }
    return heat_record(game_, notes, seating_);
}

} // namespace parlour::dice
