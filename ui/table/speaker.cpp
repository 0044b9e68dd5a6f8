#include "ui/table/speaker.hpp"

#include "ui/table/platform.hpp"

#include <QLibrary>

namespace parlour::ui {

Speaker::~Speaker() {
    thread_.quit();
    thread_.wait();
}

void Speaker::play(Tune tune) {
    if (muted()) {
        return;
    }
    if (voices_ == nullptr) {
        voices_ = new QObject;
        voices_->moveToThread(&thread_);
        QObject::connect(&thread_, &QThread::finished, voices_, &QObject::deleteLater);
        thread_.start();
    }
    QMetaObject::invokeMethod(voices_, [owner = voices_, tune, volume = volume()] {
        using Player = void (*)(QObject*, const QByteArray&, int);
        static const auto player = reinterpret_cast<Player>(
            QLibrary::resolve(platform::module_path("parlour-sound"), "parlour_play"));
        if (player != nullptr) {
            player(owner, synthesise(tune, volume), sample_rate);
        }
    });
}

void Speaker::hush() {
    if (voices_ != nullptr) {
        QMetaObject::invokeMethod(voices_, [owner = voices_] { qDeleteAll(QObjectList(owner->children())); });
    }
}

void Speaker::set_muted(bool muted) {
    settings_.set("muted", muted);
    hush();
    play(Tune::beat);
}

void Speaker::set_volume(int volume) {
    if (volume > 0) {
        settings_.set("volume", volume);
    }
    set_muted(volume == 0);
}

} // namespace parlour::ui
