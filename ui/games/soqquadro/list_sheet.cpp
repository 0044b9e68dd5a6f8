#include "ui/games/soqquadro/list_sheet.hpp"

#include "games/soqquadro/deck_draft.hpp"
#include "ui/games/soqquadro/card_face.hpp"
#include "ui/games/soqquadro/card_sets.hpp"
#include "ui/games/soqquadro/words.hpp"
#include "ui/party/drawn_control.hpp"
#include "ui/party/fault_words.hpp"
#include "ui/workshop/workshop_store.hpp"

namespace parlour::ui::soqquadro {
namespace {

constexpr qsizetype notes_in_sight = 3;

QString as_sentence(const Cause& cause) {
    const QString words = in_words(cause);
    return words.left(1).toUpper() + words.mid(1) + '.';
}

class NotesSheet : public PartySheet {
public:
    NotesSheet(PartyScreen& screen, const QStringList& notes)
        : PartySheet(screen, ListSheet::tr("What was left out or assumed"), {1100, 700}) {
        add_main_button(ListSheet::tr("Back"));
        lay(new Pager({.size = {2000, 56}, .gap = 2}, static_cast<std::size_t>(notes.size()),
                      [notes](std::size_t index) {
                          return new Label(notes[static_cast<qsizetype>(index)],
                                           {21, theme::ink, false, left});
                      }));
    }
};

} // namespace

void ListSheet::open_on(PartyScreen& screen, const BroughtList& brought, const Adder& add) {
    rules::CardList list(brought.bytes);
    // A list that is refused leaves the screen as it was.
    Warnings unheard;
    list.cards(unheard);
    screen.open<ListSheet>(brought, std::move(list), add);
}

ListSheet::ListSheet(PartyScreen& screen, BroughtList brought, rules::CardList list, Adder add)
    : PartySheet(screen, {}, {1240, 770}), brought_(std::move(brought)), list_(std::move(list)),
      add_(std::move(add)), columns_(new Pager({.size = {270, 78}, .has_keys = false}, 0,
                                               [this](std::size_t index) { return column_choice(index); })),
      faces_(new Pager({.size = {270, 104}, .has_keys = list_.encoding() == nullptr, .gap = 10}, 0,
                       [this](std::size_t index) { return card_cell(index); })),
      all_notes_(add_foot_button({}, shortcut::notes, [this] { show_all_notes(); })),
      tally_(add_foot_note({})) {
    std::ranges::copy(app().workshop.playable("deck"), std::back_inserter(decks_));
    if (!add_) {
        edit_ = add_foot_button(tr("Change them"), shortcut::edit, [this] { edit(); });
    }
    main_ = add_main_button({}, [this] {
        if (!add_) {
            cards_in_all() < rules::fewest_cards_in_deck ? edit() : play();
            return;
        }
        close();
        add_(kept_cards());
    });
    lay(column({Box(columns_).at_most(Box::endless, 224 * text_scale()), Box(faces_).fill(), first_notes_,
                row({encoding_choice().fill(), deck_choice().fill()}).spaced(20)})
            .spaced(10));
    show_columns();
    read_cards();
}

Box ListSheet::encoding_choice() {
    if (list_.encoding() == nullptr) {
        return nullptr;
    }
    Answers<const Encoding*> all;
    for (const Encoding& encoding : encodings()) {
        all.emplace_back(&encoding, to_qt(encoding.name));
    }
    Choice* choice =
        value_choice(tr("Wrong letters? Read it as"), all, list_.encoding(), [this](const Encoding* chosen) {
            try {
                rules::CardList anew(brought_.bytes, chosen);
                for (std::size_t index = 0; list_.is_assigned() && index < list_.columns().size(); ++index) {
                    if (index < anew.columns().size()) {
                        anew.assign(index, list_.columns()[index].role);
                    }
                }
                list_ = std::move(anew);
            } catch (const Fault& fault) {
                screen().notify(as_sentence(fault.message()));
            }
            show_columns();
            read_cards();
        });
    offer_focus(choice);
    return choice;
}

Box ListSheet::deck_choice() {
    if (add_ || decks_.size() == 1) {
        return nullptr;
    }
    QStringList names;
    for (const WorkshopFile& deck : decks_) {
        names << (deck.id.isEmpty() ? tr("a new deck") : shown_name(deck));
    }
    return new Choice(tr("Put them in"), names, 0, [this](int index) {
        deck_ = static_cast<std::size_t>(index);
        show_tally();
    });
}

Item* ListSheet::column_choice(std::size_t index) {
    const std::size_t place = shown_columns_.at(index);
    const rules::Column& column = list_.columns().at(place);
    const QString example =
        isolated(to_qt(column.heading.empty() ? list_.sample_of(place) : column.heading).left(24));
    using rules::Role;
    return value_choice<Role>(example,
                              {{Role::thing, tr("thing to find")},
                               {Role::level, tr("its level")},
                               {Role::second_feature, tr("…and also")},
                               {Role::example, tr("an example")},
                               {Role::easy, name_of(rules::Deck::green)},
                               {Role::medium, name_of(rules::Deck::yellow)},
                               {Role::hard, name_of(rules::Deck::red)},
                               {Role::left_out, tr("left out")}},
                              column.role, [this, place](Role role) {
                                  list_.assign(place, role);
                                  read_cards();
                              });
}

Item* ListSheet::card_cell(std::size_t index) {
    const auto look = [card = cards_.at(index)](QPainter& painter, const QRectF& box,
                                                const DrawnControl& self) {
        draw_card_face(painter, box, card);
        if (!self.checked()) {
            draw_struck_out(painter, box, tr("left out"));
        }
    };
    auto* cell = new DrawnControl(card_words(cards_[index]), 9, look, [this, index] {
        if (struck_out_.erase(index) == 0) {
            struck_out_.insert(index);
        }
        show_tally();
    });
    cell->setToolTip(tr("Click to leave it out, or to bring it back."));
    return cell->checkable(QAccessible::CheckBox, [this, index] { return !struck_out_.contains(index); });
}

void ListSheet::show_columns() {
    shown_columns_.clear();
    for (std::size_t index = 0; index < list_.columns().size(); ++index) {
        if (!list_.columns()[index].heading.empty() || !list_.sample_of(index).empty()) {
            shown_columns_.push_back(index);
        }
    }
    columns_->setVisible(shown_columns_.size() > 1);
    columns_->set_count(shown_columns_.size());
}

void ListSheet::read_cards() {
    Warnings warnings;
    const std::size_t before = cards_.size();
    try {
        cards_ = list_.cards(warnings);
    } catch (const Fault& fault) {
        cards_.clear();
        warnings = {fault.message()};
    }
    if (cards_.size() != before) {
        struck_out_.clear();
    }
    notes_.clear();
    std::ranges::transform(warnings, std::back_inserter(notes_), as_sentence);
    first_notes_->set_text(notes_.mid(0, notes_in_sight).join(' ') +
                           (notes_.size() > notes_in_sight ? " …" : ""));
    first_notes_->setVisible(!notes_.isEmpty());
    all_notes_->set_text(tr("All %1 notes").arg(notes_.size()));
    all_notes_->setVisible(notes_.size() > notes_in_sight);
    faces_->set_count(cards_.size());
    show_tally();
}

void ListSheet::show_all_notes() {
    screen().open_over<NotesSheet>(notes_);
}

rules::Cards ListSheet::kept_cards() const {
    rules::Cards kept;
    for (std::size_t index = 0; index < cards_.size(); ++index) {
        if (!struck_out_.contains(index)) {
            kept.push_back(cards_[index]);
        }
    }
    return kept;
}

std::size_t ListSheet::cards_in_all() const {
    return cards_.size() - struck_out_.size() + (deck_ == 0 ? 0 : decks_[deck_].json["cards"].size());
}

void ListSheet::show_tally() {
    const rules::Cards kept = kept_cards();
    const QString count = tr("%n cards", nullptr, static_cast<int>(kept.size()));
    set_title(list_.name().empty() ? count
                                   : isolated(to_qt(list_.name()).left(longest_file_name)) + ": " + count);
    QStringList levels;
    for (const rules::Deck deck : rules::all_decks) {
        if (const int cards = rules::count_in(kept, deck); cards > 0) {
            levels << QString("%1: %2").arg(name_of(deck)).arg(cards);
        }
    }
    const bool is_thin = !add_ && cards_in_all() < rules::fewest_cards_in_deck;
    tally_->set_text(is_thin ? thin_deck_words() : levels.join("  ·  "));
    if (edit_ != nullptr) {
        edit_->setVisible(!is_thin);
    }
    main_->set_text(add_ ? tr("Add them") : (is_thin ? tr("Add more") : tr("Play with these")));
    main_->setEnabled(!kept.empty());
}

QString ListSheet::name_for_untitled() const {
    const rules::Cards kept = kept_cards();
    return kept.empty() ? tr("My list")
                        : tr("My list") + ": " + to_qt(kept.front().features.front()).left(20) + "…";
}

std::optional<WorkshopFile> ListSheet::keep() {
    WorkshopFile work = decks_[deck_];
    if (work.id.isEmpty()) {
        const QString name = list_.name().empty() ? brought_.name : to_qt(list_.name()).simplified();
        work = built_in_file((name.isEmpty() ? name_for_untitled() : name).left(longest_file_name),
                             {{"kind", "deck"}, {"cards", Json::array()}});
    }
    if (!rules::append_cards(work.json, kept_cards())) {
        screen().notify(tr("A deck holds at most 10,000 cards."));
        return std::nullopt;
    }
    // The same list again is the same deck.
    const auto twin = std::ranges::find_if(decks_, [&](const WorkshopFile& deck) {
        return !deck.id.isEmpty() && deck.name() == work.name() && deck.json["cards"] == work.json["cards"];
    });
    work.id = work.id.isEmpty() && twin != decks_.end() ? twin->id : work.id;
    app().workshop.keep(work);
    return work;
}

void ListSheet::edit() {
    if (const std::optional<WorkshopFile> work = keep()) {
        brought_.edit(*work);
    }
}

void ListSheet::play() {
    const std::optional<WorkshopFile> work = keep();
    if (!work) {
        return;
    }
    rules::choose_card_set(party(), work->id.toStdString());
    host::GameHost& host = app().host;
    // A party night has it for its own game of Soqquadro.
    if (host.activity() != nullptr && (host.activity()->game().empty() || host.is_party_night())) {
        host.show_anew();
    } else {
        host.start_anew(rules::Rules::name);
    }
}

} // namespace parlour::ui::soqquadro
