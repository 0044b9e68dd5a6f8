// The only code that links Qt Multimedia. Speaker loads it when a sound is first wanted, because linking
// it into the program would slow every launch.

#include <QAudioSink>
#include <QBuffer>
#include <QMediaDevices>

/// Plays 16-bit mono samples, if there is a device for them. `owner` holds the sound until it ends.
extern "C" Q_DECL_EXPORT void parlour_play(QObject* owner, const QByteArray& samples, int rate) {
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull() || samples.isEmpty()) {
        return;
    }
    QAudioFormat format;
    format.setSampleRate(rate);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Int16);

    auto* sink = new QAudioSink(device, format, owner);
    auto* buffer = new QBuffer(sink);
    buffer->setData(samples);
    buffer->open(QIODevice::ReadOnly);
    QObject::connect(sink, &QAudioSink::stateChanged, sink, [sink](QAudio::State state) {
        if (state == QAudio::IdleState || state == QAudio::StoppedState) {
            sink->deleteLater();
        }
    });
    sink->start(buffer);
}
