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
    QString names_in(const party::Library::Entry& entry) const;
    bool is_wanted(const party::Library::Entry& entry) const;
    void discard(std::vector<party::Library::Entry> entries);
    void ask_to_discard_all();
    void undo();
    void present();
    void present_from_start();

    enum class Kind : std::uint8_t { all, try_outs, week_old, month_old };

    QString sought_;
    Kind kind_ = Kind::all;
    /// Those that are shown.
    std::vector<party::Library::Entry> entries_;
    /// What each deletion took.
    std::vector<std::vector<party::Library::Entry>> discarded_;
    Panel* filters_;
    Pager* list_;
    Label* empty_;
    Button* discard_all_ = nullptr;
    Button* undo_ = nullptr;
};

} // namespace parlour::ui
