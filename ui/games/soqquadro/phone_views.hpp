#pragma once

#include "ui/games/soqquadro/look.hpp"
#include "ui/table/phone_table.hpp"

/// The parts of a phone's view that Soqquadro's scenes share.
namespace parlour::ui::soqquadro {

std::vector<PhoneSeat> seats_for_phones(const std::vector<rules::Player>& players);
PhoneView::Card card_for_phones(const rules::Card& card);
std::vector<PhoneView::Standing> standings_for_phones(const Game& game);

} // namespace parlour::ui::soqquadro
