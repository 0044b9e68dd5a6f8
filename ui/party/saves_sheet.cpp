#include "ui/party/saves_sheet.hpp"

#include "ui/party/drawn_control.hpp"
#include "ui/party/game_listing.hpp"

#include <QDateTime>

namespace parlour::ui {
namespace {

void draw_save(QPainter& painter, const QRectF& box, const DrawnControl& self) {
    strip_ground(self.hovered() || self.focused())(painter, box);
}

QString title_of(const party::Library::Entry& entry, const GameListing& game) {
    if (entry.label.try_out) {
        return SavesSheet::tr("%1, try-out").arg(game.title);
    }
    return entry.progress.way.empty() ? game.title : game.way_title(entry.progress.way).arg(game.title);
}

QString when(std::int64_t seconds) {
    const QDateTime time = QDateTime::fromSecsSinceEpoch(seconds);
    const QString clock = spoken_locale().toString(time.time(), QLocale::ShortFormat);
    if (seconds == 0) {
        return SavesSheet::tr("Some time ago");
    }
    return time.date() == QDate::currentDate()
               ? SavesSheet::tr("Today, %1").arg(clock)
               : spoken_locale().toString(time.date(),
                                          QObject::tr("d MMM yyyy", "a date, in Qt’s notation")) +
                     ", " + clock;
}

} // namespace

SavesSheet::SavesSheet(PartyScreen& screen)
    : PartySheet(screen, tr("Saved games"), {1180, 740}),
      list_(new Pager({.size = {440, 118}}, 0, [this](std::size_t index) { return make_save(index); })),
      empty_(new Label(tr("Nothing is unfinished. Any game that you leave will wait here."),
                       {26, theme::soft_ink})) {
    add_foot_button(tr("Open a file…"), shortcut::open, [this] { app().files.ask_to_open(); });
    undo_ = add_foot_button(tr("Undo"), shortcut::undo, [this] {
        party().library().bring_back(std::move(discarded_.back()));
        discarded_.pop_back();
        present();
    });

    lay(stack({list_, empty_}));
    present();
}

Item* SavesSheet::make_save(std::size_t index) {
    const party::Library::Entry& entry = entries_.at(index);
    const GameListing& game = app().game(entry.game);
    const Record record = entry.record();
    QStringList names;
    for (const std::string& name : party().names_in_game(entry)) {
        names << isolated(to_qt(name));
    }
    const QString who = names.isEmpty() ? tr("No name") : names.join(", ");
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
    auto* discard = new Button(Button::on_card, tr("Delete"), 0, [this, index] {
        party().library().discard(discarded_.emplace_back(entries_.at(index)));
        present();
    });
    auto* card = new DrawnControl(title + ": " + who + ", " + when(entry.label.played), 10, draw_save,
                                  [this, record] { app().host.open(record); });
    card->lay(
        row({Box(new Drawing(picture)).wide(130),
             column({line(title, {24, theme::ink, true, left}), line(who, {20, theme::ink, false, left}),
                     row({Box(line(when(entry.label.played), {18, theme::soft_ink, false, left})).fill(),
                          discard})})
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
    list_->set_count(entries_.size());
    empty_->setVisible(entries_.empty());
    undo_->setVisible(!discarded_.empty());
}

} // namespace parlour::ui
