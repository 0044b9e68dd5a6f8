#include "tests/bench/tab.hpp"
#include "tests/bench/timed_window.hpp"

#include <QElapsedTimer>
#include <QNetworkProxy>

#include <deque>

namespace parlour::bench {
namespace {

/// Taps a button of the decision that a deaf tab is being shown, and says whether there is one.
bool answer(Tab& tab, const char* button) {
    const Json view = Json::parse(tab.unread.toStdString());
    const bool deciding = !view["rows"].empty() && view["rows"][0]["buttons"][0]["enabled"] == true;
    if (deciding) {
        tab.send({{"type", "tap"}, {"turn", view["turn"]}, {"button", button}});
    }
    return deciding;
}

/// A third of the racers reroll, and then all keep. Adds the time from the last answer to the reveal on every
/// phone.
void answer_a_throw(std::deque<Tab>& tabs, Samples& delays) {
    for (std::size_t racer = delays.size() % 3; racer < tabs.size(); racer += 3) {
        answer(tabs[racer], "reroll 1");
    }
    rest(100);
    std::vector<Tab*> awaited;
    for (Tab& tab : tabs) {
        if (tab.unread.contains("Your choice")) {
            awaited.push_back(&tab);
        }
    }
    if (awaited.empty()) {
        return;
    }
    Tab& last = *awaited.back();
    awaited.pop_back();
    std::ranges::for_each(awaited, [](Tab* tab) { answer(*tab, "keep"); });
    rest(100);
    const auto has_heard = [](const Tab& tab) {
        return !tab.unread.contains("Waiting for the others") && !tab.unread.contains("Your choice");
    };
    QElapsedTimer clock;
    clock.start();
    answer(last, "keep");
    spin_until([&] { return std::ranges::all_of(tabs, has_heard); });
    delays.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
}

} // namespace

void measure_race() {
    in_full_window([](TimedWindow& window) {
        QNetworkProxy::setApplicationProxy(QNetworkProxy::NoProxy);
        party::Party& party = window.app().party;
        const QUrl url(window.phones().serve("127.0.0.1", 0));
        std::deque<Tab> tabs;
        while (tabs.size() < dice::Heat::most_racers) {
            tabs.emplace_back(url, "").send(
                {{"type", "name"}, {"name", "Racer " + std::to_string(tabs.size())}});
        }
        rest(200);
        dice::RaceEntry entry{.sides = {}, .online = window.app().phones.online(), .countdown = 0};
        for (const party::GuestId guest : entry.online) {
            entry.sides.push_back({guest});
        }
        std::ranges::for_each(tabs, [](Tab& tab) { tab.deaf = true; });

        Samples delays;
        window.take_frames();
        for (Seed seed = 0; delays.size() < 100; ++seed) {
            const std::string game = seed % 2 == 0 ? "one" : "xob";
            const auto solo = party.open_as<dice::SoloTable>({.game = game});
            window.app().host.open(dice::race_record(*solo->view({}, {}).round, entry, party.roster(), seed));
            while (!party.library().current(game)->progress.closed) {
                window.press(Qt::Key_Space);
                rest(ui::duration::longest_throw);
                answer_a_throw(tabs, delays);
                rest(ui::duration::burst);
            }
        }
        const std::string what = "24 racers: the last answer is on every phone, ";
        report(what + "median of " + std::to_string(delays.size()), median(delays), "ms");
        report(what + "99th percentile", percentile(delays, 0.99), "ms", 20);
        report_frames("a race of 24", window.take_frames());
    });
}

} // namespace parlour::bench
