#include "ui/table/settings.hpp"

#include "engine/field.hpp"

namespace parlour::ui {
namespace {

constexpr std::array<std::string_view, 4> speed_names{"slow", "normal", "fast", "instant"};

} // namespace

void Settings::set(const std::string& key, Json value) {
    if (values_[key] != value) {
        values_[key] = std::move(value);
        save_(values_);
    }
}

Speed Settings::speed() const {
    const auto index = std::ranges::find(speed_names, get("speed", std::string())) - speed_names.begin();
    return index < std::ssize(speed_names) ? static_cast<Speed>(index) : Speed::normal;
}

void Settings::set_speed(Speed speed) {
    set("speed", name_of(speed, speed_names));
}

} // namespace parlour::ui
