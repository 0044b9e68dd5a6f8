#include "ui/games/xob/table.hpp"

#include "ui/games/xob/words.hpp"
#include "ui/table/solo/solo_screen.hpp"

namespace parlour::ui::xob {

GameListing Table::listing() {
    return with_solo_screen<Table>({.name = rules::Game::name,
                                    .title = "Xob",
                                    .tagline = QObject::tr("Hunt for treasure all over a cube."),
                                    .players = QObject::tr("1 player"),
                                    .length = QObject::tr("1 min"),
                                    .rulebook = rulebook});
}

void Table::lay_out(Screen& screen, Callback) {
    settings_ = &screen.host().settings();
    board_ = new Board(screen.root(), *settings_);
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
    QString turn =
        position().turns == 0 ? QObject::tr("Ready to start") : QObject::tr("Turn %1").arg(position().turns);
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

} // namespace parlour::ui::xob
