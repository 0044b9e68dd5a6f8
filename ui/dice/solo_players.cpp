#include "ui/dice/solo_players.hpp"

#include "ui/dice/more_sheet.hpp"
#include "ui/kit/question_sheet.hpp"
#include "ui/party/game_listing.hpp"
#include "ui/party/guest_chip.hpp"
#include "ui/party/guest_picker.hpp"

namespace parlour::ui {

using party::GuestId;

void SoloPlayers::seat() {
    if (const party::SoloView now = view(); now.mode.expedition
                                                ? now.player == GuestId::nobody
                                                : !now.mode.contest && now.standing.actions == 0) {
        table_().seating.sit(party().player(), 0, now.player);
    } else if (!now.mode.contest && !now.standing.over() && now.player != GuestId::nobody) {
        party().set_player(now.player);
    }
}

void SoloPlayers::pick() {
    const party::SoloView now = view();
    const bool over = now.standing.over() && !now.mode.expedition;
    const bool has_owner = over && !now.mode.contest && party().roster().find(now.player) != nullptr;
    const QString title = over && !has_owner ? tr("Whose round was that?") : tr("Who is playing?");
    screen_.open<GuestPicker>(title, now.player, [this, has_owner](const std::vector<GuestId>& guests) {
        const GuestId guest = guests.empty() ? GuestId::nobody : guests.front();
        if (!has_owner) {
            change_to(guest);
        } else if (guest == GuestId::nobody || guest == view().player) {
            pass_to(guest);
        } else {
            ask_whose_round(guest);
        }
    });
}

void SoloPlayers::ask_whose_round(GuestId guest) {
    const QString name = guest_name(party().roster(), guest, {});
    const Callback correct = [this, guest] {
        screen_.close_sheets();
        change_to(guest);
    };
    const Callback go_on = [this, guest] {
        screen_.close_sheets();
        pass_to(guest);
    };
    screen_.open<QuestionSheet>(
        tr("Who is playing?"),
        tr("The last round counts for %1.").arg(guest_name(party().roster(), view().player, {})),
        QuestionSheet::Answers{{tr("No, %1 played it").arg(name), Qt::Key_C, correct},
                               {tr("%1 plays next").arg(name), shortcut::next, go_on}});
}

void SoloPlayers::change_to(GuestId guest) {
    const party::SoloView now = view();
    table_().seating.sit(guest, now.mode.seat(), now.player);
    if (!now.mode.contest) {
        party().set_player(guest);
    }
    // Whether a daily round is a second try depends on whose it is.
    if (!now.mode.daily.empty() && now.standing.actions == 0 && guest != now.player) {
        Q_EMIT roundWanted(todays_round(party(), table_().game()));
        return;
    }
    party().save(table_());
    Q_EMIT changed();
}

void SoloPlayers::pass_on() {
    pass_to(party().next_player(view().player));
}

void SoloPlayers::pass_to(GuestId guest) {
    if (!view().standing.over()) {
        change_to(guest);
        return;
    }
    party().set_player(guest);
    Q_EMIT roundWanted(view().mode.daily.empty() ? table_().next_round(fresh_seed())
                                                 : todays_round(party(), table_().game()));
}

} // namespace parlour::ui
