#include "ui/games/soqquadro/card_choice_sheet.hpp"

#include "ui/games/soqquadro/words.hpp"
#include "ui/kit/choice.hpp"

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

CardChoiceSheet::CardChoiceSheet(PartyScreen& screen, const SetupWatch& setup, rules::SeatId seat)
    : PartySheet(screen, tr("Cards for %1").arg(name_of(setup.view().players().at(seat))), {900, 0}),
      setup_(setup), seat_(seat) {
    using Answers = std::vector<std::pair<std::string, QString>>;
    const auto choice = [this](const QString& question, Answers answers,
                               std::string rules::CardChoice::* part) {
        answers.insert(answers.begin(), {"", tr("the same as the others")});
        QStringList words;
        std::ranges::transform(answers, std::back_inserter(words), &Answers::value_type::second);
        const auto now =
            std::ranges::find(answers, setup_.view().cards_of(seat_).*part, &Answers::value_type::first);
        return new Choice(question, words, now == answers.end() ? 0 : static_cast<int>(now - answers.begin()),
                          [this, answers, part](int index) {
                              choose(part, answers.at(static_cast<std::size_t>(index)).first);
                          });
    };
    Answers tongues;
    std::ranges::transform(languages(), std::back_inserter(tongues), [](const QString& code) {
        return std::pair(code.toStdString(), language_name(code));
    });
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
    rules::CardChoice own = setup_.view().cards_of(seat_);
    own.*part = value;
    change_lineup(setup_, [&](rules::Lineup& lineup) { lineup.choose_cards(seat_, own); });
    show_sample();
}

void CardChoiceSheet::show_sample() {
    const rules::Setup setup = rules::dealt(party(), setup_.view());
    const auto card = std::ranges::find_if(setup.cards, [&](const rules::Card& each) {
        return each.set == setup.set_of(seat_) && each.deck == rules::Deck::yellow;
    });
    sample_->setVisible(card != setup.cards.end());
    if (card != setup.cards.end()) {
        sample_->present(*card);
    }
}

} // namespace parlour::ui::soqquadro
