#pragma once

#include "ui/dice/race/race_words.hpp"
#include "ui/kit/choice.hpp"
#include "ui/party/attendance.hpp"

namespace parlour::ui {

/// Who races, and against the clock or not.
class RaceSetupScreen : public RoomScreen {
    Q_OBJECT

public:
    RaceSetupScreen(App& app, const SoloGame& game);

    PhoneView phone_view(party::GuestId guest, std::size_t seat,
                         const QSet<std::size_t>& with_phones) override;

private:
    party::RaceEntry entry() const;
    void present();
    void start();

    const SoloGame& game_;
    /// The answers to the four questions.
    int nameless_ = 0;
    int tricks_ = 0;
    int robots_ = 0;
    int strength_ = 0;
    int countdown_ = party::RaceNotes::usual_countdown;
    Label* summary_;
    Button* start_;
};

/// A party night's race, but for its `record`, and that record.
PartyGame race_for_party(const SoloGame& game);
Record race_record_for(App& app, const SoloGame& game, const party::Fixture& fixture);

} // namespace parlour::ui
