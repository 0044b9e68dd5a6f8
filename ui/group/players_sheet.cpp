#include "ui/group/players_sheet.hpp"

#include "ui/input/shortcuts.hpp"
#include "ui/party/end_question.hpp"
#include "ui/party/guest_picker.hpp"

namespace parlour::ui::group {

PlayersSheet::PlayersSheet(PartyScreen& screen, host::Watch<rules::Table> table)
    : PartySheet(screen, QObject::tr("Players"), {1100, 0}), table_(std::move(table)),
      latecomer_(add_foot_button(QObject::tr("Latecomer"), shortcut::add, [&screen] {
          screen.open_over<GuestPicker>(
              QObject::tr("Who joins the game?"), party::GuestId::nobody,
              [&host = screen.app().host](const std::vector<party::GuestId>& guests) {
                  std::ranges::for_each(guests, [&](party::GuestId guest) { host.join(guest); });
              });
      })) {
    add_foot_button(QObject::tr("End it and score"), shortcut::give_up, [this] { ask_to_end(); });
    add_foot_button(QObject::tr("New game"), shortcut::start_anew,
                    [this] { app().host.start_anew(std::string(table_->game())); });
    lay(column({new Label(QObject::tr("Click whoever leaves, or comes back."), {22, theme::ink, false, left}),
                list_}));
    PlayersSheet::uncovered();
}

void PlayersSheet::ask_to_end() {
    ask_before_ending(screen(), QObject::tr("End the game?"),
                      QObject::tr("It is scored as it stands. This cannot be taken back."),
                      [table = table_] { table.send(rules::End{}); });
}

void PlayersSheet::uncovered() {
    const rules::View view = table_.view();
    chips_.clear();
    for (std::size_t seat = 0; seat < view.seats.size(); ++seat) {
        auto* chip = new GuestChip(GuestChip::on_card, seat_name(view, seat), 0, [this, seat] {
            if (!table_.send(rules::Leave{seat})) {
                table_.send(rules::Return{seat});
            }
            chips_[seat]->set_chosen(table_.view().seats[seat].presence != rules::Presence::left);
        });
        chips_.push_back(chip->show_guest(party().roster(), view.seats[seat].guest.id)
                             ->set_chosen(view.seats[seat].presence != rules::Presence::left));
    }
    list_->replace(grid({chips_.begin(), chips_.end()}, 4, 8));
    latecomer_->setEnabled(table_->can_join());
}

} // namespace parlour::ui::group
