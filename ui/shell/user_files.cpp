#include "ui/shell/user_files.hpp"

#include "catalogue/catalogue.hpp"
#include "engine/file.hpp"
#include "migrations/races.hpp"
#include "party/backup.hpp"
#include "ui/kit/own_picture.hpp"
#include "ui/kit/question_sheet.hpp"
#include "ui/party/fault_words.hpp"
#include "ui/party/files.hpp"
#include "ui/party/saves_sheet.hpp"
#include "ui/shell/appearance.hpp"
#include "ui/workshop/workshop_store.hpp"

#include <QClipboard>
#include <QDateTime>
#include <QGuiApplication>
#include <QRegularExpression>

namespace parlour::ui {
namespace {

constexpr std::chrono::seconds retry_gap{3};

bool is_backup(const QString& path) {
    return party::is_backup(QFileInfo(path).filesystemFilePath());
}

bool is_record(const QString& path) {
    try {
        return parse_document(read_path(path)).contains("game");
    } catch (const Fault&) {
        return false;
    }
}

} // namespace

UserFiles::UserFiles(ScreenView& view, App& app, Router& router, DataFolder& folder, party::Store& store)
    : view_(view), app_(app), router_(router), folder_(folder), store_(store) {
    retry_.setSingleShot(true);
    connect(&retry_, &QTimer::timeout, this, [this] { store_.retry(); });
    store.on_trouble = [this](const party::Trouble& trouble) { report(trouble); };
    store.on_change = [this] {
        store_.awaits_retry() ? retry_.start(retry_gap) : retry_.stop();
        if (view_.has_screen()) {
            view_.current().mark_unsaved();
        }
    };
    connect(&view, &ScreenView::presented, this, [this] { view_.current().mark_unsaved(); });
}

void UserFiles::report(const party::Trouble& trouble) {
    const QString file = to_qt(trouble.file);
    const QString cause = in_words(trouble.cause);
    switch (trouble.kind) {
    case party::Trouble::set_aside:
        view_.notify(tr("%1 could not be used (%2). It is kept as %3.")
                         .arg(file, cause, folder_.shown_path(trouble.kept_as)));
        break;
    case party::Trouble::left_alone:
        view_.notify(tr("%1 could not be used (%2). It is left as it is, and nothing will be saved over it.")
                         .arg(file, cause));
        break;
    case party::Trouble::cannot_save:
        view_.notify(tr("Parlour cannot save in %1 (%2). You can play on, and it will keep trying.")
                         .arg(folder_.shown_path(), cause));
    }
}

bool UserFiles::may_quit() {
    store_.retry();
    if (!quitting_anyway_ && !store_.is_saved()) {
        explain(true);
        return false;
    }
    return true;
}

void UserFiles::explain(bool quitting) {
    QuestionSheet::Answers answers{{tr("Back up…"), shortcut::next, [this, quitting] { back_up(quitting); }}};
    if (quitting) {
        answers.push_back({tr("Quit without saving"), shortcut::give_up, [this] { quit_anyway(); }});
    }
    const QString cause = tr("Parlour cannot save in %1. It tries again every few seconds.");
    view_.current().open<QuestionSheet>(tr("Not everything is saved"),
                                        cause.arg(folder_.shown_path()) + ' ' +
                                            tr("A backup puts everything in one file, on a USB stick for "
                                               "example. Opening that file brings it all back."),
                                        answers);
}

void UserFiles::back_up(bool quitting) {
    ask_where("Parlour " + local_time(app_).date().toString(Qt::ISODate), party::Backup::suffix,
              [this, quitting](const QString& path) {
                  if (write(path, [this] { return party::write_backup(app_.party); }) && quitting) {
                      quit_anyway();
                  }
              });
}

void UserFiles::restore(const QString& path) {
    const QString name = QFileInfo(path).fileName();
    std::optional<party::Backup> backup;
    try {
        backup = party::read_backup(read_path(path, party::Backup::most_bytes), app_.party.opener());
    } catch (const Fault& fault) {
        if (!view_.has_screen()) {
            router_.show_menu();
        }
        view_.notify(
            tr("%1 was not restored, and nothing has changed: %2.").arg(name, in_words(fault.message())));
        return;
    }
    // Whatever is in play or being edited is saved first.
    router_.show_menu();
    const party::Restored news = party::restore(app_.party, *backup);
    app_.workshop.read_again();
    apply_appearance(app_.party.preferences());
    router_.show_menu();
    view_.notify(
        news == party::Restored()
            ? tr("Everything in %1 was here already.").arg(name)
            : tr("%1 is restored. New guests: %2. Results: %3. Saved games: %4. Boards and decks: %5.")
                  .arg(name, QString::number(news.guests), QString::number(news.results),
                       QString::number(news.saves), QString::number(news.works)),
        Notice::good_news);
}

bool UserFiles::write(const QString& path, const std::function<std::string()>& contents) {
    const QString shown = QDir::toNativeSeparators(path);
    std::optional<QString> failure;
    try {
        failure = write_atomically(path, contents());
    } catch (const Fault& fault) {
        failure = in_words(fault.message());
    }
    if (failure) {
        view_.notify(tr("%1 was not saved: %2.").arg(shown, *failure));
    } else {
        view_.current().close_sheets();
        view_.notify(tr("Saved as %1.").arg(shown), Notice::good_news);
    }
    return !failure;
}

void UserFiles::quit_anyway() {
    quitting_anyway_ = true;
    view_.close();
}

void UserFiles::open_file(const QString& path) {
    if (is_backup(path)) {
        restore(path);
        return;
    }
    if (!path.endsWith(".json", Qt::CaseInsensitive) && !is_record(path)) {
        router_.show_menu();
        import_file(path);
        return;
    }
    Record record;
    try {
        record = parse_record(read_path(path));
        if (migrations::is_race(record)) {
            const bool has_rounds = migrations::import_race(app_.party, record, games()) > 0;
            router_.show_menu();
            view_.current().open<SavesSheet>();
            view_.notify(has_rounds ? tr("That was a race. Each guest’s round is now in Saved games.")
                                    : tr("That was a race, and none of its rounds is unfinished."));
            return;
        }
        record = app_.party.adopt(record);
    } catch (const Fault& fault) {
        if (!view_.has_screen()) {
            router_.show_menu();
        }
        view_.notify(tr("%1 was not opened: %2.").arg(QFileInfo(path).fileName(), in_words(fault.message())));
        return;
    }
    app_.host.open(record);
}

void UserFiles::import(std::string bytes, const QString& name) {
    const auto edit = [this](const WorkshopFile& work) {
        router_.edit(std::make_shared<Draft>(work));
        const bool saved = app_.workshop.is_saved(work);
        view_.notify((saved ? tr("%1 is now in the workshop.")
                            : tr("%1 is open, but is not saved in the workshop yet."))
                         .arg(shown_name(work)),
                     saved ? Notice::good_news : Notice::trouble);
    };
    if (is_meant_as_json(bytes)) {
        Warnings guesses;
        edit(app_.workshop.import(document_in(bytes, guesses), name));
        if (!guesses.empty()) {
            view_.notify(tr("That file is not Unicode, so look over its accents."));
        }
        return;
    }
    const BroughtList list{name, std::move(bytes), edit};
    if (view_.current().take_list(list)) {
        return;
    }
    for (const GameListing& game : app_.games()) {
        if (game.tools != nullptr && game.tools().preview_list != nullptr) {
            game.tools().preview_list(view_.current(), list);
        }
    }
}

void UserFiles::import_file(const QString& path) {
    try {
        import(read_path(path), QFileInfo(path).completeBaseName());
    } catch (const Fault& fault) {
        view_.notify(
            tr("%1 was not imported: %2.").arg(QFileInfo(path).fileName(), in_words(fault.message())));
    }
}

bool UserFiles::take(const QMimeData* brought) {
    if (brought == nullptr) {
        return false;
    }
    if (brought->urls().value(0).isLocalFile()) {
        for (const QUrl& url : brought->urls()) {
            take_file(url.toLocalFile());
        }
        return true;
    }
    const QString text = brought->text();
    if (text.trimmed().isEmpty()) {
        return false;
    }
    try {
        refuse_above(limits::file_bytes, static_cast<std::size_t>(text.size()));
        import(text.toStdString(), {});
    } catch (const Fault& fault) {
        view_.notify(tr("That list was not imported: %1.").arg(in_words(fault.message())));
    }
    return true;
}

void UserFiles::paste() {
    if (!take(QGuiApplication::clipboard()->mimeData())) {
        view_.current().open<QuestionSheet>(
            tr("Play with your own list"),
            tr("Copy things to find from a note or a spreadsheet, one on each line, and paste them here. Or "
               "drop "
               "the file on this window."),
            QuestionSheet::Answers{{tr("Paste a list"), shortcut::paste, [this] { paste(); }},
                                   {tr("From a file…"), shortcut::next, [this] { ask_to_import(); }}});
    }
}

void UserFiles::take_file(const QString& path) {
    if (view_.current().take_dropped(path)) {
        return;
    }
    if (looks_like_picture(path)) {
        view_.notify(tr("To put a picture on a card, open a deck in the workshop and drop it there."));
    } else {
        is_backup(path) || is_record(path) ? open_file(path) : import_file(path);
    }
}

QFileDialog* UserFiles::dialog(const QString& title, const QString& patterns, Chosen chosen) {
    auto* dialog =
        new QFileDialog(&view_, title, last_folder_, tr("Parlour’s files (%1);;All files (*)").arg(patterns));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setViewMode(QFileDialog::List);
    dialog->resize(view_.size() * 0.6);
    connect(dialog, &QDialog::finished, &view_, &QWidget::activateWindow);
    connect(dialog, &QFileDialog::fileSelected, this,
            [this](const QString& path) { last_folder_ = QFileInfo(path).path(); });
    connect(dialog, &QFileDialog::fileSelected, this, std::move(chosen));
    return dialog;
}

void UserFiles::ask_for_existing(const QString& title, const QString& patterns, Chosen chosen) {
    QFileDialog* chooser = dialog(title, patterns, std::move(chosen));
    chooser->setFileMode(QFileDialog::ExistingFile);
    chooser->open();
}

void UserFiles::ask_where(const QString& name, const QString& suffix, Chosen chosen) {
    static const QRegularExpression unsafe(R"([^\w ,’-]+)", QRegularExpression::UseUnicodePropertiesOption);
    const QString stem = QString(name).replace(unsafe, " ").simplified();
    QFileDialog* chooser = dialog(tr("Save as"), "*." + suffix, std::move(chosen));
    chooser->setAcceptMode(QFileDialog::AcceptSave);
    chooser->setDefaultSuffix(suffix);
    chooser->selectFile((stem.isEmpty() ? "parlour" : stem) + '.' + suffix);
    chooser->open();
}

void UserFiles::ask_for_picture(Chosen chosen) {
    ask_for_existing(tr("Choose a picture"), "*.png *.jpg *.jpeg *.heic *.heif *.webp *.gif *.bmp",
                     std::move(chosen));
}

void UserFiles::ask_to_write(const QString& name, const QString& suffix,
                             std::function<std::string()> contents) {
    ask_where(name, suffix,
              [this, contents = std::move(contents)](const QString& path) { write(path, contents); });
}

void UserFiles::ask_to_open() {
    ask_for_existing(tr("Open a saved game or a backup"), QString("*.json *.") + party::Backup::suffix,
                     std::bind_front(&UserFiles::open_file, this));
}

void UserFiles::ask_to_import() {
    ask_for_existing(tr("Import a board or a deck"), "*.json *.csv *.tsv *.txt *.md *.xlsx *.ods",
                     [this](const QString& path) { is_backup(path) ? restore(path) : import_file(path); });
}

} // namespace parlour::ui
