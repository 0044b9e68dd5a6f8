#include "ui/evening/programme_screen.hpp"

#include "host/evening_pages.hpp"
#include "ui/evening/act_picture.hpp"
#include "ui/evening/bracket_picture.hpp"
#include "ui/evening/evening_words.hpp"
#include "ui/evening/guest_sheet.hpp"
#include "ui/evening/programme_sheet.hpp"
#include "ui/evening/tournament_phones.hpp"
#include "ui/kit/question_sheet.hpp"
#include "ui/party/guest_chip.hpp"

#include <bit>

namespace parlour::ui {
namespace {

/// Who won, if the last act to be played was a tournament.
QString tournament_news(const party::Evening& evening, const party::Roster& roster) {
    QString news;
    for (const party::ProgrammeItem& act : evening.programme()) {
        if (act.format.kind == party::Format::tournament && act.is_done()) {
            const QString winners = side_words(roster, act.sides.at(act.bracket().at(1).value_or(0)));
            news = winners.isEmpty() ? QString()
                                     : ProgrammeScreen::tr("The tournament goes to: %1!").arg(winners);
        } else if (act.has_begun()) {
            news.clear();
        }
    }
    return news;
}

} // namespace

ProgrammeScreen::ProgrammeScreen(App& app)
    : RoomScreen(app), teams_(new Crowd(app, [this](party::GuestId guest) { open<GuestSheet>(guest); })),
      track_(new RaceTrack(app, app.host.watch<host::Programme>()->standings_before(),
                           [this](party::GuestId guest) { open<GuestSheet>(guest); })),
      skip_(link(tr("Skip this game"), shortcut::skip, [this] { skip(); })),
      next_(new Button(Button::brass, {}, shortcut::next, [this, &app] {
          const bool too_few = !upcoming_ && app.party.evening().current();
          too_few && !app.host.holds_presses() ? app.host.reopen_lobby() : void(app.host.go_on());
      })) {
    const Box billing = row({Box(picture_).wide(248).at_least(248, 186),
                             column({number_, title_, Box(lead_).grow()}).spaced(0).fill()})
                            .spaced(22);
    const Box next_up = column({billing, match_, stack({teams_, bracket_}).fill()}).spaced(10);
    const Box race =
        column({news_, stack({track_, Box(secret_).at_most(320, 320)}).fill(), advice_}).spaced(8);
    lay(next_);
    lay_under_bar(back_link(), tr("Party night"),
                  {link(tr("Guests"), shortcut::guests, [&app] { app.host.reopen_lobby(); }),
                   link(tr("Programme"), shortcut::programme, [this] { open<ProgrammeSheet>(); }),
                   phones_link(), link(tr("Finish"), shortcut::finale, [this] { finish(); })},
                  column({by_width(row({next_up.fill(7), race.fill(5)}).spaced(32),
                                   column({next_up.fill(3), race.fill(2)}).spaced(18))
                              .fill(),
                          row({Box(after_).fill(), Box(skip_).aligned(Qt::AlignVCenter),
                               Box(next_).at_least(300, 74)})}));
    connect(this, &RoomScreen::guestsChanged, this, &ProgrammeScreen::present);
    present();
}

bool ProgrammeScreen::follow(const party::Change& change) {
    next_->setOpacity(app().host.holds_presses() ? 0.45 : 1);
    return RoomScreen::follow(change);
}

void ProgrammeScreen::skip() {
    const Callback skip_it = [this] { app().host.skip_game(); };
    if (!upcoming_ || !upcoming_->is_under_way()) {
        skip_it();
        return;
    }
    open<QuestionSheet>(tr("Skip a game that has begun?"),
                        tr("It earns no points, unless it is put back under Programme."),
                        QuestionSheet::Answers{{tr("Skip this game"), shortcut::next, skip_it}});
}

void ProgrammeScreen::finish() {
    const Callback to_finale = [this] { app().host.finish_evening(); };
    if (!app().party.evening().current()) {
        to_finale();
        return;
    }
    open<QuestionSheet>(tr("Finish the evening?"),
                        tr("The games that are left are dropped, and the points stand as they are."),
                        QuestionSheet::Answers{{tr("To the finale"), shortcut::next, to_finale}});
}

void ProgrammeScreen::announce(const party::ProgrammeItem& act) {
    const party::Roster& roster = app().party.roster();
    const party::Evening& evening = app().party.evening();
    const std::span<const party::ProgrammeItem> all = evening.programme();
    const auto played_among = [](std::span<const party::ProgrammeItem> acts) {
        return std::ranges::count(acts, false, &party::ProgrammeItem::skipped);
    };
    number_->set_text((act.doubled ? tr("Game %1 of %2, for double points") : tr("Game %1 of %2"))
                          .arg(played_among(all.first(evening.current().value_or(0) + 1)))
                          .arg(played_among(all)));
    const PartyGame game = party_game(app(), act.game);
    picture_->redraw(drawn(draw_act, ActLook{act_look(app(), act).picture, {}, act.doubled}));
    title_->set_text(game.title);
    const bool tournament = act.format.kind == party::Format::tournament;
    const bool has_byes = tournament && !act.bouts.empty() && !std::has_single_bit(act.sides.size());
    lead_->set_text(has_byes ? tr("A team that sat out the first round scores twice for its first win.")
                             : game.explanation);
    teams_->present(tournament ? party::Sides() : act.sides);
    match_->setVisible(tournament);
    bracket_->replace(tournament ? Box(bracket_item(roster, act)) : Box());
    if (tournament) {
        const party::Sides two = party::sides_to_play(act);
        match_->set_text(
            (act.bracket().next_match() == 1 ? tr("The final: %1 against %2") : tr("%1 against %2"))
                .arg(side_words(roster, two.at(0)), side_words(roster, two.at(1))));
    }
    next_->set_text(act.is_under_way() ? tr("Continue") : tr("Play"));
}

void ProgrammeScreen::announce_pause() {
    const bool lacks_guests = app().party.evening().current().has_value();
    picture_->redraw(art("shell/art/crowd"));
    number_->set_text({});
    title_->set_text(lacks_guests ? tr("Party night") : tr("The finale"));
    lead_->set_text(lacks_guests
                        ? tr("It takes two guests at least.")
                        : tr("That was the last game. Add another under Programme, or go on to the finale."));
    party::Sides everybody;
    std::ranges::transform(guests(), std::back_inserter(everybody),
                           [](party::GuestId guest) { return std::vector{guest}; });
    teams_->present(everybody);
    match_->hide();
    bracket_->replace({});
    next_->set_text(lacks_guests ? tr("Guests") : tr("To the finale"));
}

QString ProgrammeScreen::later_words() const {
    const party::Evening& evening = app().party.evening();
    const std::optional<std::size_t> current = evening.current();
    if (!current) {
        return {};
    }
    QStringList later;
    for (const party::ProgrammeItem& act : std::span(evening.programme()).subspan(*current + 1)) {
        if (!act.skipped && !act.is_done()) {
            later << party_game(app(), act.game).title;
        }
    }
    constexpr qsizetype most_named = 2;
    return later.isEmpty()
               ? tr("Then: the finale.")
               : tr("Then: %1")
                     .arg(later.mid(0, most_named).join(", ") + (later.size() > most_named ? "…" : "."));
}

void ProgrammeScreen::present() {
    const party::Evening& evening = app().party.evening();
    upcoming_ = host::next_up(app().party);
    upcoming_ ? announce(*upcoming_) : announce_pause();
    const QString news = tournament_news(evening, app().party.roster());
    // After the last game, the winner is the finale's to tell.
    const bool is_secret = !evening.current();
    const QString heading = is_secret ? tr("Who has won the night?") : tr("Standings");
    news_->set_text(news.isEmpty() ? heading : news);
    track_->setVisible(!is_secret);
    secret_->setVisible(is_secret);
    standings_ = is_secret ? party::Standings() : host::standings(app().party);
    track_->present(standings_);
    after_->set_text(upcoming_ ? stakes_words(app(), *upcoming_) + '\n' + later_words() : later_words());
    // A crowd's standings need the room.
    advice_->setVisible(!is_secret && standings_.size() <= 12);
    skip_->setVisible(evening.current().has_value());
    app().phones.refresh();
}

PhoneView ProgrammeScreen::phone_view(party::GuestId guest, std::size_t /*seat*/) {
    const party::Roster& roster = app().party.roster();
    PhoneView view{
        .moment = "programme",
        .message =
            tr("Next: %1").arg(upcoming_ ? party_game(app(), upcoming_->game).title : tr("the finale"))};
    if (const auto own = std::ranges::find(standings_, roster.listed_id(guest), &party::Standing::guest);
        own != standings_.end()) {
        view.standings = {
            {tr("Tonight"), theme::brass,
             tr("place %1 of %2, points: %3").arg(own->place).arg(standings_.size()).arg(own->points)}};
    }
    for (const std::vector<party::GuestId>& side : upcoming_ ? upcoming_->sides : party::Sides()) {
        if (side.size() > 1 && std::ranges::count(side, roster.listed_id(guest)) > 0) {
            view.message += '\n' + tr("Your team: %1").arg(side_words(roster, side));
        }
    }
    view.picture = animal_of(roster.find(guest));
    add_tournament(view, app(), guest);
    return needs_.added_to(view, guest);
}

} // namespace parlour::ui
