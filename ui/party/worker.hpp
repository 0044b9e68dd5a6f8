#pragma once

#include "host/scheduler.hpp"

#include <QFutureWatcher>
#include <QTimer>

#include <memory>

namespace parlour::ui {

/// The host's scheduler on Qt's event loop. It runs one job at a time off the UI thread, and its end cancels
/// the last.
class Worker final : public host::Scheduler {
public:
    Worker();
    Q_DISABLE_COPY_MOVE(Worker)
    ~Worker() override { cancel(); }

    void wake_in(std::optional<party::Instant::Span> time, Callback ring) override;
    void start(Work work) override;
    void cancel() override;
    void finish() override;

private:
    void deliver();

    QTimer alarm_;
    Callback ring_;
    QFutureWatcher<Callback> watcher_;
    /// Null while no result is awaited.
    std::shared_ptr<std::atomic_bool> cancelled_;
};

} // namespace parlour::ui
