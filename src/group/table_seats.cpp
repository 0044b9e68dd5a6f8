// Who sits at a group's table, and what is kept of it.
#include "group/table.hpp"
#include "party/names.hpp"

namespace parlour::group {
namespace {

party::Seat seat_numbered(std::size_t seat) {
    return {"player-" + std::to_string(seat)};
}

std::string name_in_record(const party::Seating& seating, std::size_t seat) {
    const std::string name = party::tidy_name(seating.label(seat));
    return name.empty() ? std::to_string(seat + 1) : name;
}

} // namespace

Record new_game(std::string_view game, const Lineup& lineup, const party::Roster& roster, Seed seed) {
    Record record{.game = std::string(game), .seed = seed, .table = {{"countdown", lineup.countdown}}};
    party::Seating seating(roster, {});
    for (std::size_t seat = 0; seat < lineup.guests.size() + lineup.robots; ++seat) {
        seating.add_seat({});
        if (seat < lineup.guests.size()) {
            seating.sit(lineup.guests[seat], seat);
        } else {
            record.table["robots"].push_back(seat);
        }
        record.setup["players"].push_back(name_in_record(seating, seat));
    }
    record.table["guests"] = seating.write();
    for (const std::optional<std::size_t>& keys : lineup.keys) {
        record.table["keys"].push_back(keys ? Json(*keys) : Json());
    }
    return record;
}

void Table::seat_players(const Record& record, party::Roster& roster) {
    while (seats_.size() < crowd().size()) {
        add_seat(seats_.size());
    }
    std::vector<std::string> names = Field(record.setup)["players"].texts();
    for (const Field& action : Field::forgiving(record.actions).items()) {
        if (action["do"].text_or() == "join") {
            names.push_back(action["name"].text());
        }
    }
    seating_.read(record.notes()["guests"], names, roster);
    for (const Field& robot : record.notes()["robots"].items_if_any()) {
        if (const auto seat = robot.integer_or(most_players, 0, most_players); seat < seats_.size()) {
            seats_[seat].input = Input::robot;
        }
    }
    for (std::size_t seat = 0; const Field& note : record.notes()["keys"].items_if_any()) {
        const auto keys = note.integer_or(key_sets, 0, key_sets);
        if (seat < seats_.size() && keys < key_sets &&
            std::ranges::count(seats_, std::optional(keys), &Seat::keys) == 0) {
            seats_[seat].keys = keys;
        }
        ++seat;
    }
    const int countdown = record.notes()["countdown"].integer_or(countdown_, 0, std::ranges::max(countdowns));
    countdown_ = std::ranges::count(countdowns, countdown) > 0 ? countdown : countdown_;
    seed_ = record.seed;
    paused_ = step() > 0 && !crowd().over;
    ask();
}

void Table::add_seat(std::size_t seat) {
    seating_.add_seat(seat_numbered(seat));
    seats_.emplace_back();
}

void Table::join(party::GuestId guest, party::Instant now) {
    if (const std::optional<std::size_t> seat = seating().seat_of(guest)) {
        take(party::GuestId::nobody, Return{*seat}, now);
        return;
    }
    const std::size_t seat = seating().seats().size();
    if (crowd().over) {
        open_seating().add_seat(seat_numbered(seat));
        open_seating().sit(guest, seat);
        return;
    }
    interrupt(Join{party::tidy_name(seating_.roster().name_of(guest))});
    if (crowd().size() > seat) {
        add_seat(seat);
        seating_.sit(guest, seat);
        advance(now);
    }
}

void Table::dismiss(party::GuestId guest, party::Instant now) {
    const std::optional<std::size_t> seat = seating_.seat_of(guest);
    if (seat && crowd().players[*seat].presence != Presence::left &&
        !take(party::GuestId::nobody, Leave{*seat}, now)) {
        stand(guest);
    }
}

void Table::hand_out_keys() {
    for (std::size_t index = 0; Seat & seat : seats_) {
        seat.reach = attendance_.reach_of(seating_, index);
        if (seat.input != Input::robot) {
            seat.input = seat.reach >= party::Reach::awaited ? Input::phone : Input::fingers;
        }
        if (seat.input != Input::fingers || crowd().players[index].presence == Presence::left) {
            seat.keys.reset();
        }
        ++index;
    }
    // Keys stay with their guest, whoever else comes and goes.
    for (std::size_t index = 0; Seat & seat : seats_) {
        const bool needs_keys =
            crowd().players[index++].presence != Presence::left && seat.input == Input::fingers;
        for (std::size_t keys = 0; needs_keys && !seat.keys && keys < key_sets; ++keys) {
            seat.keys = std::ranges::count(seats_, std::optional(keys), &Seat::keys) == 0
                            ? std::optional(keys)
                            : std::nullopt;
        }
        seat.input = seat.keys ? Input::keys : seat.input;
    }
}

party::Progress Table::progress() const {
    return {.unfinished = step() > 0 && !crowd().over, .closed = crowd().over};
}

std::optional<party::Result> Table::result() const {
    if (!crowd().over) {
        return std::nullopt;
    }
    // Robots make up the numbers, and take nobody's points.
    std::vector<int> rivals;
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
        if (crowd().is_here(seat) && seats_[seat].input != Input::robot) {
            rivals.push_back(crowd().players[seat].score);
        }
    }
    const bool alone =
        std::ranges::count_if(seats_, [](const Seat& seat) { return seat.input != Input::robot; }) == 1;
    // A game that was ended before anybody scored has no places to pay.
    const bool scored = std::ranges::max(crowd().scores()) > 0;
    party::Result result{.round = label.id,
                         .category = "together",
                         .points = alone ? 1 : points,
                         .once_a_night = alone ? game() : ""};
    const Json winners = crowd().winners();
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
        if (seats_[seat].input == Input::robot) {
            continue;
        }
        const int score = crowd().players[seat].score;
        const int place =
            1 + static_cast<int>(std::ranges::count_if(rivals, [score](int other) { return other > score; }));
        const int share = scored && crowd().is_here(seat)
                              ? party::points_for_place(points, place, party::places_by(rivals))
                              : 0;
        const bool won = scored && std::count(winners.begin(), winners.end(), seat) > 0;
        for (party::Result::Player& player : add_players(result, {seat}, won, std::nullopt)) {
            player.points = alone ? std::nullopt : std::optional(share);
            player.feats = feats_of(seat);
            std::erase_if(player.feats, [](const auto& feat) { return feat.second == 0; });
        }
    }
    return result;
}

std::string Table::text() const {
    Json notes = common_notes();
    notes["countdown"] = countdown_;
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
        if (seats_[seat].input == Input::robot) {
            notes["robots"].push_back(seat);
        }
        notes["keys"].push_back(seats_[seat].keys ? Json(*seats_[seat].keys) : Json());
    }
    return record_text().with_table(notes);
}

std::optional<Record> Table::successor(party::Party& /*party*/, Seed seed) const {
    Lineup lineup{.guests = {}, .countdown = countdown_};
    for (std::size_t seat = 0; seat < seating().seats().size(); ++seat) {
        if (seat < seats_.size() && crowd().players[seat].presence == Presence::left) {
            continue;
        }
        if (seat < seats_.size() && seats_[seat].input == Input::robot) {
            ++lineup.robots;
        } else {
            lineup.guests.push_back(seating().first_named(seat));
            lineup.keys.push_back(seat < seats_.size() ? seats_[seat].keys : std::nullopt);
        }
    }
    lineup.robots = lineup.guests.size() + lineup.robots < fewest_players ? lineup.robots + 1 : lineup.robots;
    return crowd().over ? std::optional(new_game(game(), lineup, seating_.roster(), seed)) : std::nullopt;
}

} // namespace parlour::group
