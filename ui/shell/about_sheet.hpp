#pragma once

#include "ui/party/party_screen.hpp"

namespace parlour::ui {

/// Parlour's version, and whose work is in it under which licence.
class AboutSheet : public PartySheet {
    Q_OBJECT
public:
    explicit AboutSheet(PartyScreen& screen);
};

} // namespace parlour::ui
