#include "ui/dice/contest/contest_sheets.hpp"

#include "dice/contest/contest.hpp"
#include "ui/dice/code_sheet.hpp"
#include "ui/dice/odds_words.hpp"
#include "ui/kit/choice.hpp"
#include "ui/kit/text_field.hpp"
#include "ui/party/guest_picker.hpp"
#include "ui/party/tonight_sheet.hpp"

namespace parlour::ui {
namespace {

using dice::Contest;

/// A guest need not have given a name.
QString contest_name(const Contest& contest, std::size_t seat) {
    return contest.guests.at(seat).empty() ? ContestSheet::tr("Guest %1").arg(seat + 1)
                                           : isolated(to_qt(contest.guests[seat]));
}

WayWords contest_words(const SoloGame& game, const dice::SoloView& view) {
    const auto contest = std::any_cast<Contest>(view.detail);
    const bool is_last = view.seat + 1 == contest.guests.size();
    return {.heading = QObject::tr("Contest, %1 of %2").arg(view.seat + 1).arg(contest.guests.size()),
            .opening = QObject::tr("%1, take the laptop.").arg(contest_name(contest, view.seat)) + ' ' +
                       game.words.story(view.round),
            .onward = contest.is_ranked()
                          ? RankingSheet::tr("Again, with new dice")
                          : (is_last ? QObject::tr("See the ranking") : QObject::tr("Next guest"))};
}

std::vector<party::GuestMention> first_guests(const party::Seating& seating, std::size_t count) {
    std::vector<party::GuestMention> guests;
    while (guests.size() < count) {
        guests.push_back(seating.roster().mention(seating.first_named(guests.size())));
    }
    return guests;
}

Item* ranking_row(const QString& name, int rank, const Contest::Finish& finish, bool winner) {
    const auto cell = [](const QString& text, const Lettering& type) {
        return Box((new Label(text, type))->on_one_line());
    };
    const QString turns = turn_words(
        {.result = finish.won ? dice::Result::won : dice::Result::lost, .tray = {}, .turns = finish.turns});
    const QString cost =
        finish.cost < 0.0005
            ? RankingSheet::tr("No mistakes")
            : RankingSheet::tr("Choices cost %1").arg(difference(dice::Goal::win, finish.cost));
    if (finish.is_absent()) {
        return new Panel(strip_ground(),
                         row({Box().wide(34), cell(name, {25, theme::soft_ink, true, left}).fill(),
                              cell(RankingSheet::tr("Skipped"), {20, theme::ink, false, right})})
                             .padded(10, 3));
    }
    return new Panel(strip_ground(winner),
                     row({Box(new Drawing(winner ? art("shell/art/trophy") : Artist())).wide(34),
                          cell(QString("%1. %2").arg(rank).arg(name), {25, theme::ink, true, left}).fill(4),
                          cell(turns, {20, theme::ink, false, left}).grow(3),
                          cell(cost, {20, theme::ink, false, right}).grow(4)})
                         .padded(10, 3));
}

} // namespace

WayLook contest_look() {
    return {.way = dice::ContestTable::way,
            .title = [] { return QObject::tr("%1, contest"); },
            .words = contest_words,
            .conclude = [](PartyScreen& screen) { screen.open<RankingSheet>(); }};
}

ContestSheet::ContestSheet(PartyScreen& screen, const SoloGame& game)
    : PartySheet(screen, tr("A contest"), {1040, 0}), game_(game),
      seating_(party().roster(), std::vector<party::Seat>(Contest::most_guests)),
      remark_(add_foot_note({}, theme::red)) {
    // Those of the last contest, or else whoever is here tonight.
    std::vector<party::GuestId> guests;
    for (const party::GuestMention& guest : std::vector(party().preferences().contest)) {
        guests.push_back(party().resolve(guest));
    }
    guests = guests.empty() ? party().roster().present(party().now()) : guests;
    count_ = std::clamp<std::size_t>(guests.size(), Contest::fewest_guests, Contest::most_guests);

    QStringList counts;
    std::vector<Box> chips;
    for (std::size_t seat = 0; seat < Contest::most_guests; ++seat) {
        seating_.sit(seat < guests.size() ? guests[seat] : party::GuestId::nobody, seat);
        chips_ << new GuestChip(GuestChip::on_card, tr("Guest %1").arg(seat + 1), 0,
                                [this, seat] { pick(seat); });
        chips.push_back(Box(chips_.last()).kept());
        counts << tr("%1 guests").arg(seat + 1);
    }
    auto* count = new Choice({}, counts.mid(Contest::fewest_guests - 1),
                             static_cast<int>(count_) - Contest::fewest_guests, [this](int index) {
                                 count_ = static_cast<std::size_t>(index) + Contest::fewest_guests;
                                 present();
                             });
    offer_focus(count);
    auto* code = new TextField({}, tr("No code needed"), 30, [this](const QString& typed) {
        code_ = typed;
        remark_->set_text({});
    });
    add_main_button(tr("Start"), [this] { start(); });
    lay(column({new Label(tr("Each guest plays one Tactics round with the same dice, so look away until it "
                             "is your turn. "
                             "The quickest win comes first, and then the best choices."),
                          {22, theme::ink, false, left}),
                Box(count).at_least(312).aligned(Qt::AlignLeft), grid(chips, 3),
                row({Box(new Label(tr("Joining a contest on another laptop? Its code:"),
                                   {21, theme::ink, false, right}))
                         .fill(2),
                     Box(code).fill().aligned(Qt::AlignVCenter)})})
            .spaced(18));
    present();
}

void ContestSheet::pick(std::size_t seat) {
    screen().open_over<GuestPicker>(
        tr("Who is guest %1?").arg(seat + 1), seating_.first_named(seat),
        [this, seat](const std::vector<party::GuestId>& guests) {
            seating_.sit(party::GuestId::nobody, seat, seating_.first_named(seat));
            for (std::size_t index = 0; index < guests.size() && seat + index < count_; ++index) {
                seating_.sit(guests[index], seat + index, seating_.guest_at(seat + index));
            }
            present();
        });
}

void ContestSheet::present() {
    for (std::size_t seat = 0; GuestChip * chip : chips_) {
        chip->setVisible(seat < count_);
        chip->show_guest(party().roster(), seating_.first_named(seat++));
    }
}

void ContestSheet::start() {
    const std::optional<dice::PresetRound> round =
        code_.trimmed().isEmpty()
            ? dice::fair_round(game_.rules, dice::tactics_preset, app().host.fresh_seed())
            : round_typed(code_, *remark_);
    if (round) {
        const std::vector<party::GuestMention> guests = first_guests(seating_, count_);
        party().change_preferences([&](party::Preferences& changed) { changed.contest = guests; });
        app().host.open(dice::contest_round(*round, guests));
    }
}

RankingSheet::RankingSheet(PartyScreen& screen) : PartySheet(screen, tr("The ranking"), {1040, 0}) {
    const auto table = app().host.watch<dice::SoloTable>();
    const auto contest = std::any_cast<Contest>(table.view().detail);
    const bool has_winner = !table->result().value_or(party::Result()).players.empty();
    auto* rows = new Pager({.size = {2000, 43}, .gap = 4}, contest.finishes.size(),
                           [contest, has_winner](std::size_t index) {
                               const auto [rank, guest] = contest.ranking().at(index);
                               return ranking_row(contest_name(contest, guest), rank, contest.finishes[guest],
                                                  has_winner && rank == 1);
                           });
    add_foot_button(tr("Tonight"), shortcut::tonight, [&screen] { screen.open_over<TonightSheet>(); });
    if (const std::optional<std::string> code = table->code()) {
        add_foot_note(tr("Code %1").arg(to_qt(*code)));
    }
    // The presses that ended the last round must not skip the ranking.
    app().host.hold_presses();
    app().speaker.play(Tune::fanfare);
    add_main_button(tr("Again, with new dice"), [this] { app().host.go_on(); });
    lay(rows);
}

} // namespace parlour::ui
