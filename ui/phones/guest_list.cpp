#include "ui/phones/guest_list.hpp"

#include "engine/field.hpp"
#include "engine/limits.hpp"
#include "engine/record.hpp"
#include "ui/phones/limits.hpp"
#include "ui/table/text.hpp"

#include <QCryptographicHash>
#include <QRandomGenerator>

namespace parlour::ui::phones {
namespace {

constexpr int code_length = 6;
/// 128 bits and a little more.
constexpr int token_length = 28;
constexpr int highest_number = 1'000'000'000;

/// No vowels, so that it spells nothing, and no two characters that look alike.
QString random_word(int length) {
    constexpr std::string_view alphabet = "BCDFGHJKMNPQRSTVWXZ234679";
    QString word;
    while (word.size() < length) {
        word += alphabet[QRandomGenerator::system()->bounded(static_cast<quint32>(alphabet.size()))];
    }
    return word;
}

/// Compares digests, so that the time taken says nothing about a secret.
bool same_secret(const QString& one, const QString& other) {
    return QCryptographicHash::hash(one.toUtf8(), QCryptographicHash::Sha256) ==
           QCryptographicHash::hash(other.toUtf8(), QCryptographicHash::Sha256);
}

QString read_secret(const Field& field, int length) {
    QString secret = to_qt(field.text());
    if (secret.size() < length) {
        field.expected(std::to_string(length) + " characters");
    }
    return secret;
}

} // namespace

QString PhoneGuest::shown_name() const {
    return name.isEmpty() ? QObject::tr("Guest %1").arg(number) : isolated(name);
}

GuestList::GuestList() : code(random_word(code_length)) {}

GuestList GuestList::read(const Json& document) {
    const Field root(document);
    check_format(root["format"]);
    GuestList list;
    list.code = read_secret(root["code"], code_length);
    list.locked = root["locked"].boolean_or(false);
    list.address = to_qt(root["address"].text());
    list.port = static_cast<quint16>(root["port"].integer(0, std::numeric_limits<quint16>::max()));
    list.last_open = root["last_open"].large_integer(0, static_cast<qint64>(parlour::limits::seed));
    for (const Field& entry : root["guests"].items()) {
        PhoneGuest guest{entry["number"].integer(list.last_number_ + 1, highest_number),
                         read_secret(entry["token"], token_length),
                         to_qt(entry["name"].text(parlour::limits::name_characters))};
        guest.seats = value_or(entry.json(), "seats", guest.seats);
        list.last_number_ = guest.number;
        list.guests.push_back(std::move(guest));
    }
    return list;
}

Json GuestList::write() const {
    Json entries = Json::array();
    for (const PhoneGuest& guest : guests) {
        entries.push_back({{"number", guest.number},
                           {"token", guest.token.toStdString()},
                           {"name", guest.name.toStdString()},
                           {"seats", guest.seats}});
    }
    return {{"format", current_format},
            {"code", code.toStdString()},
            {"locked", locked},
            {"address", address.toStdString()},
            {"port", port},
            {"last_open", last_open},
            {"guests", entries}};
}

PhoneGuest* GuestList::find(int number) {
    const auto found = std::ranges::find(guests, number, &PhoneGuest::number);
    return found == guests.end() ? nullptr : &*found;
}

std::variant<int, GuestList::Refusal> GuestList::admit(const Hello& hello, const QString& peer) {
    for (const PhoneGuest& guest : guests) {
        if (same_secret(guest.token, hello.token)) {
            return guest.number;
        }
    }
    if (hello.code.isEmpty()) {
        return Refusal::no_code;
    }
    if (guessing_period_.hasExpired()) {
        guessing_period_.setRemainingTime(limits::guessing_period);
        wrong_codes_.clear();
        all_wrong_codes_ = 0;
    }
    if (wrong_codes_.value(peer) >= limits::wrong_codes_an_address ||
        all_wrong_codes_ >= limits::wrong_codes_in_all) {
        return Refusal::guessing;
    }
    if (!same_secret(code, hello.code.toUpper().remove(' ').remove('-'))) {
        ++wrong_codes_[peer];
        ++all_wrong_codes_;
        return Refusal::wrong_code;
    }
    if (locked || guests.size() >= limits::guests) {
        return locked ? Refusal::locked : Refusal::full;
    }
    guests.push_back({++last_number_, random_word(token_length)});
    return last_number_;
}

} // namespace parlour::ui::phones
