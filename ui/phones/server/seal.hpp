#pragma once

#include <QByteArray>
#include <QtEndian>

#include <sodium.h>

#include <array>
#include <optional>

namespace parlour::ui::phones {

/// One end of a sealed line, with keys that serve for that line alone. The page's end is page/seal.js.
class Seal {
public:
    enum End : std::uint8_t { phone, laptop };
    /// What a box adds to its message.
    static constexpr int overhead = crypto_box_MACBYTES;

    explicit Seal(End end) : end_(end) {}

    /// Makes this end's keys, and gives the public one.
    QByteArray offer_key() {
        QByteArray key(crypto_box_PUBLICKEYBYTES, 0);
        has_keys_ = sodium_init() >= 0 && crypto_box_keypair(bytes(key.data()), secret_.data()) == 0;
        return key;
    }

    /// Takes the other end's public key, and says whether it is one.
    bool agree(QByteArrayView key) {
        agreed_ = has_keys_ && key.size() == crypto_box_PUBLICKEYBYTES &&
                  crypto_box_beforenm(shared_.data(), bytes(key.data()), secret_.data()) == 0;
        return agreed_;
    }
    bool is_agreed() const { return agreed_; }

    /// Only once it is agreed.
    QByteArray box(QByteArrayView message) {
        QByteArray sealed(message.size() + overhead, 0);
        crypto_box_easy_afternm(bytes(sealed.data()), bytes(message.data()), message.size(),
                                nonce(end_, boxed_++).data(), shared_.data());
        return sealed;
    }

    /// Nothing, unless it is whole and is the next that the other end sealed.
    std::optional<QByteArray> open(QByteArrayView sealed) {
        if (!agreed_ || sealed.size() < overhead) {
            return std::nullopt;
        }
        QByteArray message(sealed.size() - overhead, 0);
        const Nonce expected = nonce(end_ == phone ? laptop : phone, opened_++);
        return crypto_box_open_easy_afternm(bytes(message.data()), bytes(sealed.data()), sealed.size(),
                                            expected.data(), shared_.data()) == 0
                   ? std::optional(message)
                   : std::nullopt;
    }

private:
    using Nonce = std::array<unsigned char, crypto_box_NONCEBYTES>;

    /// It is counted and never sent, so a box that is repeated, reflected or out of turn does not open.
    static Nonce nonce(End sender, quint64 count) {
        Nonce made{sender};
        qToBigEndian(count, &made[made.size() - sizeof count]);
        return made;
    }
    static unsigned char* bytes(void* data) { return static_cast<unsigned char*>(data); }
    static const unsigned char* bytes(const void* data) { return static_cast<const unsigned char*>(data); }

    End end_;
    std::array<unsigned char, crypto_box_SECRETKEYBYTES> secret_{};
    std::array<unsigned char, crypto_box_BEFORENMBYTES> shared_{};
    bool has_keys_ = false;
    bool agreed_ = false;
    quint64 boxed_ = 0;
    quint64 opened_ = 0;
};

} // namespace parlour::ui::phones
