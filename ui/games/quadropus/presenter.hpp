#pragma once

#include "ui/games/quadropus/names.hpp"
#include "ui/party/key_map.hpp"
#include "ui/party/party_screen.hpp"
#include "ui/party/phone_view.hpp"

namespace parlour::ui::quadropus {

/// "Red, upper hands".
QString seat_words(std::size_t seat);
std::vector<PhoneSeat> seats_for_phones(const party::Seating& seating);

/// A team's keys, by place. The first four are the symbols and the fifth undoes. In the swap step they are
/// the four hands, and the fifth keeps them.
inline constexpr std::array<std::string_view, 2> usual_team_keys{"QWERA", "UIOPJ"};
inline constexpr std::size_t last_team_key = 4;
std::vector<KeyCluster> team_clusters();
/// The id of the offer that one of those stands for.
QString team_offer(Team team, std::size_t key);

/// What a guest can do in a match, in words.
class Presenter {
public:
    /// Nobody is the laptop.
    Presenter(PartyScreen& screen, const host::Watch<rules::Table>& table, party::GuestId guest)
        : screen_(screen), table_(table), guest_(guest), view_(table.view(guest)) {}

    const TableView& view() const { return view_; }
    Offers at_laptop() const;
    /// A phone plays all four hands, unless its partner has a phone or the keys.
    PhoneView on_phone(std::size_t seat) const;
    /// For a guest who has no seat: the score, and what has just happened.
    PhoneView for_onlooker() const;
    PhoneView for_referee(const Callback& resign) const;
    /// In a tournament, the seat that plays on the team's keys beside a partner's phone.
    std::optional<std::size_t> seat_on_keys(Team team) const;
    /// Its guests, or the computer's name.
    QString players_of(Team team) const;

private:
    /// Nothing, unless the table offers it.
    Callback sends(const rules::Command& command) const;
    Offer next() const;
    std::vector<PhoneView::Standing> score() const;
    Offer hand_button(Team team, std::size_t hand) const;
    std::vector<PhoneView::Row> swap_rows(Team team) const;
    PhoneView::Row symbol_row(Team team, std::size_t hand) const;

    PartyScreen& screen_;
    host::Watch<rules::Table> table_;
    party::GuestId guest_;
    TableView view_;
};

} // namespace parlour::ui::quadropus
