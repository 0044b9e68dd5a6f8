#pragma once

#include "ui/table/rulebook.hpp"

#include "engine/statistics.hpp"
#include "ui/table/craft.hpp"
#include "ui/table/key_map.hpp"
#include <memory>

namespace parlour::ui {

/// A game as the menu knows it.
struct GameListing {
    std::string_view name;
    QString title;
    QString tagline;
    QString players;
    QString length;
    Rulebook (*rulebook)() = nullptr;
    /// A new game. `last`, if any, is the one played before, whose house rules carry over.
    std::unique_ptr<Screen> (*start)(Host&, Seed, const Record* last) = nullptr;
    /// Carries on with a record that is known to replay.
    std::unique_ptr<Screen> (*resume)(Host&, const Record&) = nullptr;

    /// What a record adds to the statistics, once its game is over.
    std::optional<Outcome> (*outcome)(const Record&) = nullptr;
    /// An Outcome's merit in words.
    QString (*best_words)(int merit) = nullptr;
    /// Whether a record is part of something longer that is still to be continued.
    bool (*goes_on)(const Record&) = [](const Record&) { return false; };

    /// For a game in which seats have keys of their own.
    std::vector<KeyCluster> (*seat_keys)() = nullptr;
    Craft (*craft)() = [] { return Craft(); };

    QString tile() const { return to_qt(name) + "/art/tile"; }
};

} // namespace parlour::ui
