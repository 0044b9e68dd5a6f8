#pragma once

#include <chrono>
#include <cstddef>

namespace parlour::ui::phones {

/// A limit on how much may arrive in a second.
class Rate {
public:
    explicit Rate(std::size_t most) : most_(most) {}

    void count(std::size_t amount) {
        if (const auto now = std::chrono::steady_clock::now(); now >= second_ends_ && !is_exceeded()) {
            second_ends_ = now + std::chrono::seconds(1);
            counted_ = 0;
        }
        counted_ += amount;
    }
    /// Once it is, it stays so.
    bool is_exceeded() const { return counted_ > most_; }

private:
    std::size_t most_;
    std::size_t counted_ = 0;
    std::chrono::steady_clock::time_point second_ends_;
};

} // namespace parlour::ui::phones
