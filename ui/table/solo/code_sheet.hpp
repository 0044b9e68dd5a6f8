#pragma once

#include "engine/solo/deal.hpp"
#include "ui/table/sheet.hpp"

namespace parlour::ui {

/// The round of a typed code. If it is mistyped, says so on `remark` and gives nothing.
std::optional<solo::Deal> deal_typed(const QString& typed, Label& remark);

/// This round's code, and a place to type another laptop's.
class CodeSheet : public Sheet {
    Q_OBJECT

public:
    CodeSheet(Screen& screen, const std::optional<std::string>& own_code);

    bool take_key(const QKeyEvent& event) override;

private:
    void play();

    QString typed_;
    Label* remark_;
};

} // namespace parlour::ui
