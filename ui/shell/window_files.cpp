// The files that a user names: opened, imported, dropped, saved and exported.
#include "catalogue/catalogue.hpp"
#include "ui/shell/window.hpp"

#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QRegularExpression>

namespace parlour::ui {
namespace {

bool is_record(const QString& path) {
    try {
        return parse_document(read_path(path)).contains("game");
    } catch (const Fault&) {
        return false;
    }
}

} // namespace

void Window::open_file(const QString& path) {
    Record record;
    try {
        record = parse_record(read_path(path));
        find_game(record.game).replay(record);
    } catch (const Fault& fault) {
        if (!screen_) {
            show_menu();
        }
        notify(tr("%1 was not opened: %2.").arg(QFileInfo(path).fileName(), to_qt(fault.what())));
        return;
    }
    resume(record);
}

QFileDialog* Window::file_dialog(const QString& title, const QString& patterns) {
    auto* dialog = new QFileDialog(this, title, {}, tr("Parlour’s files (%1);;All files (*)").arg(patterns));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setViewMode(QFileDialog::List);
    dialog->resize(size() * 0.6);
    connect(dialog, &QDialog::finished, this, &QWidget::activateWindow);
    return dialog;
}

void Window::ask_to_save(const Record& record) {
    ask_to_write(to_qt(record.game), "json", [text = record_text(record)] { return text; });
}

void Window::ask_to_write(const QString& name, const QString& suffix, std::function<std::string()> contents) {
    static const QRegularExpression unsafe(R"([^\w ,’-]+)", QRegularExpression::UseUnicodePropertiesOption);
    const QString stem = QString(name).replace(unsafe, " ").simplified();
    QFileDialog* dialog = file_dialog(tr("Save as"), "*." + suffix);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile((stem.isEmpty() ? "parlour" : stem) + '.' + suffix);
    connect(dialog, &QFileDialog::fileSelected, this,
            [this, contents = std::move(contents)](const QString& path) {
                const QString shown = QDir::toNativeSeparators(path);
                if (const std::optional<QString> failure = write_atomically(path, contents())) {
                    notify(tr("%1 was not saved: %2.").arg(shown, *failure));
                } else {
                    screen_->close_sheet();
                    screen_->notify(tr("Saved as %1.").arg(shown), Notice::good_news);
                }
            });
    dialog->open();
}

void Window::ask_to_open() {
    QFileDialog* dialog = file_dialog(tr("Open a saved game"), "*.json");
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, &Window::open_file);
    dialog->open();
}

void Window::ask_to_import() {
    QFileDialog* dialog = file_dialog(tr("Import a board or a deck"), "*.json *.csv *.tsv *.txt");
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, &Window::import_file);
    dialog->open();
}

void Window::import_file(const QString& path) {
    try {
        edit(shelf_.import(path));
        screen_->notify(tr("%1 is now in the workshop.").arg(QFileInfo(path).fileName()), Notice::good_news);
    } catch (const Fault& fault) {
        notify(tr("%1 was not imported: %2.").arg(QFileInfo(path).fileName(), to_qt(fault.what())));
    }
}

void Window::dragEnterEvent(QDragEnterEvent* event) {
    dragMoveEvent(event);
}

void Window::dragMoveEvent(QDragMoveEvent* event) {
    event->setAccepted(event->mimeData()->urls().value(0).isLocalFile());
}

void Window::dropEvent(QDropEvent* event) {
    for (const QUrl& url : event->mimeData()->urls()) {
        is_record(url.toLocalFile()) ? open_file(url.toLocalFile()) : import_file(url.toLocalFile());
    }
}

} // namespace parlour::ui
