#pragma once

#include "ui/party/party_screen.hpp"

namespace parlour::ui::soqquadro {

/// The pictures that a card can have. `chosen` gets a built-in one's name, or nothing for the word's own.
class PictureSheet : public PartySheet {
    Q_OBJECT

public:
    PictureSheet(PartyScreen& screen, const std::function<void(const QString&)>& chosen,
                 const Callback& from_file);
};

} // namespace parlour::ui::soqquadro
