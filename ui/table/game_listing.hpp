#pragma once

#include "ui/table/rulebook.hpp"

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

    QString tile() const { return to_qt(name) + "/art/tile"; }
};

} // namespace parlour::ui
