#pragma once

#include <QString>
#include <string>

class QKeyEvent;

/// Keys on any layout. A place on the keyboard is named by what a US keyboard has there. Seats' keys go by
/// their place, so that a player's cluster keeps its shape.
namespace parlour::ui::keyboard {

/// The place of the key that was pressed, or 0 if it is not in the four main rows. The number pad's digits
/// count as those of the top row.
char place_of(const QKeyEvent& event);

/// The key as a shortcut: its character, or its place if no key of the layout gives that place's character.
int shortcut_of(const QKeyEvent& event);

const std::string& all_places();

/// What to print for a place on this keyboard.
QString legend_at(char place);

/// The layout may have changed since it was last read.
void forget_layout();

} // namespace parlour::ui::keyboard
