#pragma once

#include "ui/games/quadropus/lane.hpp"
#include "ui/games/quadropus/swap_picker.hpp"

namespace parlour::ui::quadropus {

/// The two Quadropuses face to face, with their eight hands and the score.
class Arena : public Panel {
    Q_OBJECT
public:
    /// `notice` lies over the lanes whenever it is shown, and `pickers` over the hands.
    Arena(const rules::Setup& setup, Speaker& speaker, Item* notice,
          const rules::PerTeam<SwapPicker*>& pickers);

    void arrange() override;
    /// Hands as they are being entered. One that is chosen, and has no symbol to show, is under its cloth.
    void show_entry(Team team, const std::array<bool, rules::hand_count>& chosen, const PartHands& hands);
    void show_names(Team team, const QString& names);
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
        Drawing* arms = nullptr;
        Label* names = nullptr;
        Label* wins = nullptr;
        /// Where the layout puts each hand. The hand itself moves about it.
        std::array<Group*, rules::hand_count> places{};
        std::array<Drawing*, rules::hand_count> hands{};
    };

    /// The body, the name and the score.
    Box make_side(Team team);
    Item* make_chart() const;
    void draw_arms(QPainter& painter, Team team) const;
    void show_hand(Team team, std::size_t hand, std::optional<Symbol> symbol);
    void judge(std::size_t hand, const rules::PerTeam<rules::Hands>& hands, bool may_swap);
    void clear_lanes();

    rules::Setup setup_;
    Speaker& speaker_;
    rules::PerTeam<SwapPicker*> pickers_;
    rules::PerTeam<Side> sides_;
    std::array<Lane*, rules::hand_count> lanes_{};
    Drawing* count_;
};

} // namespace parlour::ui::quadropus
