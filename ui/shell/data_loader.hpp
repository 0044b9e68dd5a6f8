#pragma once

#include "party/party.hpp"
#include "ui/shell/data_folder.hpp"

#include <atomic>

namespace parlour::ui {

party::Instant system_time();

/// The data folder and what is read from it. It needs no application, so it can be opened on another core
/// while Qt starts.
struct DataLoader {
    explicit DataLoader(const QString& path, party::Party::Clock clock = system_time);

    /// Reads what the first screen needs: that game's round, or with none each game's. Then it reads on, for
    /// a moment, which is enough for a small folder. The window reads the rest after its first frame.
    void read_ahead(std::string_view game);

    DataFolder folder;
    party::Store store{folder};
    party::Party party;
    /// From before there was a window to tell.
    std::vector<party::Trouble> early_troubles;
};

} // namespace parlour::ui
