#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace parlour {

/// Why something is wrong, as data: a pattern, and the arguments for its places %1 and %2. Each front end
/// words it in its own language.
class Cause {
#ifdef LUPDATE // Never defined: it gives the patterns their context.
    Q_DECLARE_TR_FUNCTIONS(Cause)
#endif
public:
    using Translator = std::function<std::string(const char* pattern)>;

    /// Takes an English literal. The `translations` target collects every call.
    static Cause of(const char* pattern) { return {pattern, {}}; }
    /// The same for what the app never shows, so that nobody has to translate it.
    static Cause in_english(const char* pattern) { return {pattern, {}}; }
    /// The user's words, or the system's.
    static Cause verbatim(std::string_view text) { return {nullptr, std::string(text)}; }

    Cause with(Cause argument) && {
        arguments_.push_back(std::move(argument));
        return std::move(*this);
    }
    Cause with(std::string_view text) && { return std::move(*this).with(verbatim(text)); }
    Cause with(std::integral auto number) && { return std::move(*this).with(std::to_string(number)); }

    /// With no translator, in English.
    std::string words(const Translator& translate = {}) const;

private:
    Cause(const char* pattern, std::string text) : pattern_(pattern), text_(std::move(text)) {}

    const char* pattern_;
    std::string text_;
    std::vector<Cause> arguments_;
};

using Warnings = std::vector<Cause>;

/// "a, b or c", and "a, b and c".
Cause one_of(std::span<const std::string_view> words);
Cause each_of(std::span<const std::string_view> words);

} // namespace parlour
