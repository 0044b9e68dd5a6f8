#pragma once

#include "ui/evening/crowd.hpp"
#include "ui/evening/join_card.hpp"
#include "ui/evening/needs_on_phones.hpp"

namespace parlour::ui {

/// A party night's lobby, before its first game or between two: the way in, the guests, and the plan.
class PlanningScreen : public RoomScreen {
    Q_OBJECT
public:
    explicit PlanningScreen(App& app);

    PhoneView phone_view(party::GuestId guest, std::size_t seat) override;
    void show_join_code(const std::optional<JoinCode>& code) override { join_->set_code(code); }

protected:
    bool take_key(const QKeyEvent& event) override { return door_->take_letter(event); }

private:
    Box questions();
    std::vector<Box> house_questions();
    void follow_wishes();
    party::Evening plan() const;
    void start();
    void present();
    void show_programme(const party::Evening& evening);

    bool under_way_ = app().party.evening().is_on();
    party::Evening::Wishes wishes_ = under_way_ ? app().party.evening().wishes() : party::Evening::Wishes();
    Seed seed_ = app().host.fresh_seed();
    /// Games that were played earlier tonight stay on the leaderboard.
    bool keeps_scores_ = true;
    /// Those who leave keep their places, to be pressed when they are back.
    std::vector<party::GuestId> listed_ = app().party.roster().present(app().party.now());
    QStringList shown_games_;
    NeedsOnPhones needs_{*this};
    JoinCard* join_;
    NameField* door_;
    Crowd* crowd_;
    Label* invitation_ = new Label(tr("Who is here?"), {54, theme::chalk, true});
    Label* advice_ = new Label({}, {22, theme::on_felt});
    Panel* programme_ = new Panel;
    Button* start_;
};

} // namespace parlour::ui
