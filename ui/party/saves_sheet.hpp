#pragma once

#include "ui/kit/pager.hpp"
#include "ui/party/party_screen.hpp"

namespace parlour::ui {

/// Every game that can be continued, the latest first.
class SavesSheet : public PartySheet {
    Q_OBJECT

public:
    explicit SavesSheet(PartyScreen& screen);

private:
    Item* make_save(std::size_t index);
    void present();

    std::vector<party::Library::Entry> entries_;
    std::vector<party::Library::Entry> discarded_;
    Pager* list_;
    Label* empty_;
    Button* undo_ = nullptr;
};

} // namespace parlour::ui
