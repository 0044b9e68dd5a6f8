#include "ui/games/soqquadro/card_choice_sheet.hpp"

#include "ui/games/soqquadro/words.hpp"

namespace parlour::ui::soqquadro {

QString choice_words(const rules::CardChoice& own) {
    if (own.set == "pictures") {
        return CardChoiceSheet::tr("Picture cards");
    }
    if (!own.language.empty()) {
        return language_name(to_qt(own.language));
    }
    return own.set.empty() ? CardChoiceSheet::tr("Same cards") : CardChoiceSheet::tr("Own cards");
}

CardChoiceSheet::CardChoiceSheet(PartyScreen& screen, Seats seats, rules::SeatId seat)
    : PartySheet(screen, tr("Cards for %1").arg(name_of(seats.lineup().players().at(seat))), {900, 0}),
      seats_(std::move(seats)), seat_(seat) {
    const auto choice = [this](const QString& question, Answers<std::string> answers,
                               std::string rules::CardChoice::* part) {
        answers.insert(answers.begin(), {"", tr("the same as the others")});
        return value_choice(question, answers, seats_.lineup().cards_of(seat_).*part,
                            [this, part](const std::string& value) { choose(part, value); });
    };
    Answers<std::string> tongues;
    for (const QString& code : languages()) {
        tongues.emplace_back(code.toStdString(), language_name(code));
    }
    Choice* sets = choice(tr("Cards"), card_sets(app()), &rules::CardChoice::set);
    offer_focus(sets);
    add_main_button(tr("Done"));
    lay(column({sets, choice(tr("Language"), tongues, &rules::CardChoice::language),
                Box(sample_).tall(170).at_most(420),
                new Label(tr("A guest keeps these from game to game. If not everybody reads the same cards, "
                             "challenges use pictures."),
                          {20, theme::soft_ink})}));
    show_sample();
}

void CardChoiceSheet::choose(std::string rules::CardChoice::* part, const std::string& value) {
    rules::CardChoice own = seats_.lineup().cards_of(seat_);
    own.*part = value;
    seats_.choose(own);
    show_sample();
}

void CardChoiceSheet::show_sample() {
    const rules::Setup setup = seats_.dealt();
    const auto card = std::ranges::min_element(setup.cards, {}, [&](const rules::Card& each) {
        return std::pair(each.set != setup.players.at(seat_).set, each.deck != rules::Deck::yellow);
    });
    sample_->setVisible(card != setup.cards.end());
    if (card != setup.cards.end()) {
        sample_->present(*card);
    }
}

} // namespace parlour::ui::soqquadro
