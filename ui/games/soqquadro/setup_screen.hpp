#pragma once

#include "ui/games/soqquadro/house.hpp"
#include "ui/table/game_listing.hpp"
#include "ui/table/phone_table.hpp"

namespace parlour::ui::soqquadro {

/// Who plays, and by which rules. It opens as it was left, so Space alone starts a game.
class SetupScreen : public Screen, public PhoneTable {
    Q_OBJECT

public:
    SetupScreen(Host& host, Seed seed);

    void leave() override;

    std::string_view game_name() const override { return rules::Rules::name; }
    std::vector<PhoneSeat> phone_seats() const override;
    PhoneView phone_view(std::size_t seat, const QSet<QString>& taken) override;
    void phone_seated(std::size_t seat, const QString& name) override;

private:
    void add_rules();
    void show_seats();
    void add_seat_card(rules::SeatId seat, const QRectF& place);
    /// The next pawn after `colour` that nobody has.
    rules::Colour free_colour(rules::Colour colour) const;
    /// The record of the game as it would start now.
    Record game() const;
    void review();

    House house_;
    /// The rules and the table's notes. The seats are in `players_`.
    Record draft_;
    std::vector<rules::Player> players_;
    Group* seats_;
    Label* remark_ = nullptr;
    Button* start_ = nullptr;
};

GameListing listing();

} // namespace parlour::ui::soqquadro
