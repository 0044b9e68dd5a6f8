#include "ui/dice/more_sheet.hpp"

#include "ui/dice/code_sheet.hpp"
#include "ui/dice/tally_sheet.hpp"
#include "ui/dice/ways.hpp"
#include "ui/party/tonight_sheet.hpp"

namespace parlour::ui {

MoreSheet::MoreSheet(PartyScreen& screen, const SoloGame& game, const host::Watch<dice::SoloTable>& table)
    : PartySheet(screen, tr("Ways to play"), {1240, 660}) {

    std::vector<Box> offers;
    for (const auto& [face, action] : way_cards(screen, game)) {
        auto* offer = new ChoiceCard(face, shortcut::first_choice + static_cast<int>(offers.size()), action);
        offer_focus(offer);
        offers.emplace_back(offer);
    }
    auto* meter = new Choice(tr("The odds meter"), {tr("hidden"), tr("shown")},
                             party().preferences().meter ? 1 : 0, [this](int shown) {
                                 party().change_preferences(
                                     [shown](party::Preferences& changed) { changed.meter = shown == 1; });
                             });
    add_foot_button(tr("Together"), dice_key::together, [this, &game] { app().play_together(game.name()); });
    add_foot_button(tr("Share or enter a code"), dice_key::code,
                    [&screen, table] { screen.open<CodeSheet>(table->code()); });
    add_foot_button(tr("Tonight, and statistics"), shortcut::tonight,
                    [&screen] { screen.open<TonightSheet>(); });
    add_foot_button(tr("Are the dice fair?"), dice_key::fairness,
                    [&screen, &game, table] { screen.open<TallySheet>(game, table.view().round); });
    lay(column({by_width(grid(offers, 6, 12), grid(offers, 3, 16), 980).fill().padded(0, 6),
                Box(meter).at_most(620)}));
}

} // namespace parlour::ui
