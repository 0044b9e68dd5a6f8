#pragma once

#include "host/reception.hpp"
#include "ui/party/phone_view.hpp"
#include "ui/phones/listening_address.hpp"

#include <QTimer>

#include <set>

namespace parlour::ui::phones {

/// The guests' phones: it lets them in, shows each its seat's view of the table, and passes on their taps.
class Room : public QObject, private Listener {
    Q_OBJECT
public:
    /// It is the room of last time, unless that has been closed for too long.
    Room(host::GameHost& host, const TransportMaker& make_transport);
    ~Room() override;
    Q_DISABLE_COPY_MOVE(Room)

    /// Whether the room of last time, if it has not expired, had a phone at the game in play.
    static bool had_phones(host::GameHost& host);

    ListeningAddress& address() { return address_; }
    /// Tells the phones that they are being turned off. Their pages go on looking for the laptop.
    void say_goodbye();

    /// What is on the laptop, if phones have anything to do with it.
    void set_screen(PhoneScreen* screen);
    /// Sends the phones what has changed, once the current event has been handled.
    void refresh_soon() { refresher_.start(0); }

    const PhoneList& list() const { return list_; }
    bool has_connections() const { return !tabs_.empty(); }
    /// How each seat looks, if phones have a part in what is on the screen.
    std::vector<PhoneSeat> seats() const;
    host::Reception& reception() { return reception_; }
    /// Null once it has been removed.
    host::Phone* phone(int number) { return list_.find(number); }
    void remove(int number);
    void set_locked(bool locked);

Q_SIGNALS:
    /// Somebody came, went, or changed name or seat.
    void guestsChanged();
    /// What a phone has done, that the host should know of.
    void news(const QString& words);
    /// The game has no seat for these. Each is named once for a game, rematches included.
    void leftOut(const QStringList& guests);

private:
    struct Tab {
        int phone = 0;
        /// Empty if Parlour has none of its browser's, and it then follows the laptop.
        QString language;
        QByteArray last_sent;
    };
    struct Turn {
        QString moment;
        qint64 number = 0;
    };

    std::optional<PageFile> file_at(const QByteArray& path) override;
    void received(Link link, const QString& peer, const QByteArray& message) override;
    void closed(Link link) override;

    Transport& transport() const { return address_.transport(); }
    void close_tabs();
    void greet(Link link, const QString& peer, const Hello& hello);
    void turn_away(Link link, const QString& why);
    void tap(Link link, host::Phone& phone, const Tap& tap);
    void tell_of(const host::Reception::Deed& deed);
    void tell_who_is_left_out();
    qint64 turn_of(int phone, const QString& moment);
    void refresh();
    void list_changed();

    host::GameHost& host_;
    party::Party& party_ = host_.party();
    PhoneScreen* screen_ = nullptr;
    PhoneList list_;
    host::Reception reception_;
    /// The list as it was last stored.
    Json stored_;
    /// Oldest first.
    std::map<Link, Tab> tabs_;
    std::map<int, Turn> turns_;

    /// The game, and the phone.
    std::set<std::pair<std::string, int>> left_out_;
    qint64 last_turn_;
    QTimer refresher_;
    QTimer keeper_;

    ListeningAddress address_;
};

} // namespace parlour::ui::phones
