#pragma once

#include "ui/games/soqquadro/scene.hpp"
#include "ui/kit/effects.hpp"

namespace parlour::ui::soqquadro {

/// The audit's step of the moment: a seat's finds, the vote on one of them, or the find of the night.
class AuditScene : public Scene {
    Q_OBJECT

public:
    explicit AuditScene(const SceneContext& context);

    void present(const TableView& view) override;

private:
    Box opening(const TableView& view) const;
    Box finds(const TableView& view);
    Box objection(const TableView& view);
    Box side_of_vote(const TableView& view, std::size_t choice);
    Box card_tools(const TableView& view);
    Box favourite(const TableView& view);
    Box entry(const TableView& view, rules::SeatId id, int key, bool large);
    /// The animals of those who made that choice.
    std::vector<Box> voters(const TableView& view, std::size_t choice, qreal side);
    /// A guest's animal, which those at the laptop click to vote.
    Box ballot(const TableView& view, const rules::Voter& voter);
    Box ballots(const TableView& view);

    /// Whether the last view showed other things, and not just other votes.
    bool is_new(const TableView& view) const;
    void pop_in(Item* item, int delay = 0);
    void celebrate(const TableView& view);

    Panel* step_ = new Panel;
    Label* prompt_ = new Label({}, {30, theme::on_felt, true});
    Effects* effects_ = new Effects;
    std::optional<rules::AuditView> shown_;
    bool shows_examples_ = false;
    Motion motion_;
};

} // namespace parlour::ui::soqquadro
