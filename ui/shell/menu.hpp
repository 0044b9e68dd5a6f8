#pragma once

#include "ui/table/game_listing.hpp"

namespace parlour::ui {

/// The first screen: a tile for each game.
class Menu : public Screen {
    Q_OBJECT

public:
    /// Enough for a tile's picture in a window of the first size.
    static constexpr int usual_tile_pixels = 352;

    struct Entry {
        const GameListing* game;
        bool unfinished;
    };
    using Chooser = std::function<void(const GameListing&)>;

    /// `last` is the game just left, whose tile gets the focus.
    Menu(Host& host, const std::vector<Entry>& entries, std::string_view last, const Chooser& choose);

protected:
    void mouseMoveEvent(QGraphicsSceneMouseEvent* event) override;

private:
    void open_rules();

    QList<Control*> tiles_;
    std::vector<Entry> entries_;
};

} // namespace parlour::ui
