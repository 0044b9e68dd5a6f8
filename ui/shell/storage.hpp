#pragma once

#include <QCoreApplication>
#include <QDir>
#include <QLockFile>
#include <QSet>

#include <functional>
#include <optional>

namespace parlour::ui {

/// A whole file, or a Fault.
std::string read_path(const QString& path);

/// Replaces a file in one step, so that a failure leaves the old one whole. Gives the reason if it fails.
std::optional<QString> write_atomically(const QString& path, std::string_view text);

/// The files that Parlour keeps for itself. Nothing here throws: trouble becomes a notice, and play goes on.
class Storage {
    Q_DECLARE_TR_FUNCTIONS(Storage)

public:
    using Reporter = std::function<void(const QString& notice)>;

    Storage(const QString& folder, Reporter report);

    /// Hands a file's text to `parse`, if there is such a file. If that throws a Fault, the file is set
    /// aside.
    void read(const QString& name, const std::function<void(std::string_view)>& parse);
    void write(const QString& name, std::string_view text);
    void remove(const QString& name);
    /// The JSON files in a folder, without their suffix.
    QStringList names_in(const QString& folder) const;
    /// Lets no other user of this computer read the file. Later writes keep that.
    void keep_private(const QString& name) const;

private:
    bool lock();
    void set_aside(const QString& name, const QString& cause);

    QDir folder_;
    Reporter report_;
    QLockFile lock_;
    /// Another copy of Parlour had the folder first, so this one only reads.
    bool guest_ = false;
    bool warned_ = false;
    /// Unusable files that could not be set aside, and so must not be written over.
    QSet<QString> protected_;
};

} // namespace parlour::ui
