#include "ui/games/soqquadro/deck_editor.hpp"

#include "ui/games/soqquadro/look.hpp"
#include "ui/games/soqquadro/words.hpp"
#include "ui/table/choice.hpp"
#include "ui/table/materials.hpp"
#include "ui/table/screen.hpp"
#include "ui/table/text_field.hpp"

namespace parlour::ui::soqquadro {
namespace {

constexpr std::size_t list_rows = 10;
constexpr std::size_t listed_cards = 2 * list_rows;

bool is_unfinished(const rules::Card& card) {
    return std::ranges::any_of(card.features,
                               [](const std::string& feature) { return to_qt(feature).trimmed().isEmpty(); });
}

class CardLine : public Control {
public:
    CardLine(QGraphicsItem* parent, const QRectF& place, rules::Card card, QString warning, bool chosen,
             Callback action)
        : Control(parent, place, 0, std::move(action)), card_(std::move(card)), warning_(std::move(warning)),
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
        draw_text(painter, words.adjusted(0, 0, warning_.isEmpty() ? 0 : -100, 0), card_words(card_),
                  {22, theme::ink, chosen_, left});
        draw_line(painter, words.adjusted(words.width() - 96, 0, 0, 0), warning_,
                  {18, theme::red, true, right});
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
    : Editor(screen.root()), screen_(screen), changed_(std::move(changed)),
      sheet_(new Drawing(this, {24, 80, 824, 700},
                         [](QPainter& painter, const QRectF& box) { draw_card(painter, box); })),
      side_(new Drawing(this, panel.adjusted(0, 232, 0, 0),
                        [](QPainter& painter, const QRectF& box) { draw_card(painter, box); })),
      list_(new Group(sheet_)), fields_(new Group(side_)),
      preview_(new CardFace(this, {panel.topLeft(), QSizeF(panel.width(), 214)})),
      remove_(new Button(side_, {14, 250, 356, 48}, Button::on_card, tr("Remove this card"), Qt::Key_R,
                         [this] { remove_card(); })) {
    new Button(sheet_, {14, 630, 250, 56}, Button::wood, tr("Add a card"), Qt::Key_A, [this] { add_card(); });
    new Button(sheet_, {520, 634, 140, 48}, Button::on_card, tr("Earlier"), Qt::Key_Comma,
               [this] { choose(chosen_ - std::min(chosen_, listed_cards)); });
    new Button(sheet_, {668, 634, 140, 48}, Button::on_card, tr("Later"), Qt::Key_Period,
               [this] { choose(chosen_ + listed_cards); });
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
        return tr("A card on page %1 is unfinished.").arg((*card / listed_cards) + 1);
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
    screen_.focus(first_field_);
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

void DeckEditor::show_list() {
    const QString focused = screen_.focused() == nullptr ? QString() : screen_.focused()->objectName();
    list_->clear();
    QStringList warnings;
    for (const rules::Deck deck : rules::all_decks) {
        const int count = rules::count_in(cards_, deck);
        const qreal x = 22 + (266.0 * static_cast<int>(deck));
        new Drawing(list_, {x, 14, 32, 40},
                    [deck](QPainter& painter, const QRectF& box) { draw_chip(painter, box, deck); });
        new Label(list_, {x + 42, 14, 214, 40}, QString("%1: %2").arg(name_of(deck)).arg(count),
                  {26, theme::ink, true, left});
        if (count < rules::fewest_cards_in_deck && warnings.isEmpty()) {
            warnings << tr("To play, each of the three needs %1 cards. A Gentle game does without Hard.")
                            .arg(rules::fewest_cards_in_deck);
        }
    }
    std::map<std::string, int> copies;
    int duplicates = 0;
    for (const rules::Card& card : cards_) {
        duplicates += !is_unfinished(card) && ++copies[card.identity()] > 1 ? 1 : 0;
    }
    if (duplicates > 0) {
        warnings << counted(duplicates, tr("1 card is a duplicate."), tr("%1 cards are duplicates."));
    }
    new Label(list_, {22, 58, 780, 34}, warnings.join(' '), {20, theme::red, false, left});
    const std::size_t page = chosen_ / listed_cards;
    for (std::size_t slot = 0; slot < listed_cards && (page * listed_cards) + slot < cards_.size(); ++slot) {
        const std::size_t index = (page * listed_cards) + slot;
        const rules::Card& card = cards_[index];
        const QString twice = copies[card.identity()] > 1 ? tr("duplicate") : QString();
        auto* line = new CardLine(
            list_,
            {slot < list_rows ? 14.0 : 416.0, 98 + (52 * static_cast<qreal>(slot % list_rows)), 394, 47},
            card, is_unfinished(card) ? tr("unfinished") : twice, index == chosen_,
            [this, index] { choose(index); });
        line->setObjectName("card " + QString::number(index));
        if (line->objectName() == focused) {
            screen_.focus(line);
        }
    }
    if (cards_.empty()) {
        new Label(list_, {100, 220, 624, 220},
                  tr("Add a card, and say what to fetch: a letter, a colour, or anything you like."),
                  {30, theme::soft_ink});
    } else {
        preview_->present(cards_[chosen_]);
        new Label(list_, {280, 634, 226, 48},
                  tr("Page %1 of %2").arg(page + 1).arg(((cards_.size() - 1) / listed_cards) + 1),
                  {20, theme::soft_ink, false, right});
    }
    preview_->setVisible(!cards_.empty());
    side_->setVisible(!cards_.empty());
}

void DeckEditor::show_fields() {
    const bool on_deck = screen_.focused() != nullptr && screen_.focused()->objectName() == "deck";
    fields_->clear();
    if (cards_.empty()) {
        return;
    }
    const rules::Card& card = cards_[chosen_];
    auto* deck = new Choice(
        fields_, {12, 14, 360, 50}, tr("Deck"),
        {name_of(rules::Deck::green), name_of(rules::Deck::yellow), name_of(rules::Deck::red)},
        static_cast<int>(card.deck), [this](int index) { set_deck(static_cast<rules::Deck>(index)); });
    deck->setObjectName("deck");
    if (on_deck) {
        screen_.focus(deck);
    }
    // Enter goes on to the next feature, and then to a new card.
    Callback next = [this] {
        if (!is_unfinished(cards_[chosen_])) {
            add_card();
        }
    };
    for (std::size_t index = card.features.size(); index-- > 0;) {
        auto* field = new TextField(fields_, {14, 74 + (58 * static_cast<qreal>(index)), 356, 50},
                                    to_qt(card.features[index]),
                                    index == 0 ? tr("To fetch: round, blue, B…") : tr("…and also"),
                                    rules::longest_feature, [this, index](const QString& text) {
                                        cards_[chosen_].features[index] = text.trimmed().toStdString();
                                        cards_[chosen_].examples.clear();
                                        edited(QString("feature %1 %2").arg(chosen_).arg(index));
                                    });
        field->set_next(std::exchange(next, [this, field] { screen_.focus(field); }));
        first_field_ = field;
    }
    new Label(fields_, {14, 188, 356, 56}, tr("One letter means “starts with”. Enter starts the next card."),
              {18, theme::soft_ink});
}

} // namespace parlour::ui::soqquadro
