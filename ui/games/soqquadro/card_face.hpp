#pragma once

#include "ui/games/soqquadro/look.hpp"
#include "ui/party/phone_view.hpp"

namespace parlour::ui::soqquadro {

/// The card in the language that is being spoken, as far as it translates.
rules::Card as_spoken(const rules::Card& card);

/// A card's features in words: "starts with B, orange".
QString card_words(const rules::Card& card);
QString example_words(const rules::Card& card);

/// A feature's words, and its letter, swatch or picture.
PhoneView::Feature look_of(const rules::Card& card, std::size_t feature);

/// In the language that is being spoken.
PhoneView::Card card_for_phones(const rules::Card& dealt);

/// A card's value, and each feature as a picture and a word, as large as the box allows.
void draw_card_face(QPainter& painter, const QRectF& box, const rules::Card& card);

/// Greys a card out, and says why.
void draw_struck_out(QPainter& painter, const QRectF& box, const QString& words);

/// Its words in those of the languages in which they differ from the one that is being spoken.
QString in_other_languages(const rules::Card& card, const QStringList& languages);
/// Those of the seats.
QStringList languages_of(const TableView& view);

/// A card that lies face up, in the language that was being spoken when it was presented.
class CardFace : public Item {
public:
    QString caption() const override;
    CardFace* present(const rules::Card& card);

protected:
    void draw(QPainter& painter) const override;

private:
    rules::Card card_;
    QString language_;
};

} // namespace parlour::ui::soqquadro
