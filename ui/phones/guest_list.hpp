#pragma once

#include "engine/json.hpp"
#include "ui/phones/protocol.hpp"

#include <QDeadlineTimer>
#include <QHash>

#include <map>

namespace parlour::ui::phones {

struct PhoneGuest {
    /// Counts up from 1, and names a guest who gives no name.
    int number = 0;
    /// Whoever has it is this guest.
    QString token;
    QString name;
    /// The id of the guest's seat in each game.
    std::map<std::string, std::string, std::less<>> seats;

    QString shown_name() const;
};

/// Who is in the room, and who may come in. It is kept in phones.json.
class GuestList {
public:
    enum class Refusal : std::uint8_t { no_code, wrong_code, guessing, locked, full };

    /// An empty room with a new code.
    GuestList();
    /// Throws a Fault.
    static GuestList read(const Json& document);
    Json write() const;

    /// The number of the guest who has that token, or else of a new guest if the code is right.
    std::variant<int, Refusal> admit(const Hello& hello, const QString& peer);
    PhoneGuest* find(int number);

    QString code;
    bool locked = false;
    /// Where the room was last open, for phones to find it again.
    QString address;
    quint16 port = 0;
    /// When that was, in seconds since 1970.
    qint64 last_open = 0;
    std::vector<PhoneGuest> guests;

private:
    int last_number_ = 0;
    QDeadlineTimer guessing_period_;
    QHash<QString, int> wrong_codes_;
    int all_wrong_codes_ = 0;
};

} // namespace parlour::ui::phones
