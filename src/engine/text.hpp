#pragma once

#include <string>
#include <string_view>

namespace parlour {

inline constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

std::string_view trimmed(std::string_view text);
/// The same, and also without the wide and unbreakable spaces of spreadsheets and web pages.
std::string_view well_trimmed(std::string_view text);
/// A line of a list without its bullet, tick box or number.
std::string_view without_bullet(std::string_view line);
/// With a plain comma for each semicolon, and for the commas of Arabic, Chinese and Japanese.
std::string with_plain_commas(std::string text);

/// Lowers A to Z only, so the result does not depend on the locale.
std::string lowered(std::string_view text);

/// UTF-8 text in lower case, without accents, spaces or punctuation: "Fácil_1" is "facil1".
std::string bare_letters(std::string_view text);

/// The number of code points in UTF-8 text.
std::size_t character_count(std::string_view text);

/// Text from a file, made safe for a one-line message: cut short, with control characters replaced.
std::string excerpt(std::string_view text);

/// An excerpt in quotation marks.
std::string in_quotes(std::string_view text);

} // namespace parlour
