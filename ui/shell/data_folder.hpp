#pragma once

#include "party/disk.hpp"

#include <QCoreApplication>
#include <QDir>
#include <QLockFile>

namespace parlour::ui {

/// The folder in which Parlour keeps its files. Only one copy of Parlour has it open.
class DataFolder : public party::Disk {
    Q_DECLARE_TR_FUNCTIONS(DataFolder)

public:
    struct Taken : std::runtime_error {
        Taken() : runtime_error("another copy of Parlour has the data folder open") {}
    };

    /// Throws Taken.
    explicit DataFolder(const QString& path);

    /// As the system spells it, for a message.
    QString shown_path(const std::string& name = {}) const;

    bool exists(const std::string& name) const override;
    std::string read(const std::string& name) const override;
    std::vector<std::string> list(const std::string& folder) const override;

    Failure write(const std::string& name, std::string_view text, bool secret) override;
    Failure rename(const std::string& name, const std::string& new_name) override;
    Failure remove(const std::string& name) override;

private:
    QString path_of(const std::string& name) const { return folder_.filePath(QString::fromStdString(name)); }
    bool lock();
    Failure unless(bool done) const;

    QDir folder_;
    QLockFile lock_;
    /// Even if the folder could not be locked at first: what was read from it is then out of date.
    bool taken_ = false;
};

} // namespace parlour::ui
