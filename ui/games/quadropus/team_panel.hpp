#pragma once

#include "ui/games/quadropus/names.hpp"
#include "ui/kit/panel.hpp"

#include "ui/party/key_map.hpp"
#include <string>

namespace parlour::ui::quadropus {

/// A team's keys, by place. The first four are the symbols and the fifth undoes. In the swap step they are
/// the four hands, and the fifth keeps them.
inline constexpr std::array<std::string_view, 2> usual_team_keys{"QWERA", "UIOPJ"};
inline constexpr std::size_t undo_key = 4;
inline constexpr std::size_t keep_key = undo_key;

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
    Box swap_step(const TableView& view);
    Label* heading(const QString& text) const;
    Box key(std::size_t index, const QString& caption, Artist picture);

    Team team_;
    std::string keys_;
    Press press_;
};

} // namespace parlour::ui::quadropus
