#pragma once

#include "ui/phones/transport.hpp"
#include "ui/phones/usher.hpp"

#include <QTimer>

#include <memory>
#include <set>

namespace parlour::ui::phones {

/// The guests' phones: it lets them in, shows each its seat's view of the table, and passes on their taps.
class Room : public QObject, private Listener {
    Q_OBJECT
public:
    /// It is the room of last time, unless that has been closed for too long.
    explicit Room(party::Party& party);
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

    /// What is on the laptop, if phones have anything to do with it.
    void set_screen(PhoneScreen* screen);
    /// Sends the phones what has changed, once the current event has been handled.
    void refresh_soon() { refresher_.start(0); }

    const PhoneList& list() const { return list_; }
    bool is_online(int guest) const;
    /// The guests whose phones are connected.
    std::vector<party::GuestId> online() const;
    const Usher& usher() const { return usher_; }
    void move(int guest, std::optional<std::size_t> seat);
    void remove(int guest);
    void set_locked(bool locked);

Q_SIGNALS:
    /// Somebody came, went, or changed name or seat.
    void guestsChanged();
    void seated(const QString& guest);
    /// The game has no seat for these. Each is named once for a game, rematches included.
    void leftOut(const QStringList& guests);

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
    void tap(Link link, const RoomPhone& guest, const Tap& tap);
    PhoneView view_of(const RoomPhone& guest, const QSet<std::size_t>& with_phones);
    PhoneView offer_to(const RoomPhone& guest);
    void tell_screen_who_is_online();
    void tell_who_is_left_out();
    qint64 turn_of(int guest, const QString& moment);
    void refresh();
    void list_changed();

    party::Party& party_;
    PhoneList list_;
    Usher usher_{party_, list_};
    /// Oldest first.
    std::map<Link, Tab> tabs_;
    std::map<int, Turn> turns_;
    /// As the screen last heard.
    std::vector<party::GuestId> online_;
    /// The game, and the phone.
    std::set<std::pair<std::string, int>> left_out_;
    qint64 last_turn_;
    QTimer refresher_;
    QTimer keeper_;
    std::unique_ptr<Transport> transport_;
};

} // namespace parlour::ui::phones
