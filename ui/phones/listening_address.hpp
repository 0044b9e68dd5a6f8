#pragma once

#include "ui/phones/phone_list.hpp"
#include "ui/phones/transport.hpp"

#include <QTimer>

#include <memory>

namespace parlour::ui::phones {

using TransportMaker = std::function<std::unique_ptr<Transport>(Listener&)>;
/// The real network. Throws a Fault if its module is missing.
std::unique_ptr<Transport> load_server(Listener& listener);

/// Where the room listens. It follows the laptop from one network to the next.
class ListeningAddress : public QObject {
    Q_OBJECT
public:
    ListeningAddress(PhoneList& list, std::unique_ptr<Transport> transport);

    /// Starts to listen, or moves. Throws a Fault, and is then as it was.
    void open(const QString& address, quint16 port);
    /// Opens where it was last open if it can, and otherwise where phones are likeliest to reach it.
    void open_as_usual();
    /// The likeliest first.
    QList<NetworkAddress> addresses() const;
    /// The address and port that guests are told.
    QString host() const { return told_ + ':' + QString::number(list_.port); }
    QString join_url() const { return "http://" + host() + "/#" + list_.code; }
    QImage qr_code() const { return transport_->qr_code(join_url()); }
    Transport& transport() const { return *transport_; }

Q_SIGNALS:
    /// host() is new.
    void opened();
    /// It has moved by itself.
    void followed();

private:
    void open_at_any_port(const QString& address);
    void follow_network();

    PhoneList& list_;
    std::unique_ptr<Transport> transport_;
    /// Differs from the list's address when that stands for all of them.
    QString told_;
    /// The laptop's addresses at the last look.
    QList<NetworkAddress> known_;
    QTimer watch_;
};

} // namespace parlour::ui::phones
