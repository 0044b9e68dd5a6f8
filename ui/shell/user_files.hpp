#pragma once

#include "ui/shell/data_folder.hpp"
#include "ui/shell/router.hpp"

#include <QFileDialog>
#include <QMimeData>
#include <QTimer>

namespace parlour::ui {

/// The user's own files, opened, imported and written; and what the user is told about Parlour's.
class UserFiles : public QObject, public FileDialogs {
    Q_OBJECT

public:
    UserFiles(ScreenView& view, App& app, Router& router, DataFolder& folder, party::Store& store);

    /// Opens a record or restores a backup. If it is refused, says why and leaves the screen as it was.
    void open_file(const QString& path);
    /// The same, but it imports anything else.
    void take_file(const QString& path);
    /// The same for what was dropped or pasted: files, or a list as text. Says whether it had either.
    bool take(const QMimeData* brought);
    /// If anything that matters is unsaved, it asks what to do and says no.
    bool may_quit();

    void ask_to_open() override;
    void ask_to_import() override;
    void paste() override;
    void ask_to_write(const QString& name, const QString& suffix,
                      std::function<std::string()> contents) override;
    void ask_where(const QString& name, const QString& suffix, Chosen chosen) override;
    void ask_for_picture(Chosen chosen) override;
    void ask_to_back_up() override { back_up(false); }
    void explain_unsaved() override { explain(false); }

private:
    QFileDialog* dialog(const QString& title, const QString& patterns, Chosen chosen);
    void ask_for_existing(const QString& title, const QString& patterns, Chosen chosen);
    void import_file(const QString& path);
    /// Throws a Fault.
    void import(std::string bytes, const QString& name);
    void report(const party::Trouble& trouble);
    void explain(bool quitting);
    void back_up(bool quitting);
    void restore(const QString& path);
    /// Says what came of it, and whether the file is there.
    bool write(const QString& path, const std::function<std::string()>& contents);
    void quit_anyway();

    ScreenView& view_;
    App& app_;
    Router& router_;
    DataFolder& folder_;
    party::Store& store_;
    QTimer retry_;
    QString last_folder_ = QDir::homePath();
    bool quitting_anyway_ = false;
};

} // namespace parlour::ui
