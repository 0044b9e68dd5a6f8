#include "ui/kit/language.hpp"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QPointer>
#include <QTranslator>

#include <map>
#include <mutex>

namespace parlour::ui {
namespace {

/// Answers from the catalogue of whichever language is being spoken. Each is loaded when first needed.
class Polyglot : public QTranslator {
public:
    using QTranslator::QTranslator;

    bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* text, const char* comment, int count) const override {
        const std::scoped_lock only_one(mutex_);
        const QString language = spoken_language();
        const auto [entry, fresh] = catalogues_.try_emplace(language);
        auto& [own, of_qt] = entry->second;
        if (fresh) {
            std::ignore = own.load(":/i18n/parlour_" + language);
            // Qt's is for the file dialogs, and may not be installed.
            std::ignore = language != "en" && of_qt.load("qtbase_" + language,
                                                         QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        }
        const QString answer = own.translate(context, text, comment, count);
        return answer.isNull() ? of_qt.translate(context, text, comment, count) : answer;
    }

private:
    mutable std::recursive_mutex mutex_;
    mutable std::map<QString, std::pair<QTranslator, QTranslator>> catalogues_;
};

std::mutex laptop_language_mutex;
QString laptop_language = "en";
thread_local QString borrowed_language;

} // namespace

QStringList languages() {
    static const QStringList codes = [] {
        QStringList found{"en"};
        for (const QString& file : QDir(":/i18n").entryList()) {
            found << file.section('_', 1).section('.', 0, 0);
        }
        found.removeDuplicates();
        return found;
    }();
    return codes;
}

QString language_name(const QString& code) {
    const Speaking itself(code);
    return QObject::tr("English", "the name of this language");
}

QString best_language(const QStringList& wanted) {
    for (const QString& tag : wanted) {
        const QString code = tag.trimmed().replace('-', '_');
        QString same_language;
        for (const QString& known : languages()) {
            if (known.compare(code, Qt::CaseInsensitive) == 0) {
                return known;
            }
            if (known.section('_', 0, 0) == code.section('_', 0, 0).toLower()) {
                same_language = known;
            }
        }
        if (!same_language.isEmpty()) {
            return same_language;
        }
    }
    return {};
}

void speak(const QString& language) {
    {
        const std::scoped_lock only_one(laptop_language_mutex);
        laptop_language = language;
    }
    QLocale::setDefault(spoken_locale());
    static QPointer<Polyglot> translator;
    if (translator.isNull()) {
        translator = new Polyglot(QCoreApplication::instance());
        QCoreApplication::installTranslator(translator);
    }
}

Speaking::Speaking(const QString& language) : before_(borrowed_language) {
    if (languages().contains(language)) {
        borrowed_language = language;
    }
}

Speaking::~Speaking() {
    borrowed_language = before_;
}

QString spoken_language() {
    const std::scoped_lock only_one(laptop_language_mutex);
    return borrowed_language.isEmpty() ? laptop_language : borrowed_language;
}

QLocale spoken_locale() {
    const QLocale usual(spoken_language());
    const QLocale system = QLocale::system();
    if (system.language() == usual.language()) {
        return system;
    }
    const QLocale here(usual.language(), system.territory());
    return here.territory() == system.territory() ? here : usual;
}

} // namespace parlour::ui
