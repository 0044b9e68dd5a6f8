#include "request_line.hpp"

#include <QUuid>

namespace parlour::ui::phones {

void RequestLine::start(Call& call) {
    allow(limits::time_to_join);
    const QByteArray name = QUuid::createUuid().toByteArray(QUuid::Id128);
    say_path_ = "/line/" + name.toStdString() + "/say";
    hear_path_ = "/line/" + name.toStdString() + "/hear";
    call.respond(Status::ok, PageFile{"text/plain", name});
}

bool RequestLine::answer(const std::shared_ptr<Call>& call) {
    const std::string path = path_of(call->request());
    if (call->peer() != peer() || (path != say_path_ && path != hear_path_)) {
        return false;
    }
    if (path == say_path_) {
        take(call->request().body());
    } else if (hearer_) {
        drop();
    } else {
        hearer_ = call;
        // That is how a tab that is closed is noticed at once.
        call->hold([self = shared_from_this()] { self->drop(); });
        carry();
        return true;
    }
    call->respond(is_dropped() ? Status::not_found : Status::ok);
    return true;
}

void RequestLine::carry() {
    if (hearer_ && has_frames()) {
        QByteArray frames;
        while (has_frames()) {
            const QByteArray frame = next_frame();
            std::array<char, 4> length{};
            qToBigEndian(static_cast<quint32>(frame.size()), length.data());
            frames.append(length.data(), length.size()).append(frame);
        }
        std::exchange(hearer_, nullptr)->respond(Status::ok, PageFile{"application/octet-stream", frames});
    }
    if (stage() == Stage::finishing || (stage() == Stage::closing && !has_frames())) {
        drop();
    }
}

void RequestLine::hang_up() {
    if (const std::shared_ptr<Call> hearer = std::exchange(hearer_, nullptr)) {
        hearer->respond(Status::not_found);
    }
}

} // namespace parlour::ui::phones
