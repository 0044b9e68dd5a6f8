#include "ui/games/soqquadro/card_face.hpp"

#include "ui/kit/own_picture.hpp"

#include <QFile>

namespace parlour::ui::soqquadro {
namespace {

constexpr auto no_picture = "soqquadro/art/magnifier";
constexpr qsizetype longest_beside_no_picture = 18;

bool is_letter(const QString& feature) {
    const QString whole = feature.normalized(QString::NormalizationForm_C);
    // In these scripts one character is a word.
    return whole.size() == 1 && whole[0].isLetter() && whole[0].script() != QChar::Script_Han &&
           whole[0].script() != QChar::Script_Hangul;
}

QString in_english(const QString& feature) {
    return to_qt(rules::english_feature(feature.toStdString()));
}

QColor swatch_of(const QString& feature) {
    static const QHash<QString, QColor> swatches{
        {"red", 0xD92B25},   {"orange", 0xF5821F}, {"yellow", 0xFBD91C}, {"green", 0x35A047},
        {"blue", 0x1F6FDB},  {"purple", 0x8440BD}, {"pink", 0xF78FBF},   {"brown", 0x7D4B26},
        {"black", 0x171717}, {"white", 0xFFFFFF},  {"grey", 0x8C8F93},   {"silver", 0xC6CBD2},
        {"gold", 0xD7AB34}};
    return swatches.value(in_english(feature));
}

QString drawing_of(const QString& feature) {
    return "soqquadro/art/features/" + in_english(feature).replace(' ', '-').remove('/');
}

QString feature_words(const rules::Card& card, std::size_t index) {
    const QString feature = to_qt(card.features.at(index));
    if (!is_letter(feature)) {
        return feature.simplified();
    }
    // A letter goes with the language that it was dealt in.
    const QString words = QObject::tr("starts with %1").arg(feature.toUpper());
    const QString dealt_in = to_qt(card.language).section('_', 0, 0);
    return dealt_in.isEmpty() || dealt_in == spoken_language().section('_', 0, 0)
               ? words
               : QString("%1 (%2)").arg(words, dealt_in.toUpper());
}

void draw_swatch(QPainter& painter, const QRectF& box, const QString& name) {
    const QColor colour = swatch_of(name);
    const bool metallic = in_english(name) == "silver" || in_english(name) == "gold";
    QLinearGradient sheen(box.topLeft(), box.bottomRight());
    sheen.setStops(
        {{0.15, colour.darker(125)}, {0.42, colour.lighter(150)}, {0.6, colour}, {0.9, colour.darker(140)}});
    painter.setPen(QPen(theme::ink, box.width() / 28));
    painter.setBrush(metallic ? QBrush(sheen) : QBrush(colour));
    painter.drawEllipse(inset(box, box.width() * 0.05));
}

void draw_value_band(QPainter& painter, const QRectF& band, rules::Deck deck) {
    const int value = rules::value_of(deck);
    const qreal unit = band.width();
    const qreal top = band.center().y() - (unit * (0.52 + (0.16 * value)));
    draw_line(painter, {band.left(), top, unit, unit}, QString::number(value),
              {static_cast<int>(unit * 0.85), ink_on(deck), true});
    for (int pip = 0; pip < value; ++pip) {
        fill_disc(painter, {band.center().x(), top + (unit * (1.12 + (0.32 * pip)))}, unit * 0.11,
                  ink_on(deck));
    }
}

void draw_emblem(QPainter& painter, const QRectF& box, const PhoneView::Feature& look) {
    if (!look.letter.isEmpty()) {
        const QRectF block = inset(box, box.width() * 0.05);
        fill_rounded(painter, block, box.width() / 7, top_lit(block, QColor(0xE8, 0xC8, 0x96)));
        outline_rounded(painter, block, box.width() / 7, QPen(theme::ink, box.width() / 28));
        draw_line(painter, block, look.letter, {static_cast<int>(box.height() * 0.76), theme::ink, true});
    } else if (look.swatch.isValid()) {
        draw_swatch(painter, box, look.word);
    } else if (look.picture.startsWith("data:")) {
        draw_own_picture(painter, look.picture, box);
    } else {
        draw_art(painter, look.picture, box);
    }
}

} // namespace

rules::Card as_spoken(const rules::Card& card) {
    // The default locale stays the laptop's, whatever is being spoken.
    return rules::worded_in(card, spoken_language().toStdString(), QLocale().name().toStdString());
}

PhoneView::Feature look_of(const rules::Card& card, std::size_t feature) {
    const QString word = to_qt(card.features.at(feature));
    const QString chosen = to_qt(card.picture_of(feature));
    PhoneView::Feature look{.word = feature_words(card, feature)};
    if (chosen.startsWith("data:") ? !own_picture(chosen).isNull() : QFile::exists(":/" + chosen + ".svg")) {
        look.picture = chosen;
    } else if (is_letter(word)) {
        look.letter = word.toUpper();
    } else if (look.swatch = swatch_of(word); !look.swatch.isValid()) {
        look.picture = QFile::exists(":/" + drawing_of(word) + ".svg") ? drawing_of(word) : no_picture;
    }
    return look;
}

PhoneView::Card card_for_phones(const rules::Card& dealt) {
    const rules::Card card = as_spoken(dealt);
    PhoneView::Card face{card.value(), colour_of(card.deck)};
    for (std::size_t feature = 0; feature < card.features.size(); ++feature) {
        face.features.push_back(look_of(card, feature));
    }
    return face;
}

QString card_words(const rules::Card& card) {
    QStringList words;
    for (std::size_t feature = 0; feature < card.features.size(); ++feature) {
        words << feature_words(card, feature);
    }
    return words.join(", ");
}

QString example_words(const rules::Card& card) {
    QStringList objects;
    std::ranges::transform(card.examples, std::back_inserter(objects), to_qt);
    return objects.join(", ");
}

void draw_card_face(QPainter& painter, const QRectF& box, const rules::Card& card) {
    const qreal unit = std::min(box.width() / 24, box.height() / 10);
    const QRectF band(box.topLeft(), QSizeF(unit * 3.2, box.height()));
    const QRectF paper = box.adjusted(band.width(), unit * 0.35, -unit * 0.35, -unit * 0.35);
    fill_rounded(painter, box, unit, colour_of(card.deck));
    fill_rounded(painter, paper, unit * 0.7, QColor(0xFF, 0xFD, 0xF7));
    draw_value_band(painter, band, card.deck);

    const QRectF room = inset(paper, unit * 0.4);
    QRectF row(room.topLeft(),
               QSizeF(room.width(),
                      room.height() / static_cast<qreal>(std::max<std::size_t>(1, card.features.size()))));
    const qreal picture = std::min(row.height() - (unit * 0.25), row.width() * 0.34);
    for (std::size_t feature = 0; feature < card.features.size(); ++feature) {
        const PhoneView::Feature look = look_of(card, feature);
        const bool mirrored = look.word.isRightToLeft();
        // A long text needs the room more than a picture that says nothing.
        const bool has_emblem = look.picture != no_picture || look.word.size() <= longest_beside_no_picture;
        const qreal taken = has_emblem ? picture + (unit * 0.9) : unit * 0.2;
        if (has_emblem) {
            const qreal from_edge = (unit * 0.2) + (picture / 2);
            draw_emblem(
                painter,
                square_at({mirrored ? row.right() - from_edge : row.left() + from_edge, row.center().y()},
                          picture),
                look);
        }
        draw_text(painter, row.adjusted(mirrored ? 0 : taken, 0, mirrored ? -taken : 0, 0), look.word,
                  {std::max(static_cast<int>(unit * 3.1), is_on_paper(painter) ? 0 : 19), theme::ink, true,
                   mirrored ? right : left});
        row.translate(0, row.height());
    }
}

void draw_struck_out(QPainter& painter, const QRectF& box, const QString& words) {
    fill_rounded(painter, box, 9, theme::faded(theme::card, 0.6));
    const QRectF stamp(box.right() - 170, box.bottom() - 34, 170, 34);
    fill_rounded(painter, stamp, 8, theme::ink);
    draw_line(painter, inset(stamp, 3), words, {18, theme::card, true});
}

QString in_other_languages(const rules::Card& card, const QStringList& languages) {
    QStringList wordings{card_words(as_spoken(card))};
    for (const QString& language : languages) {
        const Speaking own(language);
        wordings << card_words(as_spoken(card));
    }
    wordings.removeDuplicates();
    return wordings.mid(1).join("  ·  ");
}

QStringList languages_of(const TableView& view) {
    QStringList languages;
    for (const rules::SeatView& seat : view.seats) {
        languages << to_qt(seat.player.language);
    }
    return languages;
}

CardFace* CardFace::present(const rules::Card& card) {
    set_drawn(card_, as_spoken(card));
    set_drawn(language_, spoken_language());
    return this;
}

QString CardFace::caption() const {
    const Speaking readers(language_);
    return card_words(card_);
}

void CardFace::draw(QPainter& painter) const {
    const Speaking readers(language_);
    draw_card_face(painter, box(), card_);
}

} // namespace parlour::ui::soqquadro
