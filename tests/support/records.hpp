#pragma once

#include "catalogue/catalogue.hpp"
#include "dice/table/dice_game.hpp"
#include "engine/file.hpp"
#include "tests/support/catch.hpp"

namespace parlour::test {

inline std::string sample_path(const std::string& name) {
    return std::string(PARLOUR_SAMPLES) + "/" + name;
}

inline std::string sample(const std::string& name) {
    return read_file(sample_path(name));
}

/// A record of `game`, with `rest` as its further members.
inline std::string record_of(const std::string& game, const std::string& rest = "") {
    return R"({"format": 1, "game": ")" + game + '"' + (rest.empty() ? "" : ", " + rest) + "}";
}

inline const dice::DiceGame& dice_game(std::string_view name) {
    return std::any_cast<const dice::DiceGame&>(find_game(std::string(name)).family);
}

inline Json summary_of(const std::string& text) {
    return parlour::summary_of(parse_record(text));
}

/// The message of the Fault that `attempt` throws.
template <class Attempt>
std::string fault_in(Attempt attempt) {
    try {
        attempt();
    } catch (const Fault& fault) {
        return fault.what();
    }
    return "no fault";
}

inline std::string fault_of(const std::string& text) {
    return fault_in([&] { summary_of(text); });
}

inline Json check_file(std::string_view text, Warnings& warnings) {
    return check_document(document_in(text, warnings), warnings);
}

inline Json checked(const std::string& text) {
    Warnings warnings;
    return check_file(text, warnings);
}

} // namespace parlour::test
