#include "catalogue/catalogue.hpp"
#include "engine/limits.hpp"
#include "games/quadropus/bots.hpp"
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

/// Run first, so that each chart's first decision includes solving its equilibrium.
void measure_bots() {
    using namespace quadropus;
    double slowest = 0;
    for (const Chart chart : {Chart::classic, Chart::balanced}) {
        for (const Bot bot : {Bot::oracle, Bot::reader, Bot::beginner}) {
            Session<quadropus::Rules> match({9, chart}, 1);
            // Two Oracles may draw for ever.
            while (!match.over() && match.actions().size() < 400) {
                std::vector<Action> choices;
                for (const Team team : both_teams) {
                    const View view = view_of(match.setup(), match.state(), team);
                    slowest = std::max(slowest, milliseconds([&] {
                                           choices.push_back(
                                               decide(team == Team::red ? Bot::oracle : bot, view, 1));
                                       }));
                }
                match.act(choices[0]);
                match.act(choices[1]);
            }
        }
    }
    report("The slowest decision of a Quadropus bot, first moves included", slowest, "ms", 50);
}

} // namespace

void measure_rules() {
    measure_bots();
    report("A million simulated rounds of ONE",
           median(timed(5, [] { find_game("one").simulate({.game = "one"}, 1'000'000); })), "ms", 2000);
    report(
        "Refusing a broken 16 MB record, the slowest of three shapes",
        std::max({refusal_time(R"("note": [)", "0.5,"), refusal_time(R"("note": [)", "{},"),
                  refusal_time(R"("actions": [)", R"([{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{}],)")}),
        "ms", 1000);
}

} // namespace parlour::bench
