#include "ui/evening/programme_sheet.hpp"

#include "ui/evening/evening_words.hpp"

namespace parlour::ui {

ProgrammeSheet::ProgrammeSheet(PartyScreen& screen)
    : PartySheet(screen, {}, {1100, 700}),
      rows_(new Pager({.size = {2000, 62}, .gap = 5}, party().evening().programme().size(),
                      [this](std::size_t index) { return make_row(index); })) {
    for (int key = shortcut::first_choice; const party::ProgrammeGame& game : app().host.programme_games()) {
        add_foot_button(tr("Add %1").arg(app().game(game.game).title), key++, [this, game] {
            change(party().evening().programme().size(), [&](party::Evening& evening) { evening.add(game); });
        });
    }
    add_main_button(tr("Done"));
    change(party().evening().current().value_or(0), [](party::Evening&) {});
    lay(rows_);
}

void ProgrammeSheet::change(std::size_t shown, const std::function<void(party::Evening&)>& deed) {
    party().change_evening(deed);
    const std::size_t count = party().evening().programme().size();
    int minutes = 0;
    for (const party::ProgrammeItem& act : party().evening().programme()) {
        minutes += act.skipped || act.is_done() ? 0 : act.minutes_for(party().evening().guests().size());
    }
    set_title(tr("The programme: about %1 minutes to go").arg(minutes));
    rows_->set_count(count);
    rows_->show_index(std::min(shown, count - 1));
}

Item* ProgrammeSheet::make_row(std::size_t index) {
    const party::Evening& evening = party().evening();
    const std::vector<party::ProgrammeItem>& acts = evening.programme();
    const party::ProgrammeItem& act = acts.at(index);
    const auto button = [](const QString& words, bool enabled, Callback action) {
        auto* made = new Button(Button::on_card, words, 0, std::move(action));
        made->setEnabled(enabled);
        return Box(made).aligned(Qt::AlignVCenter);
    };
    const auto postpone = [this](std::size_t act, std::size_t shown) -> Callback {
        return [=, this] { change(shown, [act](party::Evening& changed) { changed.postpone(act); }); };
    };
    const bool open = !act.is_done();
    const Callback skip = [this, index, skipped = act.skipped] {
        change(index, [&](party::Evening& changed) { changed.set_skipped(index, !skipped); });
    };
    auto* title =
        new Label(QString("%1. %2").arg(index + 1).arg(act_words(app(), act, evening.guests().size())),
                  {23, open && !act.skipped ? theme::ink : theme::soft_ink, open && !act.skipped, left});
    if (!open) {
        return new Panel(strip_ground(), row({Box(title->on_one_line()).fill(),
                                              new Label(tr("Played"), {21, theme::green, true})})
                                             .padded(12, 2));
    }
    const Box buttons =
        row({button(tr("Move up"), index > 0 && !acts[index - 1].is_done(), postpone(index - 1, index - 1)),
             button(tr("Move down"), index + 1 < acts.size() && !acts[index + 1].is_done(),
                    postpone(index, index + 1)),
             button(act.skipped ? tr("Put back") : tr("Skip"), true, skip).at_least(130)})
            .spaced(6);
    return new Panel(strip_ground(index == evening.current()),
                     row({Box(title).fill(), buttons}).padded(12, 2));
}

} // namespace parlour::ui
