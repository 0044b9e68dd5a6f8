#pragma once

#include "call.hpp"
#include "line.hpp"

namespace parlour::ui::phones {

/// Turns a call that asks for a WebSocket into a line, on which each frame is a binary message.
std::shared_ptr<Line> open_socket_line(Connection::Place place, Call& call);

} // namespace parlour::ui::phones
