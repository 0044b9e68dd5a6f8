#pragma once

#include "ui/party/party_screen.hpp"

namespace parlour::ui::soqquadro {

/// Corrects the name of a guest who is playing.
class RenameSheet : public PartySheet {
    Q_OBJECT

public:
    /// `replace` is for when the name is right and the person is not. Only a team's member has `take_off`.
    RenameSheet(PartyScreen& screen, party::GuestId guest, const Callback& replace, const Callback& take_off);

private:
    void rename();

    party::GuestId guest_;

    QString typed_;
    Label* remark_;
};

} // namespace parlour::ui::soqquadro
