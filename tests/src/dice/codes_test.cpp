#include "dice/rules/preset_round.hpp"
#include "dice/solver/review.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/records.hpp"

using namespace parlour;
using namespace parlour::test;

TEST_CASE("a code gives back its round, whatever its case and spacing") {
    const dice::PresetRound deal{"one", dice::tactics_preset, 284'097'349};
    CHECK(dice::write_code(deal) == "18B-4J0-8HJ");
    CHECK(dice::read_code(" l8b 4jo8 hj ", dice::preset_count) == deal);
    CHECK_FALSE(dice::write_code({"one", 0, Seed{1} << 40U}));
}

TEST_CASE("one wrong character in a code, or two that changed places, is always noticed") {
    for (Seed seed = 0; seed < 20; ++seed) {
        std::string code =
            dice::write_code({"xob", static_cast<int>(seed % dice::preset_count), seed * 49'999'991})
                .value_or("");
        std::erase(code, '-');
        for (std::size_t place = 0; place < code.size(); ++place) {
            std::vector<std::string> slips(1, code);
            std::swap(slips[0][place], slips[0][std::min(place + 1, code.size() - 1)]);
            for (const char wrong : std::string_view("0123456789ABCDEFGHJKMNPQRSTVWXYZ")) {
                slips.emplace_back(code)[place] = wrong;
            }
            std::erase(slips, code);
            REQUIRE(std::ranges::all_of(slips, [](const auto& slip) {
                return fault_in([&] { dice::read_code(slip, dice::preset_count); }) ==
                       "this code is mistyped";
            }));
        }
    }
}

TEST_CASE("the daily round depends on the game and the date alone") {
    CHECK(dice::write_code(dice::daily_round("one", 2026, 12, 25)).value_or("") == "5C4-6JY-7MS");
    CHECK(dice::write_code(dice::daily_round("xob", 2027, 1, 2)).value_or("") == "J7T-755-ND4");
    CHECK(dice::daily_round("one", 2026, 12, 26).seed != dice::daily_round("one", 2026, 12, 25).seed);
}

TEST_CASE("the fairness of a tally matches the chi-squared table") {
    CHECK(std::abs(dice::chance_of_unevenness({5, 8, 9, 8, 10, 20}).value_or(0) - 0.0199) < 1e-4);
    CHECK_FALSE(dice::chance_of_unevenness({1, 0, 2, 0, 0, 0}));
}
