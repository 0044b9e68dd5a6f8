#include "ui/shell/settings_sheet.hpp"

#include "ui/kit/choice.hpp"
#include "ui/party/options_sheet.hpp"
#include "ui/shell/about_sheet.hpp"
#include "ui/shell/keys_sheet.hpp"

namespace parlour::ui {

SettingsSheet::SettingsSheet(PartyScreen& screen, int focused_row, const std::function<void(int)>& restyle)
    : PartySheet(screen, tr("Settings"), {980, 0}) {
    using party::Preferences;
    const Preferences& now = party().preferences();
    QList<Choice*> rows;
    const auto add_style = [&](const QString& question, const QStringList& answers, qsizetype index,
                               const std::function<void(Preferences&, int)>& choose) {
        rows << new Choice(question, answers, static_cast<int>(index),
                           [this, choose, restyle, row = static_cast<int>(rows.size())](int answer) {
                               party().change_preferences(
                                   [&](Preferences& changed) { choose(changed, answer); });
                               restyle(row);
                           });
    };

    QStringList names{tr("As the system")};
    for (const QString& code : languages()) {
        names << language_name(code);
    }
    add_style(tr("Language"), names, languages().indexOf(to_qt(now.language)) + 1,
              [](Preferences& changed, int answer) {
                  changed.language = languages().value(answer - 1).toStdString();
              });
    add_style(tr("Theme"), {tr("Felt table"), tr("Light"), tr("High contrast")}, static_cast<int>(now.theme),
              [](Preferences& changed, int answer) { changed.theme = static_cast<party::Theme>(answer); });
    add_style(tr("Text"), {tr("Normal"), tr("Larger")}, now.large_text ? 1 : 0,
              [](Preferences& changed, int answer) { changed.large_text = answer == 1; });
    rows << speed_choice(party());

    QStringList volumes{tr("Muted")};
    for (int volume = 20; volume <= 100; volume += 20) {
        volumes << with_percent_sign(QString::number(volume));
    }
    rows << new Choice(tr("Volume"), volumes, now.muted ? 0 : (now.volume + 19) / 20,
                       [this](int step) { app().speaker.set_volume(20 * step); });
    rows << new Choice(tr("Demonstrations"), {tr("Once an evening"), tr("Only from the rules")},
                       now.demonstrations ? 0 : 1, [this](int answer) {
                           party().change_preferences(
                               [answer](Preferences& changed) { changed.demonstrations = answer == 0; });
                       });
    offer_focus(rows.value(focused_row));

    add_main_button(tr("Done"));
    int key = shortcut::first_choice;
    for (const GameListing& game : app().games()) {
        if (game.seat_keys != nullptr) {
            add_foot_button(tr("Keys in %1").arg(game.title), key++,
                            [&screen, &game] { screen.open_over<KeysSheet>(game); });
        }
    }
    add_foot_button(tr("About"), shortcut::about, [&screen] { screen.open_over<AboutSheet>(); });
    lay(column({rows.begin(), rows.end()}).padded(0, 8));
}

} // namespace parlour::ui
