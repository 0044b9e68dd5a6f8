#include "ui/party/files.hpp"

#include "engine/fault.hpp"
#include "engine/file.hpp"
#include "ui/platform/platform.hpp"

#include <QFileInfo>
#include <QSaveFile>

namespace parlour::ui {

std::string read_path(const QString& path, std::size_t most_bytes) {
    const QFileInfo file(path);
    // A pipe or a device could keep the window waiting for ever.
    if (file.exists() && !file.isFile() && !file.isDir()) {
        throw Fault(Cause::of("this is not an ordinary file"));
    }
    platform::patiently([&] { return !file.isFile() || QFile(path).open(QIODevice::ReadOnly); });
    return read_file(file.filesystemFilePath(), most_bytes);
}

std::optional<QString> write_atomically(const QString& path, std::string_view text, bool secret) {
    std::optional<QString> failure;
    platform::patiently([&] {
        QSaveFile file(path);
        const bool opened = file.open(QIODevice::WriteOnly);
        if (opened && secret) {
            file.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
        }
        // Qt 6.4's commit() overlooks a failure to flush, and would put a short file in place on a full disk.
        const bool written =
            opened && file.write(QByteArrayView(text).toByteArray()) == std::ssize(text) && file.flush();
        failure = written && file.commit() ? std::nullopt : std::optional(file.errorString());
        // Only the last step needs the old file to be let go.
        return !written || !failure;
    });
    if (!failure) {
        platform::sync_folder(QFileInfo(path).absolutePath());
    }
    return failure;
}

} // namespace parlour::ui
