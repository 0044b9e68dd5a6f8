#pragma once

#include "dice/table/solo_table.hpp"
#include "ui/dice/solo_game.hpp"
#include "ui/dice/ways.hpp"
#include "ui/party/guest_chip.hpp"
#include "ui/party/party_screen.hpp"

namespace parlour::ui {

WayLook contest_look();

/// Who takes part in a contest.
class ContestSheet : public PartySheet {
    Q_OBJECT

public:
    ContestSheet(PartyScreen& screen, const SoloGame& game);

private:
    void pick(std::size_t seat);
    void present();
    void start();

    const SoloGame& game_;
    party::Seating seating_;
    std::size_t count_ = 0;
    QString code_;
    QList<GuestChip*> chips_;
    Label* remark_;
};

/// How a contest ended.
class RankingSheet : public PartySheet {
    Q_OBJECT

public:
    explicit RankingSheet(PartyScreen& screen);
};

} // namespace parlour::ui
