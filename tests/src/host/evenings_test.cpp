// Whole evenings at random, with the rulings of "Who is who" checked after each step.
#include "tests/support/catch.hpp"
#include "tests/support/ledger.hpp"
#include "tests/support/soak.hpp"

namespace parlour::host {
namespace {

class RandomEvening : public Hall {
public:
    explicit RandomEvening(Seed seed) : random_(seed, Stream::lots, 0), child_(guest("Kid")) {
        seeds = seed * 10'000;
        party->welcome(
            any_of(std::array{"Ada, Bo, Cy", "Ada, Bo, Cy, Di, Ed", "Ada, Bo, Cy, Di, Ed, Jo, Lu"}));
        choose_pictures_for(child_);
    }

    void step() {
        perhaps_bet();
        const Before before = look();
        const int kind = random_.below(20);
        if (host->activity() == nullptr || chance(60)) {
            open_something();
        } else if (kind < 7) {
            const int number = phones.empty() || chance(6) ? arrive() : any_of(phones).number;
            const GuestId was = guest_of(number);
            use_phone(number);
            nobody_is_displaced(before, {was, guest_of(number)});
        } else if (kind < 9) {
            pass(std::chrono::seconds(1 + random_.below(12)));
            nobody_is_displaced(before, {});
            nothing_is_decided_for_the_absent(before);
        } else if (kind < 11) {
            act_as_host();
        } else {
            play();
        }
        reception->look();
        ledger.note(*host, before.after_bye);
        ledger.note_winners(party->evening(), party->roster());
        results_are_their_players();
        cards_are_their_guests();
        phones_are_only_ways_in();
        REQUIRE(troubles.empty());
    }

    OwnLedger ledger;

private:
    struct Before {
        int activity = 0;
        std::map<GuestId, std::size_t> seats = {};
        std::optional<group::View> room = {};
        party::Instant::Span time{};
        quadropus::PerTeam<bool> after_bye = {};
    };

    bool chance(int one_in) { return random_.below(one_in) == 0; }
    template <class Items>
    auto any_of(const Items& items) -> typename Items::value_type {
        return items[static_cast<std::size_t>(random_.below(static_cast<int>(items.size())))];
    }
    std::string any_name() {
        return any_of(std::array{"Ada", "bo", "Cy", "Di", "Ed", "Kid", "Flo & Gus", "Hal", "Ivy"});
    }
    GuestId any_guest() { return any_of(party->roster().listed())->id; }

    Before look() {
        Before before{.activity = host->activities_begun(), .time = now.steady};
        for (const GuestId id : host->activity() != nullptr ? seating().guests() : std::vector<GuestId>()) {
            before.seats[id] = seating().seat_of(id).value_or(0);
        }
        if (host->has<group::Table>()) {
            before.room = host->watch<group::Table>().view();
        }

        for (const party::ProgrammeItem& act : party->evening().programme()) {
            if (host->has<quadropus::Table>() && act.is_under_way() &&
                act.bouts.back().round == host->watch<party::Table>()->label.id) {
                const std::size_t match = act.bracket().next_match().value_or(1);
                before.after_bye = {act.bracket().is_bye(2 * match), act.bracket().is_bye((2 * match) + 1)};
            }
        }
        return before;
    }

    void perhaps_bet() {
        const std::optional<std::size_t> act = party->evening().current();
        if (act && chance(2)) {
            const GuestId backer = any_guest();
            const auto side = static_cast<std::size_t>(random_.below(4));
            if (host->back_team(backer, side)) {
                ledger.note_bet(party->evening().programme()[*act].seed, backer, side);
            }
        }
    }

    void use_phone(int number) {
        wake(number);
        dropped_.erase(number);
        Phone& own = phone(number);
        const GuestId was = guest_of(number);
        const std::vector<std::function<void()>> deeds{
            [&] { reception->give_name(own, any_name()); },
            [&] { reception->pick(own, any_guest()); },
            [&] { reception->sit(own, static_cast<std::size_t>(random_.below(4))); },
            [&] { reception->join(own); },
            [&] { reception->stand(own); },
            [&] { reception->let_go(own); },
            [&] { own.asks_host ? reception->want_nobody(own) : reception->ask_host(own); },
            [&] {
                hang_up(number);
                dropped_[number] = now.steady;
            },
            [&] {
                awake.erase(number);
                dropped_[number] = now.steady + 3s;
            }};
        any_of(deeds)();
        if (guest_of(number) != was && guest_of(number) != GuestId::nobody) {
            no_secret_is_shown(guest_of(number));
        }
    }

