#pragma once

#include "ui/games/soqquadro/scene.hpp"

namespace parlour::ui::soqquadro {

/// Who is playing, during a game: add a guest, let one leave, or correct a name.
class PlayersSheet : public PartySheet {
    Q_OBJECT

public:
    PlayersSheet(PartyScreen& screen, const host::Watch<rules::Table>& table, const Callback& ask_to_end);

    void present();
    void uncovered() override { present(); }

private:
    std::vector<Box> name_cells(const rules::SeatView& seat, rules::SeatId id);
    Box seat_row(const TableView& view, const rules::SeatView& seat, rules::SeatId id);
    void choose_cards(rules::SeatId seat);
    void add_guest();
    void pick(rules::SeatId seat, party::GuestId instead_of);
    void rename(rules::SeatId seat, party::GuestId guest, bool in_team);

    Callback sends(const rules::Command& command) const {
        return [table = table_, command] { table.send(command); };
    }

    host::Watch<rules::Table> table_;
    Panel* rows_ = new Panel;
    Label* remark_;
    Button* add_;
};

} // namespace parlour::ui::soqquadro
