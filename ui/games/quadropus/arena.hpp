#pragma once

#include "ui/games/quadropus/lane.hpp"
#include "ui/games/quadropus/match.hpp"
#include "ui/table/motion.hpp"
#include "ui/table/speaker.hpp"

namespace parlour::ui::quadropus {

/// The two Quadropuses face to face, with their eight hands and the score.
class Arena : public Group {
    Q_OBJECT
public:
    Arena(QGraphicsItem* parent, const rules::Setup& setup, Speaker& speaker);

    /// Hands as they are being entered. `secret` shows only which are chosen.
    void show_entry(Team team, const PartHands& hands, bool secret);
    void show_meeting(const rules::PerTeam<rules::Hands>& hands, bool may_swap);
    /// `pleased` is the team that has just won something.
    void show_score(const rules::PerTeam<int>& wins, std::optional<Team> pleased);

    /// Three beats and a call, with all hands covered if `cover` says so.
    void count_down(Motion& motion, int beat_ms, const QString& call, bool cover);
    void reveal(Motion& motion, const rules::PerTeam<rules::Hands>& hands);
    void cross_over(Motion& motion, const rules::Round& round);

private:
    struct Side {
        Drawing* body = nullptr;
        Label* wins = nullptr;
        std::array<Drawing*, rules::hand_count> hands{};
    };

    void add_side(Team team);
    void add_chart();
    void show_hand(Team team, std::size_t hand, std::optional<Symbol> symbol);
    void judge(std::size_t hand, const rules::PerTeam<rules::Hands>& hands, bool may_swap);
    void clear_lanes();

    rules::Setup setup_;
    Speaker& speaker_;
    rules::PerTeam<Side> sides_;
    std::array<Lane*, rules::hand_count> lanes_{};
    Drawing* count_;
};

} // namespace parlour::ui::quadropus
