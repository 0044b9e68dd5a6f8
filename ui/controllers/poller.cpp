#include "ui/controllers/poller.hpp"

#include "ui/platform/platform.hpp"

#include <QLibrary>

namespace parlour::ui::controllers {
namespace {

constexpr std::chrono::milliseconds between_polls{12};
/// While there is no controller.
constexpr std::chrono::milliseconds between_searches{1000};

} // namespace

Poller::Poller(std::function<void(const PadEvent&)> hear) : hear_(std::move(hear)) {
    timer_->setSingleShot(true);
    timer_->moveToThread(&thread_);
    connect(timer_, &QTimer::timeout, timer_, [this] { poll(true); });
    connect(&thread_, &QThread::finished, timer_, [this] {
        driver_.reset();
        timer_->deleteLater();
    });
    QMetaObject::invokeMethod(timer_, [this] { load(); }, Qt::QueuedConnection);
    thread_.start();
}

Poller::~Poller() {
    thread_.quit();
    thread_.wait();
}

void Poller::listen(bool listening) {
    if (std::exchange(listening_, listening) != listening) {
        QMetaObject::invokeMethod(timer_, [this, listening] { listening ? poll(false) : timer_->stop(); });
    }
}

void Poller::buzz(int controller) {
    QMetaObject::invokeMethod(timer_, [this, controller] { driver_->buzz(controller); });
}

void Poller::load() {
    QLibrary module(platform::module_path("parlour-controllers"));
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast): the only way to call into a module
    if (const auto make = reinterpret_cast<MakeDriver>(module.resolve("parlour_make_driver"))) {
        driver_.reset(make());
    }
}

void Poller::poll(bool with_presses) {
    if (!driver_) {
        return;
    }
    for (const PadEvent& event : driver_->poll()) {
        if (with_presses || event.kind != PadEvent::pressed) {
            QMetaObject::invokeMethod(this, [this, event] { hear_(event); });
        }
    }
    timer_->start(driver_->has_any() ? between_polls : between_searches);
}

} // namespace parlour::ui::controllers
