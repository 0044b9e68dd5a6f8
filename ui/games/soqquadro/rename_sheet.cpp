#include "ui/games/soqquadro/rename_sheet.hpp"

#include "party/names.hpp"
#include "ui/kit/text_field.hpp"

namespace parlour::ui::soqquadro {

RenameSheet::RenameSheet(PartyScreen& screen, party::GuestId guest, const Callback& replace,
                         const Callback& take_off)
    : PartySheet(screen, tr("Correct the name"), {860, 0}), guest_(guest),
      typed_(to_qt(party().roster().name_of(guest))), remark_(new Label({}, {22, theme::red, false, left})) {
    auto* field = new TextField(typed_, tr("Name"), limits::name_characters,
                                [this](const QString& typed) { typed_ = typed; });
    field->set_next([this] { rename(); });
    offer_focus(field);
    const auto after_closing = [this](const Callback& deed) {
        return [this, deed] {
            close();
            deed();
        };
    };
    add_foot_button(tr("Somebody else"), 0, after_closing(replace));
    if (take_off) {
        add_foot_button(tr("Leaves the team"), 0, after_closing(take_off));
    }
    add_main_button(tr("Done"), [this] { rename(); })->set_key_legend(key_name(shortcut::enter));
    lay(column({field, remark_}).padded(0, 10));
}

void RenameSheet::rename() {
    const std::string name = party::tidy_name(typed_.toStdString());
    // The roster would make one guest of the two.
    if (const party::Guest* holder = party().roster().find_name(name);
        holder != nullptr && holder->id != guest_) {
        remark_->set_text(tr("Another guest is called %1.").arg(isolated(to_qt(holder->name))));
        return;
    }
    if (!name.empty()) {
        party().change_guests([&](party::GuestBook& book) { book.roster().rename(guest_, name); });
        app().host.refresh();
    }
    close();
}

} // namespace parlour::ui::soqquadro
