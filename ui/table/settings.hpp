#pragma once

#include "engine/json.hpp"
#include "ui/table/motion.hpp"

namespace parlour::ui {

/// What Parlour remembers between launches. Keys that it does not know are kept as they are.
class Settings {
public:
    using Saver = std::function<void(const Json&)>;

    Settings(Json values, Saver save) : values_(std::move(values)), save_(std::move(save)) {}

    /// The stored value, or `fallback` if there is none of that type.
    template <class Value>
    Value get(const std::string& key, Value fallback) const {
        return value_or(values_, key, std::move(fallback));
    }

    void set(const std::string& key, Json value);

    Speed speed() const;
    void set_speed(Speed speed);

private:
    Json values_;
    Saver save_;
};

} // namespace parlour::ui
