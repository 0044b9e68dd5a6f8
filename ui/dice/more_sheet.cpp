#include "ui/dice/more_sheet.hpp"

#include "ui/dice/code_sheet.hpp"
#include "ui/dice/contest/contest_sheets.hpp"
#include "ui/dice/expedition/level_sheet.hpp"
#include "ui/dice/tally_sheet.hpp"
#include "ui/dice/tour/tour_sheet.hpp"
#include "ui/kit/choice_card.hpp"
#include "ui/party/tonight_sheet.hpp"

#include <QDate>

namespace parlour::ui {

std::chrono::year_month_day today() {
    const QDate date = QDate::currentDate();
    return std::chrono::year(date.year()) / date.month() / date.day();
}

Record todays_round(party::Party& party, const std::string& game) {
    const party::GuestId guest = party.player();
    Record round;
    party.change_preferences([&](party::Preferences& changed) {
        round = party::daily_try(game, today(), guest, party.roster(), changed.daily[game]);
    });
    return round;
}

MoreSheet::MoreSheet(PartyScreen& screen, const SoloGame& game, const party::SoloTable& table)
    : PartySheet(screen, tr("Ways to play"), {1240, 660}) {
    const std::string& name = table.game();
    const auto plain = [this, name](int preset) -> Callback {
        return [this, name, preset] { app().go.resume(dice::round_of({name, preset, fresh_seed()})); };
    };
    const std::array<std::pair<ChoiceCard::Face, Callback>, 6> ways{{
        {{art("shell/art/classic"), tr("Classic"), tr("Throw the dice, and see what happens.")},
         plain(dice::classic_preset)},
        {{art("shell/art/tactics"), tr("Tactics"), tr("Three tokens to reroll or swap. Spend them well.")},
         plain(dice::tactics_preset)},
        {{art("shell/art/tour"), tr("Tour"), tr("Twelve stages, each with a new idea.")},
         [&screen, &game] { screen.open<TourSheet>(game); }},
        {{art("shell/art/daily"), tr("Daily round"), tr("Today’s board and dice are the same for everyone.")},
         [this, name] { app().go.resume(todays_round(party(), name)); }},
        {{art("shell/art/contest"), tr("Contest"), tr("2 to 12 guests take turns at the same dice.")},
         [&screen, &game] { screen.open<ContestSheet>(game); }},
        {{art("shell/art/expedition"), tr("Expedition"), tr("Eight rooms, and a charm for each win.")},
         [&screen, &game] { screen.open<LevelSheet>(game); }},
    }};
    std::vector<Box> offers;
    for (const auto& [face, action] : ways) {
        auto* offer = new ChoiceCard(face, shortcut::first_choice + static_cast<int>(offers.size()), action);
        offer_focus(offer);
        offers.emplace_back(offer);
    }
    auto* meter = new Choice(tr("The odds meter"), {tr("hidden"), tr("shown")},
                             party().preferences().meter ? 1 : 0, [this](int shown) {
                                 party().change_preferences(
                                     [shown](party::Preferences& changed) { changed.meter = shown == 1; });
                             });
    add_foot_button(tr("Race"), Qt::Key_R, [this, &game] { app().go.show_race(game.name); });
    add_foot_button(tr("Share or enter a code"), Qt::Key_C,
                    [&screen, &table] { screen.open<CodeSheet>(table.code()); });
    add_foot_button(tr("Tonight, and statistics"), Qt::Key_S, [&screen] { screen.open<TonightSheet>(); });
    add_foot_button(tr("Are the dice fair?"), Qt::Key_D,
                    [&screen, &game, &table] { screen.open<TallySheet>(game, *table.view({}, {}).round); });
    lay(column({by_width(grid(offers, 6, 12), grid(offers, 3, 16), 980).fill().padded(0, 6),
                Box(meter).at_most(620)}));
}

} // namespace parlour::ui
