#pragma once

#include "engine/cause.hpp"

#include <stdexcept>

namespace parlour {

/// Bad input: what is wrong with it, and where. what() is its message in English.
class Fault : public std::runtime_error {
public:
    explicit Fault(const Cause& cause) : Fault("", cause) {}
    /// `place` is a path such as `actions[4]`, or empty for the whole file.
    Fault(const std::string& place, const Cause& cause);
    static Fault at_line(std::int64_t line, const Cause& cause);

    const std::string& place() const { return place_; }
    const Cause& cause() const { return cause_; }
    /// The place and the cause together.
    const Cause& message() const { return message_; }

private:
    Fault(std::string place, Cause cause, Cause message);

    std::string place_;
    Cause cause_;
    Cause message_;
};

/// Ends work whose answer is no longer wanted.
struct Cancelled : std::exception {};

} // namespace parlour
