#include "ui/phones/addresses.hpp"

#include <QRegularExpression>

#include <algorithm>

namespace parlour::ui::phones {

QList<NetworkAddress> by_promise(QList<NetworkAddress> addresses) {
    // Bridges of containers and virtual machines pass for Ethernet, so only their names give them away.
    static const QRegularExpression make_believe(
        "^(docker|br-|veth|virbr|vmnet|vbox|lx[cd]|cni|podman|u?tun|tap|wg|zt|tailscale)|vpn|virtual",
        QRegularExpression::CaseInsensitiveOption);
    std::ranges::stable_sort(addresses, {}, [](const NetworkAddress& entry) {
        return std::tuple(entry.tunnel || entry.interface.contains(make_believe),
                          entry.address.startsWith("169.254."), !entry.wifi);
    });
    return addresses;
}

} // namespace parlour::ui::phones
