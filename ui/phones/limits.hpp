#pragma once

#include <chrono>
#include <cstddef>

/// What the phone server puts up with. docs/reference/phones.md lists them.
namespace parlour::ui::phones::limits {

inline constexpr int header_bytes = 8192;
/// Once it is opened.
inline constexpr int message_bytes = 512;
inline constexpr int messages_a_second = 40;
inline constexpr int bytes_a_second = 32 * 1024;
/// Sent to a phone that does not read them.
inline constexpr int unread_bytes = 256 * 1024;

inline constexpr std::size_t guests = 24;
inline constexpr std::size_t tabs_a_guest = 10;
/// Connections that have not joined, page loads included.
inline constexpr std::size_t strangers = 128;

inline constexpr std::chrono::seconds time_to_join{10};
inline constexpr std::chrono::seconds idle_time{30};

inline constexpr int wrong_codes_an_address = 5;
inline constexpr int wrong_codes_in_all = 60;
inline constexpr std::chrono::seconds guessing_period{60};

/// A room that has been closed for this long starts afresh, with a new code.
inline constexpr std::chrono::hours room_life{24};

} // namespace parlour::ui::phones::limits
