#include "ui/table/solo/more_sheet.hpp"

#include "ui/table/choice.hpp"
#include "ui/table/host.hpp"
#include "ui/table/offer.hpp"
#include "ui/table/screen.hpp"
#include "ui/table/solo/code_sheet.hpp"
#include "ui/table/solo/contest_sheets.hpp"
#include "ui/table/solo/occasion.hpp"
#include "ui/table/solo/tally_sheet.hpp"
#include "ui/table/solo/tour_sheet.hpp"
#include "ui/table/text_field.hpp"

#include "engine/text.hpp"
#include <QDate>

namespace parlour::ui {

MoreSheet::MoreSheet(Screen& screen, const SoloGame& game, const Callback& changed)
    : Sheet(screen, tr("Ways to play"), {1220, 680}) {
    Host& host = screen.host();
    const std::string name = game.record().game;
    const auto plain = [&host, name](int preset) -> Callback {
        return [&host, name, preset] { host.resume(solo::round_of({name, preset, host.fresh_seed()})); };
    };
    const std::array<std::pair<Offer::Face, Callback>, 5> ways{{
        {{art("shell/art/classic"), tr("Classic"), tr("Throw the dice, and see what happens.")},
         plain(solo::classic_preset)},
        {{art("shell/art/tactics"), tr("Tactics"), tr("Three tokens to reroll or swap. Spend them well.")},
         plain(solo::tactics_preset)},
        {{art("shell/art/tour"), tr("Tour"), tr("Twelve stages, each with a new idea.")},
         [&screen, &game] { screen.open<TourSheet>(game); }},
        {{art("shell/art/daily"), tr("Daily round"), tr("Today’s board and dice are the same for everyone.")},
         [this, name] { play_daily(name); }},
        {{art("shell/art/contest"), tr("Contest"), tr("2 to 12 guests take turns at the same dice.")},
         [&screen, name] { screen.open<ContestSheet>(name); }},
    }};
    int index = 0;
    for (const auto& [face, action] : ways) {
        offer_focus(new Offer(page(), {margin + (index * 233.0), top + 8, 216, 370}, face, Qt::Key_1 + index,
                              action));
        ++index;
    }

    Settings& settings = host.settings();
    new Label(page(), {margin + 8, 500, 170, 50}, tr("Who is playing?"), {22, theme::ink, false, left});
    (new TextField(page(), {margin + 190, 500, 340, 50}, to_qt(settings.get(guest_setting, std::string())),
                   tr("No name needed"), limits::name_characters,
                   [&settings, changed](const QString& typed) {
                       settings.set(guest_setting, typed.trimmed().toStdString());
                       changed();
                   }))
        ->setObjectName("guest");
    new Choice(page(), {660, 500, 524, 50}, tr("The odds meter"), {tr("hidden"), tr("shown")},
               settings.get(meter_setting, false) ? 1 : 0, [&settings, changed](int shown) {
                   settings.set(meter_setting, shown == 1);
                   changed();
               });

    add_foot_button(tr("Share or enter a code"), Qt::Key_C,
                    [&screen, &game] { screen.open<CodeSheet>(code_of(game)); });
    add_foot_button(tr("Tonight, and statistics"), Qt::Key_S, [&host] { host.show_statistics(); });
    add_foot_button(tr("Are the dice fair?"), Qt::Key_D, [&screen, &game] { screen.open<TallySheet>(game); });
}

void MoreSheet::play_daily(const std::string& game) {
    Host& host = screen().host();
    const QDate today = QDate::currentDate();
    const std::string date = today.toString(Qt::ISODate).toStdString();
    // A guest who has seen today's dice knows what is coming.
    const std::string setting = "daily." + game;
    Json tried = host.settings().get(setting, Json::array());
    if (tried.empty() || tried[0] != date) {
        tried = Json::array({date});
    }
    const std::string guest = lowered(host.settings().get(guest_setting, std::string()));
    const bool again = std::find(tried.begin() + 1, tried.end(), guest) != tried.end();
    if (!again) {
        tried.push_back(guest);
        host.settings().set(setting, tried);
    }
    host.resume(special_round(solo::daily_deal(game, today.year(), today.month(), today.day()),
                              {.daily = date, .helped = again}));
}

} // namespace parlour::ui
