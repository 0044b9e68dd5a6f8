#include "ui/platform/platform.hpp"

#include <QCoreApplication>

namespace parlour::ui::platform {

QString module_path(const QString& name) {
    return QCoreApplication::applicationDirPath() + "/../lib/parlour/" + name;
}

} // namespace parlour::ui::platform
