#include "ui/shell/data_folder.hpp"

#include "ui/party/files.hpp"
#include "ui/platform/platform.hpp"

namespace parlour::ui {

DataFolder::DataFolder(const QString& path)
    : folder_(QDir(path).absolutePath()), lock_(folder_.filePath("parlour.lock")) {
    // A live owner also holds the system's lock on the file, which stops anyone removing it. So any lock
    // file that can be removed is stale, even one that a killed copy left half written.
    lock_.setStaleLockTime(1);
    if (!lock() && taken_) {
        throw Taken();
    }
}

bool DataFolder::lock() {
    if (!taken_ && !lock_.isLocked() && folder_.mkpath(".") && !lock_.tryLock()) {
        // A lock file that was left on a read-only disk is nobody's.
        taken_ = lock_.error() == QLockFile::LockFailedError && QFileInfo(folder_.path()).isWritable();
    }
    return lock_.isLocked();
}

party::Disk::Failure DataFolder::unless(bool done) const {
    const QString why = taken_ ? tr("another Parlour window has it open")
                               : tr("the folder is read-only, or its disk is full");
    return done ? Failure() : why.toStdString();
}

QString DataFolder::shown_path(const std::string& name) const {
    return QDir::toNativeSeparators(name.empty() ? folder_.path() : path_of(name));
}

bool DataFolder::exists(const std::string& name) const {
    return QFileInfo::exists(path_of(name));
}

std::string DataFolder::read(const std::string& name) const {
    return read_path(path_of(name));
}

std::vector<std::string> DataFolder::list(const std::string& folder) const {
    std::vector<std::string> names;
    std::ranges::transform(QDir(path_of(folder)).entryList(QDir::Files), std::back_inserter(names),
                           &QString::toStdString);
    return names;
}

party::Disk::Failure DataFolder::write(const std::string& name, std::string_view text, bool secret) {
    const QDir parent = QFileInfo(path_of(name)).dir();
    const bool new_folder = !parent.exists();
    if (!lock() || (new_folder && !parent.mkpath("."))) {
        return unless(false);
    }
    if (new_folder) {
        platform::sync_folder(folder_.path());
        platform::sync_folder(parent.filePath(".."));
    }
    const std::optional<QString> failure = write_atomically(path_of(name), text, secret);
    return failure ? Failure(failure->toStdString()) : std::nullopt;
}

party::Disk::Failure DataFolder::rename(const std::string& name, const std::string& new_name) {
    return unless(lock() &&
                  platform::patiently([&] { return folder_.rename(path_of(name), path_of(new_name)); }));
}

party::Disk::Failure DataFolder::remove(const std::string& name) {
    return unless(lock() && platform::patiently([&] { return QFile::remove(path_of(name)); }));
}

} // namespace parlour::ui
