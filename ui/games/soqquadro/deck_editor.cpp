#include "ui/games/soqquadro/deck_editor.hpp"

#include "ui/games/soqquadro/picture_sheet.hpp"
#include "ui/games/soqquadro/words.hpp"
#include "ui/kit/own_picture.hpp"
#include "ui/party/drawn_control.hpp"
#include "ui/party/fault_words.hpp"

#include "ui/games/soqquadro/list_sheet.hpp"
#include <QFileInfo>

namespace parlour::ui::soqquadro {
namespace {

constexpr int longest_examples = 400;

std::vector<std::string> examples_in(const QString& typed) {
    std::vector<std::string> examples;
    for (const QString& part : typed.split(',')) {
        if (!part.trimmed().isEmpty()) {
            examples.push_back(part.trimmed().left(rules::longest_feature).toStdString());
        }
    }
    return examples;
}

DrawnControl* card_line(const rules::Card& card, const QString& warning, Callback choose) {
    const auto look = [card, warning](QPainter& painter, const QRectF& box, const DrawnControl& self) {
        const QColor plain = theme::faded(theme::card_shade, self.hovered() ? 1 : 0.5);
        fill_rounded(painter, box, 10, self.checked() ? theme::pale_yellow : plain);
        if (self.checked()) {
            outline_rounded(painter, inset(box, 1), 10, QPen(theme::ink, 2));
        }
        draw_chip(painter, {8, 6, 28, box.height() - 12}, card.deck);
        const QRectF words = box.adjusted(46, 0, -10, 0);
        const Lettering type{18, theme::red, true, right};
        draw_text(painter, words.adjusted(0, 0, -text_size(warning, type).width() - 4, 0), card_words(card),
                  {20, theme::ink, self.checked(), card_words(card).isRightToLeft() ? right : left});
        draw_line(painter, words, warning, type);
    };
    const QString caption = card_words(card) + (warning.isEmpty() ? "" : " (" + warning + ')');
    return new DrawnControl(caption, 10, look, std::move(choose));
}

} // namespace

DeckEditor::DeckEditor(PartyScreen& screen)
    : Editor(&screen), screen_(screen), warnings_(new Label({}, {19, theme::red, false, left})),
      list_(new Pager({.size = {320, 48}, .gap = 5}, 0,
                      [this](std::size_t index) { return make_line(index); })),
      empty_(new Label(tr("Add a card, and say what to fetch: a letter, a colour, or anything you like. Or "
                          "paste a whole list."),
                       {28, theme::soft_ink})),
      deck_(new Choice(
          {}, {name_of(rules::Deck::green), name_of(rules::Deck::yellow), name_of(rules::Deck::red)}, 0,
          [this](int index) {
              edit([index](rules::Card& card) { card.deck = static_cast<rules::Deck>(index); }, "deck");
              show_fields();
          })),
      examples_(new TextField({}, tr("optional, with commas"), longest_examples, [this](const QString& text) {
          edit([&](rules::Card& card) { card.examples = examples_in(text); }, "examples");
      })) {
    for (std::size_t index = 0; index < features_.size(); ++index) {
        features_.at(index) =
            new TextField({}, index == 0 ? tr("To fetch: round, blue, B…") : tr("…and also (optional)"),
                          rules::longest_feature, [this, index](const QString& text) {
                              pictured_ = index;
                              edit(
                                  [&](rules::Card& card) {
                                      card.features.resize(rules::most_features);
                                      card.features.at(index) = text.trimmed().toStdString();
                                  },
                                  "feature " + QString::number(index));
                          });
        features_.at(index)->setObjectName(QString("feature-%1").arg(index + 1));
        pictures_.at(index) =
            new Button(Button::on_card, tr("Picture"), 0, [this, index] { pick_picture(index); });
        // Enter goes on to a harder card's second feature, and then to a new card.
        features_.at(index)->set_next([this, index] {
            if (index == 0 && draft_.card()->deck != rules::Deck::green) {
                screen_.focus(features_.at(index + 1));
            } else if (!rules::is_unfinished(*draft_.card())) {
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
        auto* chip = new Drawing(drawn(draw_chip, deck, false));
        heading.push_back(row({Box(chip).wide(26).tall(34), count}).spaced(6).grow());
    }
    heading.emplace_back(new Button(Button::wood, tr("Add a card"), shortcut::add, [this] { add_card(); }));
    return new Panel(card_ground(),
                     column({flow(heading), warnings_, stack({list_, empty_}).fill()}).spaced(8).padded(14));
}

Box DeckEditor::controls() {
    auto* remove =
        new Button(Button::on_card, tr("Remove this card"), shortcut::remove, [this] { remove_card(); });
    side_ = new Panel(
        card_ground(),
        column({deck_, row({Box(features_[0]).fill(), pictures_[0]}).spaced(6),
                row({Box(features_[1]).fill(), Box(pictures_[1]).kept()}).spaced(6),
                row({one_line(tr("Examples"), {19, theme::soft_ink}), Box(examples_).fill()}).spaced(8),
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
    draft_.open(file);
    show_list();
    show_fields();
}

QString DeckEditor::flaw() const {
    if (const std::optional<std::size_t> card = draft_.first_unfinished()) {
        return tr("Card %1 in the list is unfinished.").arg(*card + 1);
    }
    return draft_.count() == 0 ? tr("The deck has no cards yet.") : QString();
}

void DeckEditor::edit(const std::function<void(rules::Card&)>& change, const QString& run) {
    rules::Card card = *draft_.card();
    change(card);
    if (const auto in_file = draft_.replace(std::move(card))) {
        amend(in_file, run.isEmpty() ? run : run + " of " + QString::number(draft_.chosen()));
    }
    show_list();
}

void DeckEditor::add_card() {
    if (draft_.count() >= rules::most_cards) {
        screen_.notify(tr("A deck holds at most 10,000 cards."));
        return;
    }
    draft_.add();
    pictured_ = 0;
    show_fields();
    show_list();
    screen_.focus(features_[0]);
}

void DeckEditor::remove_card() {
    if (const auto in_file = draft_.remove()) {
        amend(in_file, {});
    }
    show_list();
    show_fields();
}

void DeckEditor::pick_picture(std::size_t feature) {
    pictured_ = feature;
    const auto take = [editor = QPointer(this)](const QString& path) {
        if (editor) {
            editor->take_picture_file(path);
        }
    };
    screen_.open<PictureSheet>([this](const QString& name) { set_picture(name); },
                               [this, take] { screen_.app().files.ask_for_picture(take); });
}

void DeckEditor::set_picture(const QString& picture) {
    edit([&](rules::Card& card) {
        card.pictures.resize(card.features.size());
        card.pictures.at(std::min(pictured_, card.pictures.size() - 1)) = picture.toStdString();
    });
}

bool DeckEditor::take_dropped(const QString& path) {
    if (!looks_like_picture(path)) {
        return false;
    }
    if (draft_.card() == nullptr) {
        add_card();
    }
    take_picture_file(path);
    return true;
}

bool DeckEditor::take_list(const BroughtList& list) {
    ListSheet::open_on(screen_, list, [this](const rules::Cards& cards) {
        amend(
            [&](Json& file) {
                if (!rules::append_cards(file, cards)) {
                    screen_.notify(tr("A deck holds at most 10,000 cards."));
                }
                present(file);
            },
            {});
        screen_.focus(nullptr);
    });
    return true;
}

void DeckEditor::take_picture_file(const QString& path) {
    try {
        const QString url = picture_from_file(path, rules::longest_picture);
        if (rules::size_of_pictures(draft_.cards()) + static_cast<std::size_t>(url.size()) >
            rules::all_pictures) {
            throw Fault(Cause::of("a deck's pictures can have at most 4 MB"));
        }
        screen_.close_sheets();
        set_picture(url);
    } catch (const Fault& fault) {
        screen_.notify(
            tr("%1 was not put on the card: %2.").arg(QFileInfo(path).fileName(), in_words(fault.message())));
    }
}

Item* DeckEditor::make_line(std::size_t index) {
    const rules::Card& card = draft_.cards().at(index);
    QString warning = draft_.is_duplicate(card) ? tr("duplicate") : QString();
    if (!can_be_drawn(card_words(card))) {
        warning = tr("no font for it");
    }
    if (rules::is_unfinished(card)) {
        warning = index == draft_.chosen() && draft_.count() < draft_.cards().size() ? tr("new card")
                                                                                     : tr("unfinished");
    }
    DrawnControl* line = card_line(card, warning, [this, index] {
        draft_.choose(index);
        pictured_ = 0;
        show_list();
        show_fields();
    });
    return line->checkable(QAccessible::RadioButton, [chosen = index == draft_.chosen()] { return chosen; });
}

void DeckEditor::show_list() {
    QStringList warnings;
    for (const rules::Deck deck : rules::all_decks) {
        const int count = draft_.count_in(deck);
        counts_.at(static_cast<std::size_t>(deck))->set_text(QString("%1: %2").arg(name_of(deck)).arg(count));
    }
    if (draft_.count() < rules::fewest_cards_in_deck) {
        warnings << thin_deck_words();
    }
    if (draft_.duplicates() > 0) {
        warnings << tr("%n cards are duplicates.", nullptr, draft_.duplicates());
    }
    warnings_->set_text(warnings.join(' '));
    warnings_->setVisible(!warnings.isEmpty());
    list_->set_count(draft_.cards().size());
    list_->show_index(draft_.chosen());
    const rules::Card* card = draft_.card();
    if (card != nullptr) {
        preview_->present(*card);
        pictures_[1]->setVisible(card->features.size() > 1);
    }
    empty_->setVisible(card == nullptr);
    preview_->setVisible(card != nullptr);
    side_->setVisible(card != nullptr);
}

void DeckEditor::show_fields() {
    const rules::Card* card = draft_.card();
    if (card == nullptr) {
        return;
    }
    deck_->set_index(static_cast<int>(card->deck));
    for (std::size_t index = 0; index < features_.size(); ++index) {
        const bool used = index < card->features.size();

        features_.at(index)->set_text(used ? to_qt(card->features[index]) : QString());
    }
    examples_->set_text(example_words(*card));
}

} // namespace parlour::ui::soqquadro
