#include "ui/dice/solo_options.hpp"

#include "ui/dice/code_sheet.hpp"
#include "ui/dice/log_sheet.hpp"
#include "ui/dice/tally_sheet.hpp"
#include "ui/workshop/workshop_store.hpp"

namespace parlour::ui {
namespace {

Box solo_extras(PartyScreen& screen, const SoloGame& game, const host::Watch<dice::SoloTable>& table) {
    party::Party& party = screen.app().party;
    auto* meter = new Choice(Choice::tr("The odds meter"), {Choice::tr("hidden"), Choice::tr("shown")},
                             party.preferences().meter ? 1 : 0, [&party](int shown) {
                                 party.change_preferences(
                                     [shown](party::Preferences& changed) { changed.meter = shown == 1; });
                             });
    std::vector<Box> buttons;
    const auto add = [&](const QString& text, int key, const Callback& action) {
        buttons.push_back(Box(new Button(Button::on_card, text, key, action)).grow());
    };
    if (const auto offer = std::ranges::find(screen.offers(), dice_key::own_dice, &Offer::key);
        offer != screen.offers().end()) {
        add(offer->label, offer->key, [&screen, id = offer->id] {
            screen.close_sheets();
            screen.take_offer(id);
        });
    }
    add(QObject::tr("Log"), dice_key::log,
        [&screen, &game, table] { screen.open<LogSheet>(game.words, table.view(), table->code()); });
    add(QObject::tr("Are the dice fair?"), dice_key::fairness_in_options,
        [&screen, &game, table] { screen.open<TallySheet>(game, table.view().round); });
    return column({meter, code_entry(screen, table->code()), flow(buttons).spaced(8)}).spaced(10);
}

} // namespace

Option tokens_option() {
    const auto words = [](int count) {
        return count == 0 ? Choice::tr("none") : Choice::tr("%n tokens", nullptr, count);
    };
    return {Choice::tr("Tokens"), &Record::rules, "tokens", numbered_answers(0, dice::most_tokens, 1, words)};
}

Option tricks_option() {
    return {Choice::tr("Tricks, for a token"),
            &Record::rules,
            "tricks",
            {{nullptr, Choice::tr("none")},
             {Json::array({"nudge"}), Choice::tr("nudge")},
             {Json::array({"flip"}), Choice::tr("flip")},
             {Json::array({"match"}), Choice::tr("match")},
             {Json::array({"nudge", "flip"}), Choice::tr("nudge and flip")},
             {dice::trick_names, Choice::tr("nudge, flip and match")}}};
}

OptionsSheet::Contents solo_options(PartyScreen& screen, const SoloGame& game,
                                    const host::Watch<dice::SoloTable>& table) {
    App& app = screen.app();
    const Record playing = table->record();
    if (!table.view().terms.passes_laptop) {
        return {
            .playing = playing, .check = [](const Record&) {}, .extras = solo_extras(screen, game, table)};
    }
    Record next{
        .game = playing.game, .setup = {{"board", playing.setup.at("board")}}, .rules = playing.rules};
    std::vector<Option> options = game.options();
    for (const WorkshopFile& work : app.workshop.playable(app.game(game.name()).tools().kind)) {
        std::ranges::find(options, "board", &Option::key)
            ->answers.push_back({board_in(work), shown_name(work)});
    }
    const auto dealt = [&app, &game, try_out = table->label.try_out](const Record& chosen) {
        Record round = dice::fresh_round(game.rules, app.host.fresh_seed(), &chosen);
        party::RoundLabel{.try_out = try_out}.write(round.table);
        return round;
    };
    return {.playing = playing,
            .next = next,
            .options = options,
            .check = [&game, dealt](const Record& chosen) { game.rules.board(dealt(chosen)); },
            .start = [&app, dealt](const Record& chosen) { app.host.open(dealt(chosen)); },
            .extras = solo_extras(screen, game, table)};
}

} // namespace parlour::ui
