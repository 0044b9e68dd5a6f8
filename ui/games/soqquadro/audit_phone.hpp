#pragma once

#include "ui/games/soqquadro/presenter.hpp"
#include "ui/party/phone_view.hpp"

namespace parlour::ui::soqquadro {

/// What a guest's phone shows once the audit has begun: the finds to object to, or a vote.
PhoneView audit_for_phone(const TableView& view, const party::Roster& roster, party::GuestId guest,
                          const Send& send);

} // namespace parlour::ui::soqquadro
