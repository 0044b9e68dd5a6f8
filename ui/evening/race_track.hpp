#pragma once

#include "party/evening/standings.hpp"
#include "ui/kit/motion.hpp"
#include "ui/party/party_screen.hpp"

namespace parlour::ui {

/// Tonight's standings as a race: each animal is as far along its lane as it has points.
class RaceTrack : public Item {
public:
    using Pressed = std::function<void(party::GuestId)>;

    /// It starts from `before`, if that is not empty.
    RaceTrack(App& app, party::Standings before, Pressed pressed);

    /// New points fly in, and the animals run and overtake each other.
    void present(const party::Standings& standings);
    bool is_moving() const { return motion_.busy(); }
    void arrange() override;

private:
    class Lane;

    QRectF lane_at(std::size_t row) const;
    void run();

    App& app_;
    Pressed pressed_;
    party::Standings before_;
    party::Standings now_;
    std::map<party::GuestId, Lane*> lanes_;
    /// Each goes from 0 to 1, one after the other.
    qreal flown_ = 1;
    qreal run_ = 1;
    qreal sorted_ = 1;
    Motion motion_;
};

} // namespace parlour::ui
