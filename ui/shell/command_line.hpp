#pragma once

#include "ui/party/game_listing.hpp"

#include <optional>

namespace parlour::ui {

/// What the command line asks for.
struct Launch {
    /// Text to print in place of opening the window, for --help and --version.
    QString answer;
    QString file;
    const GameListing* game = nullptr;
    std::optional<Seed> seed;
    QString data_folder;
    /// Where to serve phones, if anywhere.
    QString phones_address;
    quint16 phones_port = 0;
};

/// Needs no display. Throws a Fault that names the argument.
Launch read_command_line(const QStringList& arguments, const QString& version);

} // namespace parlour::ui
