#pragma once

#include "host/phone.hpp"
#include "ui/phones/protocol.hpp"

#include <QDeadlineTimer>
#include <QHash>

namespace parlour::ui::phones {

/// Who is in the room, and who may come in. It is kept in phones.json.
class PhoneList {
public:
    enum class Refusal : std::uint8_t { no_code, wrong_code, guessing, locked, full, removed, expired };

    /// An empty room with a new code.
    PhoneList();
    /// Throws a Fault.
    static PhoneList read(const Json& document);
    Json write() const;

    /// The number of the guest who has that token, or else of a new guest if the code is right.
    std::variant<int, Refusal> admit(const Hello& hello, const QString& peer);
    host::Phone* find(int number);
    /// So that it can be told, should it come back.
    void note_removal(int number);

    QString code;
    bool locked = false;
    /// Where the room was last open, for phones to find it again.
    QString address;
    quint16 port = 0;
    /// When that was, in seconds since 1970.
    qint64 last_open = 0;
    std::vector<host::Phone> phones;

private:
    int last_number_ = 0;
    /// The void tokens of the phones last removed, so that one that was away can be told.
    std::vector<std::string> removed_;
    QDeadlineTimer guessing_period_;
    QHash<QString, int> wrong_codes_;
    int all_wrong_codes_ = 0;
};

} // namespace parlour::ui::phones
