#pragma once

#include "dice/rules/preset_round.hpp"
#include "ui/party/party_screen.hpp"

namespace parlour::ui {

/// The round of a typed code. If it is mistyped, says so on `remark` and gives nothing.
std::optional<dice::PresetRound> round_typed(const QString& typed, Label& remark);

/// This round's code, and a place to type another laptop's.
class CodeSheet : public PartySheet {
    Q_OBJECT

public:
    /// Where no round is open.
    explicit CodeSheet(PartyScreen& screen);
    CodeSheet(PartyScreen& screen, const std::optional<std::string>& own_code);

    bool take_key(const QKeyEvent& event) override;

private:
    void play();

    QString typed_;
    Label* remark_;
    Panel* own_ = new Panel;
};

} // namespace parlour::ui
