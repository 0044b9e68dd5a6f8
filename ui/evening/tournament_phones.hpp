#pragma once

#include "ui/party/app.hpp"
#include "ui/party/phone_view.hpp"

namespace parlour::ui {

/// Adds the bracket, the guest's next opponents and the teams that they may back, if a tournament is being
/// played or comes next. After one, it tells those who backed its winners. Otherwise it adds nothing.
void add_tournament(PhoneView& view, App& app, party::GuestId guest);

} // namespace parlour::ui
