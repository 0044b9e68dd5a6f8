#pragma once

#include "ui/dice/solo_game.hpp"

namespace parlour::ui {

/// Every throw of the round, a page at a time, opening on the latest.
class LogSheet : public Sheet {
    Q_OBJECT

public:
    LogSheet(Screen& screen, const SoloWords& words, const dice::SoloView& view,
             const std::optional<std::string>& code);
};

} // namespace parlour::ui
