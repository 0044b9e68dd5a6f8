#pragma once

#include "ui/games/quadropus/names.hpp"
#include "ui/kit/panel.hpp"

#include "ui/party/key_map.hpp"
#include <string>

namespace parlour::ui::quadropus {

/// A team's keys, by place. The first four are the symbols and the fifth undoes; in the swap step each
/// stands for one swap.
inline constexpr std::array<std::string_view, 2> usual_team_keys{"QWERASDFZX", "UIOPJKL;M,"};
inline constexpr std::size_t undo_key = 4;

/// In a swap step, each of a team's keys stands for a swap, the first five included.
std::vector<KeyCluster> team_clusters();

/// What a team can press now. When choices are secret it looks the same whatever was chosen.
class TeamPanel : public Panel {
    Q_OBJECT
public:
    /// Receives an index into `keys`.
    using Press = std::function<void(std::size_t key)>;

    TeamPanel(Team team, std::string keys, Press press);

    const std::string& keys() const { return keys_; }
    void present(const TableView& view);

private:
    Box symbols(const TableView& view);
    Box swaps(const TableView& view);
    Label* heading(const QString& text) const;
    Box key(std::size_t index, const QString& caption, Artist picture, bool marked);

    Team team_;
    std::string keys_;
    Press press_;
};

} // namespace parlour::ui::quadropus
