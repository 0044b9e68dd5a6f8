#pragma once

#include "ui/party/game_listing.hpp"
#include "ui/workshop/tools.hpp"

#include <optional>

namespace parlour::ui {

/// The host's own boards and decks, finished or not. Each is a file named by a random id, so any name is
/// safe.
class WorkshopStore {
public:
    WorkshopStore(party::Store& store, const std::vector<GameListing>& (*games)())
        : store_(store), games_(games) {}

    /// The game whose tools make files of that `kind`. Throws a Fault if there is none.
    const GameListing& maker_of(const Json& file) const;

    /// By name.
    std::vector<WorkshopFile> works(std::string_view kind);
    /// Only those that break no rule.
    std::vector<WorkshopFile> playable(std::string_view kind);
    std::optional<Json> playable_file(const QString& id);
    /// Gives a work with no id a new one.
    void keep(WorkshopFile& work);
    bool is_saved(const WorkshopFile& work) const;
    void discard(const QString& id);
    /// Works have been added behind its back.
    void read_again() { files_.reset(); }
    /// Adds a board's or deck's JSON as a new work, called `name` unless it has its own. Throws a Fault, and
    /// has then added nothing.
    WorkshopFile import(const Json& document, const QString& name);

private:
    std::map<QString, Json>& files();

    party::Store& store_;
    const std::vector<GameListing>& (*games_)();
    /// Read when first needed.
    std::optional<std::map<QString, Json>> files_;
};

} // namespace parlour::ui
