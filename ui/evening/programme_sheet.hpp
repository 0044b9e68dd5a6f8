#pragma once

#include "ui/kit/pager.hpp"
#include "ui/party/party_screen.hpp"

namespace parlour::ui {

/// The host changes the programme: moves, skips and adds games.
class ProgrammeSheet : public PartySheet {
    Q_OBJECT

public:
    explicit ProgrammeSheet(PartyScreen& screen);

private:
    Item* make_row(std::size_t index);
    /// `shown` is the act to keep in view.
    void change(std::size_t shown, const std::function<void(party::Evening&)>& deed);

    Pager* rows_;
};

} // namespace parlour::ui
