#pragma once

#include "dice/race/race_setup.hpp"
#include "ui/dice/race/race_words.hpp"
#include "ui/dice/ways.hpp"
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
    dice::RaceEntry entry() const { return setup_->entry(app().party, wishes_); }
    void present();

    const SoloGame& game_;
    host::Watch<dice::RaceSetup> setup_;
    dice::RaceWishes wishes_ = setup_->usual_wishes();
    Label* summary_;
    Button* start_;
};

WayLook race_look();
MenuShortcut race_shortcut(App& app, const SoloGame& game);
PartyGame race_for_party(const SoloGame& game);

} // namespace parlour::ui
