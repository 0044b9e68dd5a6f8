#include "ui/phones/listening_address.hpp"

#include "engine/fault.hpp"
#include "ui/phones/addresses.hpp"
#include "ui/platform/platform.hpp"

#include <QLibrary>

namespace parlour::ui::phones {
namespace {

constexpr quint16 usual_port = 7275;
constexpr auto loopback = "127.0.0.1";
constexpr auto every_address = "0.0.0.0";
/// Qt has no signal for a change of address.
constexpr std::chrono::seconds between_looks{2};

bool has_address(const QList<NetworkAddress>& addresses, const QString& address) {
    return std::ranges::find(addresses, address, &NetworkAddress::address) != addresses.end();
}

} // namespace

std::unique_ptr<Transport> load_server(Listener& listener) {
    QLibrary module(platform::module_path("parlour-server"));
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast): the only way to call into a module
    const auto make = reinterpret_cast<MakeTransport>(module.resolve("parlour_make_transport"));
    if (make == nullptr) {
        throw Fault(Cause::verbatim(module.errorString().toStdString()));
    }
    return std::unique_ptr<Transport>(make(listener));
}

ListeningAddress::ListeningAddress(PhoneList& list, std::unique_ptr<Transport> transport)
    : list_(list), transport_(std::move(transport)) {
    connect(&watch_, &QTimer::timeout, this, &ListeningAddress::follow_network);
}

QList<NetworkAddress> ListeningAddress::addresses() const {
    return by_promise(transport_->addresses());
}

void ListeningAddress::open(const QString& address, quint16 port) {
    if (const std::optional<QString> failure = transport_->listen(address, port)) {
        throw Fault(Cause::verbatim(failure->toStdString()));
    }
    known_ = addresses();
    list_.address = address;
    list_.port = transport_->port();
    told_ = address == every_address ? known_.value(0, {loopback}).address : address;
    // Whoever asked for the loopback wants no network.
    address == loopback ? watch_.stop() : watch_.start(between_looks);
    Q_EMIT opened();
}

void ListeningAddress::open_as_usual() {
    const QList<NetworkAddress> now = addresses();
    const bool still_there = list_.address == loopback || has_address(now, list_.address);
    if (!still_there && now.isEmpty()) {
        throw Fault(Cause::verbatim(
            tr("this computer is on no network. Join the Wi-Fi or a phone’s hotspot first").toStdString()));
    }
    open_at_any_port(still_there ? list_.address : now.first().address);
}

void ListeningAddress::open_at_any_port(const QString& address) {
    try {
        open(address, list_.port == 0 ? usual_port : list_.port);
    } catch (const Fault&) {
        open(address, 0);
    }
}

void ListeningAddress::follow_network() {
    const QList<NetworkAddress> before = std::exchange(known_, addresses());
    if (known_.isEmpty() || !is_promising(known_.first())) {
        return;
    }
    const QString from = told_;
    const QString best = known_.first().address;
    const bool better = !has_address(before, best) && list_.phones.empty();
    if (best == from || (has_address(known_, from) && !better)) {
        return;
    }
    if (list_.address == every_address) {
        told_ = best;
        Q_EMIT opened();
    } else {
        try {
            open_at_any_port(best);
        } catch (const Fault&) {
            // A new address may not be ready yet, so the next look tries again.
            known_ = before;
            return;
        }
    }
    Q_EMIT followed();
}

} // namespace parlour::ui::phones
