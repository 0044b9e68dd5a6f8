#include "ui/games/soqquadro/podium_scene.hpp"

#include "ui/games/soqquadro/house.hpp"
#include "ui/games/soqquadro/words.hpp"

#include "ui/games/soqquadro/phone_views.hpp"
#include <numeric>

namespace parlour::ui::soqquadro {

PodiumScene::PodiumScene(QGraphicsItem* parent, const Stage& stage)
    : Scene(parent, stage), confetti_(new Confetti(this, scene_area)),
      guard_([this] { rematch_->setOpacity(1); }) {}

void PodiumScene::present() {
    if (rematch_ != nullptr) {
        return;
    }
    QStringList winners;
    for (const rules::SeatId seat : rules::leaders(state())) {
        winners << name_of(setup().players[seat]);
    }
    const QString headline = winners.size() == 1 ? tr("%1 wins!") : tr("%1 share the win!");
    new Label(this, {24, 188, 1232, 92}, headline.arg(winners.join(" & ")), {72, theme::chalk, true});
    add_steps();
    new Button(this, {24, 716, 270, 52}, Button::on_felt, tr("Change the set-up"), Qt::Key_S,
               [this] { stage().host.start_anew(rules::Rules::name); });
    rematch_ = new Button(this, {440, 700, 400, 84}, Button::brass, tr("Rematch"), Qt::Key_Space,
                          [this] { rematch(); });
    new Label(this, {986, 716, 270, 52}, tr("Seed %1").arg(stage().game.seed()),
              {19, theme::on_felt, false, right});
    rematch_->setOpacity(0.45);
    guard_.hold();
    confetti_->burst(stage().host.settings().speed());
    stage().host.speaker().play(Tune::fanfare);
}

void PodiumScene::add_steps() {
    const std::vector<rules::Seat>& seats = state().seats;
    std::vector<rules::SeatId> ranked(seats.size());
    std::iota(ranked.begin(), ranked.end(), 0);
    std::ranges::stable_sort(ranked, std::greater(), [&](rules::SeatId seat) { return seats[seat].pawn; });
    // The best in the middle, and the rest to either side in turn.
    std::deque<rules::SeatId> row;
    for (const rules::SeatId seat : ranked) {
        row.size() % 2 == 1 ? row.push_front(seat) : row.push_back(seat);
    }
    const qreal pitch = std::min(260.0, 1232 / static_cast<qreal>(row.size()));
    qreal x = 640 - (pitch * static_cast<qreal>(row.size()) / 2);
    for (const rules::SeatId seat : row) {
        const auto ahead = static_cast<int>(std::ranges::count_if(
            seats, [&](const rules::Seat& other) { return other.pawn > seats[seat].pawn; }));
        const qreal height = 260 - (ahead * 30);
        auto* step = new Drawing(
            this, {x + 4, 682 - height, pitch - 8, height},
            [ahead, &player = setup().players[seat]](QPainter& painter, const QRectF& box) {
                draw_card(painter, box, 12, ahead == 0 ? theme::pale_yellow : theme::card);
                draw_line(painter, {8, 8, box.width() - 16, 46}, name_of(player), {36, theme::ink, true});
                if (ahead == 0) {
                    draw_art(painter, "shell/art/trophy", square_at({box.center().x(), 178}, 130));
                }
            });
        new Label(step, {8, 54, pitch - 24, 44}, tr("Box %1").arg(seats[seat].pawn),
                  {32, theme::soft_ink, true});
        new Drawing(step, {(pitch / 2) - 50, -128, 92, 132},
                    [colour = setup().players[seat].colour](QPainter& painter, const QRectF& box) {
                        draw_pawn(painter, box, colour);
                    });
        x += pitch;
    }
}

void PodiumScene::rematch() {
    if (guard_.swallows_press()) {
        return;
    }
    Host& host = stage().host;
    rules::Setup again = setup();
    again.cards = House(host.settings()).without_banned(again.cards);
    Record record = Game(again, host.fresh_seed()).record();
    record.table = stage().notes;
    record.table.erase("audit_step");
    try {
        Game::open(record);
    } catch (const Fault&) {
        // Too many cards have been struck out. The set-up page says so, and can bring them back.
        host.start_anew(rules::Rules::name);
        return;
    }
    host.resume(record);
}

PhoneView PodiumScene::phone_view(rules::SeatId seat) {
    return {.moment = "podium",
            .message = tr("The game is over. You finish on box %1.").arg(state().seats[seat].pawn),
            .between_games = true};
}

} // namespace parlour::ui::soqquadro
