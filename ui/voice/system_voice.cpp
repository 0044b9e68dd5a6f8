#include "ui/voice/voice.hpp"

#include <QTextToSpeech>
#include <QThread>

#include <algorithm>
#include <atomic>
#include <memory>

namespace parlour::ui {
namespace {

/// Lives on a thread of its own, because a speech server can take seconds to start, or hang.
class Mouth : public QObject {
public:
    std::atomic_bool speaking = false;

    void say(const QString& words, const QLocale& wanted, double volume) {
        open();
        const std::optional<QLocale> locale = nearest(wanted);
        if (!locale) {
            speaking = false;
            return;
        }
        if (speech_->locale() != *locale) {
            speech_->setLocale(*locale);
        }
        speech_->setVolume(volume);
        speech_->say(words);
    }

    void hush() {
        if (speech_ != nullptr) {
            speech_->stop();
        }
        speaking = false;
    }

private:
    void open() {
        if (speech_ == nullptr) {
            speech_ = new QTextToSpeech(this);
            connect(speech_, &QTextToSpeech::stateChanged, this, [this](QTextToSpeech::State state) {
                if (state != QTextToSpeech::Speaking) {
                    speaking = false;
                }
            });
        }
    }

    std::optional<QLocale> nearest(const QLocale& wanted) const {
        const QList<QLocale> all = speech_->availableLocales();
        if (all.contains(wanted)) {
            return wanted;
        }
        const auto kin = std::ranges::find(all, wanted.language(), &QLocale::language);
        return kin == all.end() ? std::nullopt : std::optional(*kin);
    }

    QTextToSpeech* speech_ = nullptr;
};

class SystemVoice final : public Voice {
public:
    SystemVoice() {
        mouth_->moveToThread(thread_);
        QObject::connect(thread_, &QThread::finished, mouth_, &QObject::deleteLater);
        thread_->start();
    }
    Q_DISABLE_COPY_MOVE(SystemVoice)
    ~SystemVoice() override {
        QMetaObject::invokeMethod(mouth_, [mouth = mouth_] {
            mouth->hush();
            mouth->thread()->quit();
        });
        // One that hangs is left behind.
        if (thread_->wait(500)) {
            delete thread_;
        }
    }

    void say(const QString& words, const QString& language, double volume) override {
        mouth_->speaking = true;
        QMetaObject::invokeMethod(mouth_,
                                  [=, mouth = mouth_] { mouth->say(words, QLocale(language), volume); });
    }
    bool is_speaking() const override { return mouth_->speaking; }
    void hush() override {
        QMetaObject::invokeMethod(mouth_, [mouth = mouth_] { mouth->hush(); });
    }

private:
    QThread* thread_ = new QThread;
    Mouth* mouth_ = new Mouth;
};

} // namespace
} // namespace parlour::ui

extern "C" Q_DECL_EXPORT parlour::ui::Voice* parlour_open_voice() {
    return new parlour::ui::SystemVoice;
}
