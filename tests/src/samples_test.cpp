#include "tests/support/records.hpp"

#include <sstream>

using namespace parlour;
using namespace parlour::test;

TEST_CASE("the worked cases hold") {
    std::istringstream lines(sample("worked-cases.jsonl"));
    for (std::string line; std::getline(lines, line);) {
        const Json worked = Json::parse(line);
        CAPTURE(worked["name"]);
        const Record record = parse_record(worked["record"].dump());
        const GameEntry& game = find_game(record.game);
        const auto command = worked["command"] == "odds" ? game.odds : parlour::summary_of;
        if (worked.contains("refused")) {
            CHECK_THAT(fault_in([&] { command(record); }), containing(worked["refused"]));
            continue;
        }
        const Json result = command(record);
        for (const auto& expected : worked["expect"].items()) {
            if (expected.value().is_number_float()) {
                CHECK(std::abs(result.at(expected.key()).get<double>() - expected.value().get<double>()) <
                      1e-9);
            } else {
                CHECK(result.at(expected.key()) == expected.value());
            }
        }
    }
}

TEST_CASE("frozen saves still open to the same position") {
    Json summaries = Json::parse(sample("format-1/summaries.json"));
    const Json together = Json::parse(sample("format-1-together/summaries.json"));
    summaries.update(together);
    for (const GameEntry& game : games()) {
        const std::string name(game.name);
        CHECK(summary_of(sample((together.contains(name) ? "format-1-together/" : "format-1/saves/") + name +
                                ".json")) == summaries.at(name));
    }
}

TEST_CASE("frozen boards and decks still open whole") {
    for (const auto& file : std::filesystem::directory_iterator(sample_path("format-1/boards"))) {
        Json expected = Json::parse(read_file(file.path()));
        expected.erase("format");
        CHECK(checked(read_file(file.path())) == expected);
    }
}
