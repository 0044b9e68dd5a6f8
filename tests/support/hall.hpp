#pragma once

#include "games/quadropus/table.hpp"
#include "games/soqquadro/game_setup.hpp"
#include "games/soqquadro/table.hpp"
#include "group/table.hpp"
#include "host/evening_pages.hpp"
#include "host/reception.hpp"
#include "tests/support/laptop.hpp"

#include <set>

namespace parlour::host {

using namespace std::chrono_literals;
using party::GuestId;

/// A laptop with phones. They are known by their numbers.
struct Hall : test::Laptop {
    std::vector<Phone> phones;
    std::optional<Reception> reception;
    /// Those that speak once a second, as a page does.
    std::set<int> awake;
    int phones_seen = 0;

    Hall() { open_reception(); }

    void open_reception() {
        reception.emplace(*host, phones, [](int number) { return "Guest " + std::to_string(number); });
        reception->look();
    }

    Phone& phone(int number) { return *std::ranges::find(phones, number, &Phone::number); }
    GuestId guest_of(int number) { return reception->guest_of(phone(number)); }

    int arrive(std::string_view name = {}) {
        phones.push_back({.number = ++phones_seen, .token = {}});
        wake(phones_seen);
        reception->give_name(phones.back(), name);
        return phones_seen;
    }
    void wake(int number) {
        awake.insert(number);
        reception->hear(phone(number));
    }
    void hang_up(int number) {
        awake.erase(number);
        reception->lose(phone(number));
    }
    void pass(std::chrono::seconds time) {
        for (; time > 0s; --time) {
            scheduler->let_pass(1s);
            for (const int number : awake) {
                reception->hear(phone(number));
            }
        }
    }

    /// Phones keep only what is stored of them, and have yet to come back.
    void restart() {
        reception.reset();
        awake.clear();
        for (Phone& each : phones) {
            each = {each.number, each.token, each.guest, each.naming};
        }
        relaunch();
        open_reception();
    }

    const party::Seating& seating() const { return host->activity()->seating(); }

    /// Names may be empty, for an empty seat.
    void start_match(const std::vector<std::string>& names, int rounds_to_win = 1) {
        party::Seating seats = quadropus::empty_seating(party->roster());
        for (std::size_t seat = 0; seat < names.size(); ++seat) {
            seats.sit(names[seat].empty() ? GuestId::nobody : guest(names[seat]), seat);
        }
        Record match = quadropus::new_match({}, host->fresh_seed(), quadropus::Way::keyboard, seats);
        match.rules["rounds_to_win"] = rounds_to_win;
        host->open(match);
    }

    /// Enters a whole round of the match at the laptop.
    void win_round(quadropus::Team winner) {
        const Watch<quadropus::Table> table = host->watch<quadropus::Table>();
        for (std::size_t hand = 0; hand < quadropus::hand_count; ++hand) {
            table.send(quadropus::command::Choose{winner, quadropus::Symbol::spell, hand});
            table.send(quadropus::command::Choose{rival(winner), quadropus::Symbol::shield, hand});
        }
        table.send(quadropus::command::Next{});
    }

    void choose_pictures_for(GuestId child) { host->set_needs(child, {.language = {}, .pictures = true}); }

    void start_night(const std::vector<std::string>& games_wanted) {
        party::Evening plan = party::Evening::plan({}, party->roster().present(now), {}, host->fresh_seed());
        const std::vector<party::ProgrammeGame> all = host->programme_games();
        for (const std::string& game : games_wanted) {
            plan.add(*std::ranges::find(all, game, &party::ProgrammeGame::game));
        }
        host->start_evening(plan, true);
    }
    bool go_on() {
        host->release_presses();
        return host->go_on();
    }

    int points_of(GuestId id) {
        const std::vector<party::Score> scores = party->book().tonight(now);
        const auto own = std::ranges::find(scores, id, &party::Score::guest);
        return own == scores.end() ? 0 : own->points;
    }
};

} // namespace parlour::host
