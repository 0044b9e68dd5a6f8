#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace parlour {

/// Bad input: where it is (`actions[4]`, `line 7`, or empty for the whole file) and what is wrong with it.
class Fault : public std::runtime_error {
public:
    Fault(const std::string& place, const std::string& cause)
        : std::runtime_error(place.empty() ? cause : place + ": " + cause), place_(place), cause_(cause) {}

    const std::string& place() const { return place_; }
    const std::string& cause() const { return cause_; }

private:
    std::string place_;
    std::string cause_;
};

} // namespace parlour
