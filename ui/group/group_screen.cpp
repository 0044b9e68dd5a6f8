#include "ui/group/group_screen.hpp"

#include "ui/group/players_sheet.hpp"
#include "ui/group/podium.hpp"
#include "ui/input/shortcuts.hpp"
#include "ui/kit/durations.hpp"
#include "ui/party/rulebook.hpp"
#include "ui/party/speaker.hpp"

namespace parlour::ui::group {

using rules::Phase;

GroupScreen::GroupScreen(App& app, GroupGame (*game)())
    : PartyScreen(app), presenter_(app, game), stage_(presenter_.game.stage()),
      next_(offer_button(Button::brass, "next")), shown_(presenter_.table.view()) {
    std::vector<Box> cards;
    for (std::size_t option = 0; option < cards_.size(); ++option) {
        const QString id = QString("option-%1").arg(option);
        cards_.at(option) = new OptionCard(0, [this, id] { take_offer(id); });
        cards_.at(option)->setObjectName(id);
        cards.push_back(Box(cards_.at(option)).fill());
    }
    clock_->keep_quiet();
    ending_->hide();

    const Box words = column({row({Box(progress_).fill(), clock_}).tall(50), Box(story_).fill(3),
                              Box(instruction_).fill(2)})
                          .spaced(0);
    const Box button = Box(next_).tall(66).kept();
    const Box choices = row(cards).spaced(10);
    const Box wide =
        row({Box(stage_).fill(), column({words.fill(5), choices.fill(7), button}).spaced(8).wide(440)})
            .spaced(16);
    const Box tall =
        column({Box(stage_).fill(), row({column({words.fill(), button}).fill(), choices.fill()}).tall(290)});
    play_->lay(by_width(wide, tall));
    ending_->lay(
        column({row({Box(verdict_).fill(), Box(offer_button(Button::brass, "next")).at_least(300)}).tall(76),
                Box(podium_).fill()}));
    const Box page = column({stack({play_, ending_}).fill(), standings_}).spaced(10);
    lay_under_bar(back_link(), presenter_.game.title,
                  {Box(offer_button(Button::on_felt, "pause")).kept(),
                   offer_button(Button::on_felt, "countdown"), offer_button(Button::on_felt, "players"),
                   phones_link(), rules_link([this] { return Rulebook{presenter_.game.rule_page()}; })},
                  stack({page, effects_, confetti_}));
    app.speaker.wake();
    present();
}

bool GroupScreen::follow(const party::Change& change) {
    const auto* step = change.made ? std::any_cast<rules::Table::Step>(&change.step) : nullptr;
    if (const auto* reaction = step != nullptr ? std::get_if<rules::React>(&step->command) : nullptr) {
        show_reaction(*reaction);
        return true;
    }
    const rules::View before = std::exchange(shown_, presenter_.table.view());
    if (shown_.step != before.step || (shown_.phase == Phase::over && before.phase != Phase::over)) {
        // What is under way ends as it was going to, and not with this step's result.
        const rules::View now = std::exchange(shown_, before);
        motion_.finish();
        shown_ = now;
        animate(before);
        return true;
    }
    if (step != nullptr && std::holds_alternative<rules::Pick>(step->command)) {
        app().speaker.play(Tune::token);
    }
    if (shown_.phase == Phase::fingers && before.phase != Phase::fingers) {
        count_fingers_in();
    }
    if (const int left = shown_.seconds_left.value_or(0);
        left > 0 && left <= 3 && shown_.seconds_left != before.seconds_left) {
        app().speaker.play({Tune::last_seconds, 10 - left});
    }
    // An early pick must not cut the dice short. Their end presents it.
    is_telling_ ? set_offers(all_offers()) : present();
    return true;
}

void GroupScreen::animate(const rules::View& before) {
    is_telling_ = true;
    count_.finish();
    arrange_if_needed();
    std::ranges::for_each(cards_, &QGraphicsItem::hide);
    story_->set_text({});
    rules::View all_in = before;
    std::ranges::for_each(all_in.seats, [](rules::SeatView& seat) { seat.chooses = false; });
    standings_->present(all_in, presenter_.game);
    instruction_->set_text({});
    clock_->set_text({});
    set_offers(all_offers());
    if (shown_.step != before.step) {
        stage_->animate(shown_, motion_, *effects_);
    }

    bool paid = false;
    for (std::size_t seat = 0; seat < std::min(before.seats.size(), shown_.seats.size()); ++seat) {
        if (const int gain = shown_.seats[seat].gain;
            gain > 0 && shown_.seats[seat].score != before.seats[seat].score) {
            effects_->fly(motion_, 0, stage_->place_of(seat), standings_->place_of(seat), 56,
                          art("shell/art/points-1"));
            effects_->shout(motion_, duration::flight, standings_->place_of(seat), signed_number(gain),
                            theme::pale_yellow, 64);
            paid = true;
        }
    }
    if (paid) {
        motion_.wait(duration::flight);
        cue_sound(*stage_, Tune::score, motion_);
        motion_.then([this] { standings_->present(shown_, presenter_.game); });
    }
    motion_.wait(shown_.phase == Phase::over && shown_.step != before.step ? 2 * duration::read : 0);
    suspense_ = qRound(motion_.milliseconds() * stretch_of(app().speed()));
    motion_.then([this] {
        is_telling_ = false;
        if (shown_.phase == Phase::over) {
            app().speaker.play(Tune::fanfare);
            confetti_->burst(app().speed());
        }
        // A press that was meant to hurry the dice must not take everybody's time, or pass over the podium.
        if (shown_.phase != Phase::ready) {
            app().host.hold_presses();
        }
        present();
    });
    motion_.play(app().speed());
}

void GroupScreen::count_fingers_in() {
    if (std::ranges::none_of(shown_.seats, [](const rules::SeatView& seat) {
            return seat.chooses && seat.input == rules::Input::fingers;
        })) {
        return;
    }
    app().host.hold_presses();
    const QPointF middle = stage_->mapToScene(stage_->box().center());
    for (const QString& word : {QString("3"), QString("2"), QString("1"), QObject::tr("Show!")}) {
        cue_sound(*stage_, word.size() == 1 ? Tune::beat : Tune::go, count_);
        effects_->shout(count_, 0, middle, word, theme::pale_yellow, 200);
        count_.wait(duration::spoken_beat);
    }
    count_.play(app().speed() == Speed::instant ? Speed::instant : Speed::normal);
}

void GroupScreen::show_reaction(rules::React reaction) {
    Motion& motion = reactions_.at(reaction.seat);
    motion.finish();
    const QPointF start = standings_->place_of(reaction.seat);
    cue_sound(*stage_, reaction.cheer ? Sound(Tune::hop, 6) : Sound(Tune::refusal), motion);
    effects_->show(motion, 0, 2 * duration::read, {110, 110},
                   art(reaction.cheer ? "shell/art/cheer" : "shell/art/jeer"), [start](qreal progress) {
                       return Effects::Moment{
                           start + QPointF(18 * std::sin(progress * 9), -60 - (240 * progress)),
                           popped(progress), 0, lingering(progress)};
                   });
    motion.play(app().speed());
}

void GroupScreen::take_offer(const QString& id) {
    if (id == "next") {
        // The first press only hurries what is being shown.
        const bool was_moving = motion_.busy();
        motion_.finish();
        if (was_moving || (shown_.phase != Phase::over && shown_.phase != Phase::ready && !shown_.paused &&
                           app().host.swallows_press())) {
            return;
        }
    }
    PartyScreen::take_offer(id);
}

void GroupScreen::covered() {
    motion_.finish();
    app().host.pause();
}

Offers GroupScreen::all_offers() {
    Offers all = presenter_.offers(shown_);
    // Its new words would give away what is still being shown.
    if (const auto next = std::ranges::find(all, "next", &Offer::id); next != all.end() && is_telling_) {
        next->label = QObject::tr("Skip");
    }
    all.add(
        "players", QObject::tr("Players"), shortcut::guests, [this] { open<PlayersSheet>(presenter_.table); },
        shown_.phase != Phase::over);
    return all;
}

void GroupScreen::present() {
    const bool over = shown_.phase == Phase::over;
    const GroupGame& game = presenter_.game;
    set_offers(all_offers());
    if (over && !ending_->isVisible()) {
        podium_->redraw(podium(shown_));
    }
    play_->setVisible(!over);
    ending_->setVisible(over);
    verdict_->set_text(over ? ending_words(shown_) : QString());
    stage_->present(shown_);
    standings_->present(shown_, game);
    progress_->set_text(game.progress(shown_));
    clock_->set_text(shown_.seconds_left ? QString::number(*shown_.seconds_left) : QString());
    story_->set_text(shown_.step > 0 ? game.story(shown_) : (is_demonstration() ? QString() : game.sentence));
    instruction_->set_text(is_demonstration() ? QString() : Presenter::instruction(shown_));
    next_->set_look(shown_.paused || (shown_.phase != Phase::lead && shown_.phase != Phase::choosing)
                        ? Button::brass
                        : Button::wood);
    set_live(!shown_.paused && !shown_.deserted && !over && shown_.step > 0);

    const std::vector<OptionLook> looks =
        shown_.options > 0 ? game.options(shown_) : std::vector<OptionLook>();
    const bool by_fingers =
        std::ranges::count(shown_.seats, rules::Input::fingers, &rules::SeatView::input) > 0;
    for (std::size_t option = 0; option < cards_.size(); ++option) {
        cards_.at(option)->setVisible(option < looks.size());
        if (option < looks.size()) {
            cards_.at(option)->present(looks[option], offers().find(QString("option-%1").arg(option)),
                                       by_fingers ? QString("shell/art/fingers-%1").arg(option + 1)
                                                  : QString());
        }
    }
}

PhoneView GroupScreen::phone_view(party::GuestId guest, std::size_t seat) {
    PhoneView view = presenter_.phone_view(guest, seat);
    view.suspense = suspense_;
    return view;
}

} // namespace parlour::ui::group
