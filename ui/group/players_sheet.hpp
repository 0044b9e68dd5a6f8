#pragma once

#include "group/table.hpp"
#include "ui/group/group_game.hpp"
#include "ui/party/guest_chip.hpp"
#include "ui/party/party_screen.hpp"

namespace parlour::ui::group {

/// Who leaves, who comes back and who comes late.
class PlayersSheet : public PartySheet {
public:
    PlayersSheet(PartyScreen& screen, host::Watch<rules::Table> table);

    void uncovered() override;

private:
    void ask_to_end();

    host::Watch<rules::Table> table_;
    Panel* list_ = new Panel;
    std::vector<GuestChip*> chips_;
    Button* latecomer_;
};

} // namespace parlour::ui::group
