#include "catalogue/catalogue.hpp"
#include "dice/expedition/expedition_table.hpp"
#include "games/soqquadro/lineup.hpp"
#include "tests/bench/bench.hpp"
#include "tests/bench/seasoned_guests.hpp"
#include "tests/bench/timed_window.hpp"
#include "ui/party/app.hpp"
#include "ui/shell/data_folder.hpp"

#include <QFile>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <xcb/xcb.h>

#include "tests/rig/desktop.hpp"
#include <QStandardPaths>
#include <memory>
#include <thread>

namespace parlour::bench {
namespace {

template <class Reply>
std::unique_ptr<Reply, void (*)(void*)> owned(Reply* reply) {
    return {reply, std::free};
}

/// Watches the X server from outside, so that any program can be measured the same way.
class Watcher {
public:
    Watcher() : connection_(xcb_connect(nullptr, nullptr), xcb_disconnect) {
        const std::uint32_t mask = XCB_EVENT_MASK_SUBSTRUCTURE_NOTIFY;
        xcb_change_window_attributes(x(), xcb_setup_roots_iterator(xcb_get_setup(x())).data->root,
                                     XCB_CW_EVENT_MASK, &mask);
        xcb_flush(x());
    }

    /// Returns when a new window's bottom row is no longer black.
    void wait_for_paint() {
        xcb_window_t window = XCB_NONE;
        for (int attempt = 0; window == XCB_NONE || !painted(window); ++attempt) {
            if (attempt == 50'000) {
                throw std::runtime_error("no window was painted");
            }
            while (const auto event = owned(xcb_poll_for_event(x()))) {
                if ((event->response_type & 0x7FU) == XCB_MAP_NOTIFY) {
                    window = reinterpret_cast<xcb_map_notify_event_t*>(event.get())->window;
                }
            }
            std::this_thread::sleep_for(std::chrono::microseconds(300));
        }
    }

private:
    xcb_connection_t* x() const { return connection_.get(); }

    bool painted(xcb_window_t window) const {
        const auto size = owned(xcb_get_geometry_reply(x(), xcb_get_geometry(x(), window), nullptr));
        if (!size) {
            return false;
        }
        const auto bottom = static_cast<std::int16_t>(size->height - 1);
        const auto image = owned(xcb_get_image_reply(
            x(), xcb_get_image(x(), XCB_IMAGE_FORMAT_Z_PIXMAP, window, 8, bottom, 1, 1, ~0U), nullptr));
        return image && xcb_get_image_data(image.get())[1] != 0;
    }

    std::unique_ptr<xcb_connection_t, void (*)(xcb_connection_t*)> connection_;
};

QList<QByteArray> process_fields(const QProcess& process, const QString& file) {
    QFile source(QString("/proc/%1/%2").arg(process.processId()).arg(file));
    return source.open(QIODevice::ReadOnly) ? source.readAll().simplified().split(' ') : QList<QByteArray>();
}

double resident_megabytes(const QProcess& process) {
    const QList<QByteArray> fields = process_fields(process, "status");
    return fields.value(fields.indexOf("VmRSS:") + 1).toDouble() / 1024;
}

double cpu_milliseconds(const QProcess& process) {
    return process_fields(process, "schedstat").value(0).toDouble() / 1e6;
}

struct Contender {
    std::string name;
    QString program;
    QStringList arguments;
    Samples launch;
    Samples memory;
    double idle = 0;

