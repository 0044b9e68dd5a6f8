#pragma once

#include "ui/kit/pager.hpp"
#include "ui/kit/text_field.hpp"
#include "ui/party/party_screen.hpp"

namespace parlour::ui {

/// The guest list: add, rename, merge and remove, with an undo.
class GuestsSheet : public PartySheet {
    Q_OBJECT

public:
    explicit GuestsSheet(PartyScreen& screen);
    bool take_key(const QKeyEvent& event) override;
    void uncovered() override { present(); }

private:
    Box editor();
    void change(const std::function<void(party::Roster&)>& deed, const QString& said);
    void add();
    /// Does nothing unless the name has been edited.
    void rename();
    void ask_to_merge();
    void present();
    QString name() const;

    std::vector<party::GuestId> guests_;
    party::GuestId chosen_ = party::GuestId::nobody;
    QString typed_;
    QString newcomers_;
    TextField* door_;
    Pager* list_;
    Panel* editor_ = nullptr;
    Drawing* avatar_ = nullptr;
    TextField* name_ = nullptr;
    Button* rename_ = nullptr;
    Button* merge_ = nullptr;
    Button* undo_ = nullptr;
    Label* empty_;
    Label* remark_;
};

} // namespace parlour::ui
