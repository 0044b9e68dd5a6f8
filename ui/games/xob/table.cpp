#include "ui/games/xob/table.hpp"

#include "ui/games/xob/craft.hpp"
#include "ui/games/xob/words.hpp"
#include "ui/table/solo/solo_listing.hpp"

namespace parlour::ui::xob {

GameListing Table::listing() {
    return with_solo_screen<Table>({.name = rules::Game::name,
                                    .title = "Xob",
                                    .tagline = QObject::tr("Hunt for treasure all over a cube."),
                                    .players = QObject::tr("1 player"),
                                    .length = QObject::tr("1 min"),
                                    .rulebook = rulebook,
                                    .craft = craft});
}

void Table::lay_out(QGraphicsItem* parent, Settings& settings, Callback) {
    settings_ = &settings;
    board_ = new Board(parent, settings);
}

void Table::show() {
    board_->present(setup(), position(), !fixed() && round().actions().empty());
    if (position().battle == 0) {
        for (const Preview& preview : previews()) {
            board_->foreshadow(setup().cube, {preview.dice[0], preview.dice[1]}, preview.swapped);
        }
    }
}

bool Table::take_key(int key) {
    const bool arrow = key >= Qt::Key_Left && key <= Qt::Key_Down;
    if (arrow) {
        board_->cube().nudge(key, settings_->speed());
    }
    return arrow;
}

QString Table::opening() const {
    const QString goal = setup().turn_limit
                             ? QObject::tr("Collect %1 points by turn %2.")
                                   .arg(setup().target)
                                   .arg(setup().turn_limit.value_or(0))
                             : QObject::tr("Collect %1 points of treasure.").arg(setup().target);
    return goal + ' ' + QObject::tr("The dice pick a face and a square, and your piece jumps there.");
}

QString Table::throw_label() const {
    return position().battle > 0 ? QObject::tr("Fight!") : QObject::tr("Roll");
}

Scoreline Table::scoreline() const {
    QString turn = turn_words();
    if (const std::optional<int> limit = setup().turn_limit) {
        turn = counted(*limit - position().turns, QObject::tr("Last turn to come"),
                       QObject::tr("%1 turns left"));
    }
    return {QString::number(position().score()), QObject::tr("of %1 points").arg(setup().target), turn,
            static_cast<qreal>(position().score()) / setup().target};
}

Ending Table::ending() const {
    return xob::ending(setup(), position());
}

std::vector<Option> Table::options() const {
    return xob::options();
}

QString Table::tell(const Events& events) const {
    return xob::tell(events);
}

std::vector<TourStage> Table::stages() const {
    return xob::stages();
}

QString Table::foretell(const Preview& preview) const {
    const Position& then = preview.position;
    const int gain = then.score() - position().score();
    QStringList parts{gain == 0 ? QObject::tr("no points")
                                : QObject::tr("%1 points").arg(signed_number(gain))};
    if (then.result != solo::Result::playing) {
        return (then.result == solo::Result::won ? QObject::tr("%1, and you win!")
                                                 : QObject::tr("%1, and you lose."))
            .arg(parts[0]);
    }
    if (then.battle > 0) {
        parts << QObject::tr("a battle for %1").arg(then.battle);
    } else if (then.curses.back() != 0) {
        parts << QObject::tr("a curse on %1").arg(then.curses.back());
    }
    if (gain == 0 && parts.size() > 1) {
        parts.removeFirst();
    }
    return parts.join(", ") + '.';
}

} // namespace parlour::ui::xob
