#pragma once

#include "ui/games/soqquadro/audit_scene.hpp"
#include "ui/games/soqquadro/challenge_scene.hpp"
#include "ui/games/soqquadro/podium_scene.hpp"
#include "ui/games/soqquadro/scorepath.hpp"
#include "ui/games/soqquadro/search_scene.hpp"
#include "ui/table/phone_table.hpp"
#include "ui/table/screen.hpp"

namespace parlour::ui::soqquadro {

/// A game of Soqquadro: the scorepath, and under it the scene of the moment.
class TableScreen : public Screen, public PhoneTable {
    Q_OBJECT

public:
    TableScreen(Host& host, const Record& record);

    void leave() override;

    std::string_view game_name() const override { return rules::Rules::name; }
    std::vector<PhoneSeat> phone_seats() const override;
    PhoneView phone_view(std::size_t seat, const QSet<QString>& taken) override;

protected:
    bool take_key(const QKeyEvent& event) override;
    void covered() override { set_paused(true); }

private:
    struct LastPress {
        Command command = Command::green;
        QElapsedTimer age;
    };

    void add_pause_card();
    bool press(SeatPress press);
    void commit(const std::optional<rules::Action>& action);
    Record record();
    Scene* current_scene() const;
    /// Whether there is anything on the table that a pause would hide.
    bool can_pause() const;
    void set_paused(bool paused);
    void present(Speed speed);

    Game game_;
    Json notes_;
    SeatKeys keys_;
    Stage stage_;
    bool paused_ = false;
    std::vector<LastPress> last_presses_;

    Scorepath* path_;
    SearchScene* search_;
    ChallengeScene* challenge_;
    AuditScene* audit_;
    PodiumScene* podium_;
    Item* pause_card_ = nullptr;
    Label* pause_remark_ = nullptr;
    Button* pause_button_ = nullptr;
};

} // namespace parlour::ui::soqquadro
