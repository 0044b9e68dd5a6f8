#pragma once

#include "ui/games/soqquadro/audit_scene.hpp"
#include "ui/games/soqquadro/challenge_scene.hpp"
#include "ui/games/soqquadro/pause_scene.hpp"
#include "ui/games/soqquadro/podium_scene.hpp"
#include "ui/games/soqquadro/scorepath.hpp"
#include "ui/games/soqquadro/search_scene.hpp"
#include "ui/party/phone_view.hpp"

#include <QTimer>

namespace parlour::ui::soqquadro {

/// A game of Soqquadro: the scorepath, and under it the scene of the moment.
class GameScreen : public PartyScreen, public PhoneScreen {
    Q_OBJECT

public:
    GameScreen(App& app, const Record& record);

    void leave() override;

    std::string_view game_name() const override { return rules::Rules::name; }
    party::Seating& seating() override { return table_->open_seating(); }
    std::vector<PhoneSeat> phone_seats() const override;
    PhoneView phone_view(party::GuestId guest, std::size_t seat,
                         const QSet<std::size_t>& with_phones) override;
    void seating_changed() override;
    bool can_add_seat() const override { return view().has_room; }
    void add_seat(party::GuestId guest) override { send(guest, rules::command::Join{{guest}}); }

protected:
    bool take_key(const QKeyEvent& event) override;
    void covered() override { send(party::GuestId::nobody, rules::command::Pause{true}); }

private:
    TableView view(party::GuestId guest = party::GuestId::nobody) const {
        return table_->view(guest, app().party.now());
    }
    Button* players_link();
    void ask_to_end();
    void send(party::GuestId guest, const rules::Command& command);
    void object(rules::SeatId seat, const rules::Reply& reply, const TableView& now);
    void rematch();
    void present(Speed speed);

    std::unique_ptr<rules::Table> table_;
    SceneContext context_;
    /// Runs while the sand does.
    QTimer ticker_;
    /// Runs while a drawn card can be put back, as that is then to be taken off the screens.
    QTimer second_thoughts_;

    Scorepath* path_;
    SearchScene* search_;
    ChallengeScene* challenge_;
    AuditScene* audit_;
    PodiumScene* podium_;
    PauseScene* pause_;
    Button* pause_button_;
    /// In the pause button's place, while a challenge waits for Space.
    Button* players_button_;
};

} // namespace parlour::ui::soqquadro
