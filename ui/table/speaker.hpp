#pragma once

#include "ui/table/settings.hpp"
#include "ui/table/tunes.hpp"

#include <QThread>

namespace parlour::ui {

/// Plays tunes on a thread of its own, so that neither loading nor a slow device ever holds up play.
/// With no sound module or no device it is silent.
class Speaker {
public:
    explicit Speaker(Settings& settings) : settings_(settings) {}
    Q_DISABLE_COPY_MOVE(Speaker)
    ~Speaker();

    /// Tune::none only loads the module, so that the first real sound is on time.
    void play(Tune tune);
    void hush();

    bool muted() const { return settings_.get("muted", false); }
    void set_muted(bool muted);
    /// From 1 to 100.
    int volume() const { return std::clamp(settings_.get("volume", 100), 1, 100); }
    /// 0 mutes, and keeps the volume for later.
    void set_volume(int volume);

private:
    Settings& settings_;
    QThread thread_;
    /// Lives on the thread, and owns the sounds that are playing.
    QObject* voices_ = nullptr;
};

} // namespace parlour::ui
