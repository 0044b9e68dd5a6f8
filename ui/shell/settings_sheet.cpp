#include "ui/shell/settings_sheet.hpp"

#include "ui/shell/keys_sheet.hpp"
#include "ui/shell/listings.hpp"
#include "ui/shell/preferences.hpp"
#include "ui/table/choice.hpp"
#include "ui/table/options_sheet.hpp"
#include "ui/table/screen.hpp"

namespace parlour::ui {

SettingsSheet::SettingsSheet(Screen& screen, int focused_row, const std::function<void(int)>& restyle)
    : Sheet(screen, tr("Settings"), {940, 600}) {
    Settings& settings = screen.host().settings();
    Speaker& speaker = screen.host().speaker();
    QList<Choice*> rows;
    const auto next_place = [&] {
        return QRectF(margin, top + (66 * static_cast<qreal>(rows.size())), inner_width(), 56);
    };
    const auto add_style = [&](const QString& question, const QStringList& answers, qsizetype index,
                               const std::string& key, const Json& values) {
        rows << new Choice(
            page(), next_place(), question, answers, static_cast<int>(std::max<qsizetype>(index, 0)),
            [&settings, key, values, restyle, row = static_cast<int>(rows.size())](int answer) {
                settings.set(key, values[static_cast<std::size_t>(answer)]);
                restyle(row);
            });
    };

    QStringList names{tr("As the system")};
    Json codes = Json::array({""});
    for (const QString& code : languages()) {
        QString name = code == "en" ? "English" : QLocale(code).nativeLanguageName();
        names << name.replace(0, 1, name[0].toUpper());
        codes.push_back(code.toStdString());
    }
    add_style(tr("Language"), names, languages().indexOf(to_qt(settings.get("language", std::string()))) + 1,
              "language", codes);
    add_style(tr("Theme"), {tr("Felt table"), tr("Light"), tr("High contrast")},
              static_cast<int>(theme::chosen), "theme", theme::names);
    add_style(tr("Text"), {tr("Normal"), tr("Larger")}, theme::large_text ? 1 : 0, "large_text",
              {false, true});
    rows << add_speed_choice(page(), next_place(), settings);
    QStringList volumes{tr("Muted")};
    for (int volume = 20; volume <= 100; volume += 20) {
        volumes << QString("%1%").arg(volume);
    }
    rows << new Choice(page(), next_place(), tr("Volume"), volumes,
                       speaker.muted() ? 0 : (speaker.volume() + 19) / 20,
                       [&speaker](int step) { speaker.set_volume(20 * step); });
    new Label(page(), next_place().adjusted(8, 0, 0, 20),
              tr("Everything grows with the window. Mute and full screen are at its top right."),
              {21, theme::soft_ink, false, left});

    offer_focus(rows.value(focused_row));
    add_main_button(tr("Done"), [&screen] { screen.close_sheet(); });
    int key = Qt::Key_1;
    for (const GameListing& game : listings()) {
        if (game.seat_keys != nullptr) {
            add_foot_button(tr("Keys in %1").arg(game.title), key++,
                            [&screen, &game] { screen.open<KeysSheet>(game); });
        }
    }
}

} // namespace parlour::ui
