#pragma once

#include "party/evening/fixture.hpp"
#include "ui/party/key_map.hpp"
#include "ui/party/rulebook.hpp"

namespace parlour::ui {

struct WorkshopTools;

/// A way into a game that its tile shows, with how it stands: a picture and a figure. One with no figure has
/// a line of its own.
struct MenuShortcut {
    QString title;
    QString picture;
    QString figure;
    QString tip;
    /// There is something new to play.
    bool fresh = false;
    Callback action;
};

/// A game as a part of a party night.
struct PartyGame {
    party::Format format;
    QString title;
    /// A sentence or two, for a room that has never played it.
    QString explanation;
    /// What the host chooses between, if anything.
    QStringList ways = {};
    /// A record that has the fixture's sides in its seats, and that `resume` can show.
    Record (*record)(App&, const party::Fixture&) = nullptr;
};

/// A game as the menu knows it.
struct GameListing {
    using ScreenPointer = std::unique_ptr<PartyScreen>;

    std::string_view name;
    QString title;
    QString tagline;
    QString players;
    QString length;
    Rulebook (*rulebook)() = nullptr;
    /// A new game. `last`, if any, is the one played before, whose house rules carry over.
    ScreenPointer (*start)(App&, Seed, const Record* last) = nullptr;
    /// Carries on with a record that is known to replay.
    ScreenPointer (*resume)(App&, const Record&) = nullptr;
    /// How such a record stands, as a small picture. Without one, the tile will do.
    Artist (*picture)(const Record&) = nullptr;
    /// What a win is worth tonight.
    int points = 1;
    /// A result's way and merit in words. The way is empty for a best from before ways were told apart.
    QString (*best_words)(const std::string& way, int merit) = nullptr;
    /// What phones do in it, to follow "Phones hold".
    QString phone_words = {};
    /// For a game in which seats have keys of their own.
    std::vector<KeyCluster> (*seat_keys)() = nullptr;
    WorkshopTools (*tools)() = nullptr;
    PartyGame (*party_game)() = nullptr;
    /// The page on which a race is set up.
    ScreenPointer (*race)(App&) = nullptr;
    std::vector<MenuShortcut> (*shortcuts)(PartyScreen& menu) = nullptr;

    QString tile() const { return to_qt(name) + "/art/tile"; }
};

} // namespace parlour::ui
