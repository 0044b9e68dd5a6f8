#pragma once

#include "tests/desktop/app.hpp"

namespace parlour::test {

/// Plays the hunt, the raid, Quadropus and Soqquadro from a browser.
void play_each_game_on_a_phone(rig::Desktop& desktop, const Copy& copy);

/// Reads a workbook, a guessed encoding and a phone's photos, each of which takes a module and its libraries.
/// `cli` starts parlour-cli.
void bring_own_cards(rig::Desktop& desktop, const Copy& copy, const QStringList& cli);

} // namespace parlour::test
