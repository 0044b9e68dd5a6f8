#pragma once

#include "ui/party/game_listing.hpp"

namespace parlour::ui {

/// A small button on a game's tile: a name over a picture and a figure.
class ShortcutChip : public Control {
public:
    explicit ShortcutChip(MenuShortcut shortcut);

    static qreal usual_height() { return line_height(18) + picture_side + 6; }
    static qreal slim_height() { return picture_side + 8; }
    qreal natural_height(qreal /*width*/) const override {
        return shortcut_.figure.isEmpty() ? slim_height() : usual_height();
    }
    QString caption() const override { return shortcut_.title + ": " + shortcut_.tip; }
    qreal natural_width() const override;

protected:
    void draw(QPainter& painter) const override;

private:
    static constexpr qreal picture_side = 28;

    qreal figure_width() const;

    MenuShortcut shortcut_;
};

} // namespace parlour::ui
