#include "ui/shell/storage.hpp"

#include "engine/fault.hpp"
#include "engine/file.hpp"
#include "ui/table/text.hpp"

#include <QSaveFile>

namespace parlour::ui {

std::string read_path(const QString& path) {
    const QFileInfo file(path);
    // A pipe or a device could keep the window waiting for ever.
    if (file.exists() && !file.isFile() && !file.isDir()) {
        throw Fault("", "this is not an ordinary file");
    }
    return read_file(file.filesystemFilePath());
}

std::optional<QString> write_atomically(const QString& path, std::string_view text) {
    QSaveFile file(path);
    const auto bytes = QByteArrayView(text).toByteArray();
    // Qt 6.4's commit() overlooks a failure to flush, and would put a short file in place on a full disk.
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() &&
        file.commit()) {
        return std::nullopt;
    }
    return file.errorString();
}

Storage::Storage(const QString& folder, Reporter report)
    : folder_(QDir(folder).absolutePath()), report_(std::move(report)),
      lock_(folder_.filePath("parlour.lock")) {
    // A live owner also holds the system's lock on the file, which stops anyone removing it. So any lock
    // file that can be removed is stale, even one that a killed copy left half written.
    lock_.setStaleLockTime(1);
    if (!lock() && guest_) {
        report_(
            tr("Parlour is already open in another window. You can play here too, but only that one saves."));
    }
}

bool Storage::lock() {
    if (!guest_ && !lock_.isLocked() && folder_.mkpath("saves") && !lock_.tryLock()) {
        // A lock file that was left on a read-only disk is nobody's.
        guest_ = lock_.error() == QLockFile::LockFailedError && QFileInfo(folder_.path()).isWritable();
    }
    return lock_.isLocked();
}

void Storage::read(const QString& name, const std::function<void(std::string_view)>& parse) {
    if (!folder_.exists(name) || protected_.contains(name)) {
        return;
    }
    try {
        parse(read_path(folder_.filePath(name)));
    } catch (const Fault& fault) {
        set_aside(name, to_qt(fault.what()));
    }
}

void Storage::set_aside(const QString& name, const QString& cause) {
    QString spare;
    for (int number = 1; spare.isEmpty() || folder_.exists(spare); ++number) {
        spare = name + ".set-aside-" + QString::number(number);
    }
    if (lock() && folder_.rename(name, spare)) {
        report_(tr("%1 could not be used (%2). It is kept as %3.")
                    .arg(name, cause, QDir::toNativeSeparators(folder_.filePath(spare))));
    } else {
        protected_.insert(name);
        report_(tr("%1 could not be used (%2). It is left as it is, and nothing will be saved over it.")
                    .arg(name, cause));
    }
}

void Storage::write(const QString& name, std::string_view text) {
    if (protected_.contains(name)) {
        return;
    }
    const std::optional<QString> failure = lock() && folder_.mkpath(QFileInfo(name).path())
                                               ? write_atomically(folder_.filePath(name), text)
                                               : tr("the folder is read-only, or its disk is full");
    if (failure && !guest_ && !std::exchange(warned_, true)) {
        report_(tr("Parlour cannot save in %1 (%2). You can play on, and the last good save is kept.")
                    .arg(QDir::toNativeSeparators(folder_.path()), *failure));
    }
}

void Storage::keep_private(const QString& name) const {
    QFile::setPermissions(folder_.filePath(name), QFile::ReadOwner | QFile::WriteOwner);
}

void Storage::remove(const QString& name) {
    if (folder_.exists(name) && (guest_ || !folder_.remove(name))) {
        report_(tr("%1 could not be deleted.").arg(QDir::toNativeSeparators(folder_.filePath(name))));
    }
}

QStringList Storage::names_in(const QString& folder) const {
    QStringList names;
    for (const QFileInfo& file : QDir(folder_.filePath(folder)).entryInfoList({"*.json"}, QDir::Files)) {
        // Files that were set aside have more suffixes.
        if (file.completeSuffix() == "json") {
            names << file.baseName();
        }
    }
    return names;
}

} // namespace parlour::ui
