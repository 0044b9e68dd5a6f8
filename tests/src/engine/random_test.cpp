#include "dice/rules/dice.hpp"
#include "tests/support/records.hpp"

using namespace parlour;

namespace {

std::vector<dice::Dice> first_dice(Seed seed, dice::Dice sides) {
    Chance chance(seed);
    std::vector<dice::Dice> dice(4);
    std::ranges::generate(dice, [&] { return dice::throw_dice(sides, chance); });
    return dice;
}

} // namespace

// The expected values come from a separate implementation of the recipe in docs/reference/records.md.
TEST_CASE("the first dice of a seed never change") {
    using Throws = std::vector<dice::Dice>;
    CHECK(first_dice(0, {6, 6}) == Throws{{5, 5}, {4, 1}, {1, 1}, {4, 2}});
    CHECK(first_dice(7, {6, 6}) == Throws{{3, 4}, {5, 5}, {4, 5}, {1, 6}});
    CHECK(first_dice(9007199254740991, {6, 12}) == Throws{{3, 7}, {3, 3}, {1, 12}, {1, 11}});
}

TEST_CASE("dice are fair and independent") {
    Chance chance(1);
    std::array<int, 36> seen{};
    for (int roll = 0; roll < 36'000; ++roll) {
        const auto [first, second] = dice::throw_dice({6, 6}, chance);
        ++seen.at(static_cast<std::size_t>(((first - 1) * 6) + second - 1));
    }
    double chi_square = 0;
    for (const int count : seen) {
        chi_square += (count - 1000.0) * (count - 1000.0) / 1000;
    }
    CHECK(chi_square < 66.6); // the 99.9th percentile at 35 degrees of freedom
}

TEST_CASE("the nth roll depends only on the seed and n") {
    const auto last_throw = [](const std::string& actions) {
        return test::summary_of(
            test::record_of("xob", R"("seed": 7, "rules": {"tokens": 5}, "actions": )" + actions))["waiting"];
    };
    const Json plain = last_throw(R"([{"do": "roll"}, {"do": "keep"}, {"do": "roll"}])");
    CHECK(plain == Json{{"face", first_dice(7, {6, 6})[1][0]}, {"square", first_dice(7, {6, 6})[1][1]}});
    CHECK(plain == last_throw(R"([{"do": "roll", "face": 1, "square": 1}, {"do": "keep"}, {"do": "roll"}])"));
    CHECK(plain ==
          last_throw(R"([{"do": "roll"}, {"do": "reroll", "die": "face"}, {"do": "keep"}, {"do": "roll"}])"));
    CHECK(last_throw(R"([{"do": "roll", "face": 2}])") ==
          Json{{"face", 2}, {"square", first_dice(7, {6, 6})[0][1]}});
}
