#include "engine/limits.hpp"
#include "tests/support/records.hpp"

using namespace parlour;
using namespace parlour::test;

namespace {

std::string repeated(const std::string& text, std::size_t times) {
    std::string result;
    while (times-- > 0) {
        result += text;
    }
    return result;
}

} // namespace

TEST_CASE("a faulty record is refused by place and cause") {
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {"", "line 1: the file is empty"},
        {"[]", "line 1: expected a JSON object"},
        {"{\n\"format\": 1,\n oops}", "line 3: not valid JSON"},
        {"{\"format\": 1,\n\"game\"", "line 2: not valid JSON: the file ends too soon"},
        {"{\"game\": \"\xC3\x28\"}", "line 1: not valid JSON"},
        {"\xFF\xFE{", "UTF-16"},
        {record_of("one") + std::string(1, '\0') + "more", "NUL"},
        {R"({"format": 1e999})", "a number is too large"},
        {R"({"game": "one"})", "format: missing"},
        {R"({"format": "1", "game": "one"})", R"(format: expected 1, found "1")"},
        {R"({"format": 2, "game": "later"})", "format: 2 is from a newer version"},
        {R"({"format": 1})", "game: missing"},
        {record_of("ch\\ness"), R"(found "ch?ess")"},
        {record_of("one", R"("seed": -1)"), "seed: expected a whole number from 0 to 9007199254740991"},
        {record_of("one", R"("seed": 9007199254740992)"), "seed: expected"},
        {record_of("one", R"("seed": 1.5)"), "seed: expected"},
        {record_of("one", R"("seed": 1, "seed": 2)"), "given twice"},
        {record_of("one", R"("rules": [])"), "rules: expected an object, found a list"},
        {record_of("one", R"("rules": {"chesses": 3})"),
         "rules.chesses: unknown key; the known ones are cheeses, catch, cheese, tokens, tricks, twists and "
         "props"},
        {record_of("one", R"("actions": [{"do": "roll"}, 7])"), "actions[1]: expected an object"},
        {record_of("one", R"("actions": [{"do": "jump"}])"),
         "actions[0].do: expected roll, keep, reroll, swap, nudge, flip or match"},
        {record_of("one", R"("actions": [{"do": "roll", "cat": 0}])"),
         "actions[0].cat: expected a whole number from 1 to 6"},
        {record_of("one", R"("actions": [{"do": "roll", "cat": 4294967297}])"), "actions[0].cat: expected"},
        {record_of("one", R"("actions": [{"do": "keep"}])"), "actions[0]: no throw is waiting"},
        {record_of("one", R"("setup": {"cat": 11, "mouse": 12})"),
         "setup.cat: the cat cannot start on a mousehole"},
        {record_of(
             "xob",
             R"("rules": {"turn_limit": 1}, "actions": [{"do": "roll", "face": 1, "square": 1}, {"do": "roll"}])"),
         "actions[1]: the game is over"},
    }));
    CHECK_THAT(fault_of(text), containing(message));
}

TEST_CASE("a byte-order mark, CRLF and other keys are fine") {
    const std::string text =
        "\xEF\xBB\xBF{\"format\": 1,\r\n\"note\": {\"a\": [1]}, \"table\": 4, \"game\": \"one\",\r\n"
        "\"seed\": 9007199254740991, \"setup\": {\"colour\": 1, \"cat\": 2}}\r\n";
    CHECK(summary_of(text)["cat"] == 2);
    CHECK(parse_record(text).seed == limits::seed);
}

TEST_CASE("limits hold exactly", "[long]") {
    const auto nested = [](std::size_t depth) {
        return record_of("one", "\"x\": " + repeated("[", depth - 1) + repeated("]", depth - 1));
    };
    CHECK(fault_of(nested(32)) == "no fault");
    CHECK(fault_of(nested(33)) == "x: nested deeper than the limit of 32");

    const auto rolls = [](std::size_t count) {
        const std::string roll = R"({"do":"roll","face":1,"square":2})";
        return record_of("xob", "\"actions\": [" + repeated(roll + ",", count - 1) + roll + "]");
    };
    CHECK(summary_of(rolls(100'000))["turns"] == 100'000);
    CHECK(fault_of(rolls(100'001)) == "actions: more than the limit of 100,000 entries");

    CHECK(fault_of(record_of("one") + std::string(limits::file_bytes, ' ')) ==
          "larger than the limit of 16 MB");
    const std::string row = "[" + repeated("0,", 999) + "0],";
    CHECK_THAT(fault_of(record_of("one", R"("setup": {"x": [)" + repeated(row, 1201) + "0]}")),
               containing("1,200,000 values"));
}

TEST_CASE("a damaged record is refused or played, and never anything else") {
    for (const auto& file : std::filesystem::directory_iterator(sample_path("format-1/saves"))) {
        const std::string whole = read_file(file.path());
        Random random(whole.size(), Stream::bots, 0);
        int refused = 0;
        for (int attempt = 0; attempt < 200; ++attempt) {
            std::string text = whole;
            constexpr std::string_view bytes = "0123456789-\",:[]{}e\xFF";
            text[static_cast<std::size_t>(random.below(static_cast<int>(text.size())))] =
                bytes[static_cast<std::size_t>(random.below(bytes.size()))];
            refused += fault_of(text) == "no fault" ? 0 : 1;
        }
        CHECK(refused > 100);
    }
}
