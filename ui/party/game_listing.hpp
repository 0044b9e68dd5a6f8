#pragma once

#include "ui/party/key_map.hpp"
#include "ui/party/rulebook.hpp"

namespace parlour::ui {

struct WorkshopTools;

/// A way into a game that its tile shows. `figure` is how it stands, if there is anything to tell.
struct MenuShortcut {
    QString title;
    QString picture;
    QString figure = {};
    QString tip;
    /// There is something new to play, or to go on with.
    bool fresh = false;
    Callback action;
    int key = 0;

    MenuShortcut on_key(int wanted) const {
        MenuShortcut keyed = *this;
        keyed.key = wanted;
        return keyed;
    }
};

/// A game as a part of a party night.
struct PartyGame {

    QString title;
    /// A sentence or two, for a room that has never played it.
    QString explanation;
};

/// What a party night's lobby asks for a game that is played all over the house.
struct HouseRules {
    static constexpr int longest_off_limits = 120;

    /// By id, with their names.
    std::vector<std::pair<std::string, QString>> decks;
    std::string deck;
    std::string off_limits;
};

/// The award for a feat of a game's.
struct AwardKind {
    std::string feat;
    /// The more there is to tell, the lower.
    int rank = 0;
    /// For the best of the night, and for anybody else if `best` would not be true of them.
    QString best;
    QString good;
    /// What earned it.
    QString (*deed)(int figure) = nullptr;
    QString picture = "shell/art/star";
};

/// What is said during one part of a demonstration.
struct Caption {
    QString picture;
    QString words;
    /// Pictures that follow the words.
    QStringList afterwards = {};
};

/// A game as the menu knows it.
struct GameListing {
    using ScreenPointer = std::unique_ptr<PartyScreen>;

    std::string_view name;
    /// If it is the way in which a whole room plays another game, on whose tile it then is.
    std::string_view together_for = {};
    QString title;
    QString tagline;
    QString players;
    QString length;
    Rulebook (*rulebook)() = nullptr;
    /// For whatever of the game is in play.
    ScreenPointer (*screen)(App&) = nullptr;
    /// How a record that is known to replay stands, as a small picture. Without one, the tile will do.
    Artist (*picture)(const Record&) = nullptr;
    /// What a win is worth tonight.
    int points = 1;
    /// For a game whose ways to play score differently: the whole sentence, given the other games' points.
    QString (*points_words)(const QString& others) = nullptr;
    /// A pattern for its title, in Saved games.
    QString (*way_title)(std::string_view way) = nullptr;
    /// A result's category, which may be unknown, and its merit in words.
    QString (*best_words)(const std::string& category, int merit) = nullptr;
    /// What phones do in it, to follow "Phones hold".
    QString phone_words = {};
    /// For a game in which seats have keys of their own.
    std::vector<KeyCluster> (*seat_keys)() = nullptr;
    WorkshopTools (*tools)() = nullptr;
    PartyGame (*party_game)() = nullptr;
    HouseRules (*house_rules)(App&) = nullptr;
    void (*set_house_rules)(App&, const HouseRules&) = nullptr;
    std::vector<AwardKind> (*awards)() = nullptr;
    std::vector<MenuShortcut> (*shortcuts)(PartyScreen& menu) = nullptr;
    /// One for each part of its script, given the table at which that is played.
    std::vector<Caption> (*captions)(const party::Table&) = nullptr;

    QString tile() const { return to_qt(together_for.empty() ? name : together_for) + "/art/tile"; }
};

} // namespace parlour::ui
