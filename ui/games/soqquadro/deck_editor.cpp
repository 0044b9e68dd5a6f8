#include "ui/games/soqquadro/deck_editor.hpp"

#include "ui/games/soqquadro/look.hpp"
#include "ui/games/soqquadro/words.hpp"
#include "ui/kit/choice.hpp"
#include "ui/kit/materials.hpp"
#include "ui/kit/text_field.hpp"
#include "ui/party/party_screen.hpp"

namespace parlour::ui::soqquadro {
namespace {

bool is_unfinished(const rules::Card& card) {
    return std::ranges::any_of(card.features,
                               [](const std::string& feature) { return to_qt(feature).trimmed().isEmpty(); });
}

class CardLine : public Control {
public:
    CardLine(rules::Card card, QString warning, bool chosen, Callback action)
        : Control(0, std::move(action)), card_(std::move(card)), warning_(std::move(warning)),
          chosen_(chosen) {}

    QString caption() const override {
        return card_words(card_) + (warning_.isEmpty() ? "" : " (" + warning_ + ')');
    }
    QAccessible::Role role() const override { return QAccessible::RadioButton; }
    bool checked() const override { return chosen_; }

protected:
    void draw(QPainter& painter) const override {
        fill_rounded(painter, box(), 10,
                     chosen_ ? theme::pale_yellow : theme::faded(theme::card_shade, hovered() ? 1 : 0.5));
        if (chosen_) {
            outline_rounded(painter, inset(box(), 1), 10, QPen(theme::ink, 2));
        }
        draw_chip(painter, {8, 6, 28, box().height() - 12}, card_.deck);
        const QRectF words = box().adjusted(46, 0, -10, 0);
        const Lettering warning{18, theme::red, true, right};
        draw_text(painter, words.adjusted(0, 0, -text_size(warning_, warning).width() - 4, 0),
                  card_words(card_), {20, theme::ink, chosen_, left});
        draw_line(painter, words, warning_, warning);
        draw_focus(painter, 10);
    }

private:
    rules::Card card_;
    QString warning_;
    bool chosen_;
};

} // namespace

rules::Cards read_draft_cards(const Json& file) {
    rules::Cards cards;
    for (const Field& field : Field(file)["cards"].items()) {
        rules::Card card{field["deck"].choice<rules::Deck>(rules::deck_names)};
        for (const Field& feature : field["features"].items()) {
            card.features.push_back(feature.text(rules::longest_feature));
        }
        card.features.resize(rules::features_in(card.deck));
        card.examples = value_or(field.json(), "examples", card.examples);
        cards.push_back(std::move(card));
    }
    return cards;
}

DeckEditor::DeckEditor(Screen& screen, Changed changed)
    : Editor(&screen), screen_(screen), changed_(std::move(changed)),
      warnings_(new Label({}, {19, theme::red, false, left})),
      list_(new Pager({.size = {320, 48}, .gap = 5}, 0,
                      [this](std::size_t index) { return make_line(index); })),
      empty_(new Label(tr("Add a card, and say what to fetch: a letter, a colour, or anything you like."),
                       {28, theme::soft_ink})),
      deck_(new Choice({},
                       {name_of(rules::Deck::green), name_of(rules::Deck::yellow), name_of(rules::Deck::red)},
                       0, [this](int index) { set_deck(static_cast<rules::Deck>(index)); })) {
    for (std::size_t index = 0; index < features_.size(); ++index) {
        features_.at(index) =
            new TextField({}, index == 0 ? tr("To fetch: round, blue, B…") : tr("…and also"),
                          rules::longest_feature, [this, index](const QString& text) {
                              cards_[chosen_].features.at(index) = text.trimmed().toStdString();
                              cards_[chosen_].examples.clear();
                              edited(QString("feature %1 %2").arg(chosen_).arg(index));
                          });
        // Enter goes on to the next feature, and then to a new card.
        features_.at(index)->set_next([this, index] {
            if (index + 1 < cards_[chosen_].features.size()) {
                screen_.focus(features_.at(index + 1));
            } else if (!is_unfinished(cards_[chosen_])) {
                add_card();
            }
        });
    }
}

Box DeckEditor::subject() {
    std::vector<Box> heading;
    for (const rules::Deck deck : rules::all_decks) {
        Label*& count = counts_.at(static_cast<std::size_t>(deck));
        count = new Label({}, {22, theme::ink, true, left});
        heading.push_back(row({Box(new Drawing([deck](QPainter& painter, const QRectF& box) {
                                   draw_chip(painter, box, deck);
                               }))
                                   .wide(26)
                                   .tall(34),
                               count})
                              .spaced(6)
                              .grow());
    }
    heading.emplace_back(new Button(Button::wood, tr("Add a card"), Qt::Key_A, [this] { add_card(); }));
    return new Panel(card_ground(),
                     column({flow(heading), warnings_, stack({list_, empty_}).fill()}).spaced(8).padded(14));
}

Box DeckEditor::controls() {
    auto* remove = new Button(Button::on_card, tr("Remove this card"), Qt::Key_R, [this] { remove_card(); });
    side_ = new Panel(card_ground(),
                      column({deck_, features_[0], Box(features_[1]).kept(),
                              new Label(tr("One letter means “starts with”. Enter starts the next card."),
                                        {18, theme::soft_ink}),
                              remove})
                          .spaced(8)
                          .padded(14));
    return either({row({Box(preview_).fill().at_least(340).at_most(Box::endless, 220),
                        Box(side_).fill().at_least(400)}),
                   column({Box(preview_).fill().at_least(0, 110).at_most(Box::endless, 240), side_})})
        .kept();
}

void DeckEditor::present(const Json& file) {
    const rules::Cards before = std::exchange(cards_, read_draft_cards(file));
    // After an undo, the card that changed is the one to look at.
    const auto changed =
        std::ranges::mismatch(cards_, before, [](const rules::Card& one, const rules::Card& other) {
            return one.deck == other.deck && one.features == other.features;
        }).in1;
    choose(changed == cards_.end() ? chosen_ : static_cast<std::size_t>(changed - cards_.begin()));
}

std::optional<std::size_t> DeckEditor::first_unfinished() const {
    const auto found = std::ranges::find_if(cards_, is_unfinished);
    return found == cards_.end() ? std::nullopt : std::optional<std::size_t>(found - cards_.begin());
}

QString DeckEditor::flaw() const {
    if (const std::optional<std::size_t> card = first_unfinished()) {
        return tr("Card %1 in the list is unfinished.").arg(*card + 1);
    }
    return cards_.empty() ? tr("The deck has no cards yet.") : QString();
}

void DeckEditor::choose(std::size_t card) {
    chosen_ = std::min(card, std::max<std::size_t>(cards_.size(), 1) - 1);
    show_list();
    show_fields();
}

void DeckEditor::add_card() {
    if (cards_.size() >= rules::most_cards) {
        screen_.notify(tr("A deck holds at most 10,000 cards."));
        return;
    }
    const rules::Deck deck = cards_.empty() ? rules::Deck::green : cards_[chosen_].deck;
    chosen_ = cards_.empty() ? 0 : chosen_ + 1;
    cards_.insert(cards_.begin() + static_cast<std::ptrdiff_t>(chosen_),
                  {deck, std::vector<std::string>(rules::features_in(deck))});
    show_fields();
    edited();
    screen_.focus(features_[0]);
}

void DeckEditor::remove_card() {
    cards_.erase(cards_.begin() + static_cast<std::ptrdiff_t>(chosen_));
    choose(chosen_);
    edited();
}

void DeckEditor::set_deck(rules::Deck deck) {
    cards_[chosen_].deck = deck;
    cards_[chosen_].features.resize(rules::features_in(deck));
    show_fields();
    edited("deck " + QString::number(chosen_));
}

void DeckEditor::edited(const QString& run) {
    show_list();
    changed_({{"cards", rules::write_cards(cards_)}}, run);
}

Item* DeckEditor::make_line(std::size_t index) {
    const rules::Card& card = cards_.at(index);
    const QString twice = copies_[card.identity()] > 1 ? tr("duplicate") : QString();
    return new CardLine(card, is_unfinished(card) ? tr("unfinished") : twice, index == chosen_,
                        [this, index] { choose(index); });
}

void DeckEditor::show_list() {
    QStringList warnings;
    for (const rules::Deck deck : rules::all_decks) {
        const int count = rules::count_in(cards_, deck);
        counts_.at(static_cast<std::size_t>(deck))->set_text(QString("%1: %2").arg(name_of(deck)).arg(count));
        if (count < rules::fewest_cards_in_deck && warnings.isEmpty()) {
            warnings << tr("To play, each of the three needs %1 cards. A Gentle game does without Hard.")
                            .arg(rules::fewest_cards_in_deck);
        }
    }
    copies_.clear();
    int duplicates = 0;
    for (const rules::Card& card : cards_) {
        duplicates += !is_unfinished(card) && ++copies_[card.identity()] > 1 ? 1 : 0;
    }
    if (duplicates > 0) {
        warnings << counted(duplicates, tr("1 card is a duplicate."), tr("%1 cards are duplicates."));
    }
    warnings_->set_text(warnings.join(' '));
    warnings_->setVisible(!warnings.isEmpty());
    list_->set_count(cards_.size());
    list_->show_index(chosen_);
    if (!cards_.empty()) {
        preview_->present(cards_[chosen_]);
    }
    empty_->setVisible(cards_.empty());
    preview_->setVisible(!cards_.empty());
    side_->setVisible(!cards_.empty());
}

void DeckEditor::show_fields() {
    if (cards_.empty()) {
        return;
    }
    const rules::Card& card = cards_[chosen_];
    deck_->set_index(static_cast<int>(card.deck));
    for (std::size_t index = 0; index < features_.size(); ++index) {
        features_.at(index)->setVisible(index < card.features.size());
        features_.at(index)->set_text(index < card.features.size() ? to_qt(card.features[index]) : QString());
    }
}

} // namespace parlour::ui::soqquadro
