#include "engine/record.hpp"

#include "engine/limits.hpp"

#include <array>

namespace parlour {

void check_format(const Field& format) {
    if (format.set() && format.json().is_number() && format.json() > current_format) {
        format.refuse(Cause::of("%1 is from a newer version of Parlour; this one reads format %2")
                          .with(format.json().dump())
                          .with(current_format));
    }
    if (!format.present() || format.json() != current_format) {
        format.expected(Cause::verbatim(std::to_string(current_format)));
    }
}

Record parse_record(std::string_view text) {
    static constexpr std::array<std::string_view, 8> keys{"format", "game",    "seed",  "setup",
                                                          "rules",  "actions", "table", "racers"};
    Json document = parse_document(text, keys);
    const Field root(document);
    check_format(root["format"]);

    Record record{.game = root["game"].text()};
    if (const Field seed = root["seed"]; seed.present()) {
        record.seed = static_cast<Seed>(seed.large_integer(0, limits::seed));
    }
    const auto take = [&](const char* key, Json& part) {
        if (const Field field = root[key]; field.present()) {
            if (field.json().type() != part.type()) {
                field.expected(part.is_array() ? Cause::of("a list") : Cause::of("an object"));
            }
            part = std::move(document[key]);
        }
    };
    take("setup", record.setup);
    take("rules", record.rules);
    take("actions", record.actions);
    record.racers = std::move(document["racers"]);
    // Another program may use this key for something else, and other keys are to be ignored.
    if (document["table"].is_object()) {
        take("table", record.table);
    }
    return record;
}

std::string record_text(const Record& record) {
    RecordText text;
    text.set_start(record);
    for (const Json& action : record.actions) {
        text.add_action(action);
    }
    return text.with_table(record.table);
}

void RecordText::set_start(const Record& record) {
    start_ = "{\"format\": " + std::to_string(current_format) + ", \"game\": " + Json(record.game).dump() +
             ", \"seed\": " + std::to_string(record.seed) + ",\n \"setup\": " + record.setup.dump() +
             ",\n \"rules\": " + record.rules.dump();
    if (!record.racers.is_null()) {
        start_ += ",\n \"racers\": " + record.racers.dump();
    }
}

void RecordText::add_action(const Json& action) {
    actions_ += (action_count_++ == 0 ? "\n  " : ",\n  ") + action.dump();
}

void RecordText::clear_actions() {
    actions_.clear();
    action_count_ = 0;
}

std::string RecordText::with_table(const Json& table) const {
    return start_ + (table.empty() ? "" : ",\n \"table\": " + table.dump()) + ",\n \"actions\": [" +
           actions_ + "]}\n";
}

} // namespace parlour
