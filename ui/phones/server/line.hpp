#pragma once

#include "connection.hpp"
#include "rate.hpp"
#include "seal.hpp"
#include "ui/phones/limits.hpp"

#include <deque>

namespace parlour::ui::phones {

/// A phone's talk with the room, by whichever path its frames travel. The first frame each way is a public
/// key, and every later one is a message in a box.
class Line : public Connection {
public:
    static constexpr std::size_t longest_frame = limits::message_bytes + Seal::overhead;

    using Connection::Connection;

    void admit();
    void send(const QByteArray& message);
    /// Says goodbye, after what has been sent.
    void close() { leave(Stage::closing); }

    bool is_stranger() const final { return stage_ != Stage::guest; }
    void finish() final { leave(Stage::finishing); }

protected:
    enum class Stage : std::uint8_t { stranger, guest, closing, finishing };

    Stage stage() const { return stage_; }
    /// Anything but the frame that is due, or one too many, drops the line.
    void take(QByteArrayView frame);

    /// Sends what frames it can. With none left, a line that is closing or finishing hangs up.
    virtual void carry() = 0;
    bool has_frames() const { return !outbox_.empty(); }
    QByteArray next_frame();

private:
    bool is_talking() const { return !is_dropped() && stage_ <= Stage::guest; }
    void queue(const QByteArray& frame);
    void leave(Stage stage);

    Stage stage_ = Stage::stranger;
    Seal seal_{Seal::laptop};
    Rate messages_{limits::messages_a_second};
    std::deque<QByteArray> outbox_;
    qsizetype unsent_bytes_ = 0;
};

} // namespace parlour::ui::phones
