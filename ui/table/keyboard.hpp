#pragma once

#include <QString>
#include <string>

class QKeyEvent;

/// Keys by their place, so that a player's cluster is the same shape on every layout. A place is named by
/// what a US keyboard has there.
namespace parlour::ui::keyboard {

/// The place of the key that was pressed, or 0 if it is not in the four main rows.
char place_of(const QKeyEvent& event);

const std::string& all_places();

/// What to print for a place on this keyboard.
QString legend_at(char place);

} // namespace parlour::ui::keyboard
