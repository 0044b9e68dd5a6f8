#include "ui/shell/command_line.hpp"
#include "ui/shell/window.hpp"
#include "ui/table/platform.hpp"

#include <QApplication>
#include <QScreen>
#include <QStandardPaths>

#include <iostream>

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

int run(int argc, char** argv) {
    QStringList arguments;
    for (const char* argument : std::span(argv, static_cast<std::size_t>(argc))) {
        arguments << QString::fromLocal8Bit(argument);
    }
    const Launch launch = read_command_line(arguments, PARLOUR_VERSION);
    if (!launch.answer.isEmpty()) {
        std::cout << launch.answer.toStdString() << '\n';
        return 0;
    }
    if (!platform::has_display()) {
        throw std::runtime_error("there is no display to open a window on; parlour-cli works without one.");
    }

    platform::prepare();
    const QApplication app(argc, argv);
    QApplication::setApplicationName("parlour");
    QApplication::setWindowIcon(app_icon());

    Window window(launch.data_folder.isEmpty()
                      ? QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)
                      : launch.data_folder);
    if (launch.game != nullptr) {
        window.play(*launch.game, launch.seed);
    } else if (!launch.file.isEmpty()) {
        window.open_file(launch.file);
    } else {
        window.show_menu();
    }
    const QSize room = window.screen()->availableSize();
    window.resize(theme::stage.size().toSize().boundedTo(room));
    window.show();
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv) {
    try {
        return run(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "parlour: " << error.what() << '\n';
        return 2;
    }
}
