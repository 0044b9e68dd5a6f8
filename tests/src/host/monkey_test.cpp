#include "dice/daily/daily.hpp"
#include "dice/expedition/expedition_table.hpp"
#include "games/quadropus/table.hpp"
#include "games/soqquadro/table.hpp"
#include "group/table.hpp"
#include "tests/support/laptop.hpp"
#include "tests/support/soak.hpp"

#include <set>

namespace parlour::host {
namespace {

using namespace std::chrono_literals;
using party::GuestId;

/// Does at random whatever is offered, with the interruptions of a party in between.
class Monkey : public test::Laptop {
public:
    explicit Monkey(Seed seed)
        : random_(seed, Stream::lots, 0), guests_(party->welcome("Ada, Bo, Cy, Di, Ed")) {
        seeds = seed * 10'000;
        guests_.push_back(GuestId::nobody);
    }

    void step() {
        if (host->activity() == nullptr || random_.below(150) == 0) {
            open_something();
        } else if (random_.below(12) == 0) {
            interrupt();
        } else if (!(take_offer<dice::SoloTable>() || take_offer<group::Table>() ||
                     take_offer<quadropus::Table>() || take_offer<soqquadro::Table>())) {
            host->go_on();
            scheduler->let_pass(500ms);
        }
    }

    /// The kinds of command that it has given.
    std::set<std::pair<std::string, std::size_t>> given;

private:
    template <class Items>
    auto any_of(const Items& items) {
        return items[static_cast<std::size_t>(random_.below(static_cast<int>(items.size())))];
    }

    template <class Table>
    bool take_offer() {
        if (!host->has<Table>()) {
            return false;
        }
        const Watch<Table> table = host->watch<Table>();
        const GuestId guest = random_.below(3) == 0 ? any_of(guests_) : GuestId::nobody;
        const auto offers = table.view(guest).offers;
        if (offers.empty() || (table->progress().closed && random_.below(2) == 0)) {
            return false;
        }
        const auto offer = any_of(offers);
        const bool taken = table.send(offer, guest);
        // Half a pair holds up a reveal, and a view may not know of it.
        if constexpr (!std::is_same_v<Table, quadropus::Table>) {
            CAPTURE(table->game(), offer.index(), table->text());
            REQUIRE(taken);
        }
        given.emplace(typeid(Table).name(), offer.index());
        scheduler->let_pass(750ms);
        return true;
    }

    void open_something() {
        const std::string game = any_of(std::array{"one", "xob"});
        const Seed seed = host->fresh_seed();
        const std::vector<std::function<void()>> ways{
            [&] { host->play(any_of(games()).name); },
            [&] { host->start_anew(any_of(games()).name); },
            [&] { host->start_anew("soqquadro"); },
            [&] {
                host->open(
                    {.game = "quadropus", .seed = seed, .table = {{"way", any_of(quadropus::way_names)}}});
            },
            [&] { host->open(dice::round_of({game, dice::preset_of_daily_board(1), seed})); },
            [&] { host->open(dice::daily_record(game, 2026y / 12 / 25)); },
            [&] { host->open(dice::new_expedition(game, {1, seed})); },
            [&] {
                host->open(group::new_game(any_of(std::array{"one-hunt", "xob-raid"}), {guests_, 1},
                                           party->roster(), seed));
            },
            [&] {
                host->start_evening(
                    party::Evening::plan(host->programme_games(), party->roster().present(now), {}, seed),
                    true);
            }};
        any_of(ways)();
    }

    void interrupt() {
        const GuestId guest = any_of(guests_);
        const std::vector<std::function<void()>> events{
            [&] { scheduler->finish(); },
            [&] { scheduler->let_pass(5s); },
            [&] { host->pause(); },
            [&] { host->join(guest); },
            [&] { connect({guests_.begin(), guests_.begin() + random_.below(5)}); },
            [&] { host->sit(guests_[0], static_cast<std::size_t>(random_.below(4))); },
            [&] { host->hold_presses(); },
            [&] { kill(); }};
        any_of(events)();
    }

    /// Nothing that was played is lost, and nothing counts again.
    void kill() {
        if (!host->has<party::Table>()) {
            return;
        }
        const Record before = host->watch<party::Table>()->record();
        const std::string counted = totals(guests_[0]);
        relaunch();
        const party::Library::Entry* saved = party->library().current(before.game);
        REQUIRE(saved != nullptr);
        REQUIRE(saved->record().actions == before.actions);
        host->open(saved->record());
        REQUIRE(totals(guests_[0]) == counted);
    }

    Random random_;
    std::vector<GuestId> guests_;
};

TEST_CASE("the host takes all that it offers, and a kill at any step loses nothing", "[soak]") {
    std::set<std::pair<std::string, std::size_t>> given;
    for (int seed = 0; seed < test::short_or_long(3, 100); ++seed) {
        Monkey monkey(static_cast<Seed>(seed));
        for (int step = 0; step < 1'500; ++step) {
            CAPTURE(seed, step);
            monkey.step();
            REQUIRE(monkey.troubles.empty());
        }
        given.merge(monkey.given);
    }
    CAPTURE(given);
    CHECK(given.size() >= 18);
}

} // namespace
} // namespace parlour::host
