#include "dice/rules/preset_round.hpp"

#include "engine/built_in.hpp"

#include <algorithm>
#include <map>

namespace parlour::dice {
namespace {

constexpr std::string_view presets_file = "/presets.json";

/// The games that have presets, by the number that stands for each in its codes.
const std::map<std::uint64_t, std::string>& coded_games() {
    static const auto games = [] {
        std::map<std::uint64_t, std::string> found;
        for (const std::string_view path : built_in_paths()) {
            if (path.ends_with(presets_file)) {
                found.emplace(built_in(path).at("number_in_codes"), path.substr(0, path.find('/')));
            }
        }
        return found;
    }();
    return games;
}
/// Crockford's base 32: no letter that looks like a digit.
constexpr std::string_view code_alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr std::size_t code_length = 9;
constexpr std::uint64_t coded_seeds = std::uint64_t{1} << 30U;
constexpr std::uint64_t coded_presets = 16;
/// A code is a multiple of this prime, plus one. So one wrong character, or two that changed places, show.
constexpr std::uint64_t check_prime = 1021;

std::uint64_t code_digit(char typed) {
    const char capital = typed >= 'a' && typed <= 'z' ? static_cast<char>(typed - 'a' + 'A') : typed;
    const char meant = capital == 'O' ? '0' : (capital == 'I' || capital == 'L' ? '1' : capital);
    const std::size_t digit = code_alphabet.find(meant);
    if (digit == std::string_view::npos) {
        throw Fault(Cause::in_english("a code has only digits and letters, and never a U"));
    }
    return digit;
}

} // namespace

Record round_of(const PresetRound& round) {
    const Json preset = built_in(round.game + std::string(presets_file)).at("presets").at(round.preset);
    return {.game = round.game,
            .seed = round.seed,
            .setup = preset.value("setup", Json::object()),
            .rules = preset.value("rules", Json::object())};
}

PresetRound daily_round(std::string_view game, int year, int month, int day) {
    const int date = (year * 10'000) + (month * 100) + day;
    Random random(static_cast<Seed>(date), Stream::lots, static_cast<unsigned char>(game.front()));
    const int preset = preset_of_daily_board(random.die(daily_board_count));
    return {std::string(game), preset, random.next() % coded_seeds};
}

std::optional<std::string> write_code(const PresetRound& round) {
    const auto game =
        std::ranges::find(coded_games(), round.game, [](const auto& entry) { return entry.second; });
    if (round.seed >= coded_seeds || game == coded_games().end()) {
        return std::nullopt;
    }
    const std::uint64_t kind = (game->first * coded_presets) + static_cast<std::uint64_t>(round.preset);
    std::uint64_t number = (((kind * coded_seeds) + round.seed) * check_prime) + 1;
    std::string code(code_length, '0');
    for (std::size_t place = code_length; place-- > 0; number /= code_alphabet.size()) {
        code[place] = code_alphabet[number % code_alphabet.size()];
    }
    return code.insert(6, "-").insert(3, "-");
}

PresetRound read_code(std::string_view typed, int presets) {
    std::uint64_t number = 0;
    std::size_t length = 0;
    for (const char character : typed) {
        if (std::string_view(" \t-_.").find(character) == std::string_view::npos) {
            number = (number * code_alphabet.size()) + code_digit(character);
            ++length;
        }
    }
    if (length != code_length) {
        throw Fault(Cause::in_english("a code has nine characters, and this one has %1").with(length));
    }
    const std::uint64_t kind = number / check_prime / coded_seeds;
    if (number % check_prime != 1 || !coded_games().contains(kind / coded_presets) ||
        std::cmp_greater_equal(kind % coded_presets, presets)) {
        throw Fault(Cause::in_english("this code is mistyped"));
    }
    return {coded_games().at(kind / coded_presets), static_cast<int>(kind % coded_presets),
            number / check_prime % coded_seeds};
}

} // namespace parlour::dice
