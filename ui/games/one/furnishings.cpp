#include "ui/games/one/furnishings.hpp"

#include "ui/games/one/ring_item.hpp"
#include "ui/games/one/words.hpp"
#include "ui/kit/art.hpp"
#include "ui/kit/die.hpp"

namespace parlour::ui::one {
namespace {

using rules::Prop;
using rules::Twist;

bool is_larder(const rules::Setup& setup, int square) {
    return setup.ring[square] == rules::Square::hole && setup.twists.has(Twist::eats_in_holes);
}

void draw_floor(QPainter& painter, const RingGeometry& shape, const rules::Setup& setup, int square) {
    const bool rug = setup.props.has(Prop::rug, square);
    painter.setPen(QPen(theme::walnut.darker(130), 3));
    painter.setBrush(rug ? QColor(0xA8, 0x2C, 0x3A) : QColor(0x2A, 0x2A, 0x58));
    painter.drawPath(shape.outline(square));
    for (const qreal radius : {RingGeometry::inner + 8, RingGeometry::outer - 8}) {
        for (const qreal along : {-0.3, 0.0, 0.3}) {
            if (rug) {
                painter.setPen(QPen(theme::brass, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
                painter.drawPolyline(QPolygonF({shape.at(square + along - 0.06, radius - 4),
                                                shape.at(square + along + 0.06, radius),
                                                shape.at(square + along - 0.06, radius + 4)}));
            } else {
                fill_disc(painter, shape.at(square + along, radius + (along * 9)), 1.8, theme::pale_yellow);
            }
        }
    }
    if (setup.ring[square] != rules::Square::plain) {
        draw_art(painter, picture_of(setup.ring[square]),
                 square_at(shape.at(square), shape.picture_size() * 0.88));
    }
}

/// In a corner: the dice on which the opponent eats.
void draw_diet(QPainter& painter, QPointF centre, const rules::Setup& setup) {
    const bool doubles = setup.twists.has(Twist::eats_on_doubles);
    if (!doubles && !setup.twists.has(Twist::eats_on_sixes)) {
        return;
    }
    const PictureText pictured;
    const QRectF plate(centre + QPointF(240, -366), QSizeF(126, 92));
    fill_rounded(painter, plate, 14, theme::card);
    const QPointF middle(plate.center().x(), plate.top() + 24);
    if (doubles) {
        draw_die_face(painter, square_at(middle - QPointF(36, 0), 36), dice_look()[0], 3);
        draw_line(painter, square_at(middle, 36), "=", {28, theme::ink, true});
    }
    draw_die_face(painter, square_at(middle + QPointF(doubles ? 36 : 0, 0), 36), dice_look()[1],
                  doubles ? 3 : 6);
    draw_art(painter, "one/art/cheese", square_at(middle + QPointF(0, 43), 46));
}

QString explain_prop(Prop prop, bool eaten) {
    switch (prop) {
    case Prop::milk:
        return eaten ? QObject::tr("The milk is gone.")
                     : QObject::tr("Milk. Land here, and you earn %1 tokens.").arg(rules::milk_tokens);
    case Prop::blocks: return QObject::tr("Blocks. The mouse cannot run past them.");
    case Prop::passage:
        return QObject::tr("Secret door. A mouse that lands here comes out of the other one.");
    case Prop::soap: return QObject::tr("Soap. Whoever lands here slides two squares further.");
    case Prop::rug: return QObject::tr("Rug. If you land here, you slide off its far end.");
    case Prop::dark: break;
    }
    return QObject::tr("Dark. The mouse cannot be caught here.");
}

QString explain_ground(const rules::Setup& setup, int square, bool eaten) {
    switch (setup.ring[square]) {
    case rules::Square::cheese:
        return eaten ? RingItem::tr("This cheese has been eaten. Nothing happens here now.")
                     : RingItem::tr("Cheese. The mouse scores one by landing here.");
    case rules::Square::hole:
        return setup.twists.has(Twist::slim)
                   ? QObject::tr("Mousehole. You are slim enough to follow the mouse in.")
                   : RingItem::tr(
                         "Mousehole. The mouse is safe here; a cat that lands here backs off two squares.");
    case rules::Square::trap:
        return setup.twists.has(Twist::glue)
                   ? QObject::tr("Mousetrap. A mouse that lands here misses two moves.")
                   : RingItem::tr("Mousetrap. A mouse that lands here misses its next move.");
    case rules::Square::plain: break;
    }
    return {};
}

} // namespace

QString opponent_picture(const rules::Setup& setup) {
    // Twitch's rule is also a house rule, but only an expedition has a second wind.
    const bool twitch = setup.catching == rules::Catch::cat_only && setup.twists.has(Twist::second_wind);
    for (const auto& [met, name] : {std::pair{twitch, "twitch"},
                                    {setup.twists.has(Twist::eats_in_holes), "granny"},
                                    {setup.twists.has(Twist::eats_on_doubles), "duchess"},
                                    {setup.twists.has(Twist::eats_on_sixes), "king"}}) {
        if (met) {
            return QString("one/art/opponents/") + name;
        }
    }
    return {};
}

void draw_furnishings(QPainter& painter, QPointF centre, const rules::Setup& setup, std::uint64_t eaten) {
    const RingGeometry shape(centre, setup.ring.size());
    const qreal size = shape.picture_size();
    for (int square = 0; square < setup.ring.size(); ++square) {
        const bool floored = setup.props.has(Prop::rug, square) || setup.props.has(Prop::dark, square);
        if (floored) {
            draw_floor(painter, shape, setup, square);
        }
        if (is_larder(setup, square)) {
            draw_art(painter, "one/art/cheese",
                     square_at(shape.at(square) + QPointF(0, size * 0.22), size * 0.72));
        }
        const std::optional<Prop> prop = setup.props.standing_on(square);
        if (!prop || rules::Position{.eaten = eaten}.is_eaten(square)) {
            continue;
        }
        if (!floored) {
            painter.setPen(QPen(theme::walnut.darker(130), 3));
            painter.setBrush(prop == Prop::milk ? theme::pale_green : theme::pale_violet);
            painter.drawPath(shape.outline(square));
        }
        draw_art(painter, "one/art/props/" + to_qt(parlour::name_of(*prop, rules::prop_names)),
                 square_at(shape.at(square), size * 1.05));
    }
    draw_diet(painter, centre, setup);
}

QString explain_square(const rules::Setup& setup, int square, bool eaten) {
    QStringList lines{explain_ground(setup, square, eaten)};
    if (is_larder(setup, square)) {
        lines << QObject::tr("Granny Crumb keeps a cheese in every mousehole.");
    }
    for (std::size_t index = 0; index < rules::prop_names.size(); ++index) {
        if (const auto prop = static_cast<Prop>(index); setup.props.has(prop, square)) {
            lines << explain_prop(prop, eaten);
        }
    }
    const QString words = lines.join('\n').trimmed();
    return words.isEmpty() ? RingItem::tr("A plain square. Nothing happens here.") : words;
}

} // namespace parlour::ui::one
