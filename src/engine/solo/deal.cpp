#include "engine/solo/deal.hpp"

#include "engine/built_in.hpp"
#include "engine/text.hpp"

#include <algorithm>

namespace parlour::solo {
namespace {

/// A game's place here is part of its codes.
constexpr std::array<std::string_view, 2> coded_games{"one", "xob"};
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
        throw Fault("", "a code has only digits and letters, and never a U");
    }
    return digit;
}

} // namespace

Record round_of(const Deal& deal) {
    const Json preset = built_in(deal.game + "/presets.json").at("presets").at(deal.preset);
    return {.game = deal.game,
            .seed = deal.seed,
            .setup = preset.value("setup", Json::object()),
            .rules = preset.value("rules", Json::object())};
}

Deal daily_deal(std::string_view game, int year, int month, int day) {
    const int date = (year * 10'000) + (month * 100) + day;
    Random random(static_cast<Seed>(date), Stream::lots, static_cast<unsigned char>(game.front()));
    const int preset = preset_of_stage(random.die(stage_count));
    return {std::string(game), preset, random.next() % coded_seeds};
}

std::optional<std::string> write_code(const Deal& deal) {
    const auto* game = std::ranges::find(coded_games, deal.game);
    if (deal.seed >= coded_seeds || game == coded_games.end()) {
        return std::nullopt;
    }
    const std::uint64_t kind = (static_cast<std::uint64_t>(game - coded_games.begin()) * coded_presets) +
                               static_cast<std::uint64_t>(deal.preset);
    std::uint64_t number = (((kind * coded_seeds) + deal.seed) * check_prime) + 1;
    std::string code(code_length, '0');
    for (std::size_t place = code_length; place-- > 0; number /= code_alphabet.size()) {
        code[place] = code_alphabet[number % code_alphabet.size()];
    }
    return code.insert(6, "-").insert(3, "-");
}

Deal read_code(std::string_view typed) {
    std::uint64_t number = 0;
    std::size_t length = 0;
    for (const char character : typed) {
        if (std::string_view(" \t-_.").find(character) == std::string_view::npos) {
            number = (number * code_alphabet.size()) + code_digit(character);
            ++length;
        }
    }
    if (length != code_length) {
        throw Fault("", "a code has nine characters, and this one has " + std::to_string(length));
    }
    const std::uint64_t kind = number / check_prime / coded_seeds;
    if (number % check_prime != 1 || kind / coded_presets >= coded_games.size() ||
        kind % coded_presets >= preset_count) {
        throw Fault("", "this code is mistyped");
    }
    return {std::string(coded_games.at(kind / coded_presets)), static_cast<int>(kind % coded_presets),
            number / check_prime % coded_seeds};
}

} // namespace parlour::solo
