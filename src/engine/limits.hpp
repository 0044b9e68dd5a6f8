#pragma once

#include <cstddef>
#include <cstdint>

/// What a file may hold. docs/reference/records.md states the same figures.
namespace parlour::limits {

inline constexpr std::size_t file_bytes = std::size_t{16} * 1024 * 1024;
inline constexpr std::size_t nesting = 32;
inline constexpr std::size_t actions = 100'000;
inline constexpr std::size_t name_characters = 40;
/// Bounds the memory of a parsed file. The longest legal record holds about a million values.
inline constexpr std::size_t values = 1'200'000;
inline constexpr std::uint64_t seed = (std::uint64_t{1} << 53U) - 1;

} // namespace parlour::limits
