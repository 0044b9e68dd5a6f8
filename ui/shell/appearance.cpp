#include "ui/shell/appearance.hpp"

#include "ui/kit/text.hpp"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QPointer>
#include <QTranslator>

namespace parlour::ui {
namespace {

/// The chosen language, or else the first of the system's that Parlour has, or else English.
QString language_for(const QString& chosen) {
    const QStringList known = languages();
    for (const QString& wanted : chosen.isEmpty() ? QLocale::system().uiLanguages() : QStringList{chosen}) {
        if (QString code = wanted.section('-', 0, 0); known.contains(code)) {
            return code;
        }
    }
    return "en";
}

void speak(const QString& language) {
    static QPointer<QObject> translators;
    delete translators;
    QLocale::setDefault(QLocale(language));
    if (language == "en") {
        return;
    }
    translators = new QObject(QCoreApplication::instance());
    // Qt's own is for the file dialogs, and may not be installed.
    for (const QString& file : {":/i18n/parlour_" + language,
                                QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + language}) {
        if (auto* translator = new QTranslator(translators); translator->load(file)) {
            QCoreApplication::installTranslator(translator);
        }
    }
}

} // namespace

QStringList languages() {
    QStringList codes{"en"};
    for (const QString& file : QDir(":/i18n").entryList()) {
        codes << file.section('_', 1).section('.', 0, 0);
    }
    return codes;
}

void apply_appearance(const party::Preferences& preferences) {
    theme::choose(static_cast<theme::Kind>(preferences.theme));
    theme::large_text = preferences.large_text;
    speak(language_for(to_qt(preferences.language)));
}

} // namespace parlour::ui
