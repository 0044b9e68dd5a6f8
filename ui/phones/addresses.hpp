#pragma once

#include "ui/phones/transport.hpp"

namespace parlour::ui::phones {

/// Whether it is of a real network, and no tunnel, bridge or self-assigned address.
bool is_promising(const NetworkAddress& entry);

/// The addresses in the order that a guest's phone is likely to reach them: Wi-Fi, cable, then the rest.
QList<NetworkAddress> by_promise(QList<NetworkAddress> addresses);

} // namespace parlour::ui::phones
