#pragma once

#include "ui/controllers/driver.hpp"
#include "ui/party/phone_view.hpp"

namespace parlour::ui::controllers {

/// What a button does now. The whole room reads it, so nothing here but `take` depends on whether an offer
/// has been chosen, or can be taken.
struct Binding {
    PadButton button = PadButton::start;
    QString label;
    /// Empty if it would be refused.
    Callback take = {};
    QString picture = {};
    /// Of the row that begins here.
    QString heading = {};
};

/// Puts a phone's buttons on a controller's: the largest under the right thumb, the next on the cross, and
/// "next" on Start. If that leaves any out they are on further pages, and a shoulder button does `turn_page`.
std::vector<Binding> bind_buttons(const PhoneView& view, std::size_t page, const Callback& turn_page);

} // namespace parlour::ui::controllers
