#include "ui/party/guests_sheet.hpp"

#include "party/names.hpp"
#include "ui/party/guest_chip.hpp"
#include "ui/party/guest_picker.hpp"
#include "ui/party/tonight_sheet.hpp"

namespace parlour::ui {

GuestsSheet::GuestsSheet(PartyScreen& screen)
    : PartySheet(screen, tr("Guests"), {1180, 700}),
      door_(new TextField({}, tr("Type a name, or several with commas"), 400,
                          [this](const QString& typed) { newcomers_ = typed; })),
      list_(new Pager({.size = {220, 54}}, 0,
                      [this](std::size_t index) {
                          const party::GuestId guest = guests_.at(index);
                          const Callback choose = [this, guest] {
                              rename();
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
    // No letter is a shortcut here, because people start typing a name at once.
    offer_focus(door_);
    door_->set_next([this] { newcomers_.trimmed().isEmpty() ? close() : add(); });
    auto* adder = new Button(Button::wood, tr("Add"), 0, [this] { add(); });
    adder->set_key_legend(key_name(shortcut::enter));
    undo_ = add_foot_button(tr("Undo"), 0, [this] { change(&party::Roster::undo, tr("Undone.")); });
    add_foot_button(tr("Tonight"), 0, [this, &screen] {
        rename();
        add();
        screen.open<TonightSheet>();
    });
    add_foot_button(tr("Use phones"), shortcut::phones, [this] {
        rename();
        add();
        app().phones.show_lobby();
    });
    add_main_button(tr("Done"), [this] {
        rename();
        add();
        close();
    })->set_key_legend(key_name(shortcut::back));
    const Box list = column({row({Box(door_).fill(), adder}), stack({list_, empty_}).fill()}).fill(2);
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
    auto* picture = new Button(Button::on_card, tr("Another picture"), 0, [this] {
        change(
            [this](party::Roster& roster) { roster.set_avatar(chosen_, roster.find(chosen_)->avatar + 1); },
            {});
    });
    merge_ = new Button(Button::on_card, tr("Is the same person as…"), 0, [this] { ask_to_merge(); });
    auto* remove = new Button(Button::on_card, tr("Remove"), 0, [this] {
        change([this](party::Roster& roster) { roster.remove(chosen_); },
               tr("%1 is off the list, with all their results.").arg(name()));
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
    app().phones.refresh();
    present();
}

bool GuestsSheet::take_key(const QKeyEvent& event) {
    if (event.key() == shortcut::back) {
        rename();
        add();
    } else if (!event.text().isEmpty() && event.text().front().isLetter()) {
        screen().focus(door_);
        newcomers_ += event.text();
        door_->set_text(newcomers_);
        return true;
    }
    return false;
}

void GuestsSheet::add() {
    if (newcomers_.trimmed().isEmpty()) {
        return;
    }
    const std::vector<party::GuestId> guests = party().welcome(std::exchange(newcomers_, {}).toStdString());
    chosen_ = guests.empty() ? chosen_ : guests.front();
    door_->set_text({});
    remark_->set_text(party().roster().entries().size() < party::Roster::most_guests || !guests.empty()
                          ? QString()
                          : full_list_words());
    app().phones.refresh();
    present();
    screen().focus(door_);
}

void GuestsSheet::rename() {
    if (!editor_->isVisible() || !rename_->isEnabled()) {
        return;
    }
    const std::string typed = typed_.toStdString();
    const party::Guest* holder = party().roster().find_name(typed);
    const bool merges = holder != nullptr && holder->id != chosen_;
    change([&](party::Roster& roster) { roster.rename(chosen_, typed); },
           merges ? tr("%1 and %2 are now one guest.").arg(name(), isolated(to_qt(holder->name)))
                  : QString());
}

void GuestsSheet::ask_to_merge() {
    screen().open_over<GuestPicker>(
        tr("Who is %1 really?").arg(name()), chosen_,
        [this](const std::vector<party::GuestId>& guests) {
            if (!guests.empty() && guests.front() != chosen_) {
                change([&](party::Roster& roster) { roster.merge(chosen_, guests.front()); },
                       tr("%1 and %2 are now one guest.")
                           .arg(name(), guest_name(party().roster(), guests.front(), {})));
            }
        },
        GuestPicker::others);
}

void GuestsSheet::present() {
    const party::Roster& roster = party().roster();
    // By name, so that everybody is where they were last time.
    std::map<std::string, party::GuestId> by_name;
    for (const party::Guest* guest : roster.listed()) {
        by_name.emplace(party::name_key(guest->name), guest->id);
    }
    guests_.clear();
    for (const auto& [key, guest] : by_name) {
        guests_.push_back(guest);
    }
    chosen_ =
        roster.find(chosen_) != nullptr || guests_.empty() ? roster.listed_id(chosen_) : guests_.front();
    list_->set_count(guests_.size());
    list_->show_index(static_cast<std::size_t>(std::ranges::find(guests_, chosen_) - guests_.begin()));
    empty_->setVisible(guests_.empty());
    editor_->setVisible(!guests_.empty());
    undo_->setEnabled(roster.can_undo());
    if (const party::Guest* guest = roster.find(chosen_)) {
        avatar_->redraw(avatar_picture(guest));
        typed_ = to_qt(guest->name);
        name_->set_text(typed_);
        rename_->setEnabled(false);
        merge_->setEnabled(guests_.size() > 1);
    }
}

} // namespace parlour::ui
