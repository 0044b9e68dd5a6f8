#include "ui/platform/linux/systems.hpp"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCall>
#include <QFile>

namespace parlour::ui::platform::dbus {
namespace {

/// Desktops drop an inhibition when its connection closes, so no reply has to be waited for.
class InhibitedScreenSaver : public Inhibitor {
public:
    explicit InhibitedScreenSaver(const QString& reason) {
        auto call =
            QDBusMessage::createMethodCall("org.freedesktop.ScreenSaver", "/org/freedesktop/ScreenSaver",
                                           "org.freedesktop.ScreenSaver", "Inhibit");
        QDBusConnection::connectToBus(QDBusConnection::SessionBus, link_)
            .asyncCall(call << QString("Parlour") << reason);
    }
    ~InhibitedScreenSaver() override { QDBusConnection::disconnectFromBus(link_); }

private:
    QString link_ = "parlour-awake-" + QString::number(reinterpret_cast<quintptr>(this));
};

/// Connecting to a bus that is not there would start one.
bool has_bus() {
    return !qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS") ||
           QFile::exists(qEnvironmentVariable("XDG_RUNTIME_DIR") + "/bus");
}

} // namespace

void connect() {
    if (has_bus()) {
        QDBusConnection::sessionBus();
    }
}

std::unique_ptr<Inhibitor> keep_awake(const QString& reason) {
    return has_bus() ? std::make_unique<InhibitedScreenSaver>(reason) : nullptr;
}

} // namespace parlour::ui::platform::dbus
