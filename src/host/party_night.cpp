// How the host runs a party night.

#include "host/evening_pages.hpp"
#include "host/game_host.hpp"

namespace parlour::host {

bool GameHost::is_party_night() const {
    const party::Evening& evening = party_.evening();
    return evening.is_on() && evening.has_round(table() != nullptr ? table()->label.id : replacing_);
}

std::vector<party::ProgrammeGame> GameHost::programme_games() const {
    std::vector<party::ProgrammeGame> all;
    for (const GameEntry& game : games_) {
        if (game.party_record != nullptr) {
            all.push_back({std::string(game.name), game.party_format});
        }
    }
    return all;
}

void GameHost::open_party_night() {
    close();
    // A kill may have come between a game's last save and its counting, which reading the save makes good.
    for (const GameEntry& game : games_) {
        party_.library().current(std::string(game.name));
    }
    party_.pay_backers();
    if (party_.evening().is_on()) {
        begin(std::make_unique<Programme>(party_, std::exchange(standings_before_game_, {})));
        // The presses that ended a game must not start the next.
        hold_presses();
        settle({false});
    } else if (party_.evening().programme().empty()) {
        begin(std::make_unique<Planning>(party_));
    } else {
        // A finished night's points go only when the host asks for a new evening.
        begin(std::make_unique<Finale>(party_));
    }
}

void GameHost::start_evening(const party::Evening& plan, bool keep_scores) {
    if (!keep_scores) {
        party_.start_new_evening();
    }
    standings_before_game_.clear();
    // Whoever tried a game beforehand, this is another room.
    party_.demonstrated().clear();
    party_.change_evening([&](party::Evening& evening) { evening = plan; });
    open_party_night();
}

void GameHost::reopen_lobby() {
    if (party_.evening().is_on()) {
        begin(std::make_unique<Replanning>(party_));
    }
}

void GameHost::replan(party::Evening::Wishes wishes) {
    party_.change_evening([&](party::Evening& evening) { evening.replan(programme_games(), wishes); });
    settle({});
}

void GameHost::set_needs(party::GuestId guest, const party::Needs& needs) {
    party_.change_guests([&](party::GuestBook& book) { book.roster().set_needs(guest, needs); });
    settle({});
}

void GameHost::swap_teams(party::GuestId one, party::GuestId other) {
    party_.change_evening([&](party::Evening& evening) { evening.swap(one, other, draw_basis(party_)); });
    settle({});
}

void GameHost::correct_points(party::GuestId guest, int by) {
    const party::Standings now = standings(party_);
    const auto own = std::ranges::find(now, party_.roster().listed_id(guest), &party::Standing::guest);
    if (own == now.end() || std::max(by, -own->points) == 0) {
        return;
    }
    const party::Result correction{.round = "correction-" + std::to_string(fresh_seed()),
                                   .category = {},
                                   .players = {{.guest = own->guest, .points = std::max(by, -own->points)}},
                                   .prize = true};
    party_.change_guests(
        [&](party::GuestBook& book) { book.credit("party-night", correction, party_.now()); });
    settle({});
}

void GameHost::skip_game() {
    party_.change_evening([](party::Evening& evening) {
        if (const std::optional<std::size_t> item = evening.current()) {
            evening.set_skipped(*item, true);
        }
    });
    settle({});
}

bool GameHost::back_team(party::GuestId guest, std::size_t side) {
    bool taken = false;
    party_.change_evening([&](party::Evening& evening) { taken = evening.back(guest, side); });
    settle({taken});
    return taken;
}

void GameHost::close_bets() {
    if (table() != nullptr && party_.evening().closes_bets(table()->label.id) &&
        (table()->progress().unfinished || table()->progress().closed)) {
        party_.change_evening([this](party::Evening& evening) { evening.close_bets(table()->label.id); });
    }
}

void GameHost::finish_evening() {
    party_.change_evening([](party::Evening& evening) { evening.finish(); });
    open_party_night();
}

void GameHost::seat_the_evening() {
    const std::optional<party::Fixture> fixture =
        table() == nullptr ? std::nullopt : party_.evening().under_way(table()->label.id);
    if (!fixture) {
        return;
    }
    for (const std::vector<party::GuestId>& side : fixture->sides) {
        for (const party::GuestId guest : side) {
            if (!table()->played_seating().seat_of(guest)) {
                table()->join_side(guest, side, party_.now());
            }
        }
    }
    for (const party::GuestId guest : table()->seating().guests()) {
        if (!party_.evening().has_guest(guest)) {
            table()->dismiss(guest, party_.now());
        }
    }
}

void GameHost::start_fixture() {
    const std::optional<party::ProgrammeItem> item = next_up(party_);
    if (!item) {
        if (!party_.evening().current()) {
            finish_evening();
        }
        return;
    }
    const GameEntry* game = find(item->game);
    // The file may be from a Parlour with other games.
    if (game == nullptr || game->party_record == nullptr || !game->party_format.takes(item->format)) {
        skip_game();
        return;
    }
    standings_before_game_ = standings(party_);
    party::Fixture fixture;
    party_.change_evening(
        [&](party::Evening& evening) { fixture = evening.begin(draw_basis(party_)).value(); });
    fixture.attendance = attendance_;
    std::optional<Record> record = party_.saved_game(fixture);
    if (!record) {
        record = game->party_record(party_, fixture);
        party::RoundLabel{.id = fixture.round}.write(record->table);
    }
    open(*record);
}

} // namespace parlour::host
