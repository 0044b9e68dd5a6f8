#pragma once

#include "ui/table/sheet.hpp"

namespace parlour::ui {

/// How Parlour looks, moves, sounds and speaks.
class SettingsSheet : public Sheet {
    Q_OBJECT
public:
    /// `restyle` rebuilds the screen, and opens this sheet again with the focus on the row that it is given.
    SettingsSheet(Screen& screen, int focused_row, const std::function<void(int row)>& restyle);
};

} // namespace parlour::ui
