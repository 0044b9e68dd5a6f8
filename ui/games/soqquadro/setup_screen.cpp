#include "ui/games/soqquadro/setup_screen.hpp"

#include "ui/games/soqquadro/cards_sheet.hpp"
#include "ui/games/soqquadro/phone_views.hpp"
#include "ui/games/soqquadro/seat_card.hpp"
#include "ui/games/soqquadro/words.hpp"
#include "ui/kit/text_field.hpp"
#include "ui/party/fault_words.hpp"
#include "ui/party/game_listing.hpp"

namespace parlour::ui::soqquadro {
namespace {

/// A choice between values. One that is set and not on offer is kept, under `other_words`.
template <class Value>
Choice* choice_of(const QString& question, Answers<Value> answers, const SetupWatch& setup,
                  Value rules::Lineup::* part, const QString& other_words = {}) {
    const Value now = setup.view().*part;
    if (!other_words.isEmpty() && std::ranges::count(answers, now, &std::pair<Value, QString>::first) == 0) {
        answers.emplace_back(now, other_words);
    }
    return value_choice(question, answers, now, [=](const Value& chosen) {
        change_lineup(setup, [&](rules::Lineup& lineup) { lineup.*part = chosen; });
    });
}

} // namespace

SetupScreen::SetupScreen(App& app)
    : PartyScreen(app), setup_(app.host.watch<rules::GameSetup>()),
      remark_(new Label({}, {20, theme::on_felt, false, left})),
      start_(new Button(Button::brass, tr("Start"), shortcut::next, [&app] { app.host.go_on(); })) {
    const Box seats = seat_cards();
    const Box rules = rules_card();
    const Box pitch = column({row({Box(new Drawing(art("soqquadro/art/runner"))).wide(100).at_least(100, 90),
                                   Box(new Label(tr("Draw a card. Run and fetch something that fits it."),
                                                 {22, theme::chalk, false, left}))
                                       .fill()})
                                  .grow(),
                              remark_, Box(start_).at_least(0, 76)})
                          .spaced(8);
    lay_under_bar(
        back_link(), "Soqquadro",
        {phones_link(),
         link(tr("Cards"), shortcut::settings,
              [this] { open<CardsSheet>(rules::cards_of(this->app().party, {setup_.view().card_set})); }),
         rules_link(rulebook)},
        column(
            {seats.fill(), by_width(row({rules.grow(2.2), pitch.fill()}).spaced(22), column({rules, pitch}))})
            .spaced(16));
    SetupScreen::follow({});
}

Box SetupScreen::seat_cards() {

    add_ = new Button(Button::on_felt, tr("Add"), shortcut::add,
                      [this] { change_lineup(setup_, &rules::Lineup::add_seat); });
    std::vector<Box> cards;
    cards.reserve(rules::most_seats);
    for (rules::SeatId seat = 0; seat < rules::most_seats; ++seat) {
        cards.push_back(Box(cards_.emplace_back(new SeatCard(*this, setup_, seat))).fill().at_most(300));
    }
    const Box add = Box(add_->sized(24)).fill().at_most(300);
    std::vector<Box> all = cards;
    all.push_back(add);
    return by_width(row(all), column({row({cards[0], cards[1], cards[2]}).fill(),
                                      row({cards[3], cards[4], cards[5], add}).fill()}));
}

Item* SetupScreen::rules_card() {

    Answers<int> times;
    for (const int seconds : {10, 20, 30, 40, 60, 90, 120, 180, 300, 600, 0}) {
        times.emplace_back(seconds, seconds == 0 ? tr("none") : tr("%1 seconds").arg(seconds));
    }
    using rules::Mode;
    auto* area = new TextField(
        to_qt(setup_.view().area), tr("Rooms and cupboards (optional)"), HouseRules::longest_off_limits,
        [this](const QString& text) {
            change_lineup(setup_, [&](rules::Lineup& lineup) { lineup.area = text.toStdString(); });
        });
    Choice* mode = choice_of<Mode>(tr("Game"),
                                   {{Mode::relaxed, tr("Relaxed: draw from any deck")},
                                    {Mode::gentle, tr("Gentle: no hard cards")},
                                    {Mode::extreme, tr("Extreme: harder as you advance")}},
                                   setup_, &rules::Lineup::mode);
    return new Panel(
        card_ground(),
        column({mode, choice_of(tr("Cards"), card_sets(app()), setup_, &rules::Lineup::card_set),
                choice_of<rules::Pawns>(tr("Pawns"),
                                        {{rules::Pawns::automatic, tr("move by themselves")},
                                         {rules::Pawns::manual, tr("are moved by hand, or forgotten")}},
                                        setup_, &rules::Lineup::pawns),
                choice_of(tr("Hourglass"), times, setup_, &rules::Lineup::seconds,
                          tr("%1 seconds").arg(setup_.view().seconds)),
                row({Box(new Label(tr("Off limits"), {22, theme::ink, false, left}))
                         .fill(Choice::question_share)
                         .padded(8, 0),
                     Box(area).fill(1 - Choice::question_share)})
                    .spaced(0)})
            .spaced(8)
            .padded(18, 14));
}

void SetupScreen::review() {
    try {
        Session<rules::Rules>::open(setup_->successor(app().party, 0).value());
        const QString joined =
            joined_decks_words(rules::BannedCards(app().party.preferences())
                                   .without_them(rules::cards_of(app().party, {setup_.view().card_set})));
        const QString usual = setup_->is_try_out()
                                  ? tr("This is a try-out, so it does not count on Tonight.")
                                  : tr("Everyone plays at once, with their own keys.") + ' ' + safety_words();
        remark_->set_text(joined.isEmpty() ? usual : joined);
        start_->setEnabled(true);
    } catch (const Fault& fault) {
        remark_->set_text(tr("Too few cards: %1. Bring some back under Cards, or add some in the workshop.")
                              .arg(in_words(fault.cause())));
        start_->setEnabled(false);
    }
}

bool SetupScreen::follow(const party::Change& /*change*/) {
    std::ranges::for_each(cards_, &SeatCard::present);
    add_->setVisible(setup_->can_join());
    review();
    return true;
}

std::vector<PhoneSeat> SetupScreen::phone_seats() const {
    return seats_for_phones(setup_.view().players());
}

PhoneView SetupScreen::phone_view(party::GuestId /*guest*/, std::size_t /*seat*/) {
    return {.moment = "set-up", .message = tr("Ready. Your cards will come here.")};
}

} // namespace parlour::ui::soqquadro
