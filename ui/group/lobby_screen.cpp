#include "ui/group/lobby_screen.hpp"

#include "ui/group/group_screen.hpp"
#include "ui/input/shortcuts.hpp"

namespace parlour::ui::group {

GameListing::ScreenPointer screen_for(App& app, GroupGame (*game)()) {
    if (app.host.has<rules::Lobby>()) {
        return std::make_unique<LobbyScreen>(app, game);
    }
    return std::make_unique<GroupScreen>(app, game);
}

LobbyScreen::LobbyScreen(App& app, GroupGame (*game)())
    : RoomScreen(app), game_(game), lobby_(app.host.watch<rules::Lobby>()),
      start_(new Button(Button::brass, QObject::tr("Start"), shortcut::next, [this, &app] {
          if (const std::optional<rules::Lineup> lineup = lobby_->lineup(extras_)) {
              app.host.open(
                  rules::new_game(lobby_->game(), *lineup, app.party.roster(), app.host.fresh_seed()));
          }
      })) {
    QStringList counts{QObject::tr("none")};
    while (std::cmp_less_equal(counts.size(), rules::most_players)) {
        counts << QString::number(counts.size());
    }
    const auto question = [&](const QString& words, std::size_t& answer) {
        return new Choice(words, counts, 0, [this, &answer](int count) {
            answer = static_cast<std::size_t>(count);
            extras_chosen_ = true;
            present();
        });
    };
    nameless_ = question(QObject::tr("More, with no name"), extras_.nameless);
    robots_ = question(QObject::tr("Robots"), extras_.robots);
    auto* who =
        new Panel(card_ground(), column({new Label(QObject::tr("Who plays?"), {30, theme::ink, true, left}),
                                         Box(new Attendance(*this)).fill()})
                                     .padded(22, 16));
    auto* how =
        new Panel(card_ground(),
                  column({new Label(game().sentence, {28, theme::ink, true, left}),
                          Box(new Drawing(art(app.game(lobby_->game()).tile()))).fill(), nameless_, robots_})
                      .spaced(8)
                      .padded(22, 16));
    const Box cards = by_width(row({Box(who).fill(6), Box(how).fill(5)}).spaced(18),
                               column({Box(who).fill(), how}).spaced(18));
    lay_under_bar(back_link(), game().title,
                  {phones_link(), rules_link([page = game().rule_page] { return Rulebook{page()}; })},
                  column({cards.fill(), row({Box(summary_).fill(), Box(start_).at_least(360, 74)})}));
    connect(this, &RoomScreen::guestsChanged, this, &LobbyScreen::present);
    present();
}

void LobbyScreen::present() {
    extras_ = extras_chosen_ ? extras_ : lobby_->usual_extras();
    nameless_->set_index(static_cast<int>(extras_.nameless));
    robots_->set_index(static_cast<int>(extras_.robots));
    const bool enough = lobby_->lineup(extras_).has_value();
    summary_->set_text(
        enough ? QObject::tr(
                     "Phones are welcome, but not needed: eight guests get keys, and the rest show fingers.")
               : QObject::tr("It takes two players, and one of them a person."));
    start_->setEnabled(enough);
}

PhoneView LobbyScreen::phone_view(party::GuestId /*guest*/, std::size_t /*seat*/) {
    return {.moment = "lobby", .message = QObject::tr("You’re in.") + '\n' + game_().sentence};
}

} // namespace parlour::ui::group
