#pragma once

#include "games/soqquadro/table.hpp"
#include "tests/support/laptop.hpp"

namespace parlour::soqquadro {

using namespace std::chrono_literals;
using party::GuestId;
using Scene = TableView::Scene;

/// Ada on the first seat, and Bo and Cy as a team on the second.
struct ThreeSearchers {
    test::Laptop laptop;
    GuestId ada = laptop.guest("Ada");
    GuestId bo = laptop.guest("Bo");
    GuestId cy = laptop.guest("Cy");
    party::Roster roster = laptop.party->roster();
    Lineup lineup{{}, roster};
    std::unique_ptr<Table> table;

    ThreeSearchers() {
        lineup.toggle_team(1);
        lineup.seating.sit(ada, 0);
        lineup.seating.sit(bo, 1);
        lineup.seating.sit(cy, 1);
        start();
    }

    void start() {
        table = laptop.begin<Table>(lineup.record_of(lineup.with_cards(built_in_set("house", "en")), 7));
    }
    TableView view(GuestId guest = GuestId::nobody) const { return table->view(guest, laptop.now); }
    Reply send(const Command& command, GuestId from = GuestId::nobody) {
        return laptop.send(*table, command, from);
    }
    Reply press(SeatId seat, Key key, GuestId from = GuestId::nobody) {
        return send(command::Press{seat, key}, from);
    }
    void next() { REQUIRE(send(command::Next{}).changed); }
    void find(SeatId seat, Key deck) {
        REQUIRE(press(seat, deck).changed);
        REQUIRE(press(seat, Key::found).changed);
    }
    void let_pass(std::chrono::seconds time) {
        for (; time > 0s; --time) {
            laptop.wait(1s);
            send(party::Tick{});
        }
    }
    void reach_race() {
        while (view().scene == Scene::search) {
            find(0, Key::red);
        }
        next();
        laptop.wait(Table::bounce_time);
        send(party::Tick{});
    }
    /// The first seat finds red cards, and wins every challenge.
    void reach_audit() {
        while (view().scene != Scene::audit) {
            if (view().scene == Scene::search) {
                find(0, Key::red);
                continue;
            }
            if (view().scene == Scene::race) {
                press(0, Key::found);
            }
            next();
        }
    }
    void finish() {
        reach_audit();
        while (view().scene != Scene::podium) {
            next();
        }
    }
};

} // namespace parlour::soqquadro
