#include "dice/race/race_table.hpp"

#include "engine/overloaded.hpp"
#include "party/names.hpp"

#include <algorithm>

namespace parlour::party {
namespace {

/// Long enough to see what everybody chose, and to shout about it.
constexpr std::chrono::seconds pause_after_reveal{5};
constexpr std::size_t largest_racing_team = 8;

Record heat_record(const SoloRound& kind, const RaceNotes& notes, const Seating& seating) {
    const int board = heat_boards(kind.start().game, notes.seed).at(static_cast<std::size_t>(notes.heat));
    Record record = dice::round_of(fair_round(kind, board, notes.seed));
    if (notes.tricks) {
        record.rules["tricks"] = dice::trick_names;
    }
    for (std::size_t seat = 0; seat < notes.entrants.size(); ++seat) {
        const std::string name = tidy_name(seating.label(seat));
        record.racers.push_back(
            {{"name", name.empty() ? std::to_string(seat + 1) : name}, {"actions", Json::array()}});
    }
    record.table = {{"race", notes.write()}, {"guests", seating.write()}};
    return record;
}

bool is_racing_board(const SoloRound& round) {
    Record start = round.start();
    start.rules.erase("tricks");
    return std::ranges::any_of(dice::race_presets(start.game), [&](int preset) {
        return round.opened(dice::round_of({start.game, preset, start.seed}))->start() == start;
    });
}

Seat racing_seat(std::size_t seat) {
    return {"racer-" + std::to_string(seat), largest_racing_team};
}

/// Where a round's last throw is among its actions.
std::size_t last_throw_in(const std::vector<dice::Action>& actions) {
    std::size_t last = 0;
    for (std::size_t index = 0; index < actions.size(); ++index) {
        last = std::holds_alternative<dice::Roll>(actions[index]) ? index : last;
    }
    return last;
}

} // namespace

Record race_record(const SoloRound& kind, const RaceEntry& entry, const Roster& roster, Seed seed) {
    RaceNotes notes{
        .seed = seed, .heats = RaceNotes::usual_heats, .countdown = entry.countdown, .tricks = entry.tricks};
    Seating seating(roster, {});
    for (const std::vector<GuestId>& side : entry.sides) {
        seating.add_seat({.guests = side});
        notes.entrants.push_back({.keyboard = std::ranges::find_first_of(side, entry.online) == side.end()});
    }
    for (const Robot robot : entry.robots) {
        seating.add_seat({});
        notes.entrants.push_back({.robot = robot});
    }
    return heat_record(kind, notes, seating);
}

RaceTable::RaceTable(const Record& record, Roster& roster, std::unique_ptr<SoloRound> kind)
    : TableOf(record, {roster, {}}), kind_(std::move(kind)), heat_(*kind_, record),
      notes_(RaceNotes::read(record.notes()["race"], heat_.size())) {
    // Any other board may be too large for the solver, which robots and awards need.
    if (!is_racing_board(heat_.round(0))) {
        notes_ = {.entrants = std::vector(heat_.size(), RaceNotes::Entrant{.keyboard = true})};
    }
    std::vector<std::string> labels;
    for (std::size_t seat = 0; seat < notes_.entrants.size(); ++seat) {
        seating.add_seat(racing_seat(seat));
        labels.push_back(seat < heat_.size() ? heat_.name(seat) : "");
    }
    seating.read(record.notes()["guests"], labels, roster);
    lay_out_heat();
}

void RaceTable::lay_out_heat() {
    // A record from elsewhere may have left some racers behind.
    for (std::size_t seat = 0; seat < heat_.size(); ++seat) {
        while (heat_.throws_of(seat) < heat_.throws().size() &&
               (heat_.act(seat, dice::Keep{}) || heat_.act(seat, dice::Roll{}))) {
        }
    }
    bool undecided = false;
    for (std::size_t seat = 0; seat < heat_.size(); ++seat) {
        undecided = undecided || is_deciding(seat);
    }
    shown_.clear();
    for (std::size_t seat = 0; seat < heat_.size(); ++seat) {
        const std::vector<dice::Action>& actions = heat_.round(seat).actions();
        const bool secret = undecided && heat_.throws_of(seat) == heat_.throws().size();
        shown_.push_back(kind_->opened(heat_.round(seat).start()));
        for (const dice::Action& action :
             std::span(actions).first(secret ? last_throw_in(actions) : actions.size())) {
            shown_.back()->act(action);
        }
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

bool RaceTable::take(GuestId guest, const RaceCommand& command, Instant now) {
    const bool host = guest == GuestId::nobody;
    const Overloaded obey{
        [&](race_command::Next) { return host && next(); },
        [&](const race_command::Decide& deciding) { return decide(guest, deciding.decision); },
        [&](race_command::Tick) { return tick(now); },
        [&](race_command::Pause) {
            return host && phase_ < Phase::heat_over && !std::exchange(paused_, true);
        },
        [&](const race_command::Attend& attending) {
            return host && std::exchange(online_, attending.online) != attending.online;
        },
        [&](race_command::Join joining) { return (host || guest == joining.guest) && join(joining.guest); },
        [&](race_command::SetCountdown setting) {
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
        heat_ = Heat(*kind_, heat_record(*kind_, notes_, seating));
        lay_out_heat();
    } else if (phase_ != Phase::over) {
        call_time();
    }
    return phase_ != Phase::over;
}

bool RaceTable::decide(GuestId guest, const dice::Action& decision) {
    const std::optional<std::size_t> seat = guest == GuestId::nobody ? at_keyboard() : seating.seat_of(guest);
    const auto* reroll = std::get_if<dice::Reroll>(&decision);
    // Nobody names their own die.
    return !paused_ && seat && is_deciding(*seat) && (reroll == nullptr || reroll->value == 0) &&
           heat_.act(*seat, decision);
}

bool RaceTable::tick(Instant now) {
    if (!sand_.running()) {
        return false;
    }
    paused_ = sand_.slept_before(now);
    return paused_ || (sand_.left() == Hourglass::Span() && next());
}

bool RaceTable::can_join() const {
    const bool has_heat_to_come = notes_.heat + 1 < notes_.heats || heat_.throws().empty();
    return has_heat_to_come && notes_.entrants.size() < Heat::most_racers;
}

bool RaceTable::join(GuestId guest) {
    if (!can_join() || guest == GuestId::nobody || seating.seat_of(guest)) {
        return false;
    }
    const bool keyboard = std::ranges::count(online_, guest) == 0;
    std::vector<std::size_t> keyboard_seats;
    for (std::size_t seat = 0; seat < notes_.entrants.size(); ++seat) {
        if (notes_.entrants[seat].keyboard) {
            keyboard_seats.push_back(seat);
        }
    }
    if (keyboard && keyboard_seats.size() >= RaceNotes::most_at_keyboard) {
        seating.sit(guest, std::ranges::min(keyboard_seats, {},
                                            [this](std::size_t seat) { return seating.named(seat).size(); }));
        return true;
    }
    seating.add_seat(racing_seat(notes_.entrants.size()));
    seating.sit(guest, notes_.entrants.size());
    notes_.entrants.push_back({.keyboard = keyboard});
    if (heat_.throws().empty()) {
        Record longer = heat_.record();
        longer.racers.push_back({{"name", tidy_name(seating.label(heat_.size()))}});
        heat_ = Heat(*kind_, longer);
        lay_out_heat();
    }
    return true;
}

const dice::Solution& RaceTable::solution() {
    if (!solution_) {
        solution_.emplace(heat_.round(0).solver()({}));
    }
    return *solution_;
}

void RaceTable::throw_dice() {
    // Now, so that the last answer of a heat does not wait for it. A race from elsewhere may be too large.
    if (notes_.heats > 1) {
        solution();
    }
    for (std::size_t seat = 0; seat < heat_.size(); ++seat) {
        heat_.act(seat, dice::Roll{});
    }
    phase_ = Phase::secret;
    timed_.reset();
    sand_.fill(std::chrono::seconds(notes_.countdown));
}

bool RaceTable::is_on_phone(std::size_t seat) const {
    return std::ranges::any_of(seating.seats().at(seat).guests, [this](GuestId sitter) {
        return std::ranges::any_of(online_,
                                   [&](GuestId guest) { return seating.roster().same(guest, sitter); });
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
            heat_.act(seat, dice::Keep{});
        }
    }
}

void RaceTable::advance() {
    if (phase_ == Phase::secret) {
        for (std::size_t seat = 0; seat < heat_.size(); ++seat) {
            if (is_deciding(seat) && is_on_phone(seat)) {
                return;
            }
        }
        for (std::size_t seat = 0; seat < heat_.size(); ++seat) {
            const RaceNotes::Entrant& entrant = notes_.entrants[seat];
            while (is_deciding(seat) && (entrant.robot || !entrant.keyboard) &&
                   heat_.act(seat, entrant.robot
                                       ? party::decide(*entrant.robot, heat_.round(seat), solution())
                                       : dice::Keep{})) {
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
        for (const dice::Action& action :
             std::span(heat_.round(seat).actions()).subspan(shown_[seat]->actions().size())) {
            shown_[seat]->act(action);
        }
    }
    phase_ = Phase::ready;
    sand_.fill(pause_after_reveal);
    if (const std::optional<std::vector<int>> places = heat_.places()) {
        notes_.places.push_back(*places);
        for (std::size_t seat = 0; seat < heat_.size() && notes_.heats > 1; ++seat) {
            notes_.judge(seat, heat_.round(seat), solution());
        }
        phase_ = notes_.is_over() ? Phase::over : Phase::heat_over;
    }
}

RaceView RaceTable::view(GuestId guest, Instant /*now*/) const {
    const bool deciding = phase_ == Phase::secret || phase_ == Phase::open;
    RaceView view{.phase = phase_,
                  .paused = paused_,
                  .heat = notes_.heat + 1,
                  .heats = notes_.heats,
                  .throws = heat_.throws().size(),
                  .dice = heat_.throws().empty() ? dice::Dice() : heat_.throws().back(),
                  .racers = {},
                  .at_keyboard = at_keyboard(),
                  .countdown = notes_.countdown,
                  .seconds_left = sand_.running() ? std::optional(sand_.seconds_left()) : std::nullopt,
                  .can_join = can_join()};
    const std::optional<std::size_t> own =
        guest == GuestId::nobody ? view.at_keyboard : seating.seat_of(guest);
    const std::vector<int> points = notes_.points();
    const std::vector<int> places = places_by(points);
    for (std::size_t seat = 0; seat < notes_.entrants.size(); ++seat) {
        const RaceNotes::Entrant& entrant = notes_.entrants[seat];
        RaceView::Racer& racer = view.racers.emplace_back(RaceView::Racer{entrant.robot,
                                                                          entrant.keyboard,
                                                                          is_on_phone(seat),
                                                                          nullptr,
                                                                          is_deciding(seat),
                                                                          {},
                                                                          points[seat],
                                                                          places[seat]});
        if (seat >= heat_.size()) {
            continue;
        }
        racer.round = seat == own ? &heat_.round(seat) : shown_[seat].get();
        racer.heat_place = notes_.is_heat_over() ? notes_.places.back().at(seat) : 0;
        if (const std::vector<dice::Action>& actions = shown_[seat]->actions();
            !deciding && !actions.empty() && heat_.throws_of(seat) == view.throws) {
            racer.choices.emplace(actions.begin() + static_cast<std::ptrdiff_t>(last_throw_in(actions)) + 1,
                                  actions.end());
        }
    }
    return view;
}

Progress RaceTable::progress() const {
    return {.purpose = Purpose::race,
            .unfinished = !notes_.is_over(),
            .closed = notes_.is_over(),
            .lasting = notes_.heat > 0 || !heat_.throws().empty()};
}

std::optional<Result> RaceTable::result() const {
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
    Result result{
        .round = label.id, .way = "race", .points = alone ? 1 : points, .once_a_night = alone ? game() : ""};
    const std::vector<int> places = places_by(merits);
    for (std::size_t index = 0; index < seats.size(); ++index) {
        const std::size_t first = result.players.size();
        add_players(result, {seats[index]}, totals[seats[index]] == std::ranges::max(totals), std::nullopt);
        for (Result::Player& player : std::span(result.players).subspan(first)) {
            player.points =
                alone
                    ? std::nullopt
                    : std::optional(points_for_place(points, places[index], static_cast<int>(seats.size())));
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

int RaceTable::stage() const {
    return notes_.heats > 1 ? heat_boards(game(), notes_.seed).at(static_cast<std::size_t>(notes_.heat)) -
                                  dice::tactics_preset
                            : 0;
}

Record RaceTable::rematch(Seed seed) const {
    RaceNotes notes{.seed = seed, .heats = RaceNotes::usual_heats, .countdown = notes_.countdown};
    for (const RaceNotes::Entrant& entrant : notes_.entrants) {
        notes.entrants.push_back({entrant.robot, entrant.keyboard});
    }
    return heat_record(*kind_, notes, seating);
}

} // namespace parlour::party
