#pragma once

#include "ui/party/game_listing.hpp"

namespace parlour::ui {

/// A small button on a game's tile: a picture, a name, a figure and a key.
class ShortcutChip : public Control {
public:
    explicit ShortcutChip(MenuShortcut shortcut);

    static qreal usual_height() { return std::max({picture_side, line_height(19), keycap_height()}) + 8; }
    qreal natural_height(qreal /*width*/) const override { return usual_height(); }
    QString caption() const override { return shortcut_.title + ": " + shortcut_.tip; }

protected:
    void draw(QPainter& painter) const override;

private:
    static constexpr qreal picture_side = 28;

    MenuShortcut shortcut_;
};

} // namespace parlour::ui
