#pragma once

#include <cstdint>
#include <vector>

namespace parlour::ui::controllers {

/// By their places, because every maker prints something else on them.
enum class PadButton : std::uint8_t {
    // The four under the right thumb.
    face_left,
    face_down,
    face_right,
    face_up,
    cross_left,
    cross_down,
    cross_right,
    cross_up,
    /// Either of them.
    shoulder,
    start,
    select,
};

struct PadEvent {
    enum Kind : std::uint8_t { plugged, unplugged, pressed };

    Kind kind = plugged;
    /// No id is used twice.
    int controller = 0;
    PadButton button = PadButton::start;
};

/// The system's game controllers. It lives in a module of its own, and is made, used and destroyed on one
/// thread.
class Driver {
public:
    Driver() = default;
    Driver(const Driver&) = delete;
    Driver& operator=(const Driver&) = delete;
    virtual ~Driver() = default;

    /// What has happened since it was last asked. Those that were there from the start come as plugged.
    virtual std::vector<PadEvent> poll() = 0;
    virtual bool has_any() const = 0;
    /// Briefly, if it can.
    virtual void buzz(int controller) = 0;
};

/// The type of the module's `parlour_make_driver`. The caller owns the result, which is null if the system
/// has no way to read controllers.
using MakeDriver = Driver* (*)();

} // namespace parlour::ui::controllers
