#pragma once

#include <QImage>
#include <QList>
#include <QString>

#include <optional>

namespace parlour::ui::phones {

/// Numbers a connection. No number is used twice.
using Link = quint64;

struct PageFile {
    QByteArray type;
    QByteArray body;
};

struct NetworkAddress {
    QString address;
    QString interface;
    bool wifi = false;
    /// The system calls it virtual or point-to-point.
    bool tunnel = false;
};

/// What the server asks of the room behind it. Messages are sealed and opened below this, so the room sees
/// them plain. Files are public, and travel in the clear.
class Listener {
public:
    Listener() = default;
    Q_DISABLE_COPY_MOVE(Listener)
    virtual ~Listener() = default;

    virtual std::optional<PageFile> file_at(const QByteArray& path) = 0;
    virtual void received(Link link, const QString& peer, const QByteArray& message) = 0;
    /// Never called from within a call to the Transport.
    virtual void closed(Link link) = 0;
};

/// The network. It lives in a module of its own, so that only a party with phones pays for loading it.
class Transport {
public:
    Transport() = default;
    Q_DISABLE_COPY_MOVE(Transport)
    virtual ~Transport() = default;

    /// Listens there and nowhere else. If it cannot, it says why and carries on as it was.
    virtual std::optional<QString> listen(const QString& address, quint16 port) = 0;
    virtual quint16 port() const = 0;
    /// The connection is a guest's now, and no stranger's.
    virtual void admit(Link link) = 0;
    virtual void send(Link link, const QByteArray& message) = 0;
    virtual void close(Link link) = 0;

    /// This machine's IPv4 addresses, without the loopback.
    virtual QList<NetworkAddress> addresses() const = 0;
    /// A pixel for each module, black on white, with the quiet zone.
    virtual QImage qr_code(const QString& text) const = 0;
};

/// The type of the module's `parlour_make_transport`. The caller owns the result.
using MakeTransport = Transport* (*)(Listener& listener);

} // namespace parlour::ui::phones
