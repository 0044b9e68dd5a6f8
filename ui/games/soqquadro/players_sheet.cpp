#include "ui/games/soqquadro/players_sheet.hpp"

#include "ui/games/soqquadro/card_choice_sheet.hpp"
#include "ui/games/soqquadro/rename_sheet.hpp"
#include "ui/games/soqquadro/words.hpp"
#include "ui/party/guest_chip.hpp"
#include "ui/party/guest_picker.hpp"

namespace parlour::ui::soqquadro {

using party::GuestId;

PlayersSheet::PlayersSheet(PartyScreen& screen, const host::Watch<rules::Table>& table,
                           const Callback& ask_to_end)
    : PartySheet(screen, tr("Players"), {1180, 0}), table_(table),
      remark_(new Label({}, {22, theme::soft_ink, false, left})),
      add_(add_foot_button(tr("Add a guest"), shortcut::add, [this] { add_guest(); })) {
    add_foot_button(tr("End the search"), key::end_search, ask_to_end);
    add_main_button(tr("Done"));
    lay(column({rows_, remark_}));
    present();
}

void PlayersSheet::present() {
    const TableView view = table_.view();
    std::vector<Box> rows;
    bool somebody_waits = !view.arriving.empty();
    for (const rules::SeatView& seat : view.all_seats()) {
        rows.push_back(seat_row(view, seat, rows.size()));
        somebody_waits = somebody_waits || seat.leaving;
    }
    rows_->replace(column(rows).spaced(6));
    add_->setEnabled(view.has_room);
    if (somebody_waits) {
        remark_->set_text(tr("Guests join and leave when the search resumes."));
    } else {
        remark_->set_text(view.has_room ? tr("Click a name to correct it.")
                                        : tr("All six pawns are taken, but a latecomer can join a team."));
    }
}

std::vector<Box> PlayersSheet::name_cells(const rules::SeatView& seat, rules::SeatId id) {
    if (seat.left) {
        return {one_line(name_of(seat.player), {22, theme::soft_ink, true, left})};
    }
    std::vector<Box> cells;
    const bool in_team = seat.guests.size() > 1;
    for (const GuestId guest : seat.guests) {
        auto* chip = new GuestChip(GuestChip::on_card, {}, 0, [=, this] { rename(id, guest, in_team); });
        cells.emplace_back(chip->show_guest(party().roster(), guest));
    }
    if (cells.size() < rules::largest_team) {
        cells.emplace_back(new GuestChip(GuestChip::on_card, cells.empty() ? tr("Name") : tr("Partner"), 0,
                                         [this, id] { pick(id, GuestId::nobody); }));
    }
    return cells;
}

Box PlayersSheet::seat_row(const TableView& view, const rules::SeatView& seat, rules::SeatId id) {
    std::vector<Box> cells = name_cells(seat, id);
    const std::size_t names = cells.size();
    if (const QString news = comings_and_goings(view, id); !news.isEmpty()) {
        cells.emplace_back(one_line(news, {22, theme::red, true, right}));
    }
    const Box narrow = grid(cells, 2, 8);
    // Empty cells keep the names in columns.
    if (!seat.left && cells.size() < rules::largest_team) {
        cells.insert(cells.begin() + static_cast<std::ptrdiff_t>(names), rules::largest_team - cells.size(),
                     Box());
    }
    const Box players = by_width(grid(cells, cells.size(), 8), narrow, 760);
    auto* leave = new Button(Button::on_card, seat.leaving ? tr("Stay") : tr("Leave"), 0,
                             sends(rules::command::Leave{id, !seat.leaving}));
    leave->setEnabled(view.offers.has(rules::command::Leave{id, !seat.leaving}));
    leave->setVisible(!seat.left);
    auto* cards = new Button(table_->lineup(party()).cards_of(id) == rules::CardChoice() ? Button::on_card
                                                                                         : Button::wood,
                             tr("Cards"), 0, [this, id] { choose_cards(id); });
    cards->setObjectName(QString("cards %1").arg(id));
    cards->setVisible(!seat.left);
    return new Panel(strip_ground(), row({Box(new Drawing(drawn(draw_pawn, seat.player.colour))).wide(34),
                                          players.fill(), Box(cards).kept(), Box(leave).at_least(110).kept()})
                                         .at_least(0, 46)
                                         .padded(10, 5));
}

void PlayersSheet::choose_cards(rules::SeatId seat) {
    screen().open_over<CardChoiceSheet>(
        CardChoiceSheet::Seats{[this] { return table_->lineup(party()); },
                               [this] { return table_->dealt_afresh(party(), table_->lineup(party())); },
                               [this, seat](const rules::CardChoice& own) {
                                   table_.send(rules::command::ChooseCards{seat, own});
                               }},
        seat);
}

void PlayersSheet::add_guest() {
    screen().open_over<GuestPicker>(
        tr("Who is joining?"), GuestId::nobody, [this](const std::vector<GuestId>& guests) {
            const auto playing =
                std::ranges::find_if(guests, [this](GuestId guest) { return table_->is_playing(guest); });
            if (playing != guests.end()) {
                screen().notify(tr("%1 is already playing.").arg(guest_name(party().roster(), *playing, {})));
            } else if (guests.size() > rules::largest_team) {
                screen().notify(tr("A team has at most four guests."));
            } else {
                table_.send(rules::command::Join{guests});
            }
        });
}

void PlayersSheet::pick(rules::SeatId seat, GuestId instead_of) {
    screen().open_over<GuestPicker>(
        tr("Who plays with this pawn?"), instead_of,
        [this, seat, instead_of](const std::vector<GuestId>& guests) {
            table_.send(rules::command::Sit{seat, guests.empty() ? GuestId::nobody : guests[0], instead_of});
            for (std::size_t other = 1; other < guests.size(); ++other) {
                table_.send(rules::command::Sit{seat, guests[other]});
            }
        });
}

void PlayersSheet::rename(rules::SeatId seat, GuestId guest, bool in_team) {
    screen().open_over<RenameSheet>(
        guest, [this, seat, guest] { pick(seat, guest); },
        in_team ? sends(rules::command::Sit{seat, GuestId::nobody, guest}) : Callback());
}

} // namespace parlour::ui::soqquadro
