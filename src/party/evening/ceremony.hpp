#pragma once

#include "engine/field.hpp"

namespace parlour::party {

/// How far a finale has come.
struct Ceremony {
    /// 0 is the opening. Each award has a step, and then the champions have one.
    int step = 0;
    bool over = false;
    /// Tonight's results, over all guests. With other results it would be another ceremony.
    int results = 0;

    /// Takes a forgiving field.
    static Ceremony read(const Field& field) {
        constexpr int most = 1'000'000'000;
        return {field["step"].integer_or(0, 0, most), field["over"].boolean_or(false),
                field["results"].integer_or(0, 0, most)};
    }
    Json write() const { return {{"step", step}, {"over", over}, {"results", results}}; }

    bool operator==(const Ceremony&) const = default;
};

} // namespace parlour::party
