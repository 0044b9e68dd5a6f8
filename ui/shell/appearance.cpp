#include "ui/shell/appearance.hpp"

#include "ui/kit/text.hpp"

namespace parlour::ui {

void apply_appearance(const party::Preferences& preferences) {
    theme::choose(static_cast<theme::Kind>(preferences.theme));
    theme::large_text = preferences.large_text;
    const QString chosen = to_qt(preferences.language);
    speak(best_language((chosen.isEmpty() ? QLocale::system().uiLanguages() : QStringList{chosen}) << "en"));
}

} // namespace parlour::ui
