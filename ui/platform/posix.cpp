// What Linux and macOS have in common.

#include "ui/platform/platform.hpp"

#include <QFile>

#include <fcntl.h>
#include <unistd.h>

#include <iostream>

namespace parlour::ui::platform {

QStringList arguments(std::span<char*> given) {
    QStringList read;
    for (const char* argument : given) {
        read << QString::fromLocal8Bit(argument);
    }
    return read;
}

void print(const QString& line) {
    std::cout << line.toStdString() << '\n' << std::flush;
}

void complain(const QString& line) {
    std::cerr << line.toStdString() << '\n';
}

void prepare_for_sound() {}

char list_separator(const QLocale& locale) {
    // These systems have no such setting, so it is the one that Windows has in that country.
    const bool is_swiss =
        locale.territory() == QLocale::Switzerland || locale.territory() == QLocale::Liechtenstein;
    return is_swiss || locale.decimalPoint() != "." ? ';' : ',';
}

bool patiently(const std::function<bool()>& attempt) {
    return attempt();
}

void sync_folder(const QString& path) {
    if (const int folder = open(QFile::encodeName(path).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
        folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

} // namespace parlour::ui::platform
