#pragma once

#include "ui/party/party_screen.hpp"

namespace parlour::ui {

/// How Parlour looks, moves, sounds and speaks.
class SettingsSheet : public PartySheet {
    Q_OBJECT
public:
    /// `restyle` rebuilds the screen, and opens this sheet again with the focus on the row that it is given.
    SettingsSheet(PartyScreen& screen, int focused_row, const std::function<void(int row)>& restyle);
};

} // namespace parlour::ui
