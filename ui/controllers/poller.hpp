#pragma once

#include "ui/controllers/driver.hpp"

#include <QThread>
#include <QTimer>
#include <functional>
#include <memory>

namespace parlour::ui::controllers {

/// Loads the driver and asks it for news, on a thread of its own, because looking for devices can take a
/// second. If the module or its library is missing, there is never any news.
class Poller : public QObject {
public:
    /// `hear` is called on the thread that made this.
    explicit Poller(std::function<void(const PadEvent&)> hear);
    ~Poller() override;
    Q_DISABLE_COPY_MOVE(Poller)

    /// While it is not listening no timer runs, and what is pressed is dropped.
    void listen(bool listening);
    void buzz(int controller);

private:
    // These run on its thread.
    void load();
    void poll(bool with_presses);

    std::function<void(const PadEvent&)> hear_;
    bool listening_ = false;
    QThread thread_;
    /// It lives on that thread, which deletes it.
    QTimer* timer_ = new QTimer;
    std::unique_ptr<Driver> driver_;
};

} // namespace parlour::ui::controllers
