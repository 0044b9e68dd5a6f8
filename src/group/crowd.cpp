#include "group/crowd.hpp"

#include "engine/limits.hpp"
#include "engine/overloaded.hpp"

#include <algorithm>

namespace parlour::group {
namespace {

/// In the order of Interruption.
constexpr std::array<std::string_view, 4> verbs{"join", "return", "leave", "end"};

} // namespace

std::size_t Crowd::count_here() const {
    return static_cast<std::size_t>(std::ranges::count(players, Presence::here, &Player::presence));
}

std::vector<int> Crowd::scores() const {
    std::vector<int> all(size());
    std::ranges::transform(players, all.begin(), &Player::score);
    return all;
}

Json Crowd::winners() const {
    Json seats;
    for (std::size_t seat = 0; over && seat < size(); ++seat) {
        const auto is_ahead = [&](const Player& other) {
            return other.presence == Presence::here && other.score > players[seat].score;
        };
        if (is_here(seat) && std::ranges::none_of(players, is_ahead)) {
            seats.push_back(seat);
        }
    }
    return seats;
}

Refusal Crowd::refusal(const Interruption& interruption) const {
    const auto has_left = [this](std::size_t seat) {
        return seat < size() && players[seat].presence == Presence::left;
    };
    const Overloaded judge{
        [&](const Join&) {
            return size() < most_players ? Refusal() : Cause::of("the game has 2 to 24 players");
        },
        [&](Return back) {
            return has_left(back.seat) ? Refusal() : Cause::of("that seat cannot do this now");
        },
        [&](Leave leave) {
            const bool is_last = is_here(leave.seat) && count_here() == 1;
            return leave.seat < size() && !has_left(leave.seat) && !is_last
                       ? Refusal()
                       : Cause::of("that seat cannot do this now");
        },
        [](End) { return Refusal(); }};
    return std::visit(judge, interruption);
}

Refusal Crowd::refusal_to_throw() const {
    return count_here() >= fewest_players ? Refusal() : Cause::of("the game has 2 to 24 players");
}

std::vector<Interruption> Crowd::candidates() const {
    std::vector<Interruption> all{Join{"Latecomer"}, End{}};
    for (std::size_t seat = 0; seat < size(); ++seat) {
        all.insert(all.end(), {Return{seat}, Leave{seat}});
    }
    return all;
}

void Crowd::apply(const Interruption& interruption) {
    std::visit(Overloaded{[&](const Join&) { players.push_back({Presence::arriving}); },
                          [&](Return back) { players[back.seat].presence = Presence::arriving; },
                          [&](Leave leave) { players[leave.seat].presence = Presence::left; },
                          [&](End) {
                              // One who has come back has played for their score. A latecomer has not played
                              // at all.
                              for (Player& player : players) {
                                  player.presence = player.presence == Presence::arriving && player.score > 0
                                                        ? Presence::here
                                                        : player.presence;
                              }
                              over = true;
                          }},
               interruption);
}

void Crowd::admit() {
    const int lowest = std::ranges::min(players, {}, [](const Player& player) {
                           return std::pair(player.presence, player.score);
                       }).score;
    for (Player& player : players) {
        if (player.presence == Presence::arriving) {
            player = {Presence::here, std::max(player.score, lowest)};
        }
    }
}

void Crowd::pay(std::size_t seat, int points) {
    players[seat].score += points;
    players[seat].gain = points;
}

void Crowd::forget_gains() {
    for (Player& player : players) {
        player.gain = 0;
    }
}

Setup read_setup(const Field& setup, const Field& rules) {
    setup.allow_only({"players"});
    rules.allow_only({});
    Setup read;
    for (const Field& name : setup["players"].items()) {
        read.players.push_back(name.text(limits::name_characters));
    }
    if (read.players.size() < fewest_players || read.players.size() > most_players) {
        setup["players"].refuse(Cause::of("the game has 2 to 24 players"));
    }
    return read;
}

std::size_t read_seat(const Field& action) {
    return static_cast<std::size_t>(action["seat"].integer(0, most_players - 1));
}

Interruption read_interruption(const Field& action, std::vector<std::string_view> own_verbs) {
    own_verbs.insert(own_verbs.end(), verbs.begin(), verbs.end());
    const std::string_view verb = own_verbs[action["do"].choice(own_verbs)];
    if (verb == "join") {
        return Join{action["name"].text(limits::name_characters)};
    }
    if (verb == "end") {
        return End{};
    }
    return verb == "leave" ? Interruption(Leave{read_seat(action)}) : Return{read_seat(action)};
}

Json write_interruption(const Interruption& interruption) {
    Json json = {{"do", name_of(interruption.index(), verbs)}};
    std::visit(Overloaded{[&](const Join& join) { json["name"] = join.name; }, [](End) {},
                          [&](const auto& seated) { json["seat"] = seated.seat; }},
               interruption);
    return json;
}

} // namespace parlour::group
