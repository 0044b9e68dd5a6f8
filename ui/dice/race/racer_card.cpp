#include "ui/dice/race/racer_card.hpp"

#include "ui/dice/marks.hpp"
#include "ui/kit/art.hpp"
#include "ui/party/guest_chip.hpp"

#include <algorithm>

namespace parlour::ui {
namespace {

/// "Swap", "Reroll ×2", "Keep".
QString choices_in_brief(const std::vector<dice::Action>& choices) {
    const auto rerolls = std::ranges::count_if(
        choices, [](const dice::Action& choice) { return std::holds_alternative<dice::Reroll>(choice); });
    const auto swaps = std::ranges::count(choices, dice::Action(dice::Swap{}));
    const auto tokens = std::ssize(choices) - std::ranges::count(choices, dice::Action(dice::Keep{}));
    if (tokens > 1) {
        return RacerCard::tr("%1 tokens").arg(tokens);
    }
    if (tokens > rerolls + swaps) {
        return RacerCard::tr("Trick");
    }
    return rerolls > 0 ? RacerCard::tr("Reroll")
                       : (swaps > 0 ? RacerCard::tr("Swap") : RacerCard::tr("Keep"));
}

QColor colour_of_choices(const std::vector<dice::Action>& choices) {
    if (std::ranges::all_of(
            choices, [](const dice::Action& choice) { return std::holds_alternative<dice::Keep>(choice); })) {
        return theme::soft_ink;
    }
    return std::holds_alternative<dice::Swap>(choices.front()) ? theme::blue : theme::violet;
}

} // namespace

QString RacerCard::caption() const {
    return (face_.place > 0 ? QString("%1. ").arg(face_.place) : QString()) + face_.name + ": " +
           face_.standing + ". " + face_.remark;
}

void RacerCard::show_race_result(Face& face, const dice::RaceView& view, const dice::RaceView::Racer& racer) {
    face.standing = tr("%n points", nullptr, racer.points);
    face.result = racer.place == 1 ? dice::Result::won : dice::Result::playing;
    face.tokens = 0;
    face.share = racer.points / static_cast<qreal>(view.heats * std::ssize(view.racers));
    face.peril = false;
}

void RacerCard::present(const SoloGame& game, const dice::RaceView& view, std::size_t seat) {
    using Phase = dice::RaceView::Phase;
    const dice::RaceView::Racer& racer = view.racers.at(seat);

    Face face{.name = racer_name(view, seat),
              .avatar = racer.avatar,
              .robot = racer.robot.has_value(),
              .standing = tr("Next heat"),
              .remark = {},
              .remark_colour = theme::soft_ink,
              .place = view.heat > 1 || view.phase >= Phase::heat_over ? racer.place : 0,
              .moment = {}};

    if (racer.round) {
        const dice::Standing standing = racer.round->standing();
        const Brief brief = game.words.brief(*racer.round);
        face.standing = brief.standing;
        face.share = brief.share;
        face.peril = brief.peril;
        face.tokens = standing.tray.tokens;
        face.result = standing.result;
        face.moment = {view.heat, standing.actions};
        if (view.phase == Phase::over) {
            show_race_result(face, view, racer);
        } else if (view.phase >= Phase::heat_over) {
            face.remark = tr("Race total: %1").arg(racer.points);
            face.remark_colour = theme::ink;
        } else if (racer.choices) {
            face.remark =
                choices_in_brief(*racer.choices) + (brief.news.isEmpty() ? QString() : ": " + brief.news);
            face.remark_colour = colour_of_choices(*racer.choices);
        } else if (standing.over()) {
            face.remark = turn_words(standing);
        } else if (view.phase == Phase::secret && racer.on_phone) {
            face.remark = racer.deciding ? tr("Thinking…") : tr("Ready");
            face.remark_colour = racer.deciding ? theme::red : theme::green;
        } else if (!racer.robot && !racer.on_phone) {
            face.remark = racer.keyboard ? tr("Keyboard") : tr("Away");
        }
    }
    if (face != face_) {
        face_ = face;
        board_ = racer.round ? game.picture(*racer.round) : Artist();
        update();
    }
}

void RacerCard::draw(QPainter& painter) const {
    const bool won = face_.result == dice::Result::won;
    const QColor ground =
        won ? theme::pale_yellow : (face_.result == dice::Result::lost ? theme::card_shade : theme::card);
    draw_card(painter, box(), 14, ground);

    // Three lines and a gauge, in a unit that grows with the card.
    const qreal unit = std::min({box().height() / 122, box().width() / 190, 1.6});
    const auto size = [unit](int at_one) { return std::max(18, qRound(at_one * unit)); };
    const QRectF room = inset(box(), 7 * unit);
    const qreal board_height = room.height() - (112 * unit);
    const bool has_board = board_ && board_height > 130;
    const qreal top = room.top() + (has_board ? 0 : std::max(0.0, board_height / 2));
    const qreal below = top + (42 * unit) + (has_board ? board_height : 0);

    const QRectF portrait(room.left(), top, 42 * unit, 42 * unit);
    const party::Guest guest{.name = {}, .avatar = face_.avatar.value_or(0)};
    face_.robot ? draw_art(painter, "shell/art/robot", portrait)
                : draw_avatar(painter, portrait, face_.avatar ? &guest : nullptr);
    draw_line(painter, {QPointF(portrait.right() + 6, top), QPointF(room.right(), portrait.bottom())},
              face_.name, {size(30), theme::ink, true, left});
    if (has_board) {
        const QRectF place(room.left(), portrait.bottom() + 4, room.width(), board_height - 8);
        fill_rounded(painter, place, 10, QColor(theme::palettes[0].felt_lit));
        const PictureText drawn;
        painter.save();
        board_(painter, inset(place, 6));
        painter.restore();
    }

    QRectF standing(room.left(), below, room.width(), 31 * unit);
    if (face_.result != dice::Result::playing) {
        draw_verdict(painter, square_at({standing.right() - (13 * unit), standing.center().y()}, 26 * unit),
                     face_.result);
        standing.setRight(standing.right() - (28 * unit));
    }
    draw_line(painter, standing, face_.standing, {size(25), theme::ink, true, left});
    const qreal token = 17 * unit;
    const qreal tokens = face_.result == dice::Result::playing && face_.tokens > 0
                             ? token * (0.55 + (0.45 * face_.tokens))
                             : 0;
    draw_line(painter, {room.left(), standing.bottom(), room.width() - tokens, 27 * unit}, face_.remark,
              {size(21), face_.remark_colour, true, left});
    for (int index = 0; tokens > 0 && index < face_.tokens; ++index) {
        draw_art(painter, "shell/art/token",
                 square_at({room.right() - (token * (0.5 + (0.45 * index))), standing.bottom() + (14 * unit)},
                           token));
    }
    draw_gauge(painter, {room.left(), standing.bottom() + (28 * unit), room.width(), 8 * unit}, face_.share,
               face_.peril ? theme::red : theme::green);

    if (face_.place > 0) {
        const QRectF medal = square_at(portrait.topLeft() + QPointF(3, 3), std::max(28.0, 24 * unit));
        fill_disc(painter, medal.center(), medal.width() / 2, face_.place == 1 ? theme::brass : theme::ink);
        draw_line(painter, medal, QString::number(face_.place),
                  {size(18), face_.place == 1 ? theme::ink : theme::card, true});
    }
}

} // namespace parlour::ui
