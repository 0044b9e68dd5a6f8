#include "group/table.hpp"
#include "tests/bench/tab.hpp"
#include "tests/bench/timed_window.hpp"

#include <QElapsedTimer>
#include <QNetworkProxy>

#include <QTcpSocket>
#include <deque>
#include <future>
#include <poll.h>

namespace parlour::bench {
namespace {

/// The tabs read on the app's thread, and so only after it has painted, which no phone waits for. This sees
/// from a thread of its own when each has been sent something. It gives nothing if the tabs got there first.
std::optional<qint64> await_arrival(std::vector<pollfd> sockets, const QElapsedTimer& clock,
                                    const std::atomic_bool& read) {
    while (!sockets.empty() && !read) {
        poll(sockets.data(), sockets.size(), 1);
        std::erase_if(sockets, [](const pollfd& socket) { return socket.revents != 0; });
    }
    return sockets.empty() ? std::optional(clock.nsecsElapsed()) : std::nullopt;
}

/// All who have a choice make it. Adds the time from the last pick to the reveal on every phone.
void answer_a_throw(std::deque<Tab>& tabs, Random& random, Samples& delays) {
    std::vector<std::pair<Tab*, Json>> taps;
    std::vector<QByteArray> old_turns;
    for (Tab& tab : tabs) {
        const Json view = Json::parse(tab.unread.toStdString());
        old_turns.push_back(QString("\"turn\":%1,").arg(view["turn"].get<qint64>()).toUtf8());
        if (!view["rows"].empty() && view["rows"][0]["size"] == "huge") {
            const Json& buttons = view["rows"][0]["buttons"];
            // Most raiders stay, so that trips last.
            const int option = buttons.size() == 2 ? random.below(4) / 3 : random.below(3);
            taps.emplace_back(&tab, Json{{"type", "tap"},
                                         {"turn", view["turn"]},
                                         {"button", buttons[static_cast<std::size_t>(option)]["id"]}});
        }
    }
    for (const auto& [tab, tap] : std::span(taps).first(taps.size() - 1)) {
        tab->send(tap);
    }
    rest(150);
    std::vector<pollfd> sockets;
    sockets.reserve(tabs.size());
    for (const Tab& tab : tabs) {
        sockets.push_back(
            {static_cast<int>(tab.socket.findChild<QTcpSocket*>()->socketDescriptor()), POLLIN, 0});
    }
    std::atomic_bool read = false;
    QElapsedTimer clock;
    clock.start();
    auto arrival = std::async(std::launch::async, await_arrival, sockets, std::cref(clock), std::cref(read));
    taps.back().first->send(taps.back().second);
    spin_until([&] {
        return std::ranges::equal(tabs, old_turns, [](const Tab& tab, const QByteArray& turn) {
            return !tab.unread.contains(turn);
        });
    });
    const qint64 all_read = clock.nsecsElapsed();
    read = true;
    delays.push_back(static_cast<double>(std::min(arrival.get().value_or(all_read), all_read)) / 1e6);
}

void play_for_50_reveals(TimedWindow& window, std::deque<Tab>& tabs, const std::string& game,
                         Samples& delays) {
    party::Party& party = window.app().party;
    Random random(1, Stream::lots, 0);
    const std::size_t enough = delays.size() + 50;
    window.take_frames();
    for (Seed seed = 0; delays.size() < enough; ++seed) {
        window.app().host.open(
            group::new_game(game, {party.roster().present(party.now()), 0, 0}, party.roster(), seed));
        const auto table = window.app().host.watch<group::Table>();
        while (table.view().phase != group::Phase::over && delays.size() < enough) {
            keep_in_touch(tabs);
            table.view().options == 0 ? void(table.send(group::Next{}))
                                      : answer_a_throw(tabs, random, delays);
            // Every fifth is watched to its end.
            const bool watched = table.view().step % 5 == 0;
            rest(60);
            while (watched && window.current().is_moving()) {
                rest(20);
            }
        }
    }
    if (window.app().speed() == ui::Speed::normal) {
        report_frames(game + " with 24", window.take_frames());
    }
}

} // namespace

void measure_together() {
    in_full_window([](TimedWindow& window) {
        QNetworkProxy::setApplicationProxy(QNetworkProxy::NoProxy);
        const QUrl url(window.phones().serve("127.0.0.1", 0));
        std::deque<Tab> tabs;
        while (tabs.size() < group::most_players) {
            tabs.emplace_back(url, "").send(
                {{"type", "name"}, {"name", "Guest " + std::to_string(tabs.size())}});
        }
        rest(200);
        std::ranges::for_each(tabs, [](Tab& tab) { tab.deaf = true; });
        for (const auto& [speed, name] :
             {std::pair{party::Speed::normal, "normal"}, {party::Speed::instant, "Instant"}}) {
            window.app().party.change_preferences(
                [wanted = speed](party::Preferences& changed) { changed.speed = wanted; });
            Samples delays;
            for (const char* game : {"one-hunt", "xob-raid"}) {
                play_for_50_reveals(window, tabs, game, delays);
            }
            const std::string what =
                std::string("24 guests, ") + name + " speed: the reveal is on every phone, ";
            report(what + "median of " + std::to_string(delays.size()), median(delays), "ms");
            report(what + "99th percentile", percentile(delays, 0.99), "ms", 20);
        }
    });
}

} // namespace parlour::bench
