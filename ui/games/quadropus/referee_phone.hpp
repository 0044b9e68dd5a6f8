#pragma once

#include "ui/games/quadropus/names.hpp"
#include "ui/party/phone_view.hpp"

namespace parlour::ui::quadropus {

/// The buttons with which a phone referees real arms, but for "next". `sends` gives nothing for a command
/// that is not on offer, and `resign` ends the job.
std::vector<PhoneView::Row> referee_rows(const TableView& view,
                                         const std::function<Callback(const rules::Command&)>& sends,
                                         const Callback& resign);

} // namespace parlour::ui::quadropus
