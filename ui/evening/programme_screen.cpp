#include "ui/evening/programme_screen.hpp"

#include "host/evening_pages.hpp"
#include "ui/evening/bracket_picture.hpp"
#include "ui/evening/evening_words.hpp"
#include "ui/evening/programme_sheet.hpp"
#include "ui/kit/question_sheet.hpp"
#include "ui/party/guest_chip.hpp"

#include "ui/evening/tournament_phones.hpp"
#include <bit>

namespace parlour::ui {
namespace {

constexpr std::size_t most_in_one_column = 12;

class AttendanceSheet : public Sheet {
public:
    explicit AttendanceSheet(PartyScreen& screen)
        : Sheet(screen, ProgrammeScreen::tr("Who is here?"), {1040, 660}) {
        auto* attendance = new Attendance(dynamic_cast<RoomScreen&>(screen));
        add_foot_note(ProgrammeScreen::tr("Press a guest who has come, or left. Their points stay."));
        add_main_button(ProgrammeScreen::tr("Done"));
        offer_focus(attendance->door());
        lay(attendance);
    }
};

Item* side_list(const party::Roster& roster, const party::Sides& sides) {
    const bool teams = std::ranges::any_of(sides, [](const auto& side) { return side.size() > 1; });
    // As large as their number allows.
    QSizeF cell(teams ? 330 : 210, teams ? 58 : 52);
    if (sides.size() <= 6) {
        cell = {2000, 70};
    } else if (sides.size() > 12) {
        cell = {teams ? 235.0 : 165.0, 48};
    }
    return new Pager(
        {.size = cell, .has_keys = false, .gap = 6}, sides.size(), [&roster, sides, cell](std::size_t index) {
            const std::vector<party::GuestId>& side = sides[index];
            const int size = cell.height() > 60 ? 32 : (cell.height() > 50 ? 24 : 21);
            const Artist face = avatar_picture(side.empty() ? nullptr : roster.find(side.front()));
            return new Panel(
                strip_ground(),
                row({icon(face, cell.height() - 12),
                     Box(new Label(side_words(roster, side), {size, theme::ink, true, left})).fill()})
                    .spaced(8)
                    .padded(6, 1));
        });
}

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
    : RoomScreen(app), next_up_(new Panel(card_ground())),
      board_(new Pager({.size = {190, 42}, .gap = 4}, 0,
                       [this](std::size_t index) { return make_standing(index); })),
      after_(new Label({}, {22, theme::on_felt, false, left})),
      skip_(link(tr("Skip this game"), shortcut::skip, [&app] { app.host.skip_game(); })),
      next_(new Button(Button::brass, {}, shortcut::next, [this] {
          const bool too_few = !upcoming_ && this->app().party.evening().current();
          too_few && !this->app().host.holds_presses() ? void(open<AttendanceSheet>())
                                                       : void(this->app().host.go_on());
      })) {
    auto* standings = new Panel(
        card_ground(), column({new Label(tr("Standings"), {30, theme::ink, true, left}), Box(board_).fill()})
                           .spaced(6)
                           .padded(16, 14));
    const Box cards = by_width(row({Box(next_up_).fill(8), Box(standings).fill(5)}).spaced(18),
                               column({Box(next_up_).fill(3), Box(standings).fill(2)}).spaced(18));
    lay(next_);
    lay_under_bar(back_link(), tr("Party night"),
                  {link(tr("Guests"), shortcut::guests, [this] { open<AttendanceSheet>(); }),
                   link(tr("Programme"), shortcut::programme, [this] { open<ProgrammeSheet>(); }),
                   phones_link(), link(tr("Finish"), shortcut::finale, [this] { finish(); })},
                  column({news_, cards.fill(),
                          row({Box(after_).fill(), Box(skip_).aligned(Qt::AlignVCenter),
                               Box(next_).at_least(300, 74)})}));
    connect(this, &RoomScreen::guestsChanged, this, &ProgrammeScreen::present);
    present();
}

bool ProgrammeScreen::follow(const party::Change& change) {
    next_->setOpacity(app().host.holds_presses() ? 0.45 : 1);
    return RoomScreen::follow(change);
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

Box ProgrammeScreen::next_up(const party::ProgrammeItem& act) {
    const party::Roster& roster = app().party.roster();
    const PartyGame game = party_game(app(), act.game);
    QString lead = game.explanation;
    Item* who = nullptr;
    Box pairing(nullptr);
    if (act.format.kind == party::Format::tournament) {

        const party::Sides two = party::sides_to_play(act);
        const QString match =
            (act.bracket().next_match() == 1 ? tr("The final: %1 against %2") : tr("%1 against %2"))
                .arg(side_words(roster, two.at(0)), side_words(roster, two.at(1)));
        lead = act.bouts.empty() || std::has_single_bit(act.sides.size())
                   ? lead
                   : tr("The win after a bye scores twice.");
        pairing = new Label(match, {28, theme::ink, true, left});
        who = new Panel(
            [](QPainter& painter, const QRectF& box) { fill_rounded(painter, box, 12, theme::felt); },
            bracket_item(roster, act));
    } else {
        who = side_list(roster, act.sides);
    }
    const Box picture =
        Box(new Drawing(!game.explanation.isEmpty() ? art(app().game(act.game).tile()) : Artist()))
            .wide(148)
            .tall(111);
    return column({row({picture, column({one_line(game.title, {36, theme::ink, true, left}),
                                         new Label(lead, {22, theme::ink, false, left})})
                                     .spaced(2)
                                     .fill()})
                       .spaced(16),
                   pairing, Box(who).fill()})
        .spaced(6);
}

Item* ProgrammeScreen::make_standing(std::size_t index) const {
    const party::Award& standing = standings_.at(index);
    const party::Roster& roster = app().party.roster();
    const int size = standings_.size() > most_in_one_column ? 20 : 26;
    return new Panel(
        strip_ground(standing.place == 1 && standing.points > 0),
        row({icon(avatar_picture(roster.find(standing.guest)), 34),
             Box(one_line(guest_name(roster, standing.guest, {}), {size, theme::ink, true, left})).fill(),
             one_line(QString::number(standing.points), {size + 4, theme::ink, true, right})})
            .spaced(6)
            .padded(6, 0));
}

void ProgrammeScreen::present() {
    const party::Evening& evening = app().party.evening();
    upcoming_ = host::next_up(app().party);
    news_->set_text(tournament_news(evening, app().party.roster()));
    news_->setVisible(!news_->caption().isEmpty());
    standings_ = party::awards_for(app().party.book().tonight(app().party.now()), evening.guests());
    board_->set_cell_size(QSizeF(standings_.size() > most_in_one_column ? 190 : 2000, 38));
    board_->set_count(standings_.size());

    const std::optional<std::size_t> current = evening.current();
    const QString pause =
        current ? tr("It takes two guests at least.")
                : tr("That was the last game. Add another under Programme, or go on to the finale.");
    next_up_->replace((upcoming_ ? next_up(*upcoming_)
                                 : column({space(), Box(new Drawing(art("shell/art/trophy"))).tall(200),
                                           new Label(pause, {30}), space()}))
                          .padded(20, 16));

    QStringList later;
    for (const party::ProgrammeItem& act :
         std::span(evening.programme()).subspan(current ? *current + 1 : evening.programme().size())) {
        if (!act.skipped && !act.is_done()) {
            later << party_game(app(), act.game).title;
        }
    }
    constexpr qsizetype most_named = 2;
    after_->set_text(later.isEmpty() ? (current ? tr("Then: the finale.") : QString())
                                     : tr("Then: %1")
                                           .arg(later.mid(0, most_named).join(", ") +
                                                (later.size() > most_named ? "…" : ".")));
    skip_->setVisible(current.has_value());
    if (upcoming_) {
        next_->set_text(upcoming_->is_under_way() ? tr("Continue") : tr("Play"));
    } else {
        next_->set_text(current ? tr("Guests") : tr("To the finale"));
    }
    app().phones.refresh();
}

PhoneView ProgrammeScreen::phone_view(party::GuestId guest, std::size_t /*seat*/) {
    const party::Roster& roster = app().party.roster();
    PhoneView view{
        .moment = "programme",
        .message =
            tr("Next: %1").arg(upcoming_ ? party_game(app(), upcoming_->game).title : tr("the finale"))};
    if (upcoming_ && upcoming_->format.kind == party::Format::tournament) {
        const party::Sides two = party::sides_to_play(*upcoming_);
        view.message +=
            '\n' + tr("%1 against %2").arg(side_words(roster, two.at(0)), side_words(roster, two.at(1)));
    }
    for (const std::vector<party::GuestId>& side : upcoming_ ? upcoming_->sides : party::Sides()) {
        if (side.size() > 1 && std::ranges::count(side, roster.listed_id(guest)) > 0) {
            view.message += '\n' + tr("Your team: %1").arg(side_words(roster, side));
        }
    }
    if (const auto own = std::ranges::find(standings_, roster.listed_id(guest), &party::Award::guest);
        own != standings_.end()) {
        view.standings = {
            {tr("Tonight"), theme::brass,
             tr("place %1 of %2, points: %3").arg(own->place).arg(standings_.size()).arg(own->points)}};
    }
    add_tournament(view, app(), guest);
    return view;
}

} // namespace parlour::ui
