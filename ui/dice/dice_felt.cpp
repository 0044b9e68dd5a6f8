#include "ui/dice/dice_felt.hpp"

#include "ui/dice/tunes.hpp"
#include "ui/kit/durations.hpp"
#include "ui/party/party_screen.hpp"

#include <QCursor>
#include <QPainter>
#include <QRandomGenerator>

#include <algorithm>

namespace parlour::ui {
namespace {

constexpr qreal tray_rim = 11;
constexpr float held_height = 2.3F;
/// In half edges a second. A hand that is slower is putting the die down.
constexpr float slowest_flick = 14;

Lettering die_name_type() {
    return {21, theme::chalk, true};
}

} // namespace

DiceFelt::DiceFelt(Shape shape)
    : shape_(shape), random_(QRandomGenerator::global()->generate64(), Stream::lots, 0) {
    setObjectName("dice");
    for (std::size_t die = 0; die < dice_.size(); ++die) {
        names_[die] = new Drawing(this, {}, [this, die](QPainter& painter, const QRectF& box) {
            draw_line(painter, box, dice_[die]->look().name, die_name_type());
        });
        dice_[die] = new DieItem(this);
        dice_[die]->setObjectName(QString("die-%1").arg(die));
        connect(dice_[die], &DieItem::grabbed, this, [this, die](QPointF point, quint64 milliseconds) {
            Q_EMIT touched();
            hand_.emplace(die, to_units(point), milliseconds);
        });
        connect(dice_[die], &DieItem::dragged, this, &DiceFelt::drag);
        connect(dice_[die], &DieItem::released, this, &DiceFelt::release);
        connect(dice_[die], &DieItem::pointed, this, [this, die](bool at_it) {
            Q_EMIT pointed(at_it && use_ == Use::decide ? std::optional(die) : std::nullopt);
        });
    }
}

qreal DiceFelt::unit() const {
    return std::max(1.0,
                    shape_ == bowl ? box().width() / 10.6 : std::min(box().height() / 5, box().width() / 13));
}

DiceArena DiceFelt::arena() const {
    const QRectF floor = inset(box(), shape_ == bowl ? 14 : tray_rim + 5);
    return {QVector2D(QPointF(floor.width(), floor.height()) / 2 / unit()), shape_ == bowl};
}

void DiceFelt::arrange() {
    const DiceArena now = arena();
    const DiceArena before = std::exchange(laid_in_, now);
    const auto fits = [&](const DiePose& pose) {
        return (now.inside(pose.place.toVector2D()) - pose.place.toVector2D()).length() < 0.05F;
    };
    if (now != before) {
        if (!std::ranges::all_of(lying_, fits)) {
            line_up();
        }
        rest();
    }
}

void DiceFelt::set_look(const DiceLook& look) {
    for (std::size_t die = 0; die < dice_.size(); ++die) {
        dice_[die]->set_look(look[die]);
        names_[die]->update();
        lying_[die].turn = QQuaternion::fromAxisAndAngle(0, 0, 1, die == 0 ? -12 : 9);
    }
    line_up();
    rest();
}

void DiceFelt::line_up() {
    // In a bowl, the room below them is the board's to write in.
    const float down = shape_ == bowl ? -2.1F : -0.3F;
    lying_[0].place = {-1.7F, down, 1};
    lying_[1].place = {1.7F, down, 1};
}

void DiceFelt::set_names(const std::array<QString, 2>& names) {
    for (std::size_t die = 0; die < dice_.size(); ++die) {
        if (DieLook look = dice_[die]->look(); std::exchange(look.name, names.at(die)) != names.at(die)) {
            dice_[die]->set_look(look);
            names_[die]->update();
        }
    }
}

void DiceFelt::present(const dice::Tray& tray, Use use) {
    use_ = use;
    for (std::size_t die = 0; die < dice_.size(); ++die) {
        const DieLook& look = dice_[die]->look();
        if (const int value = std::max(tray.dice[die], 1); top_face(look.sides, lying_[die].turn) != value) {
            lying_[die].turn = renumbered(look.sides, lying_[die].turn, value);
        }
        // A throw that has been played is in the story.
        dice_[die]->keep_quiet(!tray.waiting);
        dice_[die]->setAcceptedMouseButtons(use == Use::none ? Qt::NoButton : Qt::LeftButton);
        dice_[die]->setCursor(use == Use::none ? Qt::ArrowCursor : Qt::OpenHandCursor);
        const std::array tips{
            QString(), tr("Grab the dice and flick them."),
            tr("Click to reroll it, or drag it onto the other to swap. Each costs a token.")};
        dice_[die]->setToolTip(tips.at(static_cast<std::size_t>(use)));
    }
    rest();
}

QPointF DiceFelt::place_of(std::size_t die) const {
    return mapToScene(box().center() + (lying_.at(die).place.toPointF() * unit()));
}

void DiceFelt::show_poses(const DiceThrow::Poses& poses) {
    for (std::size_t die = 0; die < dice_.size(); ++die) {
        dice_[die]->set_pose(poses[die], box().center(), unit());
    }
}

void DiceFelt::rest() {
    show_poses(lying_);
    place_names();
}

void DiceFelt::hide_names() {
    std::ranges::for_each(names_, &QGraphicsItem::hide);
}

void DiceFelt::place_names() {
    QPainterPath floor;
    shape_ == bowl ? floor.addEllipse(inset(box(), 20)) : floor.addRect(inset(box(), tray_rim));
    QList<QRectF> taken{dice_[0]->mapRectToParent(dice_[0]->box()),
                        dice_[1]->mapRectToParent(dice_[1]->box())};
    for (std::size_t die = 0; die < dice_.size(); ++die) {
        const QRectF body = taken[static_cast<qsizetype>(die)];
        const QSizeF size = text_size(dice_[die]->look().name, die_name_type()) + QSizeF(4, 0);
        const QPointF reach((body.width() * 0.58) + (size.width() / 2),
                            (body.height() * 0.58) + (size.height() / 2));
        // It goes on the first side that has room.
        names_[die]->hide();
        for (const QPointF side :
             {QPointF(0, reach.y()), QPointF(-reach.x(), 0), QPointF(reach.x(), 0), QPointF(0, -reach.y())}) {
            QRectF place({}, size);
            place.moveCenter(body.center() + side);
            if (floor.contains(place) &&
                std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(place); })) {
                names_[die]->place(place);
                names_[die]->setVisible(use_ != Use::none);
                taken << place;
                break;
            }
        }
    }
}

