#include "line.hpp"

namespace parlour::ui::phones {

void Line::admit() {
    if (stage_ == Stage::stranger) {
        stage_ = Stage::guest;
        allow(limits::idle_time);
    }
}

void Line::take(QByteArrayView frame) {
    if (!is_talking()) {
        return;
    }
    if (!seal_.is_agreed()) {
        const QByteArray key = seal_.offer_key();
        seal_.agree(frame) ? queue(key) : drop();
        return;
    }
    const std::optional<QByteArray> message = seal_.open(frame);
    messages_.count(1);
    if (!message || messages_.is_exceeded()) {
        drop();
        return;
    }
    if (stage_ == Stage::guest) {
        allow(limits::idle_time);
    }
    owner().received(link(), peer(), *message);
}

void Line::send(const QByteArray& message) {
    if (is_talking() && seal_.is_agreed()) {
        unsent_bytes_ > limits::unread_bytes ? drop() : queue(seal_.box(message));
    }
}

void Line::queue(const QByteArray& frame) {
    unsent_bytes_ += frame.size();
    outbox_.push_back(frame);
    carry();
}

QByteArray Line::next_frame() {
    QByteArray frame = std::move(outbox_.front());
    outbox_.pop_front();
    unsent_bytes_ -= frame.size();
    return frame;
}

void Line::leave(Stage stage) {
    if (!is_dropped() && stage > stage_) {
        stage_ = stage;
        allow(time_to_leave);
        carry();
    }
}

} // namespace parlour::ui::phones
