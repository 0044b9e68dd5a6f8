#include "ui/party/worker.hpp"

#include "engine/fault.hpp"

#include <QPromise>
#include <QThreadPool>

namespace parlour::ui {

Worker::Worker() {
    QObject::connect(&watcher_, &QFutureWatcherBase::finished, &watcher_, [this] { deliver(); });
    alarm_.setSingleShot(true);
    alarm_.setTimerType(Qt::PreciseTimer);
    alarm_.callOnTimeout([this] { std::exchange(ring_, {})(); });
}

void Worker::wake_in(std::optional<party::Instant::Span> time, Callback ring) {
    ring_ = std::move(ring);
    time ? alarm_.start(std::max(*time, party::Instant::Span())) : alarm_.stop();
}

void Worker::start(Work work) {
    cancel();
    cancelled_ = std::make_shared<std::atomic_bool>(false);
    const auto promise = std::make_shared<QPromise<Callback>>();
    promise->start();
    watcher_.setFuture(promise->future());
    QThreadPool::globalInstance()->start([promise, work = std::move(work), cancelled = cancelled_] {
        try {
            promise->addResult(work(*cancelled));
        } catch (const Cancelled&) {
            promise->addResult([] {});
        }
        promise->finish();
    });
}

void Worker::cancel() {
    if (cancelled_) {
        std::exchange(cancelled_, nullptr)->store(true);
    }
}

void Worker::finish() {
    if (cancelled_) {
        watcher_.waitForFinished();
        deliver();
    }
}

void Worker::deliver() {
    if (cancelled_ && watcher_.future().isFinished()) {
        cancelled_.reset();
        watcher_.result()();
    }
}

} // namespace parlour::ui
