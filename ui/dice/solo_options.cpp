#include "ui/dice/solo_options.hpp"

#include "ui/workshop/workshop_store.hpp"

namespace parlour::ui {

Option tokens_option() {
    const auto words = [](int count) {
        return count == 0 ? Choice::tr("none") : Choice::tr("%n tokens", nullptr, count);
    };
    return {Choice::tr("Tactics tokens"), &Record::rules, "tokens",
            numbered_answers(0, dice::most_tokens, 1, words)};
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

OptionsSheet::Contents solo_options(App& app, const SoloGame& game, const dice::SoloTable& table) {
    const Record playing = table.record();
    Record next{
        .game = playing.game, .setup = {{"board", playing.setup.at("board")}}, .rules = playing.rules};
    std::vector<Option> options = game.options();
    for (const WorkshopFile& work : app.workshop.playable(app.game(game.name()).tools().kind)) {
        std::ranges::find(options, "board", &Option::key)
            ->answers.push_back({board_in(work), shown_name(work)});
    }
    const auto dealt = [&app, &game, try_out = table.label.try_out](const Record& chosen) {
        Record round = dice::fresh_round(game.rules, app.host.fresh_seed(), &chosen);
        party::RoundLabel{.try_out = try_out}.write(round.table);
        return round;
    };
    return {.playing = playing,
            .next = next,
            .options = options,
            .check = [&game, dealt](const Record& chosen) { game.rules.board(dealt(chosen)); },
            .start = [&app, dealt](const Record& chosen) { app.host.open(dealt(chosen)); }};
}

} // namespace parlour::ui
