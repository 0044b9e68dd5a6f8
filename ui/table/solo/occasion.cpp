#include "ui/table/solo/occasion.hpp"

namespace parlour::ui {

Occasion Occasion::of(const Record& record) {
    const Json& notes = record.table;
    const int stage = value_or(notes, "stage", 0);
    Occasion occasion{.guest = value_or(notes, "guest", std::string()),
                      .stage = stage >= 1 && stage <= solo::stage_count ? stage : 0,
                      .daily = value_or(notes, "daily", std::string()),
                      .contest = solo::read_contest(notes),
                      .ranked = value_or(notes, "ranked", false),
                      .helped = value_or(notes, "helped", false)};
    if (const Json judged = notes.value("judged", Json()); judged.is_object()) {
        const int decisions =
            std::clamp(value_or(judged, "decisions", 0), 0, static_cast<int>(limits::actions));
        occasion.judgement = {decisions, std::clamp(value_or(judged, "best", 0), 0, decisions),
                              value_or(judged, "cost", 0.0)};
    }
    return occasion;
}

Json Occasion::notes() const {
    Json notes = Json::object();
    const auto note = [&](const char* key, const auto& value) {
        if (value != std::decay_t<decltype(value)>()) {
            notes[key] = value;
        }
    };
    note("guest", guest);
    note("stage", stage);
    note("daily", daily);
    note("ranked", ranked);
    note("helped", helped);
    if (contest) {
        notes["contest"] = solo::write_contest(*contest);
    }
    if (judgement) {
        notes["judged"] = {
            {"decisions", judgement->decisions}, {"best", judgement->best}, {"cost", judgement->cost}};
    }
    return notes;
}

Record fresh_round(std::string_view game, Seed seed, const Record* last) {
    Record record{.game = std::string(game), .seed = seed};
    if (last != nullptr) {
        record.rules = last->rules;
        if (last->setup.contains("board")) {
            record.setup["board"] = last->setup["board"];
        }
    }
    return record;
}

Record special_round(const solo::Deal& deal, const Occasion& occasion) {
    Record record = solo::round_of(deal);
    record.table = occasion.notes();
    return record;
}

Record round_after(const Record& last, bool won, Seed seed) {
    const Occasion occasion = Occasion::of(last);
    if (occasion.stage > 0) {
        const int stage = std::min(occasion.stage + (won ? 1 : 0), solo::stage_count);
        return special_round({last.game, solo::preset_of_stage(stage), seed}, {.stage = stage});
    }
    return occasion.is_special() ? solo::round_of({last.game, solo::tactics_preset, seed})
                                 : fresh_round(last.game, seed, &last);
}

std::optional<std::string> code_of(const SoloGame& game) {
    const Record played = game.record();
    for (solo::Deal deal{played.game, 0, played.seed}; deal.preset < solo::preset_count; ++deal.preset) {
        const Record dealt = game.normalised(solo::round_of(deal));
        if (dealt.setup == played.setup && dealt.rules == played.rules) {
            return solo::write_code(deal);
        }
    }
    return std::nullopt;
}

} // namespace parlour::ui
