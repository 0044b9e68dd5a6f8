#pragma once

#include "ui/table/sheet.hpp"
#include "ui/table/solo/solo_game.hpp"

namespace parlour::ui {

/// The settings that hold who is at the laptop, and whether the odds are in view.
inline constexpr auto guest_setting = "guest";
inline constexpr auto meter_setting = "meter";

/// Every way to play a solo game.
class MoreSheet : public Sheet {
    Q_OBJECT

public:
    /// `changed` is called when the name or the meter's setting changes.
    MoreSheet(Screen& screen, const SoloGame& game, const Callback& changed);

private:
    void play_daily(const std::string& game);
};

} // namespace parlour::ui
