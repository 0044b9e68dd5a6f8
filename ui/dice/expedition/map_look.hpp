#pragma once

#include "dice/table/round.hpp"
#include "ui/kit/item.hpp"

#include <map>

namespace parlour::ui {

/// How a game's expeditions look, and what they are called.
struct MapLook {
    /// A board is charted in a square of this side.
    static constexpr qreal chart_side = 740;

    struct Thing {
        QString title;
        QString sentence;
    };
    struct Place {
        /// The picture's name. An opponent's room has none, and no title.
        QString name;
        QString title;
        /// Of the felt, in degrees.
        int hue = 0;
        QColor wood;
    };

    QString title;
    QString pitch;
    std::vector<Place> rooms;
    std::map<std::string, Thing, std::less<>> charms;
    std::map<std::string, Thing, std::less<>> opponents;
    /// What it takes to win a round, in a line or two.
    QString (*terms)(const dice::Round&) = nullptr;
    /// The whole board before the first throw, and where one of its squares lies.
    Artist (*chart)(const dice::Round&) = nullptr;
    QRectF (*site)(const dice::Round&, int square) = nullptr;
};

/// The tricks, which every game has as charms.
std::map<std::string, MapLook::Thing, std::less<>> trick_charms();

} // namespace parlour::ui
