#pragma once

#include "engine/field.hpp"
#include "engine/random.hpp"

namespace parlour {

inline constexpr int current_format = 1;

/// A game as it stands in a file. Only the envelope is checked here; Session::open checks the rest.
struct Record {
    std::string game;
    Seed seed = 0;
    Json setup = Json::object();
    Json rules = Json::object();
    Json actions = Json::array();
    /// What the app remembers beside the rules, such as the time left. It never changes a replay.
    Json table = Json::object();

    bool operator==(const Record&) const = default;
};

Record parse_record(std::string_view text);

/// JSON with one action on each line.
std::string record_text(const Record& record);

/// Refuses a `format` that is newer than this program.
void check_format(const Field& format);

} // namespace parlour
