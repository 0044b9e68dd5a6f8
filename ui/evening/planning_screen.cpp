#include "ui/evening/planning_screen.hpp"

#include "ui/evening/evening_words.hpp"

namespace parlour::ui {

PlanningScreen::PlanningScreen(App& app)
    : RoomScreen(app), programme_(new Label({}, {22, theme::ink, false, top_left})),
      start_(new Button(Button::brass, tr("Start the party"), shortcut::next,
                        [this] { this->app().host.start_evening(plan(), keeps_scores_); })) {
    Answers<int> lengths;
    for (const int minutes : {20, 40, 60, 90, 120, 180}) {
        lengths.emplace_back(minutes, tr("%1 minutes").arg(minutes));
    }
    auto* length = value_choice(tr("How long?"), lengths, wishes_.minutes, [this](int minutes) {
        wishes_.minutes = minutes;
        present();
    });
    auto* running = new Choice(tr("May people run about?"), {tr("yes"), tr("no")}, 0, [this](int index) {
        wishes_.may_run = index == 0;
        present();
    });
    auto* scores = new Choice(tr("Tonight’s points so far"), {tr("count too"), tr("start from zero")}, 0,
                              [this](int index) { keeps_scores_ = index == 0; });
    scores->setVisible(!app.party.book().tonight(app.party.now()).empty());

    auto* attendance = new Attendance(*this);
    auto* who = new Panel(card_ground(), column({new Label(tr("Who is here?"), {30, theme::ink, true, left}),
                                                 Box(attendance).fill()})
                                             .padded(22, 16));
    auto* how = new Panel(card_ground(), column({length, running, scores,
                                                 new Label(tr("The programme"), {26, theme::ink, true, left}),
                                                 Box(programme_).fill()})
                                             .spaced(8)
                                             .padded(22, 16));
    const Box cards = by_width(row({Box(who).fill(6), Box(how).fill(5)}).spaced(18),
                               column({Box(who).fill(), Box(how).fill()}).spaced(18));
    auto* advice = new Label(tr("Phones are welcome, but not needed. Anybody can join later."),
                             {23, theme::on_felt, false, left});
    lay_under_bar(back_link(), tr("Party night"), {phones_link()},
                  column({cards.fill(), row({Box(advice).fill(), Box(start_).at_least(360, 74)})}));
    connect(this, &RoomScreen::guestsChanged, this, &PlanningScreen::present);
    present();
    if (guests().size() < party::Evening::fewest_guests) {
        focus(attendance->door());
    }
}

party::Evening PlanningScreen::plan() const {
    return party::Evening::plan(app().host.programme_games(), guests(), wishes_, seed_);
}

void PlanningScreen::present() {
    const party::Evening evening = plan();
    const bool enough = guests().size() >= party::Evening::fewest_guests;
    QStringList acts;
    for (const party::ProgrammeItem& act : evening.programme()) {
        acts << act_words(app(), act, guests().size());
    }
    constexpr qsizetype most_lines = 7;
    if (const qsizetype more = acts.size() - most_lines; more > 1) {
        acts = acts.first(most_lines) << tr("and %1 more").arg(more);
    }
    programme_->set_text(enough ? acts.join('\n') : tr("It takes two guests at least."));
    start_->setEnabled(enough && evening.is_on());
}

PhoneView PlanningScreen::phone_view(party::GuestId /*guest*/, std::size_t /*seat*/) {
    return {.moment = "planning", .message = tr("You’re in. The party starts in a moment.")};
}

} // namespace parlour::ui
