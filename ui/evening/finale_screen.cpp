#include "ui/evening/finale_screen.hpp"

#include "ui/kit/confetti.hpp"
#include "ui/kit/question_sheet.hpp"

namespace parlour::ui {
namespace {

Item* honour_card(const Honour& honour) {
    const QString caption = QString("%1. %2: %3. %4")
                                .arg(QString::number(honour.award.place), isolated(to_qt(honour.guest.name)),
                                     honour.words.title, honour.words.deed);
    return new CaptionedDrawing(drawn(draw_honour, honour), caption);
}

} // namespace

FinaleScreen::FinaleScreen(App& app) : RoomScreen(app), honours_(honours_of(app)) {
    auto* podium = new Drawing(drawn(draw_podium, honours_));
    podium->setVisible(!honours_.empty() && honours_.front().award.points > 0);
    auto* awards = new Pager({.size = {345, 94}, .on_felt = true}, honours_.size(),
                             [this](std::size_t index) { return honour_card(honours_.at(index)); });
    auto* confetti = new Confetti;
    const QDate date = QDateTime::fromSecsSinceEpoch(app.party.evening_began()).date();
    const QString name = tr("Party night") + ' ' + date.toString(Qt::ISODate);
    const auto keepsake = [&](const QString& words, int key, const QString& suffix, auto make) {
        return new Button(Button::wood, words, key, [=, this] {
            this->app().files.ask_to_write(name, suffix,
                                           [make, date, honours = honours_] { return make(honours, date); });
        });
    };
    const Box foot = flow({keepsake(tr("Save a picture"), shortcut::save, "png", finale_picture),
                           keepsake(tr("Certificates as a PDF"), shortcut::certificates, "pdf", certificates),
                           new Button(Button::wood, tr("New evening"), shortcut::start_anew,
                                      [this] { ask_for_new_evening(); })});
    const Box show = by_width(row({Box(podium).fill(5), Box(awards).fill(8)}).spaced(24),
                              column({Box(podium).fill(2), Box(awards).fill(3)}).spaced(20));
    lay_under_bar(back_link(), tr("The finale"), {}, column({stack({show, confetti}).fill(), foot}));
    confetti->burst(app.speed());
    app.speaker.play(Tune::fanfare);
}

void FinaleScreen::ask_for_new_evening() {
    const Callback afresh = [this] { app().host.start_evening({}, false); };
    open<QuestionSheet>(tr("Start a new evening?"),
                        tr("Tonight’s points and awards go. The guests and their records stay."),
                        QuestionSheet::Answers{{tr("New evening"), shortcut::next, afresh}});
}

PhoneView FinaleScreen::phone_view(party::GuestId guest, std::size_t /*seat*/) {
    PhoneView view{.moment = "finale"};
    for (const Honour& honour : honours_) {
        if (app().party.roster().same(honour.award.guest, guest)) {
            const AwardWords& words = honour.words;
            view.message = words.title + '\n' + words.deed;
        }
        if (honour.award.place <= 3 && honour.award.points > 0 && view.standings.size() < 4) {
            view.standings.push_back({isolated(to_qt(honour.guest.name)),
                                      honour.award.place == 1 ? theme::brass : theme::walnut,
                                      QString::number(honour.award.points)});
        }
    }
    return view;
}

} // namespace parlour::ui
