#pragma once

#include "dice/solver/graph.hpp"
#include "ui/kit/control.hpp"

#include <QFutureWatcher>

#include <atomic>
#include <memory>

namespace parlour::ui {

/// Runs one job at a time off the UI thread. A new job, or the worker's end, cancels the last.
class Worker {
public:
    /// Owns all that it reads, and returns what to do with its result back on the UI thread.
    using Job = std::function<Callback(const dice::Budget&)>;

    Worker();
    Q_DISABLE_COPY_MOVE(Worker)
    ~Worker() { cancel(); }

    void start(Job job);
    void cancel();
    /// Waits for the job, and delivers its result now.
    void finish();

private:
    void deliver();

    QFutureWatcher<Callback> watcher_;
    /// Null while no result is awaited.
    std::shared_ptr<std::atomic_bool> cancelled_;
};

} // namespace parlour::ui
