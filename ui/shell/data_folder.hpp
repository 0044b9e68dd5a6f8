#pragma once

#include "party/disk.hpp"

#include <QCoreApplication>
#include <QDir>
#include <QLockFile>

namespace parlour::ui {

/// The folder in which Parlour keeps its files. The first copy of Parlour to open it is the one that writes.
class DataFolder : public party::Disk {
    Q_DECLARE_TR_FUNCTIONS(DataFolder)

public:
    explicit DataFolder(const QString& path);

    /// As the system spells it, for a message.
    QString shown_path(const std::string& name = {}) const;

    bool exists(const std::string& name) const override;
    std::string read(const std::string& name) const override;
    std::vector<std::string> list(const std::string& folder) const override;
    bool is_taken() override { return !lock() && taken_; }
    Failure write(const std::string& name, std::string_view text, bool secret) override;
    Failure rename(const std::string& name, const std::string& new_name) override;
    Failure remove(const std::string& name) override;

private:
    QString path_of(const std::string& name) const { return folder_.filePath(QString::fromStdString(name)); }
    bool lock();
    static Failure unless(bool done);

    QDir folder_;
    QLockFile lock_;
    bool taken_ = false;
};

} // namespace parlour::ui