void DiceFelt::animate(const dice::Action& action, const dice::Tray& tray, bool real, Motion& motion) {
    hand_.reset();
    if (std::holds_alternative<dice::Keep>(action)) {
        rest();
        return;
    }
    hide_names();
    const auto* reroll = std::get_if<dice::Reroll>(&action);
    // At once, so that the key is heard to work.
    cue_sound(*this,
              std::holds_alternative<dice::Roll>(action) ? Sound(dice_tunes::dice_click, 0, 0.7F)
                                                         : Tune::token,
              motion);
    const auto* trick = std::get_if<dice::Trick>(&action);
    const auto moves = [&](std::size_t die) {
        return (reroll == nullptr || reroll->die == die) && (trick == nullptr || trick->die == die);
    };
    const std::array moved{moves(0), moves(1)};
    if (real || std::holds_alternative<dice::Swap>(action) || trick != nullptr) {
        turn_over(moved, tray.dice, motion);
    } else {
        toss(moved, tray.dice, motion);
    }

    motion.then([this] { rest(); });
}

void DiceFelt::turn_to(dice::Dice dice, Motion& motion) {
    const auto changes = [&](std::size_t die) {
        return top_face(dice_[die]->look().sides, lying_[die].turn) != dice.at(die);
    };
    if (changes(0) || changes(1)) {
        hide_names();
        cue_sound(*this, Tune::token, motion);
        turn_over({changes(0), changes(1)}, dice, motion);
        motion.then([this] { rest(); });
    }
}

