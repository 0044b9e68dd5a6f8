#include "ui/platform/platform.hpp"
#include "ui/shell/command_line.hpp"
#include "ui/shell/window.hpp"

#include <QApplication>
#include <QStandardPaths>
#include <QThread>

#include <future>

namespace {

using namespace parlour::ui;

QIcon app_icon() {
    QPixmap picture(64, 64);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    draw_art(painter, "shell/art/icon", picture.rect());
    painter.end();
    return picture;
}

/// Qt aborts, with a core dump, if the display that the environment names does not answer.
void refuse_display(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    if (type == QtFatalMsg) {
        platform::complain("parlour: the display could not be opened; parlour-cli works without one.");
        std::_Exit(2);
    }
    std::fputs(qPrintable(message + '\n'), stderr);
}

int run(int argc, char** argv) {
    const Launch launch =
        read_command_line(platform::arguments({argv, static_cast<std::size_t>(argc)}), PARLOUR_VERSION);
    if (!launch.answer.isEmpty()) {
        platform::print(launch.answer);
        return 0;
    }
    if (!platform::has_display()) {
        throw std::runtime_error("there is no display to open a window on; parlour-cli works without one.");
    }

    platform::prepare();
    QApplication::setApplicationName("parlour");
    // Qt takes the first thread that it meets for the main one.
    QThread::currentThread();
    // Qt's own start leaves a core idle, and these need nothing of it.
    const auto fonts = std::async(std::launch::async, platform::find_fonts);
    auto data = std::async(std::launch::async, [&launch] {
        auto opened = open_or_hand_over(
            launch.data_folder.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)
                                         : launch.data_folder,
            launch.wish);
        if (opened) {
            opened->read_ahead(launch.wish.game == nullptr ? "" : launch.wish.game->name);
        }
        return opened;
    });
    const QtMessageHandler usual_handler = qInstallMessageHandler(refuse_display);
    const QApplication app(argc, argv);
    qInstallMessageHandler(usual_handler);
    QGuiApplication::setDesktopFileName("org.parlour.Parlour");
    const auto lettering = std::async(std::launch::async, [&fonts] {
        fonts.wait();
        prepare_lettering();
    });
    [[maybe_unused]] const auto services = std::async(std::launch::async, platform::find_services);

    std::unique_ptr<DataLoader> opened = data.get();
    if (!opened) {
        if (!launch.phones_address.isEmpty()) {
            platform::complain(
                "parlour: --phones is left out, as Parlour is already open. F4 there turns phones on.");
        }
        return 0;
    }
    Window window(std::move(opened));
    if (!launch.phones_address.isEmpty()) {
        platform::print(window.phones().serve(launch.phones_address, launch.phones_port));
    }
    window.winId();
    [[maybe_unused]] const auto frame = platform::claim_frame_memory(*window.backingStore(), window.size());
    window.grant(launch.wish);

    QObject::connect(
        &window, &ScreenView::painted, &window, [&window] { window.setWindowIcon(app_icon()); },
        ScreenView::after_first_paint);
    lettering.wait();
    window.show();
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv) {
    try {
        return run(argc, argv);
    } catch (const std::exception& error) {
        platform::complain(QString("parlour: ") + error.what());
        return 2;
    }
}