    void run(bool watch_idle) {
        Watcher watcher;
        QProcess process;
        launch.push_back(milliseconds([&] {
            process.start(program, arguments);
            watcher.wait_for_paint();
        }));
        std::this_thread::sleep_for(std::chrono::milliseconds(watch_idle ? 1000 : 150));
        memory.push_back(resident_megabytes(process));
        if (watch_idle) {
            const double before = cpu_milliseconds(process);
            std::this_thread::sleep_for(std::chrono::seconds(3));
            idle = cpu_milliseconds(process) - before;
        }
        process.kill();
        process.waitForFinished();
    }
};

/// What a party every week would leave: 200 guests who have played everything, a game of each kind in
/// progress, 30 more put aside, and 20 decks.
void store_a_year(const QString& path) {
    ui::DataFolder disk(path);
    party::Store store(disk);
    party::Party party(store, open_table, ui::system_time);
    party.change_guests([&](party::GuestBook& book) { add_seasoned_guests(book, 200, party.now()); });
    const auto begin = [&](const char* game, const std::string& rest) {
        party.save(*party.open(
            parse_record(R"({"format": 1, "game": ")" + std::string(game) + "\", " + rest + '}')));
    };
    begin("one", R"("actions": [{"do": "roll"}])");
    begin("xob", R"("actions": [{"do": "roll"}, {"do": "roll"}, {"do": "roll"}])");
    begin("quadropus", R"("table": {"way": "keyboard"})");
    for (int game = 0; game <= 30; ++game) {
        begin("soqquadro", R"("setup": {"players": ["Guest 1", "Guest 2"]},
                              "actions": [{"do": "draw", "seat": 0, "deck": "red"}])");
    }
    const Json deck{
        {"format", 1}, {"kind", "deck"}, {"cards", soqquadro::write_cards(soqquadro::house_cards())}};
    for (int number = 0; number < 20; ++number) {
        store.write("workshop/" + std::to_string(number) + ".json", deck.dump());
    }
}

/// 5,000 guests who have played everything, and 500 unfinished games of every kind.
void store_a_crowd(const QString& path) {
    ui::DataFolder disk(path);
    party::Store store(disk);
    party::Party party(store, open_table, ui::system_time);
    party.change_guests([&](party::GuestBook& book) { add_seasoned_guests(book, 5'000, party.now()); });
    const std::array starts{
        R"("game": "one", "actions": [{"do": "roll", "cat": 1, "mouse": 1}])",
        R"("game": "xob", "actions": [{"do": "roll"}, {"do": "roll"}, {"do": "roll"}])",
        R"("game": "quadropus", "actions": [{"do": "show", "team": "red", "hands": ["spell", "spell", "sword", "sword"]}])",
        R"("game": "soqquadro", "setup": {"players": ["A", "B"]}, "actions": [{"do": "draw", "seat": 0, "deck": "red"}])"};
    for (std::size_t game = 0; game < 500; ++game) {
        const auto seed = static_cast<Seed>(game);
        Record record = game % 5 == 4
                            ? dice::new_expedition("xob", {2, seed, dice::Expedition::Origin::weekly})
                            : parse_record(R"({"format": 1, )" + std::string(starts.at(game % 5)) + '}');
        record.table["guests"] = Json::array({Json::array({"Guest " + std::to_string(game)})});
        party.save(*party.open(record));
    }
    party.set_player(party.roster().find_name("Guest 4999")->id);
    if (party.library()
            .unfinished(std::array<std::string, 4>{"one", "xob", "quadropus", "soqquadro"})
            .size() != 500) {
        throw std::runtime_error("the crowded folder does not have its games");
    }
}

/// From a click on each of the menu's controls until the next frame is painted.
void measure_menu_clicks(TimedWindow& window, const std::string& where, double goal) {
    window.phones().stay_off_in_the_lobby();
    const auto menu_controls = [&] {
        window.router().show_menu();
        window.watch("");
        // These do not depend on the folder, and would end the run or open it to the network.
        const QRegularExpression left_out("^(Quit|Turn phones|Full screen|Mute)");
        QList<ui::Control*> controls;
        for (QGraphicsItem* item : window.current().items(Qt::AscendingOrder)) {
            if (auto* control = dynamic_cast<ui::Control*>(item);
                control != nullptr && control->isVisible() && !control->caption().contains(left_out)) {
                controls << control;
            }
        }
        return controls;
    };
    // Each click is on a menu of its own.
    const qsizetype count = menu_controls().size();
    for (qsizetype index = 0; index < count; ++index) {
        ui::Control* control = menu_controls().at(index);
        const std::string what = where + (", a click on " + control->caption().left(40)).toStdString();
        const double time = window.time_until_painted([control] { control->activate(); });
        report(what, time, "ms", goal);
    }
}

} // namespace

void measure_crowded_folder() {
    const QTemporaryDir folder;
    store_a_crowd(folder.filePath("crowd"));
    std::array<Contender, 2> contenders{
        Contender{"An empty folder", PARLOUR_APP_PATH, {"--data-dir", folder.filePath("empty")}},
        Contender{"5,000 guests and 500 games", PARLOUR_APP_PATH, {"--data-dir", folder.filePath("crowd")}}};
    for (int round = 0; round < 25; ++round) {
        for (Contender& contender : contenders) {
            contender.run(false);
        }
    }
    for (const Contender& contender : contenders) {
        report(contender.name + ": launch to first paint", median(contender.launch), "ms");
    }
    report("The crowd's launch, in empty folders",
           median(contenders[1].launch) / median(contenders[0].launch), "times", 1.2);
    in_full_window(
        [](TimedWindow& window) {
            report("From then until all of the crowd's folder is read", milliseconds([&] {
                       while (!window.app().party.is_read()) {
                           QApplication::processEvents();
                       }
                   }),
                   "ms");
            measure_menu_clicks(window, "In the crowd", 50);
        },
        folder.filePath("crowd"));
    in_full_window([](TimedWindow& window) { measure_menu_clicks(window, "With no data", -1); });
}

void measure_launch() {
    const QTemporaryDir folder;
    store_a_year(folder.path());
    QFile search(folder.filePath("search.json"));
    if (search.open(QIODevice::WriteOnly)) {
        search.write(
            R"({"format": 1, "game": "soqquadro", "setup": {"players": ["A", "B", "C", "D", "E", "F"]}})");
        search.close();
    }
    rig::put_file(folder.filePath("other/settings.json"), R"({"format": 1, "demonstrations": false})");
    std::vector<Contender> contenders{
        {"Empty Qt Widgets window", EMPTY_WINDOW_PATH, {}},
        {"The menu", PARLOUR_APP_PATH, {"--data-dir", folder.path()}},
        {"--game one", PARLOUR_APP_PATH, {"--data-dir", folder.path(), "--game", "one"}},
        {"--game xob", PARLOUR_APP_PATH, {"--data-dir", folder.path(), "--game", "xob"}},
        {"A Soqquadro search",
         PARLOUR_APP_PATH,
         {"--data-dir", folder.filePath("other"), search.fileName()}}};
    for (const char* name : {"kiriki", "kpat", "pentobi", "sgt-net"}) {
        const QString program = QStandardPaths::findExecutable(name, {"/usr/games", "/usr/bin"});
        if (program.isEmpty()) {
            throw std::runtime_error(std::string(name) + " is not installed");
        }
        contenders.push_back({name, program, {}});
    }
    // The others keep their settings there too.
    qputenv("HOME", folder.path().toLocal8Bit());
    for (int round = 0; round < 31; ++round) {
        for (Contender& contender : contenders) {
            contender.run(round == 1);
        }
    }
    const Contender& menu = contenders[1];
    for (const Contender& contender : contenders) {
        report(contender.name + ": launch to first paint", median(contender.launch), "ms",
               &contender == &menu ? median(contenders.back().launch) : -1);
        report(contender.name + ": resident memory", median(contender.memory), "MB",
               &contender == &menu ? 45 : -1);
        report(contender.name + ": CPU in 3 s at rest", contender.idle, "ms",
               contender.program == PARLOUR_APP_PATH ? 0 : -1);
    }
    report("The menu's launch, in empty windows", median(menu.launch) / median(contenders[0].launch), "times",
           1.8);
    for (const Contender& game : {contenders[2], contenders[3]}) {
        report(game.name + ", in launches of the menu", median(game.launch) / median(menu.launch), "times",
               1.15);
    }
}

} // namespace parlour::bench
