#pragma once

#include "ui/games/quadropus/match.hpp"
#include "ui/table/item.hpp"

#include "ui/table/key_map.hpp"
#include <string>

namespace parlour::ui::quadropus {

/// A team's keys, by place. The first four are the symbols and the fifth undoes; in the swap step each
/// stands for one swap.
inline constexpr std::array<std::string_view, 2> usual_team_keys{"QWERASDFZX", "UIOPJKL;M,"};
inline constexpr std::size_t undo_key = 4;

/// In a swap step, each of a team's keys stands for a swap, the first five included.
std::vector<KeyCluster> team_clusters();

/// What a team can press now. When choices are secret it looks the same whatever was chosen.
class TeamPanel : public Item {
    Q_OBJECT
public:
    /// Receives an index into `keys`.
    using Press = std::function<void(std::size_t key)>;

    TeamPanel(QGraphicsItem* parent, const Match& match, Team team, std::string keys, Press press);

    const std::string& keys() const { return keys_; }
    void present(bool secret);

protected:
    void draw(QPainter& painter) const override;

private:
    void offer_symbols();
    void offer_swaps(bool secret);
    void add_heading(const QString& text, qreal width);
    void add_key(const QRectF& place, std::size_t key, const QString& caption, Artist picture, bool marked);

    const Match& match_;
    Team team_;
    std::string keys_;
    Press press_;
    Group* contents_;
};

} // namespace parlour::ui::quadropus
