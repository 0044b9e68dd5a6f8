#include "ui/party/worker.hpp"

#include <QPromise>
#include <QThreadPool>

namespace parlour::ui {

Worker::Worker() {
    QObject::connect(&watcher_, &QFutureWatcherBase::finished, &watcher_, [this] { deliver(); });
}

void Worker::start(Job job) {
    cancel();
    cancelled_ = std::make_shared<std::atomic_bool>(false);
    const auto promise = std::make_shared<QPromise<Callback>>();
    promise->start();
    watcher_.setFuture(promise->future());
    QThreadPool::globalInstance()->start([promise, job = std::move(job), cancelled = cancelled_] {
        try {
            promise->addResult(job({.cancel = cancelled.get()}));
        } catch (const dice::Budget::Cancelled&) {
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
