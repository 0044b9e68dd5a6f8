#include "engine/json.hpp"

#include "engine/fault.hpp"
#include "engine/file.hpp"
#include "engine/limits.hpp"
#include "engine/text.hpp"

#include <algorithm>

namespace parlour {
namespace {

/// Builds the document from nlohmann's events, and stops at the first limit that is passed.
class BoundedBuilder {
public:
    BoundedBuilder(std::string_view text, std::span<const std::string_view> wanted)
        : text_(text), wanted_(wanted) {}

    Json take() { return std::move(root_); }

    bool null() { return add(nullptr); }
    bool boolean(bool value) { return add(value); }
    bool number_integer(std::int64_t value) { return add(value); }
    bool number_unsigned(std::uint64_t value) { return add(value); }
    bool number_float(double value, const std::string&) { return add(value); }
    bool string(std::string& value) { return skipping_ || add(std::move(value)); }
    static bool binary(Json::binary_t&) { return false; }
    bool start_object(std::size_t) { return open(Json::value_t::object); }
    bool start_array(std::size_t) { return open(Json::value_t::array); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool key(std::string& name) {
        if (depth_ == 1) {
            section_ = excerpt(name);
            skipping_ = !wanted_.empty() && std::ranges::find(wanted_, name) == wanted_.end();
        }
        if (!skipping_) {
            if (open_.back()->contains(name)) {
                throw Fault(section_, Cause::of("the key %1 is given twice").with(in_quotes(name)));
            }
            key_ = std::move(name);
        }
        return true;
    }

    [[noreturn]] bool parse_error(std::size_t offset, const std::string&,
                                  const Json::exception& error) const {
        const std::string_view before = text_.substr(0, offset == 0 ? 0 : offset - 1);
        const auto line = std::ranges::count(before, '\n') + 1;
        if (offset > text_.size()) {
            throw Fault::at_line(line, Cause::of("not valid JSON: the file ends too soon"));
        }
        // The library's message quotes the input, which may be huge or not text at all.
        std::string_view reason = error.what();
        const auto dash = reason.find(" - ");
        reason = dash == std::string_view::npos ? "a number is too large" : reason.substr(dash + 3);
        throw Fault::at_line(
            line, Cause::of("not valid JSON: %1").with(reason.substr(0, reason.find("; last read"))));
    }

private:
    Json* store(Json value) {
        if (depth_ == 0) {
            if (!value.is_object()) {
                throw Fault::at_line(1, Cause::of("expected a JSON object, which starts with {"));
            }
            return &(root_ = std::move(value));
        }
        if (++values_ > limits::values) {
            throw Fault(section_, Cause::of("more than the limit of 1,200,000 values in a file"));
        }
        Json& parent = *open_.back();
        if (parent.is_object()) {
            return &(parent[key_] = std::move(value));
        }
        if (parent.size() == limits::actions) {
            throw Fault(section_, Cause::of("more than the limit of 100,000 entries"));
        }
        return &parent.emplace_back(std::move(value));
    }

    bool add(Json value) { return skipping_ || store(std::move(value)) != nullptr; }

    bool open(Json::value_t type) {
        if (depth_ == limits::nesting) {
            throw Fault(section_, Cause::of("nested deeper than the limit of 32"));
        }
        if (!skipping_) {
            open_.push_back(store(type));
        }
        ++depth_;
        return true;
    }

    bool close() {
        --depth_;
        if (!skipping_) {
            open_.pop_back();
        }
        return true;
    }

    std::string_view text_;
    std::span<const std::string_view> wanted_;
    Json root_ = Json::object();
    std::vector<Json*> open_;
    std::string key_;
    std::string section_;
    std::size_t depth_ = 0;
    std::size_t values_ = 0;
    bool skipping_ = false;
};

/// Windows editors save "Unicode" as UTF-16.
bool looks_like_utf16(std::string_view text) {
    return text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF");
}

Json parse_within(std::string_view text, std::span<const std::string_view> wanted, std::size_t most_bytes) {
    refuse_above(most_bytes, text.size());
    if (trimmed(text).empty()) {
        throw Fault::at_line(1, Cause::of("the file is empty"));
    }
    if (looks_like_utf16(text)) {
        throw Fault::at_line(1, Cause::of("the file is UTF-16; save it as UTF-8"));
    }
    // The library takes a NUL for the end of the input, and would accept whatever follows it.
    if (const auto nul = text.find('\0'); nul != std::string_view::npos) {
        const auto line = std::ranges::count(text.substr(0, nul), '\n') + 1;
        throw Fault::at_line(line, Cause::of("not valid JSON: it holds a NUL byte, so it is not UTF-8 text"));
    }
    BoundedBuilder builder(text, wanted);
    Json::sax_parse(text, &builder);
    return builder.take();
}

} // namespace

Json parse_document(std::string_view text, std::span<const std::string_view> wanted) {
    return parse_within(text, wanted, limits::file_bytes);
}

Json parse_large_document(std::string_view text, std::size_t most_bytes) {
    return parse_within(text, {}, most_bytes);
}

} // namespace parlour
