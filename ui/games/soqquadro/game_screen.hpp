#pragma once

#include "ui/games/soqquadro/audit_scene.hpp"
#include "ui/games/soqquadro/challenge_scene.hpp"
#include "ui/games/soqquadro/pause_scene.hpp"
#include "ui/games/soqquadro/podium_scene.hpp"
#include "ui/games/soqquadro/scorepath.hpp"
#include "ui/games/soqquadro/search_scene.hpp"
#include "ui/party/phone_view.hpp"

namespace parlour::ui::soqquadro {

/// A game of Soqquadro: the scorepath, and under it the scene of the moment.
class GameScreen : public PartyScreen, public PhoneScreen {
    Q_OBJECT

public:
    explicit GameScreen(App& app);

    bool follow(const party::Change& change) override;

    void leave() override { app().speaker.hush(); }

    std::vector<PhoneSeat> phone_seats() const override;
    QString language_of(party::GuestId guest) const override;
    PhoneView phone_view(party::GuestId guest, std::size_t seat) override;

protected:
    bool take_key(const QKeyEvent& event) override;
    void covered() override { app().host.pause(); }

private:
    Send sender(party::GuestId guest) const {
        return [table = table_, guest](const rules::Command& command) { table.send(command, guest); };
    }

    void ask_to_end();

    void object(rules::SeatId seat, const rules::Reply& reply, const TableView& now);

    void present(Speed speed);

    host::Watch<rules::Table> table_;
    /// As the last change left it.
    TableView shown_ = table_.view();
    SceneContext context_;

    Scorepath* path_;
    SearchScene* search_;
    ChallengeScene* challenge_;
    AuditScene* audit_;
    PodiumScene* podium_;
    PauseScene* pause_;
};

} // namespace parlour::ui::soqquadro
