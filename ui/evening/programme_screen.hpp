#pragma once

#include "ui/evening/crowd.hpp"
#include "ui/evening/needs_on_phones.hpp"
#include "ui/evening/race_track.hpp"

namespace parlour::ui {

/// Between the games of a party night: what comes next and who plays it, beside the race for the evening.
class ProgrammeScreen : public RoomScreen {
    Q_OBJECT
public:
    explicit ProgrammeScreen(App& app);

    PhoneView phone_view(party::GuestId guest, std::size_t seat) override;
    bool follow(const party::Change& change) override;
    bool is_moving() const override { return track_->is_moving(); }

protected:
    void uncovered() override { present(); }

private:
    void skip();
    void finish();
    void present();
    void announce(const party::ProgrammeItem& act);
    void announce_pause();
    QString later_words() const;

    std::optional<party::ProgrammeItem> upcoming_;
    party::Standings standings_;
    NeedsOnPhones needs_{*this};
    Drawing* picture_ = new Drawing;
    Label* number_ = new Label({}, {24, theme::warning, true, left});
    Label* title_ = (new Label({}, {54, theme::chalk, true, left}))->on_one_line();
    Label* lead_ = new Label({}, {24, theme::chalk, false, top_left});
    Label* match_ = new Label({}, {30, theme::warning, true});
    Panel* bracket_ = new Panel;
    Crowd* teams_;
    Label* news_ = new Label({}, {30, theme::chalk, true, left});
    RaceTrack* track_;
    Drawing* secret_ = new Drawing(art("shell/art/trophy"));
    Label* advice_ = new Label(tr("Press an animal to swap teams or correct points."), {19, theme::on_felt});
    Label* after_ = new Label({}, {22, theme::on_felt, false, left});
    Button* skip_;
    Button* next_;
};

} // namespace parlour::ui
