#include "ui/solo/code_sheet.hpp"

#include "ui/kit/text_field.hpp"
#include "ui/party/host.hpp"
#include "ui/party/party_screen.hpp"

#include <QKeyEvent>
#include <QRegularExpression>

namespace parlour::ui {

std::optional<solo::PresetRound> round_typed(const QString& typed, Label& remark) {
    static const QRegularExpression spacing("[\\s\\p{Pd}]", QRegularExpression::UseUnicodePropertiesOption);
    try {
        return solo::read_code(QString(typed).remove(spacing).toStdString());
    } catch (const Fault&) {
        remark.set_text(CodeSheet::tr("That code is mistyped. Check its nine letters and digits."));
        return std::nullopt;
    }
}

CodeSheet::CodeSheet(PartyScreen& screen, const std::optional<std::string>& own_code)
    : PartySheet(screen, tr("The same round on two laptops"), {860, 0}),
      remark_(new Label({}, {21, theme::red})) {
    auto* code =
        new Label(own_code ? to_qt(*own_code)
                           : tr("Codes are for Classic, Tactics, tour and daily rounds, as they are dealt. "
                                "Share any other round with Save as, under Options."),
                  own_code ? Lettering{64, theme::green, true} : Lettering{21, theme::soft_ink});
    code->setObjectName("code");
    auto* field = new TextField({}, "XXX-XXX-XXX", 30, [this](const QString& typed) {
        typed_ = typed;
        remark_->set_text({});
    });
    offer_focus(field);
    add_main_button(tr("Play that round"), [this] { play(); })->set_key_legend(key_name(Qt::Key_Return));
    lay(column({new Label(own_code ? tr("The code of this round") : tr("This round has no code."), {24}),
                code, Box().tall(8), new Label(tr("Or type the code from another laptop"), {24}),
                Box(field).at_most(360), remark_}));
}

bool CodeSheet::take_key(const QKeyEvent& event) {
    const bool enter =
        (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) && screen().focusItem() != nullptr;
    if (enter) {
        play();
    }
    return enter;
}

void CodeSheet::play() {
    if (const std::optional<solo::PresetRound> round = round_typed(typed_, *remark_)) {
        host().go.resume(solo::round_of(*round));
    }
}

} // namespace parlour::ui
