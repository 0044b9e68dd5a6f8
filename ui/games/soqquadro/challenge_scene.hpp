#pragma once

#include "ui/games/soqquadro/sand.hpp"
#include "ui/games/soqquadro/scene.hpp"
#include <map>

namespace parlour::ui::soqquadro {

/// A challenge, from the alarm to its outcome.
class ChallengeScene : public Scene {
    Q_OBJECT

public:
    ChallengeScene(QGraphicsItem* parent, const Stage& stage, Callback pause);

    /// It stays after the challenge until the outcome has been seen, so that a late claim scores nothing.
    bool wants_table() const;
    bool racing() const { return state().phase == rules::Phase::challenge && claims_.empty(); }
    /// Lets the sand run if the race is on and the table can be seen.
    void run_sand(bool in_view);
    /// Writes the time left and the claims into the record's notes.
    void take_notes() const;

    void present() override;
    PhoneView phone_view(rules::SeatId seat) override;
    bool take(SeatPress press) override;

private:
    void present_call();
    void present_race();
    void present_claim();
    void present_outcome();
    void begin();
    void claim(rules::SeatId seat);
    void end(std::optional<rules::SeatId> winner);
    Sand::Span full_glass() const { return std::chrono::seconds(setup().seconds); }

    struct Outcome {
        std::optional<rules::SeatId> winner;
        rules::CardId card;
    };

    Sand sand_;
    /// The first is being judged. The others arrived meanwhile, and keep their order.
    std::vector<rules::SeatId> claims_;
    /// How often the table has said no to each seat. A tap made before that does not claim again.
    std::map<rules::SeatId, int> refusals_;
    std::optional<Outcome> outcome_;
    QString remark_;
    Group* contents_;
    Drawing* glass_;
};

} // namespace parlour::ui::soqquadro
