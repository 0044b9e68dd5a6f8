#include "ui/table/solo/contest_sheets.hpp"

#include "ui/table/art.hpp"
#include "ui/table/choice.hpp"
#include "ui/table/host.hpp"
#include "ui/table/screen.hpp"
#include "ui/table/solo/code_sheet.hpp"
#include "ui/table/solo/occasion.hpp"
#include "ui/table/solo/odds_words.hpp"
#include "ui/table/text_field.hpp"

namespace parlour::ui {
namespace {

constexpr auto contest_setting = "contest";
constexpr qreal ranking_pitch = 46;

QSizeF ranking_size(const solo::Contest& contest) {
    return {1040, Sheet::top + 14 +
                      (ranking_pitch * static_cast<qreal>(std::max<std::size_t>(contest.guests.size(), 4))) +
                      Sheet::foot};
}

} // namespace

QString guest_name(const solo::Contest& contest, std::size_t guest) {
    const QString name = isolated(to_qt(contest.guests.at(guest)));
    return name.isEmpty() ? ContestSheet::tr("Guest %1").arg(guest + 1) : name;
}

ContestSheet::ContestSheet(Screen& screen, std::string game)
    : Sheet(screen, tr("A contest"), {1040, 680}), game_(std::move(game)) {
    using solo::Contest;
    for (const Json& name : screen.host().settings().get(contest_setting, Json::array())) {
        names_.push_back(name.is_string()
                             ? to_qt(name.get<std::string>()).left(limits::name_characters).toStdString()
                             : "");
    }
    count_ = std::clamp<std::size_t>(names_.size(), Contest::fewest_guests, Contest::most_guests);
    names_.resize(Contest::most_guests);

    new Label(page(), {margin, top, inner_width(), 62},
              tr("Each guest plays one Tactics round with the same dice, so look away until it is your turn. "
                 "The quickest win comes first, and then the best choices."),
              {22, theme::ink, false, left});
    QStringList counts;
    for (int count = Contest::fewest_guests; count <= Contest::most_guests; ++count) {
        counts << tr("%1 guests").arg(count);
    }
    offer_focus(new Choice(page(), {margin, 166, 312, 50}, {}, counts,
                           static_cast<int>(count_) - Contest::fewest_guests, [this](int index) {
                               count_ = static_cast<std::size_t>(index) + Contest::fewest_guests;
                               for (qsizetype guest = 0; guest < fields_.size(); ++guest) {
                                   fields_[guest]->setVisible(std::cmp_less(guest, count_));
                               }
                           }));
    for (std::size_t guest = 0; guest < names_.size(); ++guest) {
        const auto [row, column] = std::div(static_cast<int>(guest), 3);
        fields_ << new TextField(
            page(), {margin + (column * 328.0), 238 + (row * 62.0), 312, 50}, to_qt(names_[guest]),
            tr("Guest %1").arg(guest + 1), limits::name_characters,
            [this, guest](const QString& typed) { names_[guest] = typed.trimmed().toStdString(); });
        fields_.last()->setVisible(guest < count_);
    }
    new Label(page(), {margin, 506, 640, 50}, tr("Joining a contest on another laptop? Its code:"),
              {22, theme::ink, false, right});
    new TextField(page(), {margin + 656, 506, 312, 50}, {}, tr("No code needed"), 30,
                  [this](const QString& typed) {
                      code_ = typed;
                      remark_->set_text({});
                  });
    remark_ = new Label(page(), {margin, 596, 660, 58}, {}, {21, theme::red, false, left});
    add_main_button(tr("Start"), [this] { start(); });
}

void ContestSheet::start() {
    Host& host = screen().host();
    const std::optional<solo::Deal> deal = code_.trimmed().isEmpty()
                                               ? solo::Deal{game_, solo::tactics_preset, host.fresh_seed()}
                                               : deal_typed(code_, *remark_);
    if (deal) {
        const std::vector<std::string> guests(names_.begin(),
                                              names_.begin() + static_cast<std::ptrdiff_t>(count_));
        host.settings().set(contest_setting, guests);
        host.resume(special_round(*deal, {.contest = solo::Contest{guests, {}}}));
    }
}

RankingSheet::RankingSheet(Screen& screen, const solo::Contest& contest, const std::string& game,
                           const std::optional<std::string>& code)
    : Sheet(screen, tr("The ranking"), ranking_size(contest)) {
    QRectF place(margin, top + 4, inner_width(), ranking_pitch - 4);
    for (const auto [rank, guest] : contest.ranking()) {
        const solo::Contest::Finish& finish = contest.finishes[guest];
        auto* row = new Drawing(page(), place, [first = rank == 1](QPainter& painter, const QRectF& box) {
            fill_rounded(painter, box, 10,
                         first ? theme::pale_yellow : theme::faded(theme::card_shade, 0.55));
            if (first) {
                draw_art(painter, "shell/art/trophy", {8, 3, 36, 36});
            }
        });
        new Label(row, {54, 0, 370, 42}, QString("%1. %2").arg(rank).arg(guest_name(contest, guest)),
                  {26, theme::ink, true, left});
        new Label(row, {434, 0, 230, 42},
                  finish.won ? counted(finish.turns, tr("Won in 1 turn"), tr("Won in %1 turns"))
                             : counted(finish.turns, tr("Lost in 1 turn"), tr("Lost in %1 turns")),
                  {22, theme::ink, false, left});
        new Label(row, {664, 0, 290, 42},
                  finish.cost < 0.0005 ? tr("No mistakes")
                                       : tr("Choices cost %1").arg(difference(solo::Goal::win, finish.cost)),
                  {22, theme::ink, false, right});
        place.translate(0, ranking_pitch);
    }
    Host& host = screen.host();
    add_foot_button(tr("Tonight"), Qt::Key_S, [&host] { host.show_statistics(); });
    if (code) {
        new Label(page(), {230, page()->box().height() - 78, 460, 44}, tr("Code %1").arg(to_qt(*code)),
                  {22, theme::soft_ink});
    }
    add_main_button(tr("Again, with new dice"), [&host, game, guests = contest.guests] {
        host.resume(special_round({game, solo::tactics_preset, host.fresh_seed()},
                                  {.contest = solo::Contest{guests, {}}}));
    });
}

} // namespace parlour::ui
