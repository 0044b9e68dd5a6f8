#include "tests/bench/bench.hpp"

#include <QProcess>

#include <iomanip>
#include <iostream>

namespace parlour::bench {
namespace {

int missed_goals = 0;

} // namespace

void report(const std::string& what, double value, const std::string& unit, double goal) {
    std::cout << std::left << std::setw(68) << what << std::right << std::fixed << std::setprecision(2)
              << std::setw(9) << value << ' ' << unit;
    if (goal >= 0) {
        std::cout << (value <= goal ? "  (goal " : "  MISSED (goal ") << goal << ')';
        missed_goals += value <= goal ? 0 : 1;
    }
    std::cout << '\n' << std::flush;
}

} // namespace parlour::bench

/// Takes the parts to run as arguments: rules, solver, launch, crowd, sound, memory, phones, workshop,
/// frames, keys, together. With none, runs all.
int main(int argc, char** argv) {
    using namespace parlour::bench;
    const std::vector<std::string> parts(argv + 1, argv + argc);
    const auto wanted = [&](const char* part) {
        return parts.empty() || std::ranges::count(parts, part) > 0;
    };

    QProcess server;
    server.start("Xvfb",
                 {"-displayfd", "1", "-screen", "0", "1920x1080x24", "-br", "-noreset", "-nolisten", "tcp"});
    if (!server.waitForReadyRead()) {
        std::cerr << "parlour-bench: Xvfb did not start\n";
        return 2;
    }
    qputenv("DISPLAY", ':' + server.readAll().trimmed());
    qputenv("QT_QPA_PLATFORM", "xcb");
    // KDE's games do not start without a session bus, and every desktop has one.
    QProcess bus;
    bus.start("dbus-daemon", {"--session", "--nofork", "--print-address"});
    bus.waitForReadyRead();
    qputenv("DBUS_SESSION_BUS_ADDRESS", bus.readLine().trimmed());

    try {
        for (const auto& [name, measure] : {std::pair{"rules", &measure_rules},
                                            {"solver", measure_solver},
                                            {"launch", measure_launch},
                                            {"crowd", measure_crowded_folder},
                                            {"sound", measure_sound},
                                            {"memory", measure_memory},
                                            {"phones", measure_phones},
                                            {"workshop", measure_workshop},
                                            {"frames", measure_frames},
                                            {"keys", measure_keys},
                                            {"together", measure_together}}) {
            if (wanted(name)) {
                measure();
            }
        }
    } catch (const std::exception& error) {
        std::cerr << "parlour-bench: " << error.what() << '\n';
        ++missed_goals;
    }
    bus.terminate();
    bus.waitForFinished();
    server.terminate();
    server.waitForFinished();
    return missed_goals == 0 ? 0 : 1;
}
