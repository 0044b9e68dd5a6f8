#pragma once

#include "ui/games/quadropus/arena.hpp"
#include "ui/games/quadropus/team_panel.hpp"
#include "ui/table/confetti.hpp"
#include "ui/table/flurry_guard.hpp"
#include "ui/table/phone_table.hpp"
#include "ui/table/screen.hpp"

namespace parlour::ui::quadropus {

/// A match of Quadropus, played in any of the ways.
class MatchScreen : public Screen, public PhoneTable {
    Q_OBJECT
public:
    MatchScreen(Host& host, const Record& record);

    void leave() override { motion_.finish(); }
    bool is_moving() const override { return motion_.busy(); }

    std::string_view game_name() const override { return rules::Rules::name; }
    std::vector<PhoneSeat> phone_seats() const override;
    PhoneView phone_view(std::size_t seat, const QSet<QString>& taken) override;

protected:
    bool take_key(const QKeyEvent& event) override;

private:
    struct Prompt {
        QString message;
        QString button;
    };

    void add_stance_card();
    void press(Team team, std::size_t key);
    void next();
    void count_aloud();
    void reveal();
    void take_back();
    void celebrate();

    bool is_secret() const { return match_.way() == Way::keyboard; }
    bool awaits_count() const { return match_.way() == Way::referee && !counted_; }
    Prompt prompt() const;
    void present();
    void present_entry();

    Match match_;
    /// The round just finished is still on the table.
    bool showing_result_;
    /// The referee's countdown for this step has been given, or skipped.
    bool counted_ = false;

    Arena* arena_;
    rules::PerTeam<TeamPanel*> panels_;
    Item* stance_ = nullptr;
    Label* message_;
    Button* next_;
    Button* take_back_ = nullptr;
    Group* ending_;
    Confetti* confetti_;
    Motion motion_;
    FlurryGuard guard_{[] {}};
};

} // namespace parlour::ui::quadropus
