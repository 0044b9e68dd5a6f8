#include "ui/games/soqquadro/setup_screen.hpp"

#include "ui/games/soqquadro/card_sets.hpp"
#include "ui/games/soqquadro/cards_sheet.hpp"
#include "ui/games/soqquadro/phone_views.hpp"
#include "ui/games/soqquadro/seat_card.hpp"
#include "ui/games/soqquadro/words.hpp"
#include "ui/kit/choice.hpp"
#include "ui/kit/text_field.hpp"
#include "ui/party/fault_words.hpp"

namespace parlour::ui::soqquadro {
namespace {

constexpr int longest_area_note = 120;

/// A choice between values. One that is set and not on offer is kept, under `other_words`.
template <class Value>
Choice* choice_of(const QString& question, std::vector<std::pair<Value, QString>> answers, Value& value,
                  const Callback& changed, const QString& other_words = {}) {
    const auto index = std::ranges::find(answers, value, &std::pair<Value, QString>::first) - answers.begin();
    if (index == std::ssize(answers)) {
        answers.emplace_back(value, other_words);
    }
    QStringList words;
    std::ranges::transform(answers, std::back_inserter(words), &std::pair<Value, QString>::second);
    return new Choice(question, words, static_cast<int>(index), [answers, &value, changed](int chosen) {
        value = answers.at(static_cast<std::size_t>(chosen)).first;
        changed();
    });
}

} // namespace

rules::Lineup last_lineup(party::Party& party) {
    std::optional<rules::Lineup> lineup;
    party.change_guests([&](party::GuestBook& book) { lineup.emplace(party.preferences(), book.roster()); });
    return *lineup;
}

SetupScreen::SetupScreen(App& app, Seed seed, std::optional<std::string> tried_out)
    : PartyScreen(app), seed_(seed), tried_out_(std::move(tried_out)), lineup_(last_lineup(app.party)),
      remark_(new Label({}, {20, theme::on_felt, false, left})),
      start_(
          new Button(Button::brass, tr("Start"), shortcut::next, [this] { this->app().go.resume(game()); })) {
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
              [this] { open<CardsSheet>(cards_of_set(this->app(), tried_out_.value_or(lineup_.card_set))); }),
         link(tr("Rules"), shortcut::rules, [this] { open<RulebookSheet>(rulebook()); })},
        column(
            {seats.fill(), by_width(row({rules.grow(2.2), pitch.fill()}).spaced(22), column({rules, pitch}))})
            .spaced(16));
    SetupScreen::seating_changed();
    review();
}

Box SetupScreen::seat_cards() {
    const Callback changed = [this] {
        seating_changed();
        review();
    };
    add_ = new Button(Button::on_felt, tr("Add"), shortcut::add, [this, changed] {
        lineup_.add_seat();
        changed();
    });
    std::vector<Box> cards;
    cards.reserve(rules::most_seats);
    for (rules::SeatId seat = 0; seat < rules::most_seats; ++seat) {
        cards.push_back(
            Box(cards_.emplace_back(new SeatCard(*this, lineup_, seat, changed))).fill().at_most(300));
    }
    const Box add = Box(add_->sized(24)).fill().at_most(300);
    std::vector<Box> all = cards;
    all.push_back(add);
    return by_width(row(all), column({row({cards[0], cards[1], cards[2]}).fill(),
                                      row({cards[3], cards[4], cards[5], add}).fill()}));
}

Item* SetupScreen::rules_card() {
    const Callback changed = [this] {
        remember();
        review();
    };
    const std::vector<std::pair<std::string, QString>> sets = card_sets(app());
    std::string& set = tried_out_ ? *tried_out_ : lineup_.card_set;
    if (std::ranges::count(sets, set, &std::pair<std::string, QString>::first) == 0) {
        set = sets.front().first;
    }
    std::vector<std::pair<int, QString>> times;
    for (const int seconds : {10, 20, 30, 40, 60, 90, 120, 180, 300, 600, 0}) {
        times.emplace_back(seconds, seconds == 0 ? tr("none") : tr("%1 seconds").arg(seconds));
    }
    using rules::Mode;
    auto* area = new TextField(to_qt(lineup_.area), tr("Rooms and cupboards (optional)"), longest_area_note,
                               [this](const QString& text) {
                                   lineup_.area = text.toStdString();
                                   remember();
                               });
    mode_ = choice_of<Mode>(tr("Game"),
                            {{Mode::relaxed, tr("Relaxed: draw from any deck")},
                             {Mode::gentle, tr("Gentle: no hard cards")},
                             {Mode::extreme, tr("Extreme: harder as you advance")}},
                            lineup_.mode, changed);
    return new Panel(
        card_ground(),
        column({mode_, choice_of(tr("Cards"), sets, set, changed),
                choice_of<rules::Pawns>(tr("Pawns"),
                                        {{rules::Pawns::automatic, tr("move by themselves")},
                                         {rules::Pawns::manual, tr("are moved by hand, or forgotten")}},
                                        lineup_.pawns, changed),
                choice_of(tr("Hourglass"), times, lineup_.seconds, changed,
                          tr("%1 seconds").arg(lineup_.seconds)),
                row({Box(new Label(tr("Off limits"), {22, theme::ink, false, left}))
                         .fill(Choice::question_share)
                         .padded(8, 0),
                     Box(area).fill(1 - Choice::question_share)})
                    .spaced(0)})
            .spaced(8)
            .padded(18, 14));
}

Record SetupScreen::game() const {
    rules::Lineup lineup = lineup_;
    lineup.card_set = tried_out_.value_or(lineup.card_set);
    Record record = lineup.record_of(dealt(app(), lineup), seed_);
    party::RoundLabel{.try_out = tried_out_.has_value()}.write(record.table);
    return record;
}

void SetupScreen::remember() const {
    app().party.change_preferences([this](party::Preferences& changed) { lineup_.remember(changed); });
}

void SetupScreen::review() {
    try {
        const rules::Mode mode = Session<rules::Rules>::open(game()).setup().mode;
        mode_->set_index(static_cast<int>(mode));
        const QString usual =
            tried_out_ ? tr("This is a try-out, so it does not count on Tonight.")
                       : tr("Everyone plays at once, with their own keys. Clear the way, and leave anything "
                            "sharp or fragile where it is.");
        remark_->set_text(
            mode == lineup_.mode ? usual : tr("These cards have too few hard ones, so the game is Gentle."));
        start_->setEnabled(true);
    } catch (const Fault& fault) {
        remark_->set_text(tr("Too few cards: %1. Bring some back under Cards, or add some in the workshop.")
                              .arg(in_words(fault.cause())));
        start_->setEnabled(false);
    }
}

void SetupScreen::seating_changed() {
    lineup_.hand_choices_to_guests();
    std::ranges::for_each(cards_, &SeatCard::present);
    add_->setVisible(SetupScreen::can_add_seat());
    remember();
    app().phones.refresh();
}

void SetupScreen::add_seat(party::GuestId guest) {
    if (can_add_seat()) {
        lineup_.add_seat();
        lineup_.seating.sit(guest, lineup_.seating.seats().size() - 1);
        seating_changed();
        review();
    }
}

std::vector<PhoneSeat> SetupScreen::phone_seats() const {
    return seats_for_phones(lineup_.players(), lineup_.seating);
}

PhoneView SetupScreen::phone_view(party::GuestId /*guest*/, std::size_t /*seat*/,
                                  const QSet<std::size_t>& /*with_phones*/) {
    return {.moment = "set-up", .message = tr("Ready. Your cards will come here."), .between_games = true};
}

} // namespace parlour::ui::soqquadro
