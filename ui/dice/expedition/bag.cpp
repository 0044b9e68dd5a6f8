#include "ui/dice/expedition/bag.hpp"

namespace parlour::ui {
namespace {

constexpr qreal life_pitch = 32;
constexpr qreal charm_pitch = 42;

} // namespace

Bag::Bag(PartyScreen& screen, const SoloGame& game)
    : WayItem(dice_key::bag,
              [this, &screen] { screen.open<RulebookSheet>(Rulebook{bag_page(game_, *expedition_)}); }),
      game_(game) {
    setObjectName("bag");
}

QString Bag::caption() const {
    QStringList parts{tr("Lives: %1").arg(lives_)};
    for (const Rule& charm : charms_) {
        parts << charm.heading;
    }
    return parts.join(", ");
}

void Bag::present(const dice::SoloView& view) {
    expedition_ = std::any_cast<const dice::ExpeditionView&>(view.detail).expedition;
    // A lost round may still be on the table.
    lives_ = expedition_->lives() - (view.offers.has(dice::Request::move_on) && !view.standing.won() ? 1 : 0);
    if (const std::vector<std::string> held = expedition_->charms(); held.size() != charms_.size()) {
        charms_.resize(held.size());
        std::ranges::transform(held, charms_.begin(),
                               [this](const auto& name) { return charm_card(game_, name); });
        rearrange();
    }
    update();
}

QRectF Bag::slot(std::size_t charm) const {
    return {14 + (dice::Expedition::first_lives * life_pitch) + (static_cast<qreal>(charm) * charm_pitch),
            box().center().y() - 20, 40, 40};
}

QString Bag::tip_at(QPointF point) const {
    for (std::size_t index = 0; index < charms_.size(); ++index) {
        if (slot(index).contains(point)) {
            return charms_[index].heading + '\n' + charms_[index].text;
        }
    }
    return tr("Lives: %1").arg(lives_);
}

void Bag::draw(QPainter& painter) const {
    fill_rounded(painter, box(), 14, hovered() ? theme::pale_yellow : theme::card);
    for (int life = 0; life < dice::Expedition::first_lives; ++life) {
        draw_art(painter, life < lives_ ? "shell/art/life" : "shell/art/life-lost",
                 square_at({24 + (life * life_pitch), box().center().y()}, 32));
    }
    for (std::size_t index = 0; index < charms_.size(); ++index) {
        painter.save();
        charms_[index].picture(painter, slot(index));
        painter.restore();
    }
    draw_keycap(painter, square_at({box().right() - 23, box().center().y()}, 30), key_legend(), theme::ink);
    draw_focus(painter, 14);
}

} // namespace parlour::ui
