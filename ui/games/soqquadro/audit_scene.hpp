#pragma once

#include "ui/games/soqquadro/scene.hpp"

namespace parlour::ui::soqquadro {

/// The audit, one step at a time: for each seat its tally, each of its matches, and its discards.
class AuditScene : public Scene {
    Q_OBJECT

public:
    AuditScene(QGraphicsItem* parent, const Stage& stage);

    void present() override;
    PhoneView phone_view(rules::SeatId seat) override;
    bool take(SeatPress press) override;
    /// Where the pawns stand at this step. The rules move them sooner or later than the table sees it.
    std::vector<int> pawns() const;

private:
    struct Step {
        enum Kind : std::uint8_t { opening, tally, match, discards } kind;
        rules::SeatId seat;
        std::size_t find = 0;
    };

    std::vector<Step> steps() const;
    std::size_t step_number() const;
    void go(int direction);

    void present_opening(const Step& step);
    void present_seat(const Step& step);
    void present_match(const Step& step);
    void present_verdict(const QString& picture, const QString& fact, const QString& consequence);

    bool examples_ = false;
    Group* contents_;
    Button* back_;
    Button* next_;
};

} // namespace parlour::ui::soqquadro
