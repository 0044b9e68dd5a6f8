#pragma once

#include "party/party.hpp"
#include "ui/sound/engine.hpp"

#include <QObject>

namespace parlour::ui {

/// The sound engine, at the volume that the host has chosen. While muted it opens no device.
class Speaker : public QObject {
    Q_OBJECT

public:
    explicit Speaker(party::Party& party) : party_(party) {}

    /// Opens the device, so that the first sound is on time.
    void wake();
    /// Until `stop_postponing()`, only a sound opens it.
    void postpone_waking() { postponed_ = true; }
    void stop_postponing();
    /// Keeps it open however long the silence.
    void hold(bool held);
    void play(Sound sound);
    void hush() { engine_.hush(); }

    bool muted() const { return party_.preferences().muted; }
    void set_muted(bool muted);
    /// From 1 to 100.
    int volume() const { return party_.preferences().volume; }
    /// 0 mutes, and keeps the volume for later.
    void set_volume(int volume);

Q_SIGNALS:
    void mutedChanged();

private:
    party::Party& party_;
    sound::Engine engine_;
    bool held_ = false;
    bool postponed_ = false;
    bool wanted_ = false;
};

} // namespace parlour::ui
