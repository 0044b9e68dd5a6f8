#include "ui/phones/addresses.hpp"

#include <QRegularExpression>

#include <algorithm>

namespace parlour::ui::phones {
namespace {

bool is_make_believe(const NetworkAddress& entry) {
    // Bridges of containers and virtual machines pass for Ethernet, so only their names give them away.
    static const QRegularExpression make_believe(
        "^(docker|br-|veth|virbr|vmnet|vbox|lx[cd]|cni|podman|u?tun|tap|wg|zt|tailscale)|vpn|virtual",
        QRegularExpression::CaseInsensitiveOption);
    return entry.tunnel || entry.interface.contains(make_believe);
}

bool is_self_assigned(const NetworkAddress& entry) {
    return entry.address.startsWith("169.254.");
}

} // namespace

bool is_promising(const NetworkAddress& entry) {
    return !is_make_believe(entry) && !is_self_assigned(entry);
}

QList<NetworkAddress> by_promise(QList<NetworkAddress> addresses) {
    std::ranges::stable_sort(addresses, {}, [](const NetworkAddress& entry) {
        return std::tuple(is_make_believe(entry), is_self_assigned(entry), !entry.wifi);
    });
    return addresses;
}

} // namespace parlour::ui::phones
