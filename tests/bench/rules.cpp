#include "catalogue/catalogue.hpp"
#include "engine/limits.hpp"
#include "tests/bench/bench.hpp"

namespace parlour::bench {
namespace {

/// The time to refuse a record that is padded to the size limit with `filler` inside `opening`.
double refusal_time(const std::string& opening, const std::string& filler) {
    std::string text = R"({"format": 1, "game": "one", )" + opening;
    while (text.size() + filler.size() < limits::file_bytes) {
        text += filler;
    }
    return median(timed(3, [&] {
        try {
            parse_record(text);
        } catch (const Fault&) {
            return;
        }
        throw std::logic_error("the record was not refused");
    }));
}

} // namespace

void measure_rules() {
    report("A million simulated rounds of ONE",
           median(timed(5, [] { find_game("one").simulate({.game = "one"}, 1'000'000); })), "ms", 2000);
    report(
        "Refusing a broken 16 MB record, the slowest of three shapes",
        std::max({refusal_time(R"("note": [)", "0.5,"), refusal_time(R"("note": [)", "{},"),
                  refusal_time(R"("actions": [)", R"([{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{}],)")}),
        "ms", 1000);
}

} // namespace parlour::bench