    void act_as_host() {
        const auto change = [this](const std::function<void(party::Roster&)>& deed) {
            party->change_guests([&](party::GuestBook& book) { deed(book.roster()); });
            host->refresh();
        };
        const std::vector<std::function<void()>> deeds{
            [&] { kill(); },
            [&] { kill(); },
            [&] {
                change([&](party::Roster& roster) {
                    roster.rename(any_guest(), "Name " + std::to_string(host->fresh_seed()));
                });
            },
            [&] {
                const GuestId from = any_guest();
                const GuestId into = any_guest();
                merged_ = true;
                change([&](party::Roster& roster) { roster.merge(from, into); });
            },
            [&] { host->join(any_guest()); },
            [&] { host->has<party::Gathering>() ? host->stand(any_guest()) : host->pause(); },
            [&] {
                for (Phone& each : phones) {
                    reception->allow(each);
                }
            },
            [&] { move_and_perhaps_undo(); }};
        any_of(deeds)();
    }

    void move_and_perhaps_undo() {
        if (phones.empty() || reception->free_seats().empty()) {
            return;
        }
        const Before before = look();
        const int number = any_of(phones).number;
        const std::size_t seat = any_of(reception->free_seats());
        if (reception->seat_of(phone(number)) == seat) {
            return;
        }
        reception->move(phone(number), seat);
        nobody_is_displaced(before, {guest_of(number)});
        if (chance(2)) {
            reception->undo();
            nobody_is_displaced(before, merged_ ? std::vector{guest_of(number)} : std::vector<GuestId>());
        }
    }

    void open_something() {
        const std::vector<std::function<void()>> ways{
            [&] { start_match({any_name(), "", any_name(), ""}); }, [&] { host->start_anew("soqquadro"); },
            [&] { host->play(any_of(std::array{"soqquadro", "one-hunt", "xob-raid"})); },
            [&] {
                host->open(group::new_game(any_of(std::array{"one-hunt", "xob-raid"}),
                                           {{any_guest(), GuestId::nobody, any_guest()}}, party->roster(),
                                           host->fresh_seed()));
            },
            [&] {
                party->evening().is_on()
                    ? host->open_party_night()
                    : start_night({any_of(std::array{"quadropus", "xob-raid", "soqquadro"}), "one-hunt"});
            }};
        any_of(ways)();
    }

    template <class Table>
    bool take_offer() {
        const Watch<Table> table = host->watch<Table>();
        const GuestId own = phones.empty() || chance(2) ? GuestId::nobody : guest_of(any_of(phones).number);
        const auto offers = table.view(own).offers;
        return !offers.empty() && table.send(any_of(offers), own);
    }

    void play() {
        if (!host->has<party::Table>() || host->watch<party::Table>()->progress().closed) {
            if (!go_on()) {
                open_something();
            }
        } else if (host->has<quadropus::Table>()) {
            chance(3) ? void(take_offer<quadropus::Table>()) : win_round(any_of(quadropus::both_teams));
        } else if (host->has<group::Table>()) {
            chance(2) ? take_offer<group::Table>() : host->watch<group::Table>().send(group::Next{});
        } else if (!host->watch<soqquadro::Table>().send(soqquadro::command::Next{})) {
            take_offer<soqquadro::Table>();
        }
    }

    void kill() {
        const bool at_table = host->has<party::Table>();
        const Record before = at_table ? host->watch<party::Table>()->record() : Record();
        restart();
        for (const Phone& each : phones) {
            dropped_[each.number] = now.steady;
        }
        if (!at_table) {
            return;
        }
        host->open(party->library().current(before.game)->record());
        // Ruling 6.
        const Json actions = host->watch<party::Table>()->record().actions;
        scheduler->let_pass(1min);
        REQUIRE(host->watch<party::Table>()->record().actions == actions);
        REQUIRE(std::equal(before.actions.begin(), before.actions.end(), actions.begin()));
    }

    /// Ruling 1.
    void nobody_is_displaced(const Before& before, const std::vector<GuestId>& actors) {
        for (const auto& [id, seat] :
             before.activity == host->activities_begun() ? before.seats : Before().seats) {
            if (std::ranges::none_of(
                    actors, [&, own = id](GuestId actor) { return party->roster().same(actor, own); })) {
                // On a page for the whole room, the seats close up.
                REQUIRE((host->has<party::Gathering>() ? seating().seat_of(id).has_value()
                                                       : seating().seat_of(id) == seat));
            }
        }
    }

    /// Ruling 2.
    void results_are_their_players() {
        for (const party::Guest* each : party->roster().listed()) {
            const OwnLedger::Totals due = ledger.totals_of(each->id, party->roster());
            CAPTURE(each->name);
            REQUIRE(totals(each->id) == std::to_string(due.rounds) + '/' + std::to_string(due.wins));
            REQUIRE(points_of(each->id) == due.points);
        }
    }

