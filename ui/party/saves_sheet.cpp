#include "ui/party/saves_sheet.hpp"

#include "ui/kit/choice.hpp"
#include "ui/kit/question_sheet.hpp"
#include "ui/kit/text_field.hpp"
#include "ui/party/drawn_control.hpp"
#include "ui/party/game_listing.hpp"

#include <QDateTime>

namespace parlour::ui {
namespace {

/// So few are read at a glance, and need no search.
constexpr std::size_t few_saves = 6;

void draw_save(QPainter& painter, const QRectF& box, const DrawnControl& self) {
    strip_ground(self.hovered() || self.focused())(painter, box);
}

QString title_of(const party::Library::Entry& entry, const GameListing& game) {
    if (entry.label.try_out) {
        return SavesSheet::tr("%1, try-out").arg(game.title);
    }
    return entry.progress.way.empty() ? game.title : game.way_title(entry.progress.way).arg(game.title);
}

QString when(std::int64_t seconds, QDate today) {
    const QDateTime time = QDateTime::fromSecsSinceEpoch(seconds);
    const QString clock = spoken_locale().toString(time.time(), QLocale::ShortFormat);
    if (seconds == 0) {
        return SavesSheet::tr("Some time ago");
    }
    return time.date() == today ? SavesSheet::tr("Today, %1").arg(clock)
                                : spoken_locale().toString(
                                      time.date(), QObject::tr("d MMM yyyy", "a date, in Qt’s notation")) +
                                      ", " + clock;
}

} // namespace

SavesSheet::SavesSheet(PartyScreen& screen)
    : PartySheet(screen, tr("Saved games"), {1180, 780}),
      filters_(new Panel(
          {}, row({Box(new TextField({}, tr("Find a game or a guest"), 80,
                                     [this](const QString& typed) {
                                         sought_ = typed.trimmed();
                                         present_from_start();
                                     }))
                       .fill(),
                   Box(new Choice(
                           {}, {tr("All"), tr("Try-outs"), tr("Over a week old"), tr("Over a month old")}, 0,
                           [this](int index) {
                               kind_ = static_cast<Kind>(index);
                               present_from_start();
                           }))
                       .fill()}))),
      list_(new Pager({.size = {440, 118}}, 0, [this](std::size_t index) { return make_save(index); })),
      empty_(new Label({}, {26, theme::soft_ink})) {
    add_foot_button(tr("Open a file…"), shortcut::open, [this] { app().files.ask_to_open(); });
    add_foot_button(tr("Back up…"), shortcut::back_up, [this] { app().files.ask_to_back_up(); });
    discard_all_ = add_foot_button(tr("Delete these…"), shortcut::discard, [this] { ask_to_discard_all(); });
    undo_ = add_foot_button(tr("Undo"), shortcut::undo, [this] { undo(); });

    lay(column({filters_, stack({list_, empty_}).fill()}));
    present();
}

QString SavesSheet::names_in(const party::Library::Entry& entry) const {
    QStringList names;
    for (const std::string& name : party().names_in_game(entry)) {
        names << isolated(to_qt(name));
    }
    return names.isEmpty() ? tr("No name") : names.join(", ");
}

bool SavesSheet::is_wanted(const party::Library::Entry& entry) const {
    const std::chrono::seconds age(party().now().seconds() - entry.label.played);
    const bool is_of_kind = kind_ == Kind::all || (kind_ == Kind::try_outs && entry.label.try_out) ||
                            (kind_ == Kind::week_old && age > std::chrono::weeks(1)) ||
                            (kind_ == Kind::month_old && age > std::chrono::months(1));
    if (!is_of_kind || sought_.isEmpty()) {
        return is_of_kind;
    }
    const QString words = title_of(entry, app().game(entry.game)) + ' ' + names_in(entry);
    return std::ranges::all_of(
        sought_.split(' '), [&](const QString& word) { return words.contains(word, Qt::CaseInsensitive); });
}

void SavesSheet::discard(std::vector<party::Library::Entry> entries) {
    party().store().together([&] {
        for (const party::Library::Entry& entry : entries) {
            party().library().discard(entry);
        }
    });
    discarded_.push_back(std::move(entries));
    present();
}

void SavesSheet::ask_to_discard_all() {
    const Callback agree = [this] {
        screen().close_sheet();
        discard(entries_);
    };
    screen().open_over<QuestionSheet>(
        tr("Delete"),
        tr("Delete the %n games in this list? Undo brings them back until you close Saved games.", nullptr,
           static_cast<int>(entries_.size())),
        QuestionSheet::Answers{{tr("Keep them"), shortcut::next, [this] { screen().close_sheet(); }},
                               {tr("Delete them"), shortcut::yes, agree}});
}

void SavesSheet::undo() {
    party().store().together([this] {
        for (party::Library::Entry& entry : discarded_.back()) {
            party().library().bring_back(std::move(entry));
        }
    });
    discarded_.pop_back();
    present();
}

Item* SavesSheet::make_save(std::size_t index) {
    const party::Library::Entry& entry = entries_.at(index);
    const GameListing& game = app().game(entry.game);
    const Record record = entry.record();
    const QString who = names_in(entry);
    const QString time = when(entry.label.played, local_time(app()).date());
    const QString title = title_of(entry, game);
    const Artist picture = [artist = game.picture != nullptr ? game.picture(record) : art(game.tile())](
                               QPainter& painter, const QRectF& box) {
        const PictureText small_print;
        fill_rounded(painter, box, 10, QColor(theme::palettes[0].felt));
        artist(painter, inset(box, 4));
    };
    const auto line = [](const QString& text, const Lettering& type) {
        auto* label = one_line(text, type);
        label->keep_quiet();
        return label;
    };
    auto* remove =
        new Button(Button::on_card, tr("Delete"), 0, [this, index] { discard({entries_.at(index)}); });
    auto* card = new DrawnControl(title + ": " + who + ", " + time, 10, draw_save,
                                  [this, record] { app().host.open(record); });
    card->lay(
        row({Box(new Drawing(picture)).wide(130),
             column({line(title, {24, theme::ink, true, left}), line(who, {20, theme::ink, false, left}),
                     row({Box(line(time, {18, theme::soft_ink, false, left})).fill(), remove})})
                 .spaced(0)
                 .fill()})
            .padded(8));
    offer_focus(card);
    return card;
}

void SavesSheet::present() {
    std::vector<std::string> games;
    for (const GameListing& game : app().games()) {
        games.emplace_back(game.name);
    }
    entries_ = party().library().unfinished(games);
    const bool has_any = !entries_.empty();
    const bool has_filters = entries_.size() > few_saves || kind_ != Kind::all || !sought_.isEmpty();
    filters_->setVisible(has_filters);
    std::erase_if(entries_, [this](const party::Library::Entry& entry) { return !is_wanted(entry); });
    set_title(has_filters ? QString("%1 (%2)").arg(tr("Saved games")).arg(entries_.size())
                          : tr("Saved games"));
    list_->set_count(entries_.size());
    empty_->set_text(has_any ? tr("No saved game fits that.")
                             : tr("Nothing is unfinished. Any game that you leave will wait here."));
    empty_->setVisible(entries_.empty());
    discard_all_->setVisible(has_filters && entries_.size() > 1);
    undo_->setVisible(!discarded_.empty());
}

void SavesSheet::present_from_start() {
    present();
    list_->show_index(0);
}

} // namespace parlour::ui
