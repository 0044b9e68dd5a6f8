#pragma once

#include "ui/shell/storage.hpp"
#include "ui/table/craft.hpp"
#include "ui/table/game_listing.hpp"

#include <optional>

namespace parlour::ui {

/// The game whose craft makes files of that `kind`. Throws a Fault if there is none.
const GameListing& maker_of(const Json& file);

/// The host's own boards and decks, finished or not. Each is a file named by a random id, so any name is
/// safe.
class Shelf {
public:
    explicit Shelf(Storage& storage) : storage_(storage) {}

    /// By name.
    std::vector<Work> works(std::string_view kind);
    /// Only those that break no rule.
    std::vector<Work> playable(std::string_view kind);
    /// Gives a work with no id a new one.
    void keep(Work& work);
    void discard(const QString& id);
    /// Adds a board or deck file as a new work. Throws a Fault, and has then added nothing.
    Work import(const QString& path);

private:
    std::map<QString, Json>& files();

    Storage& storage_;
    /// Read when first needed.
    std::optional<std::map<QString, Json>> files_;
};

} // namespace parlour::ui
