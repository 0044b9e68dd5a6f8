#pragma once

#include "dice/table/round.hpp"
#include "ui/kit/item.hpp"

#include <QPainterPath>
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
        /// The picture's name. An opponent's room has none, and no title or rule.
        QString name;
        QString title;
        QString rule;
        /// Of the felt, in degrees.
        int hue = 0;
        QColor wood;
    };

    QString title;
    QString pitch;
    /// What makes the rich way harder.
    QString rich_price;
    std::vector<Place> rooms;
    /// What each room teaches in a guest's first expedition.
    QStringList lessons;
    std::map<std::string, Thing, std::less<>> charms;
    std::map<std::string, Thing, std::less<>> opponents;
    /// What it takes to win a round, in a line or two.
    QString (*terms)(const dice::Round&) = nullptr;
    /// The whole board before the first throw, and where one of its squares lies.
    Artist (*chart)(const dice::Round&, const QColor& wood) = nullptr;
    QPainterPath (*site)(const dice::Round&, int square) = nullptr;
    /// What is on a square, in a sentence.
    QString (*describe)(const dice::Round&, int square) = nullptr;
    /// How many squares on the next one to the right is counted.
    int across = 1;
};

/// The tricks and the spare token, which every game has.
std::map<std::string, MapLook::Thing, std::less<>> common_charms();

} // namespace parlour::ui