void DiceFelt::toss(std::array<bool, 2> thrown, dice::Dice dice, Motion& motion) {
    std::array<Toss, 2> tosses;
    for (std::size_t die = 0; die < dice_.size(); ++die) {
        tosses[die] = {dice_[die]->look().sides, dice_[die]->pose(),
                       thrown[die] ? std::optional(dice[die]) : std::nullopt};
    }
    const auto path = std::make_shared<const DiceThrow>(throw_across(arena(), tosses, flick_, random_));
    lying_ = path->frames.back();
    for (const Knock& knock : path->knocks) {
        constexpr std::array tunes{dice_tunes::felt_knock, dice_tunes::wood_knock, dice_tunes::dice_click};
        motion.cue(
            [this, knock, tune = tunes.at(knock.kind)] { play_sound(*this, {tune, 0, knock.strength}); },
            knock.milliseconds);
    }
    motion.during(path->milliseconds, [this, path](qreal progress) { show_poses(path->at(progress)); });
}

void DiceFelt::turn_over(std::array<bool, 2> lifted, dice::Dice dice, Motion& motion) {
    for (std::size_t die = 0; die < dice_.size(); ++die) {
        if (const int sides = dice_[die]->look().sides; top_face(sides, lying_[die].turn) != dice[die]) {
            lying_[die].turn = renumbered(sides, lying_[die].turn, dice[die]);
        }
    }
    motion.during(duration::flight, [this, lifted, from = shown(), to = lying_](qreal progress) {
        const auto share = static_cast<float>(eased(progress));
        DiceThrow::Poses poses;
        for (std::size_t die = 0; die < poses.size(); ++die) {
            const QVector3D towards = (to[1 - die].place - to[die].place) * 0.15F;
            const auto height = static_cast<float>(lifted[die] ? arc(progress) : 0);
            poses[die] = {from[die].place + ((to[die].place - from[die].place) * share) +
                              ((towards + QVector3D(0, 0, 1.6F)) * height),
                          QQuaternion::slerp(from[die].turn, to[die].turn, share)};
        }
        show_poses(poses);
    });
    cue_sound(*this, {dice_tunes::felt_knock, 0, 0.6F}, motion);
}

void DiceFelt::drag(QPointF point, quint64 milliseconds) {
    if (!hand_) {
        return;
    }
    hand_->move_to(to_units(point), milliseconds);
    if (!hand_->has_moved() || use_ == Use::none) {
        return;
    }
    hide_names();
    DiceThrow::Poses poses = lying_;
    const QVector2D held = arena().inside(to_units(point));
    poses[hand_->die()].place = {held, held_height};
    if (use_ == Use::roll) {
        // The hand scoops up the other die too.
        const QVector2D beside(held.x() > 0 ? -2 * die_reach : 2 * die_reach, 0);
        poses[1 - hand_->die()].place = {arena().inside(held + beside), held_height};
    }
    show_poses(poses);
}

void DiceFelt::release(QPointF point, quint64 milliseconds) {
    drag(point, milliseconds);
    const std::optional<DiceHand> hand = std::exchange(hand_, std::nullopt);
    if (!hand || use_ == Use::none) {
        return;
    }
    const bool flicked = hand->has_moved() && hand->velocity().length() > slowest_flick;
    const bool on_the_other =
        (to_units(point) - lying_[1 - hand->die()].place.toVector2D()).length() < 1.3F * die_reach;
    flick_ = hand->has_moved() ? std::optional(hand->velocity()) : std::nullopt;
    if (use_ == Use::roll) {
        Q_EMIT chosen(dice::Roll{});
    } else if (hand->has_moved() && on_the_other) {
        Q_EMIT chosen(dice::Swap{});
    } else if (flicked || !hand->has_moved()) {
        Q_EMIT chosen(dice::Reroll{hand->die()});
    } else {
        rest();
    }
    flick_.reset();
}

void DiceFelt::draw(QPainter& painter) const {
    if (shape_ == tray) {
        draw_tray(painter, box());
    } else if (theme::chosen != theme::Kind::contrast) {
        // Lit, so that a black die stands out.
        QRadialGradient lamp(box().center() - QPointF(0, 20), box().width() / 2);
        lamp.setStops({{0, theme::faded(Qt::white, 0.13)},
                       {0.85, theme::faded(Qt::white, 0.07)},
                       {1, theme::faded(Qt::white, 0)}});
        fill_disc(painter, box().center(), box().width() / 2, lamp);
    }
}

} // namespace parlour::ui
