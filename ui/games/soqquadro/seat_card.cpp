#include "ui/games/soqquadro/seat_card.hpp"

#include "ui/games/soqquadro/card_choice_sheet.hpp"
#include "ui/games/soqquadro/words.hpp"
#include "ui/party/guest_picker.hpp"

namespace parlour::ui::soqquadro {

class PawnPicker : public Control {
public:
    explicit PawnPicker(Callback next) : Control(0, std::move(next)) {
        setToolTip(SeatCard::tr("Click for another pawn."));
    }

    QString caption() const override { return SeatCard::tr("%1 pawn").arg(name_of(colour_)); }
    void set_colour(rules::Colour colour) {
        colour_ = colour;
        update();
    }

protected:
    void draw(QPainter& painter) const override {
        fill_rounded(painter, box(), 14, theme::faded(theme::card_shade, hovered() ? 1 : 0.55));
        draw_pawn(painter, inset(box(), 6), colour_);
        draw_focus(painter, 14);
    }

private:
    rules::Colour colour_ = rules::Colour::red;
};

SeatCard::SeatCard(PartyScreen& screen, rules::Lineup& lineup, rules::SeatId seat, const Callback& changed)
    : Panel(card_ground()), lineup_(lineup), seat_(seat) {
    const auto does = [=, &lineup](void (rules::Lineup::*deed)(rules::SeatId)) {
        return [=, &lineup] {
            (lineup.*deed)(seat);
            changed();
        };
    };
    pawn_ = new PawnPicker(does(&rules::Lineup::change_pawn));
    for (std::size_t place = 0; place < guests_.size(); ++place) {
        guests_.at(place) =
            new GuestChip(GuestChip::on_card, place == 0 ? tr("Name") : tr("Partner"), 0, [=, this, &screen] {
                const QString title =
                    tr("Who has the %1 pawn?").arg(name_of(lineup_.players().at(seat).colour).toLower());
                pick_for_seat(screen, title, lineup_.seating, seat, guest(place), seat, changed);
            });
    }
    reading_ = (new Button(Button::on_card, {}, 0, [=, &screen, &lineup] {
                   screen.open<CardChoiceSheet>(lineup, seat, changed);
               }))->sized(18);
    reading_->setToolTip(tr("Picture cards for a child, or cards in another language."));
    team_ = (new Button(Button::on_card, {}, 0, does(&rules::Lineup::toggle_team)))->sized(18);
    remove_ = (new Button(Button::on_card, tr("Remove"), 0, does(&rules::Lineup::remove_seat)))->sized(18);
    lay(column({Box(pawn_).fill().at_least(0, 50), guests_[0], guests_[1], reading_, team_, remove_})
            .spaced(6)
            .padded(8));
}

party::GuestId SeatCard::guest(std::size_t place) const {
    const std::vector<party::GuestId>& guests = lineup_.seating.seats().at(seat_).guests;
    return place < guests.size() ? guests[place] : party::GuestId::nobody;
}

void SeatCard::present() {
    const std::vector<rules::Player> players = lineup_.players();
    setVisible(seat_ < players.size());
    if (seat_ >= players.size()) {
        return;
    }
    const rules::Player& player = players[seat_];
    pawn_->set_colour(player.colour);
    for (std::size_t place = 0; place < guests_.size(); ++place) {
        guests_.at(place)->show_guest(lineup_.seating.roster(), guest(place));
    }
    guests_[1]->setVisible(player.team || guest(1) != party::GuestId::nobody);
    reading_->set_text(reading_words(lineup_.cards_of(seat_)));
    reading_->set_look(lineup_.cards_of(seat_) == rules::CardChoice() ? Button::on_card : Button::wood);
    team_->set_text(player.team ? tr("Team of two") : tr("One player"));
    remove_->setEnabled(players.size() > 1);
}

} // namespace parlour::ui::soqquadro
