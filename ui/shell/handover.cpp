#include "ui/shell/handover.hpp"

#include "engine/limits.hpp"
#include "ui/party/files.hpp"
#include "ui/platform/platform.hpp"
#include "ui/shell/listings.hpp"

#include <QDeadlineTimer>
#include <QScopeGuard>
#include <QThread>
#include <QUuid>

namespace parlour::ui {
namespace {

constexpr auto letter_suffix = ".wish";
/// The copy that left an older one was killed while it waited.
constexpr int oldest_letter_seconds = 60;

std::string letter_of(const Wish& wish) {
    // The other copy has a working folder of its own.
    const QString file = wish.file.isEmpty() ? QString() : QFileInfo(wish.file).absoluteFilePath();
    Json letter{{"file", file.toStdString()},
                {"game", wish.game == nullptr ? "" : wish.game->name},
                {"focus", platform::pass_on_focus().toStdString()}};
    if (wish.seed) {
        letter["seed"] = *wish.seed;
    }
    return letter.dump();
}

Wish wish_in(const Field& letter) {
    Wish wish{to_qt(letter["file"].text()), find_listing(letter["game"].text())};
    if (letter["seed"].set()) {
        wish.seed = static_cast<Seed>(letter["seed"].large_integer(0, static_cast<qint64>(limits::seed)));
    }
    return wish;
}

std::unique_ptr<DataLoader> open_if_free(const QString& folder) {
    try {
        return std::make_unique<DataLoader>(folder);
    } catch (const DataFolder::Taken&) {
        return nullptr;
    }
}

} // namespace

std::unique_ptr<DataLoader> open_or_hand_over(const QString& folder, const Wish& wish,
                                              std::chrono::milliseconds patience) {
    if (auto opened = open_if_free(folder)) {
        return opened;
    }
    const std::string already =
        "Parlour is already open on " + QDir::toNativeSeparators(folder).toStdString();
    const QString letter = QDir(folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + letter_suffix);
    if (const std::optional<QString> failure = write_atomically(letter, letter_of(wish))) {
        throw Fault(Cause::verbatim(already + ", and could not be called: " + failure->toStdString()));
    }
    const auto withdraw = qScopeGuard([&] { QFile::remove(letter); });
    for (const QDeadlineTimer deadline(patience); QFile::exists(letter); QThread::msleep(20)) {
        // The other copy may have been quitting.
        if (auto opened = open_if_free(folder)) {
            return opened;
        }
        if (deadline.hasExpired()) {
            throw Fault(Cause::verbatim(already + ", and does not answer. Close it, and try again."));
        }
    }
    return nullptr;
}

Letterbox::Letterbox(const QString& folder, Reader reader) : folder_(folder), reader_(std::move(reader)) {
    QObject::connect(&watcher_, &QFileSystemWatcher::directoryChanged, &watcher_, [this] { empty(); });
    watcher_.addPath(folder);
    empty();
}

void Letterbox::empty() {
    // A name filter would load the library for regular expressions.
    for (const QFileInfo& file : QDir(folder_).entryInfoList(QDir::Files, QDir::Time | QDir::Reversed)) {
        if (!file.fileName().endsWith(letter_suffix)) {
            continue;
        }
        const bool fresh = file.lastModified().secsTo(QDateTime::currentDateTime()) < oldest_letter_seconds;
        try {
            const Json letter = parse_document(read_path(file.filePath()));
            const Wish wish = wish_in(Field(letter));
            if (platform::patiently([&] { return QFile::remove(file.filePath()); }) && fresh) {
                platform::accept_focus(to_qt(Field(letter)["focus"].text()));
                reader_(wish);
            }
        } catch (const Fault&) {
            // It is left, so whoever wrote it says that there was no answer.
            continue;
        }
    }
}

} // namespace parlour::ui
