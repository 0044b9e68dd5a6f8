#include "tests/bench/bench.hpp"
#include "ui/shell/listings.hpp"
#include "ui/shell/window.hpp"

#include <QApplication>
#include <QKeyEvent>
#include <QTemporaryDir>

#include <fstream>
#include <unistd.h>

namespace parlour::bench {
namespace {

double own_megabytes() {
    double size = 0;
    double resident = 0;
    std::ifstream("/proc/self/statm") >> size >> resident;
    return resident * static_cast<double>(sysconf(_SC_PAGESIZE)) / (1024 * 1024);
}

} // namespace

void measure_memory() {
    int count = 0;
    const QApplication application(count, nullptr);
    const QTemporaryDir folder;
    ui::Window window(folder.path());
    party::Party& party = window.app().party;
    party.change_preferences([](party::Preferences& changed) {
        changed.speed = party::Speed::instant;
        changed.muted = true;
        changed.demonstrations = false;
    });
    window.router().show_menu();
    window.show();
    double warm = 0;
    for (Seed round = 1; round <= 1100; ++round) {
        const ui::GameListing& game = *ui::find_listing(round % 2 == 0 ? "one" : "xob");
        window.app().host.launch(game.name, round);
        for (int turn = 0; !party.library().current(std::string(game.name))->progress.closed; ++turn) {
            QKeyEvent space(QEvent::KeyPress, Qt::Key_Space, {});
            QCoreApplication::sendEvent(&window, &space);
            if (turn % 8 == 0) {
                QCoreApplication::processEvents();
            }
        }
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        warm = round == 100 ? own_megabytes() : warm;
    }
    report("Resident memory after 100 solo rounds", warm, "MB");
    report("Growth over the next 1,000", own_megabytes() - warm, "MB", 3);
}

} // namespace parlour::bench
