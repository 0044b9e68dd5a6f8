#pragma once

#include "ui/shell/wish.hpp"

namespace parlour::ui {

/// What the command line asks for.
struct Launch {
    /// Text to print in place of opening the window, for --help and --version.
    QString answer;
    Wish wish;
    QString data_folder;
    /// Where to serve phones, if anywhere.
    QString phones_address;
    quint16 phones_port = 0;
};

/// Needs no display. Throws a Fault that names the argument.
Launch read_command_line(const QStringList& arguments, const QString& version);

} // namespace parlour::ui
