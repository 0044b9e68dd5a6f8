#include "engine/fault.hpp"

namespace parlour {
namespace {

Cause joined(Cause last_joint, std::span<const std::string_view> words) {
    std::string others;
    for (const std::string_view word : words.first(words.size() - 1)) {
        others.append(others.empty() ? "" : ", ").append(word);
    }
    return others.empty() ? Cause::verbatim(words.back())
                          : std::move(last_joint).with(others).with(words.back());
}

} // namespace

std::string Cause::words(const Translator& translate) const {
    if (pattern_ == nullptr) {
        return text_;
    }
    const std::string pattern = translate ? translate(pattern_) : pattern_;
    std::string whole;
    for (std::size_t index = 0; index < pattern.size(); ++index) {
        const auto argument = static_cast<std::size_t>(pattern[index + 1] - '1');
        if (pattern[index] == '%' && argument < arguments_.size()) {
            whole += arguments_[argument].words(translate);
            ++index;
        } else {
            whole += pattern[index];
        }
    }
    return whole;
}

Cause one_of(std::span<const std::string_view> words) {
    return joined(Cause::of("%1 or %2"), words);
}

Cause each_of(std::span<const std::string_view> words) {
    return joined(Cause::of("%1 and %2"), words);
}

Fault::Fault(std::string place, Cause cause, Cause message)
    : std::runtime_error(message.words()), place_(std::move(place)), cause_(std::move(cause)),
      message_(std::move(message)) {}

Fault::Fault(const std::string& place, const Cause& cause)
    : Fault(place, cause, place.empty() ? cause : Cause::of("%1: %2").with(place).with(cause)) {}

Fault Fault::at_line(std::int64_t line, const Cause& cause) {
    return {"line " + std::to_string(line), cause, Cause::of("line %1: %2").with(line).with(cause)};
}

} // namespace parlour
