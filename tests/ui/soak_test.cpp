#include "tests/support/catch.hpp"
#include "tests/support/soak.hpp"
#include "tests/ui/guest.hpp"
#include "ui/phones/lobby_sheet.hpp"
#include "ui/shell/listings.hpp"

#include <QApplication>
#include <QDialog>
#include <QDirIterator>
#include <QProcess>
#include <QRandomGenerator>
#include <QTest>

#include <iostream>
#include <set>

using namespace parlour;
using namespace parlour::test;

namespace {

int any_key(QRandomGenerator& random) {
    constexpr std::array others{Qt::Key_Return, Qt::Key_Tab, Qt::Key_Backtab, Qt::Key_Backspace, Qt::Key_Left,
                                Qt::Key_Right,  Qt::Key_Up,  Qt::Key_Down,    Qt::Key_F1,        Qt::Key_F2,
                                Qt::Key_F3,     Qt::Key_F4,  Qt::Key_Escape};
    constexpr std::string_view letters = "1234567890QWERTYUIOPASDFGHJKL;ZXCVBNM,.";
    const int kind = random.bounded(10);
    if (kind < 3) {
        return Qt::Key_Space;
    }
    return kind < 8 ? letters[random.bounded(static_cast<quint32>(letters.size()))]
                    : static_cast<int>(others.at(random.bounded(static_cast<quint32>(others.size()))));
}

void act_at_random(Guest& guest, QRandomGenerator& random) {
    const auto anywhere = [&] {
        const QSizeF size = guest.window().sceneRect().size();
        return QPointF(random.bounded(size.width()), random.bounded(size.height()));
    };
    const int kind = random.bounded(1000);
    if (qobject_cast<ui::phones::LobbySheet*>(guest.window().current().sheet()) != nullptr) {
        // Its other controls could make it listen beyond 127.0.0.1.
        guest.press(std::array{Qt::Key_L, Qt::Key_X, Qt::Key_Escape}.at(random.bounded(3U)));
    } else if (kind < 2) {
        guest.window().resize(random.bounded(640, 1400), random.bounded(400, 900));
    } else if (kind < 30) {
        guest.drag(anywhere(), anywhere());
    } else if (kind < 80) {
        guest.point_at(anywhere());
    } else if (kind < 180) {
        guest.click_at(anywhere());
    } else {
        guest.press(any_key(random));
    }
}

/// Plays at random from the menu, and adds the screens and sheets that it sees to `visited`.
void let_monkey_loose(Guest& guest, QRandomGenerator& random, int events, std::set<std::string>& visited) {
    guest.window().phones().serve("127.0.0.1", 0);
    for (int event = 0; event < events; ++event) {
        if (event % 400 == 0) {
            guest.window().router().show_menu();
            guest.press("1234WSGP"[random.bounded(8)]);
        }
        // Painting takes most of the time, so only some events are followed by a frame.
        guest.window().viewport()->setUpdatesEnabled(event % 50 == 0);
        act_at_random(guest, random);
        if (auto* dialog = guest.window().findChild<QDialog*>(); dialog != nullptr && dialog->isVisible()) {
            dialog->reject();
            guest.window().activateWindow();
        }
        // Now and then time passes, and the solver's answer arrives wherever the monkey has got to.
        if (event % 20 == 0) {
            guest.let_pass(std::chrono::milliseconds(random.bounded(600)));
        }
        // It may have found Quit.
        guest.window().show();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        const ui::Screen& screen = guest.window().current();
        const ui::Sheet* sheet = screen.sheet();
        visited.insert(sheet != nullptr ? typeid(*sheet).name() : typeid(screen).name());
    }
}

/// The largest number that a player has reported.
std::size_t last_report(const QByteArray& output) {
    return output.left(output.lastIndexOf('\n')).split('\n').last().toUInt();
}

} // namespace

TEST_CASE("a monkey breaks nothing", "[soak]") {
    const int seed = qEnvironmentVariableIntValue("PARLOUR_SOAK");
    QRandomGenerator random(static_cast<quint32>(seed));
    std::set<std::string> visited;
    for (int visit = 0; visit < short_or_long(3, 250); ++visit) {
        CAPTURE(seed, visit);
        Guest guest(visit % 3 == 0 ? ui::Speed::normal : ui::Speed::instant);
        let_monkey_loose(guest, random, 2'000, visited);
        guest.launch();
        guest.window().router().show_workshop();
        guest.party().book();
        REQUIRE_FALSE(QDirIterator(guest.path(""), {"*set-aside*"}, QDir::Files, QDirIterator::Subdirectories)
                          .hasNext());
    }
    CHECK(visited.size() >= static_cast<std::size_t>(short_or_long(10, 22)));
}

/// The desktop tests run this, with a sound card.
TEST_CASE("the monkey who plays aloud", "[.]") {
    QRandomGenerator random(11);
    std::set<std::string> visited;
    for (const QDeadlineTimer minute(60'000); !minute.hasExpired();) {
        Guest guest(ui::Speed::fast);
        guest.window().app().speaker.set_muted(false);
        let_monkey_loose(guest, random, 800, visited);
    }
    CHECK(visited.size() > 1);
}

/// Not a test: the next one runs this in a process of its own, and kills it.
TEST_CASE("the player who is killed", "[.]") {
    Guest guest;
    const QString game = qEnvironmentVariable("PARLOUR_GAME");
    guest.start(game.toStdString(), 5);
    if (game == "xob") {
        guest.open(R"({"format": 1, "game": "xob", "seed": 5, "rules": {"target": 200}})");
    }
    guest.keys(game == "quadropus" ? "2" : " ");
    while (guest.summary(game)["result"].is_null()) {
        std::cout << guest.save(game).actions.size() << '\n' << std::flush;
        guest.keys(game == "xob" ? " " : (game == "quadropus" ? "QQQQUUUU   " : "1W"));
    }
    // Its input stays open until it is killed.
    std::cin.get();
}

TEST_CASE("a kill at a random moment loses no action", "[soak]") {
    QRandomGenerator random(8);
    const Guest with_application;
    for (int kill = 0; kill < short_or_long(6, 200); ++kill) {
        const std::string game =
            std::array{"xob", "soqquadro", "quadropus"}.at(static_cast<std::size_t>(kill % 3));
        CAPTURE(kill, game);
        const QTemporaryDir folder;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("TMPDIR", folder.path());
        environment.insert("PARLOUR_GAME", ui::to_qt(game));
        QProcess player;
        player.setProcessEnvironment(environment);
        player.start(QCoreApplication::applicationFilePath(),
                     {"the player who is killed", "--out", folder.filePath("report")});
        REQUIRE(player.waitForReadyRead());
        QThread::usleep(random.bounded(150'000U));
        player.kill();
        player.waitForFinished();

        const QString data =
            folder.filePath(QDir(folder.path()).entryList({"*-??????"}, QDir::Dirs).value(0));
        const auto saved = [&] {
            return parse_record(read_file(data.toStdString() + "/saves/" + game + ".json")).actions;
        };
        const auto actions = saved();
        CHECK(actions.size() >= last_report(player.readAll()));
        ui::Window window(data);
        window.router().show_menu();
        CHECK(std::ranges::none_of(window.current().readable_items(), [](ui::Item* item) {
            return qobject_cast<ui::Notice*>(item) != nullptr;
        }));
        CHECK(saved() == actions);
    }
}
