#pragma once

#include "party/evening/fixture.hpp"
#include "ui/kit/motion.hpp"
#include "ui/party/party_screen.hpp"

namespace parlour::ui {

/// Guests' animals on the felt, team by team, as large as their number allows. A newcomer walks in.
class Crowd : public Item {
public:
    using Pressed = std::function<void(party::GuestId)>;

    Crowd(App& app, Pressed pressed);

    /// Those who are `gone` are shown faintly.
    void present(const party::Sides& sides, const std::vector<party::GuestId>& gone = {});
    void arrange() override;

protected:
    void draw(QPainter& painter) const override;

private:
    class Animal;

    /// Gives each side its cell, and each animal its place in that.
    void share_out_room();
    void pose(qreal progress);

    App& app_;
    Pressed pressed_;
    party::Sides sides_;
    std::vector<QRectF> cells_;
    std::map<party::GuestId, Animal*> animals_;
    qreal progress_ = 1;
    Motion motion_;
};

} // namespace parlour::ui
