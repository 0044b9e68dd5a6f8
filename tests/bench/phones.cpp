#include "engine/file.hpp"
#include "engine/record.hpp"
#include "tests/bench/bench.hpp"
#include "tests/bench/tab.hpp"

#include <QCoreApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QProcess>
#include <QSaveFile>
#include <QTemporaryDir>

#include "tests/rig/desktop.hpp"
#include <deque>

namespace parlour::bench {
namespace {

constexpr std::size_t guests = 12;
constexpr int games = 20;

/// Six teams each find three cards. Adds the time from each find to its arrival on every tab.
std::size_t lost_in_a_game(std::size_t tabs_each, Samples& delays) {
    const QTemporaryDir folder;
    Record start{.game = "soqquadro", .seed = 1};
    while (start.setup["players"].size() < guests / 2) {
        start.setup["players"].push_back("");
        start.setup["seats"].push_back({{"team", true}});
    }
    QSaveFile file(folder.filePath("start.json"));
    file.open(QIODevice::WriteOnly);
    file.write(QByteArray::fromStdString(record_text(start)));
    file.commit();
    rig::put_file(folder.filePath("settings.json"), R"({"format": 1, "demonstrations": false})");
    QProcess app;
    app.start(PARLOUR_APP_PATH, {"--data-dir", folder.path(), "--phones", "127.0.0.1:0", file.fileName()});
    app.waitForReadyRead();
    const QUrl url(app.readLine().trimmed());

    std::deque<Tab> tabs;
    for (std::size_t index = 0; index < guests * tabs_each; ++index) {
        tabs.emplace_back(url, index < guests ? "" : tabs[index % guests].token);
        if (index < guests) {
            tabs.back().tap("sit pawn-" + std::to_string((index / 2) + 1));
        }
    }
    constexpr std::size_t finds = 18;
    for (std::size_t find = 0; find < finds; ++find) {
        Tab& runner = tabs[((2 * find) + (find / 6 % 2)) % guests];
        keep_in_touch(tabs);
        runner.tap("draw 1");
        std::ranges::for_each(tabs, [](Tab& tab) { tab.views = 0; });
        QElapsedTimer clock;
        clock.start();
        runner.tap("found", [&] {
            spin_until([&] { return std::ranges::all_of(tabs, &Tab::views); });
            delays.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
        });
    }
    app.terminate();
    app.waitForFinished();
    return (2 * finds) -
           parse_record(read_file(folder.filePath("saves/soqquadro.json").toStdString())).actions.size();
}

double page_kilobytes() {
    const QTemporaryDir folder;
    QProcess app;
    app.start(PARLOUR_APP_PATH, {"--data-dir", folder.path(), "--phones", "127.0.0.1:0"});
    app.waitForReadyRead();
    const QUrl url(app.readLine().trimmed());
    QNetworkAccessManager network;
    qint64 bytes = 0;
    QStringList paths{"/", "/font.otf", "/shell/art/icon.svg", "/shell/art/phone.svg",
                      "/shell/art/look-up.svg"};
    for (const QString& name : QDir(":/page").entryList({"*.js", "*.css", "*.mp4"})) {
        paths << "/page/" + name;
    }
    for (const QString& path : paths) {
        QNetworkReply* reply = network.get(QNetworkRequest(url.resolved(QUrl(path))));
        spin_until([reply] { return reply->isFinished(); });
        bytes += reply->size();
    }
    app.terminate();
    app.waitForFinished();
    return static_cast<double>(bytes) / 1000;
}

} // namespace

void measure_phones() {
    int count = 0;
    const QCoreApplication application(count, nullptr);
    QNetworkProxy::setApplicationProxy(QNetworkProxy::NoProxy);
    for (const std::size_t tabs_each : {1UL, 10UL}) {
        Samples delays;
        std::size_t lost = 0;
        for (int game = 0; game < (tabs_each == 1 ? games : games / 4); ++game) {
            lost += lost_in_a_game(tabs_each, delays);
        }
        const std::string what = std::to_string(guests * tabs_each) + " connections: ";
        report(what + "a tap reaches all, median", median(delays), "ms");
        report(what + "a tap reaches all, 99th percentile", percentile(delays, 0.99), "ms",
               tabs_each == 1 ? 20 : -1);
        report(what + "actions lost", static_cast<double>(lost), "", 0);
    }
    report("The phone page, with its font", page_kilobytes(), "KB", 150);
}

} // namespace parlour::bench
