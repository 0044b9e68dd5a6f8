#pragma once

#include "ui/party/party_screen.hpp"

namespace parlour::ui {

/// For a sheet: this round's code, if it has one, and a place to type another laptop's.
Box code_entry(PartyScreen& screen, const std::optional<std::string>& own_code);

/// A code, large enough to be read out.
class CodeSheet : public PartySheet {
    Q_OBJECT

public:
    CodeSheet(PartyScreen& screen, const std::optional<std::string>& code);
};

} // namespace parlour::ui
