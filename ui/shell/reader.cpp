#include "ui/shell/reader.hpp"

#include "ui/party/phone_view.hpp"

#include <QLibrary>

namespace parlour::ui {

Reader::Reader(ScreenView& view, host::GameHost& host, Speaker& speaker)
    : view_(view), host_(host), speaker_(speaker) {
    pause_.setSingleShot(true);
    pause_.callOnTimeout(this, &Reader::read_on);
    connect(&view, &ScreenView::presented, this, &Reader::notice);
    connect(&speaker, &Speaker::mutedChanged, this, [this] {
        if (voice_ && *voice_) {
            (*voice_)->hush();
        }
        notice();
    });
}

void Reader::notice() {
    if (host_.activity() != nullptr) {
        pause_.start(0);
    }
}

std::vector<party::GuestId> Reader::listeners() const {
    if (host_.activity() == nullptr || speaker_.muted()) {
        return {};
    }
    std::vector<party::GuestId> guests = host_.activity()->seating().guests();
    std::erase_if(guests, [this](party::GuestId guest) {
        return !host_.party().roster().needs_of(guest).pictures ||
               host_.real_phones().reach_of(guest) >= party::Reach::awaited;
    });
    return guests;
}

std::set<Reader::Line> Reader::lines_for(const std::vector<party::GuestId>& guests) const {
    PhoneScreen* screen = view_.has_screen() ? view_.current().for_phones() : nullptr;
    if (screen == nullptr) {
        return {};
    }
    std::set<Line> all;
    for (const party::GuestId guest : guests) {
        const party::Seating& seating = host_.activity()->seating();
        const Speaking own(to_qt(seating.roster().needs_of(guest).language));
        const PhoneView view = screen->phone_view(guest, seating.seat_of(guest).value_or(0));
        if (!view.aloud.isEmpty()) {
            all.insert({spoken_language(), view.aloud,
                        screen->is_for_everybody() ? QString() : to_qt(seating.roster().name_of(guest)),
                        view.moment});
        }
    }
    return all;
}

void Reader::read_on() {
    const std::vector<party::GuestId> guests = listeners();
    // Nothing is queued, so what is no longer true is never said.
    const std::set<Line> due = lines_for(guests);
    std::erase_if(said_, [&](const Line& line) { return !due.contains(line); });
    const auto is_unsaid = [this](const Line& line) { return !said_.contains(line); };
    const auto next = std::ranges::find_if(due, is_unsaid);
    const bool is_moving = view_.has_screen() && view_.current().is_moving();
    if (next != due.end() && !is_moving && voice() != nullptr && !voice()->is_speaking()) {
        QStringList names;
        for (const Line& line : due) {
            if (is_unsaid(line) && line.language == next->language && line.words == next->words) {
                names << line.name;
                said_.insert(line);
            }
        }
        names.removeAll({});
        voice()->say(names.isEmpty() ? next->words : names.join(", ") + ": " + next->words, next->language,
                     speaker_.volume() / 100.0);
    }
    if ((is_moving && !guests.empty()) || (std::ranges::any_of(due, is_unsaid) && voice() != nullptr)) {
        pause_.start(std::chrono::milliseconds(150));
    }
}

Voice* Reader::voice() {
    if (!voice_) {
        const auto open = reinterpret_cast<OpenVoice>(
            QLibrary::resolve(platform::module_path("parlour-voice"), "parlour_open_voice"));
        voice_.emplace(open == nullptr ? nullptr : open());
    }
    return voice_->get();
}

} // namespace parlour::ui
