#include "ui/games/soqquadro/seat_card.hpp"

#include "ui/games/soqquadro/card_choice_sheet.hpp"
#include "ui/games/soqquadro/words.hpp"
#include "ui/party/guest_picker.hpp"

namespace parlour::ui::soqquadro {

SeatCard::SeatCard(PartyScreen& screen, const SetupWatch& setup, rules::SeatId seat)
    : Panel(card_ground()), setup_(setup), seat_(seat) {
    const auto does = [=](void (rules::Lineup::*deed)(rules::SeatId)) {
        return [=] { change_lineup(setup, [=](rules::Lineup& lineup) { (lineup.*deed)(seat); }); };
    };
    const auto look = [this](QPainter& painter, const QRectF& box, const DrawnControl& self) {
        fill_rounded(painter, box, 14, theme::faded(theme::card_shade, self.hovered() ? 1 : 0.55));
        draw_pawn(painter, inset(box, 6), colour_);
    };
    pawn_ = new DrawnControl({}, 14, look, does(&rules::Lineup::change_pawn));
    pawn_->setToolTip(tr("Click for another pawn."));
    for (std::size_t place = 0; place < guests_.size(); ++place) {
        guests_.at(place) =
            new GuestChip(GuestChip::on_card, place == 0 ? tr("Name") : tr("Partner"), 0, [=, this, &screen] {
                const QString title = tr("Who has the %1 pawn?").arg(name_of(colour_).toLower());
                pick_for_seat(screen, title, seat, setup->seating().guest_at(seat, place), seat);
            });
    }
    cards_ = (new Button(Button::on_card, {}, 0, [=, &screen] {
                 const auto choose = [=](const rules::CardChoice& own) {
                     change_lineup(setup, [&](rules::Lineup& lineup) { lineup.choose_cards(seat, own); });
                 };
                 screen.open<CardChoiceSheet>(
                     CardChoiceSheet::Seats{
                         [=] { return setup.view(); },
                         [=, &screen] { return rules::dealt(screen.app().party, setup.view()); }, choose},
                     seat);
             }))->sized(18);
    cards_->setToolTip(tr("Picture cards for a child, or cards in another language."));
    team_ = (new Button(Button::on_card, {}, 0, does(&rules::Lineup::toggle_team)))->sized(18);
    remove_ = (new Button(Button::on_card, tr("Remove"), 0, does(&rules::Lineup::remove_seat)))->sized(18);
    lay(column({Box(pawn_).fill().at_least(0, 50), guests_[0], guests_[1], cards_, team_, remove_})
            .spaced(6)
            .padded(8));
}

void SeatCard::present() {
    const rules::Lineup lineup = setup_.view();
    const std::vector<rules::Player> players = lineup.players();
    setVisible(seat_ < players.size());
    if (seat_ >= players.size()) {
        return;
    }
    const rules::Player& player = players[seat_];
    colour_ = player.colour;
    pawn_->set_caption(tr("%1 pawn").arg(name_of(colour_)));
    for (std::size_t place = 0; place < guests_.size(); ++place) {
        guests_.at(place)->show_guest(lineup.seating.roster(), lineup.seating.guest_at(seat_, place));
    }
    guests_[1]->setVisible(player.team || lineup.seating.guest_at(seat_, 1) != party::GuestId::nobody);
    cards_->set_text(choice_words(lineup.cards_of(seat_)));
    cards_->set_look(lineup.cards_of(seat_) == rules::CardChoice() ? Button::on_card : Button::wood);
    team_->set_text(player.team ? tr("Team of two") : tr("One player"));
    remove_->setEnabled(players.size() > 1);
}

} // namespace parlour::ui::soqquadro
