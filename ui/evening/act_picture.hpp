#pragma once

#include "party/evening/evening.hpp"
#include "ui/party/game_listing.hpp"

namespace parlour::ui {

/// How a game of the programme is announced.
struct ActLook {
    /// Empty for a game that this Parlour lacks.
    QString picture;
    QString title;
    bool doubled = false;
};

ActLook act_look(const App& app, const party::ProgrammeItem& act);
/// Its picture, on the felt, over its title if it has one.
void draw_act(QPainter& painter, const QRectF& box, const ActLook& look);

} // namespace parlour::ui