    /// Ruling 3.
    void cards_are_their_guests() {
        for (const party::Guest* each : party->roster().listed()) {
            REQUIRE(avatars_.emplace(each->id, each->avatar).first->second == each->avatar);
        }
        const soqquadro::TableView view =
            host->has<soqquadro::Table>() ? host->watch<soqquadro::Table>().view() : soqquadro::TableView();
        for (const soqquadro::SeatView& seat :
             view.search_over ? std::vector<soqquadro::SeatView>() : view.seats) {
            const bool has_child = std::ranges::count(seat.guests, party->roster().listed_id(child_)) > 0;
            REQUIRE((seat.left || (seat.player.set != 0) == has_child));
        }
    }

    bool is_connected(const Phone& each) const {
        return !dropped_.contains(each.number) || dropped_.at(each.number) > now.steady;
    }

    /// Rulings 4, 7, and what 5 says is shown.
    void phones_are_only_ways_in() {
        std::map<GuestId, int> connected;
        for (const Phone& each : phones) {
            REQUIRE_FALSE(reception->name_of(each).empty());
            connected[reception->guest_of(each)] += is_connected(each) ? 1 : 0;
        }
        connected.erase(GuestId::nobody);
        for (const auto& [id, count] : connected) {
            REQUIRE((count <= 1 || merged_));
            REQUIRE(has_dropped(host->attendance().reach_of(id)) == (count == 0));
        }
        std::vector<GuestId> pickable = party->roster().present(now);
        std::erase_if(pickable, [&](GuestId id) { return connected.contains(id) && connected[id] > 0; });
        REQUIRE(std::ranges::is_permutation(reception->guests_for({}), pickable));
    }

    void no_secret_is_shown(GuestId id) {
        if (host->has<quadropus::Table>()) {
            const quadropus::TableView view = host->watch<quadropus::Table>().view(id);
            REQUIRE(
                (view.way == quadropus::Way::referee || (view.sides.red.hands == quadropus::PartHands() &&
                                                         view.sides.green.hands == quadropus::PartHands())));
        } else if (host->has<group::Table>()) {
            const Watch<group::Table> table = host->watch<group::Table>();
            REQUIRE(std::ranges::equal(table.view(id).seats, table.view().seats, {}, &group::SeatView::pick,
                                       &group::SeatView::pick));
        }
    }

    /// Rulings 5 and 6, when only time has passed.
    void nothing_is_decided_for_the_absent(const Before& before) {
        if (!before.room) {
            return;
        }
        const group::View view = host->watch<group::Table>().view();
        bool all_away = true;
        for (std::size_t seat = 0; const group::SeatView& own : before.room->seats) {
            std::optional<party::Instant::Span> dropped;
            for (const Phone& each : phones) {
                if (own.guest.id != GuestId::nobody && reception->guest_of(each) == own.guest.id) {
                    dropped = std::max(dropped, std::optional(dropped_.contains(each.number)
                                                                  ? dropped_[each.number]
                                                                  : party::Instant::Span::max()));
                }
            }
            const bool was_away = dropped && *dropped <= before.time;
            all_away = all_away && (was_away || own.presence != group::Presence::here);
            if (was_away && own.chooses && !own.has_picked && now.steady - *dropped < 10s) {
                REQUIRE(view.step == before.room->step);
                REQUIRE_FALSE(view.seats[seat].has_picked);
            } else if (was_away && now.steady - *dropped >= 10s && view.seats[seat].chooses) {
                REQUIRE(view.seats[seat].input != group::Input::phone);
            }
            ++seat;
        }
        REQUIRE((!all_away || view.step == before.room->step));
    }

    Random random_;
    GuestId child_;
    std::map<GuestId, int> avatars_;
    /// From when each phone that is not awake counts as gone.
    std::map<int, party::Instant::Span> dropped_;
    /// Only that can give a guest two phones, or two seats.
    bool merged_ = false;
};

TEST_CASE("who is who holds after every step of any evening", "[soak][long]") {
    const int evenings = test::short_or_long(400, 5'000);
    std::size_t rounds = 0;
    std::ptrdiff_t bets_won = 0;
    for (int seed = 0; seed < evenings; ++seed) {
        RandomEvening evening(static_cast<Seed>(seed));
        for (int step = 0; step < 80; ++step) {
            CAPTURE(seed, step);
            evening.step();
        }
        rounds += evening.ledger.rounds();
        bets_won += evening.ledger.bets_won();
    }
    CHECK(std::cmp_greater(rounds, evenings));
    CHECK(bets_won > evenings / 100);
}

} // namespace
} // namespace parlour::host
