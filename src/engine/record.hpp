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
    /// Null, unless it is a race.
    Json racers = {};

    Field notes() const { return Field::forgiving(table); }

    bool operator==(const Record&) const = default;
};

Record parse_record(std::string_view text);

/// JSON with one action on each line.
std::string record_text(const Record& record);

/// The same text, kept up to date as a game goes on, so that a long game saves as fast as a short one.
class RecordText {
public:
    /// Takes all of a record but its `table` and its actions.
    void set_start(const Record& record);
    void add_action(const Json& action);
    void clear_actions();
    std::size_t action_count() const { return action_count_; }
    std::string with_table(const Json& table) const;

private:
    std::string start_;
    std::string actions_;
    std::size_t action_count_ = 0;
};

/// Refuses a `format` that is newer than this program.
void check_format(const Field& format);

} // namespace parlour
