#pragma once

#include "group/view.hpp"
#include "ui/kit/effects.hpp"
#include "ui/kit/panel.hpp"
#include "ui/party/game_listing.hpp"
#include "ui/party/phone_view.hpp"
#include "ui/party/rulebook.hpp"

namespace parlour::ui::group {

namespace rules = parlour::group;

/// The one board that the whole room looks at.
class Stage : public Panel {
public:
    /// Draws it from the view alone.
    virtual void present(const rules::View& view) = 0;
    /// Queues the way from the step that it shows to the next.
    virtual void animate(const rules::View& view, Motion& motion, Effects& effects) = 0;
    /// Where a seat's piece is, in the scene.
    virtual QPointF place_of(std::size_t seat) const = 0;
};

/// One of the things to choose between. Its pictures say it all, and are the same on a phone.
struct OptionLook {
    QString words;
    QStringList pictures;
};

/// What a guest's own phone tells them.
struct News {
    QString words;
    QString picture;
};

/// What the shared screens need of a game for the whole room.
struct GroupGame {
    QString title;
    /// All that a newcomer needs.
    QString sentence;
    std::size_t most_options;
    Stage* (*stage)();
    std::vector<OptionLook> (*options)(const rules::View&);
    /// How far the game has come, and what has just happened or is asked.
    QString (*progress)(const rules::View&);
    QString (*story)(const rules::View&);
    News (*news)(const rules::View&, std::size_t seat);
    RulePage (*rule_page)();
};

Rule rule_for_no_phones();
/// Safe inside a sentence.
QString seat_name(const rules::View& view, std::size_t seat);
/// For where that does not fit: a player with no name is only a number.
QString short_seat_name(const rules::View& view, std::size_t seat);
bool name_fits(const QString& name, qreal width);

void draw_face(QPainter& painter, const QRectF& box, const rules::SeatView& seat);
/// `count` squares that fill a box as well as they can, none larger than `largest`.
std::vector<QRectF> huddle(const QRectF& box, std::size_t count, qreal largest);

} // namespace parlour::ui::group
