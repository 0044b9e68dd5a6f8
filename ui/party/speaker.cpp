#include "ui/party/speaker.hpp"

namespace parlour::ui {

void Speaker::wake() {
    wanted_ = postponed_;
    if (!muted() && !postponed_) {
        engine_.wake();
    }
}

void Speaker::stop_postponing() {
    postponed_ = false;
    if (wanted_) {
        wake();
    }
}

void Speaker::hold(bool held) {
    held_ = held;
    engine_.hold(held && !muted());
    if (held) {
        wake();
    }
}

void Speaker::play(Sound sound) {
    if (!muted()) {
        // Squared, because ears do not hear loudness in a straight line.
        engine_.play(sound, static_cast<float>(volume() * volume()) / 10'000);
    }
}

void Speaker::set_muted(bool muted) {
    hush();
    party_.change_preferences([muted](party::Preferences& changed) { changed.muted = muted; });
    hold(held_);
    play(Tune::beat);
    Q_EMIT mutedChanged();
}

void Speaker::set_volume(int volume) {
    if (volume > 0) {
        party_.change_preferences([volume](party::Preferences& changed) { changed.volume = volume; });
    }
    set_muted(volume == 0);
}

} // namespace parlour::ui
