#include "tests/ui/guest.hpp"

#include "ui/kit/button.hpp"

#include "ui/party/files.hpp"
#include "ui/platform/platform.hpp"
#include "ui/shell/listings.hpp"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QProcess>
#include <QThreadPool>

namespace parlour::test {
namespace {

void need_application() {
    if (QApplication::instance() == nullptr) {
        static int argc = 1;
        // Newer versions of Qt find the modules' folder from this.
        static std::string name = QFileInfo(PARLOUR_CLI_PATH).dir().filePath("ui-tests").toStdString();
        static std::array<char*, 2> argv{name.data()};
        qputenv("LANGUAGE", "en");
        // The tests stay off the user's screen, sound and session bus, unless they were given their own.
        if (qEnvironmentVariableIsEmpty("PARLOUR_REAL_DESKTOP")) {
            qputenv("QT_QPA_PLATFORM", "offscreen");
            qputenv("PULSE_SERVER", "unix:/dev/null");
            qputenv("ALSA_CONFIG_PATH", "/dev/null");
            qputenv("AUDIODEVICE", "none");
            qputenv("SPEECHD_ADDRESS", "unix_socket:/dev/null");
            qputenv("SPEECHD_CMD", "/bin/false");
            qputenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=/dev/null");
        }
        ui::platform::prepare();
        // Never deleted: Qt cannot be shut down from a static destructor.
        new QApplication(argc, argv.data());
    }
}

} // namespace

void write_file(const QString& path, const std::string& text) {
    QFileInfo(path).dir().mkpath(".");
    REQUIRE_FALSE(ui::write_atomically(path, text));
}

std::string output_of(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    REQUIRE(process.waitForFinished());
    return process.readAllStandardOutput().toStdString();
}

void answer_file_dialog(const QWidget& window, const QString& path) {
    auto* dialog = window.findChild<QFileDialog*>();
    REQUIRE(dialog != nullptr);
    auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    QApplication::processEvents();
}

void Guest::drop(const QString& name, const std::string& contents) const {
    write_file(path(name), contents);
    QMimeData files;
    files.setUrls({QUrl::fromLocalFile(path(name))});
    QDragEnterEvent enter(QPoint(50, 50), Qt::CopyAction, &files, Qt::LeftButton, {});
    QDropEvent event(QPointF(50, 50), Qt::CopyAction, &files, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window().viewport(), &enter);
    QCoreApplication::sendEvent(window().viewport(), &event);
}

void Guest::paste(const QString& text) const {
    QGuiApplication::clipboard()->setText(text);
    QTest::keyClick(&window(), Qt::Key_V, Qt::ControlModifier);
    QCoreApplication::processEvents();
}

Guest::Guest(ui::Speed speed) {
    need_application();
    launch();
    party().change_preferences([speed](party::Preferences& changed) {
        changed.speed = static_cast<party::Speed>(speed);
        changed.demonstrations = false;
    });
    window_->app().speaker.set_muted(true);
}

void Guest::prefer(const std::string& key, const Json& value) const {
    party().change_preferences([&](party::Preferences& changed) {
        Json file = changed.write();
        file[key] = value;
        changed = party::Preferences::read(file);
    });
}

party::Tally Guest::tally(std::string_view name, const std::string& game) const {
    const party::Guest* guest = party().roster().find_name(name);
    REQUIRE((guest != nullptr || name.empty()));
    return party().book().tallies(guest != nullptr ? guest->id : party::GuestId::nobody)[game];
}

void Guest::launch() {
    window_.reset();
    window_ = std::make_unique<ui::Window>(
        std::make_unique<ui::DataLoader>(folder_.path(), [this] { return now_; }));
    window_->phones().stay_off_in_the_lobby();
    window_->resize(1024, 640);
    window_->router().show_menu();
    window_->show();
    window_->activateWindow();
    REQUIRE(QTest::qWaitForWindowActive(window_.get()));
    REQUIRE(QTest::qWaitFor([this] { return party().is_read(); }, 60'000));
}

void Guest::start(std::string_view game, Seed seed) {
    window_->app().host.launch(game, seed);
}

void Guest::open(const std::string& record) {
    write_file(path("opened.json"), record);
    window_->files().open_file(path("opened.json"));
}

void Guest::let_pass(party::Instant::Span time) {
    // In steps, or it would seem that the laptop had slept.
    constexpr party::Instant::Span longest_step{250};
    while (time.count() > 0) {
        const party::Instant::Span step = std::min(time, longest_step);
        now_.steady += step;
        now_.wall += step;
        time -= step;
        window_->app().host.refresh();
        QApplication::processEvents();
    }
}

void Guest::step_demonstration() {
    REQUIRE(host().demonstration() != nullptr);
    const std::size_t part = host().demonstration()->part();
    while (host().demonstration() != nullptr && host().demonstration()->part() == part) {
        const party::Instant::Span step = std::max(host().demonstration()->due() - now_.steady, {});
        now_.steady += step;
        now_.wall += step;
        host().refresh();
        QApplication::processEvents();
    }
}

void Guest::await_solver() {
    QThreadPool::globalInstance()->waitForDone();
    QApplication::processEvents();
}

void Guest::press(int key, int times) {
    for (int count = 0; count < times; ++count) {
        QTest::keyClick(window_->windowHandle(), static_cast<Qt::Key>(key));
    }
}

void Guest::keys(std::string_view characters) {
    for (const char key : characters) {
        press(key);
    }
}

void Guest::hold(int key) {
    press(key);
    for (int repeat = 0; repeat < 10; ++repeat) {
        QKeyEvent event(QEvent::KeyPress, key, Qt::NoModifier, {}, true);
        QApplication::sendEvent(window_.get(), &event);
    }
}

void Guest::type(const QString& text) {
    QKeyEvent event(QEvent::KeyPress, 0, Qt::NoModifier, text);
    QApplication::sendEvent(window_.get(), &event);
}

void Guest::enter(const QString& text) {
    type(text);
    press(Qt::Key_Return);
}

void Guest::click(const QString& caption) {
    const ui::Sheet* sheet = window_->current().sheet();
    for (ui::Item* item : visible_items()) {
        if (qobject_cast<ui::Control*>(item) != nullptr && item->caption().startsWith(caption) &&
            (sheet == nullptr || sheet->isAncestorOf(item))) {
            click_at(item->mapToScene(item->box().center()));
            return;
        }
    }
    FAIL("no control reads " << caption.toStdString() << " in: " << reads());
}

void Guest::play_out(const QString& game) {
    for (int presses = 0; summary(game)["result"].is_null(); ++presses) {
        REQUIRE(presses < 500);
        press(Qt::Key_Space);
    }
}

void Guest::click_at(QPointF point) {
    QTest::mouseClick(window_->viewport(), Qt::LeftButton, {}, window_->mapFromScene(point));
    QApplication::processEvents();
}

void Guest::use_mouse(QEvent::Type type, QPointF point, Qt::MouseButtons buttons, quint64 time) {
    const QPoint at = window_->mapFromScene(point);
    QMouseEvent event(type, at, window_->viewport()->mapToGlobal(at),
                      type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton, buttons, {});
    event.setTimestamp(time);
    QApplication::sendEvent(window_->viewport(), &event);
}

void Guest::drag(QPointF from, QPointF to, int rest) {
    use_mouse(QEvent::MouseButtonPress, from, Qt::LeftButton, 10);
    use_mouse(QEvent::MouseMove, (from + to) / 2, Qt::LeftButton, 20);
    use_mouse(QEvent::MouseMove, to, Qt::LeftButton, 30);
    use_mouse(QEvent::MouseButtonRelease, to, Qt::NoButton, 30 + rest);
}

void Guest::point_at(QPointF point) {
    use_mouse(QEvent::MouseMove, point, Qt::NoButton, 0);
}

QList<ui::Item*> Guest::visible_items() const {
    window_->current().arrange_if_needed();
    QList<ui::Item*> items;
    for (QGraphicsItem* any : window_->current().items()) {
        if (auto* item = qobject_cast<ui::Item*>(any->toGraphicsObject());
            item != nullptr && item->isVisible()) {
            items.append(item);
        }
    }
    // In reading order, because the scene gives them in any.
    std::ranges::stable_sort(items, {}, [](const ui::Item* item) {
        return std::pair(item->scenePos().y(), item->scenePos().x());
    });
    return items;
}

std::string Guest::reads() const {
    QStringList words;
    for (const ui::Item* item : visible_items()) {
        words << item->caption();
    }
    words.removeAll({});
    return words.join(" | ").toStdString();
}

bool Guest::waits_for(const std::string& words) const {
    return QTest::qWaitFor([&] { return sees(words); }, 20'000);
}

QStringList Guest::lit_buttons() const {
    QStringList lit;
    for (const ui::Item* item : visible_items()) {
        if (const auto* button = qobject_cast<const ui::Button*>(item);
            button != nullptr && button->is_lit()) {
            lit << button->caption();
        }
    }
    return lit;
}

bool Guest::shows(const QString& name) const {
    return std::ranges::count(visible_items(), name, &QObject::objectName) > 0;
}

ui::Item& Guest::item(const QString& name) const {
    const QList<ui::Item*> items = visible_items();
    const auto found = std::ranges::find(items, name, &QObject::objectName);
    INFO(name.toStdString());
    REQUIRE((found != items.end()));
    return **found;
}

QPointF Guest::centre_of(const QString& name) const {
    return item(name).mapToScene(item(name).box().center());
}

} // namespace parlour::test
