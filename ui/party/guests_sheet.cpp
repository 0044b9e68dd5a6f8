#include "ui/party/guests_sheet.hpp"

#include "party/names.hpp"
#include "ui/party/guest_chip.hpp"
#include "ui/party/guest_picker.hpp"

namespace parlour::ui {

GuestsSheet::GuestsSheet(PartyScreen& screen)
    : PartySheet(screen, tr("Guests"), {1180, 700}),
      list_(new Pager({.size = {220, 54}}, 0,
                      [this](std::size_t index) {
                          const party::GuestId guest = guests_.at(index);
                          const Callback choose = [this, guest] {
                              chosen_ = guest;
                              present();
                          };
                          return (new GuestChip(GuestChip::on_card, {}, 0, choose))
                              ->show_guest(party().roster(), guest)
                              ->set_chosen(guest == chosen_);
                      })),
      empty_(new Label(
          tr("Nobody has given a name yet. Names are never needed, but they put you on tonight’s board."),
          {26, theme::soft_ink})),
      remark_(add_foot_note({})) {
    add_foot_button(tr("Add guests"), Qt::Key_A, [this, &screen] {
        screen.open_over<GuestPicker>(tr("Who is here? Commas add several."), party::GuestId::nobody,
                                      [this](const std::vector<party::GuestId>& guests) {
                                          chosen_ = guests.empty() ? chosen_ : guests.front();
                                      });
    });
    undo_ = add_foot_button(tr("Undo"), Qt::Key_Z, [this] { change(&party::Roster::undo, tr("Undone.")); });
    add_main_button(tr("Done"));
    const Box list = stack({list_, empty_}).fill(2);
    const Box side = editor();
    lay(by_width(row({list, side.fill().at_least(340)}).spaced(24), column({list, side}), 900));
    present();
}

Box GuestsSheet::editor() {
    avatar_ = new Drawing;
    name_ = new TextField({}, tr("Name"), limits::name_characters, [this](const QString& typed) {
        typed_ = typed;
        rename_->setEnabled(true);
    });
    name_->setObjectName("name");
    name_->set_next([this] { rename(); });
    rename_ = new Button(Button::wood, tr("Rename"), 0, [this] { rename(); });
    auto* picture = new Button(Button::on_card, tr("Another picture"), Qt::Key_P, [this] {
        change(
            [this](party::Roster& roster) { roster.set_avatar(chosen_, roster.find(chosen_)->avatar + 1); },
            {});
    });
    merge_ = new Button(Button::on_card, tr("Is the same person as…"), Qt::Key_M, [this] { ask_to_merge(); });
    auto* remove = new Button(Button::on_card, tr("Remove"), Qt::Key_R, [this] {
        change([this](party::Roster& roster) { roster.remove(chosen_); },
               tr("%1 is off the list.").arg(name()));
    });
    editor_ =
        new Panel(strip_ground(), column({Box(avatar_).fill().at_least(0, 100).at_most(Box::endless, 180),
                                          row({Box(name_).fill(), rename_}), picture, merge_, remove})
                                      .padded(16));
    return editor_;
}

QString GuestsSheet::name() const {
    return guest_name(party().roster(), chosen_, {});
}

void GuestsSheet::change(const std::function<void(party::Roster&)>& deed, const QString& said) {
    party().change_guests([&](party::GuestBook& book) { deed(book.roster()); });
    remark_->set_text(said);
    host().phones.refresh();
    present();
}

void GuestsSheet::rename() {
    const std::string typed = typed_.toStdString();
    const party::Guest* holder = party().roster().find_name(typed);
    const bool merges = holder != nullptr && holder->id != chosen_;
    change([&](party::Roster& roster) { roster.rename(chosen_, typed); },
           merges ? tr("%1 and %2 are now one guest.").arg(name(), isolated(to_qt(holder->name)))
                  : QString());
}

void GuestsSheet::ask_to_merge() {
    screen().open_over<GuestPicker>(
        tr("Who is %1 really?").arg(name()), chosen_, [this](const std::vector<party::GuestId>& guests) {
            if (!guests.empty() && guests.front() != chosen_) {
                change([&](party::Roster& roster) { roster.merge(chosen_, guests.front()); },
                       tr("%1 and %2 are now one guest.")
                           .arg(name(), guest_name(party().roster(), guests.front(), {})));
            }
        });
}

void GuestsSheet::present() {
    const party::Roster& roster = party().roster();
    guests_.clear();
    std::ranges::transform(roster.listed(), std::back_inserter(guests_), &party::Guest::id);
    chosen_ =
        roster.find(chosen_) != nullptr || guests_.empty() ? roster.listed_id(chosen_) : guests_.front();
    list_->set_count(guests_.size());
    list_->show_index(static_cast<std::size_t>(std::ranges::find(guests_, chosen_) - guests_.begin()));
    empty_->setVisible(guests_.empty());
    editor_->setVisible(!guests_.empty());
    undo_->setEnabled(roster.can_undo());
    if (const party::Guest* guest = roster.find(chosen_)) {
        avatar_->redraw(
            [guest = *guest](QPainter& painter, const QRectF& box) { draw_avatar(painter, box, &guest); });
        typed_ = to_qt(guest->name);
        name_->set_text(typed_);
        rename_->setEnabled(false);
        merge_->setEnabled(guests_.size() > 1);
    }
}

} // namespace parlour::ui
