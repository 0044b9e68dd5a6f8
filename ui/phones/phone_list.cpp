#include "ui/phones/phone_list.hpp"

#include "engine/field.hpp"
#include "engine/limits.hpp"
#include "engine/record.hpp"
#include "party/names.hpp"
#include "ui/kit/text.hpp"
#include "ui/phones/limits.hpp"

#include <QCryptographicHash>
#include <QRandomGenerator>

namespace parlour::ui::phones {
namespace {

constexpr int code_length = 6;
/// 128 bits and a little more.
constexpr int token_length = 28;
constexpr std::array<std::string_view, 3> namings{"picked", "typed", "numbered"};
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
        field.expected(Cause::of("%1 characters").with(length));
    }
    return secret;
}

} // namespace

PhoneList::PhoneList() : code(random_word(code_length)) {}

PhoneList PhoneList::read(const Json& document) {
    const Field root(document);
    check_format(root["format"]);
    PhoneList list;
    list.code = read_secret(root["code"], code_length);
    list.locked = root["locked"].boolean_or(false);
    list.address = to_qt(root["address"].text());
    list.port = static_cast<quint16>(root["port"].integer(0, std::numeric_limits<quint16>::max()));
    list.last_open = root["last_open"].large_integer(0, static_cast<qint64>(parlour::limits::seed));
    for (const Field& entry : root["guests"].items()) {
        const Field notes = Field::forgiving(entry.json());
        host::Phone phone{
            entry["number"].integer(list.last_number_ + 1, highest_number),
            read_secret(entry["token"], token_length).toStdString(),
            {party::GuestId{notes["guest"].integer_or(std::uint64_t{0}, 0, parlour::limits::seed)},
             entry["name"].text(parlour::limits::name_characters)}};
        phone.naming = notes["naming"].choice_or(phone.naming, namings);
        list.last_number_ = phone.number;
        list.phones.push_back(std::move(phone));
    }
    list.removed_ = Field::forgiving(document)["removed"].texts();
    return list;
}

Json PhoneList::write() const {
    Json entries = Json::array();
    for (const host::Phone& phone : phones) {
        entries.push_back(
            {{"number", phone.number}, {"token", phone.token}, {"name", party::tidy_name(phone.guest.name)}});
        if (phone.naming != host::Phone::Naming::picked) {
            entries.back()["naming"] = name_of(phone.naming, namings);
        }
        if (phone.guest.id != party::GuestId::nobody) {
            entries.back()["guest"] = phone.guest.id;
        }
    }
    Json document = {{"format", current_format},
                     {"code", code.toStdString()},
                     {"locked", locked},
                     {"address", address.toStdString()},
                     {"port", port},
                     {"last_open", std::max<qint64>(last_open, 0)},
                     {"guests", entries}};
    if (!removed_.empty()) {
        document["removed"] = removed_;
    }
    return document;
}

host::Phone* PhoneList::find(int number) {
    const auto found = std::ranges::find(phones, number, &host::Phone::number);
    return found == phones.end() ? nullptr : &*found;
}

void PhoneList::note_removal(int number) {
    if (const host::Phone* phone = find(number)) {
        removed_.insert(removed_.begin(), phone->token);
        removed_.resize(std::min(removed_.size(), limits::guests));
    }
}

std::variant<int, PhoneList::Refusal> PhoneList::admit(const Hello& hello, const QString& peer) {
    for (const host::Phone& phone : phones) {
        if (same_secret(to_qt(phone.token), hello.token)) {
            return phone.number;
        }
    }
    if (hello.code.isEmpty()) {
        if (hello.token.isEmpty()) {
            return Refusal::no_code;
        }
        const auto is_own = [&](const std::string& token) { return same_secret(to_qt(token), hello.token); };
        return std::ranges::any_of(removed_, is_own) ? Refusal::removed : Refusal::expired;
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
    if (locked) {
        return Refusal::locked;
    }
    if (phones.size() >= limits::guests) {
        // It may be this very guest's, whose browser has lost its token. Its guest can be picked again.
        const auto deadest = std::ranges::min_element(phones, {}, [](const host::Phone& phone) {
            return std::tuple(phone.reach == party::Reach::online, !phone.guest.name.empty(), phone.since);
        });
        if (deadest->reach == party::Reach::online) {
            return Refusal::full;
        }
        phones.erase(deadest);
    }
    phones.push_back({.number = ++last_number_, .token = random_word(token_length).toStdString()});
    return last_number_;
}

} // namespace parlour::ui::phones
