#pragma once

#include <QLocale>
#include <QStringList>

/// Which language tr() answers in. A language's code is that of its catalogue: "en", "it", "pt_BR".
namespace parlour::ui {

/// English first.
QStringList languages();
/// In the language itself.
QString language_name(const QString& code);
/// The first of those tags ("pt-PT", "de") whose language Parlour has, in that region if it can. Otherwise
/// empty.
QString best_language(const QStringList& wanted);

/// Sets the laptop's language.
void speak(const QString& language);

/// While it exists, texts are in another language than the laptop's. An unknown code changes nothing.
class Speaking {
public:
    explicit Speaking(const QString& language);
    ~Speaking();
    Q_DISABLE_COPY_MOVE(Speaking)

private:
    QString before_;
};

QString spoken_language();
/// For numbers and dates: the language, as it is written in the user's region.
QLocale spoken_locale();

} // namespace parlour::ui
