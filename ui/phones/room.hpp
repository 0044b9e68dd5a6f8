#pragma once

#include "ui/phones/guest_list.hpp"
#include "ui/phones/transport.hpp"

#include <QTimer>

#include <memory>

namespace parlour::ui::phones {

/// The guests' phones: it lets them in, shows each its seat's view of the table, and passes on their taps.
class Room : public QObject, private Listener {
    Q_OBJECT
public:
    using Save = std::function<void(const Json& document)>;

    Room(GuestList list, Save save);
    ~Room() override;
    Q_DISABLE_COPY_MOVE(Room)

    /// Starts to listen, or moves. Throws a Fault, and is then as it was.
    void open(const QString& address, quint16 port);
    /// Opens where it was last open if it can, and otherwise where phones are likeliest to reach it.
    void open_as_usual();
    /// The likeliest first.
    QList<NetworkAddress> addresses();
    /// The address and port that guests are told.
    QString host() const;
    QString join_url() const { return "http://" + host() + "/#" + list_.code; }
    QImage qr_code() const { return transport_->qr_code(join_url()); }

    /// The table that is on the laptop's screen, if it has one.
    void set_table(PhoneTable* table);
    /// Sends the phones what has changed, once the current event has been handled.
    void refresh_soon() { refresher_.start(0); }

    const GuestList& list() const { return list_; }
    bool is_online(int guest) const;
    std::vector<PhoneSeat> seats() const;
    std::optional<std::size_t> seat_of(const PhoneGuest& guest) const;
    void move(int guest, std::optional<std::size_t> seat);
    void remove(int guest);
    void set_locked(bool locked);

Q_SIGNALS:
    /// Somebody came, went, or changed name or seat.
    void guestsChanged();
    void seated(const QString& guest, const QString& seat);

private:
    struct Tab {
        int guest = 0;
        QByteArray last_sent;
    };
    struct Turn {
        QString moment;
        qint64 number = 0;
    };

    std::optional<PageFile> file_at(const QByteArray& path) override;
    void received(Link link, const QString& peer, const QByteArray& message) override;
    void closed(Link link) override;

    Transport& transport();
    void greet(Link link, const QString& peer, const Hello& hello);
    void turn_away(Link link, const QString& why);
    void tap(Link link, const PhoneGuest& guest, const Tap& tap);
    PhoneView view_of(const PhoneGuest& guest);
    PhoneView seat_choice(const PhoneGuest& guest);
    qint64 turn_of(int guest, const QString& moment);
    void refresh();
    void list_changed();

    GuestList list_;
    Save save_;
    PhoneTable* table_ = nullptr;
    /// Oldest first.
    std::map<Link, Tab> tabs_;
    std::map<int, Turn> turns_;
    qint64 last_turn_;
    QTimer refresher_;
    QTimer keeper_;
    std::unique_ptr<Transport> transport_;
};

} // namespace parlour::ui::phones
