#include "ui/dice/code_sheet.hpp"

#include "dice/expedition/expedition_table.hpp"
#include "ui/dice/keys.hpp"
#include "ui/kit/text_field.hpp"

#include <QRegularExpression>

namespace parlour::ui {
namespace {

std::optional<Record> record_typed(QString typed) {
    static const QRegularExpression spacing("[\\s\\p{Pd}]", QRegularExpression::UseUnicodePropertiesOption);
    try {
        return dice::record_of_code(typed.remove(spacing).toStdString());
    } catch (const Fault&) {
        return std::nullopt;
    }
}

Label* code_label(const std::optional<std::string>& code, int size, Qt::Alignment align) {
    auto* label =
        code ? new Label(to_qt(*code), {size, theme::green, true, align})
             : new Label(CodeSheet::tr("This round has no code."), {19, theme::soft_ink, false, align});
    label->setObjectName("code");
    return label;
}

} // namespace

Box code_entry(PartyScreen& screen, const std::optional<std::string>& own_code) {
    auto* remark = new Label(CodeSheet::tr("Type a code from another laptop"), {19, theme::ink, false, left});
    const auto typed = std::make_shared<QString>();
    auto* field = new TextField({}, "XXX-XXX-XXX", 30, [typed](const QString& text) { *typed = text; });
    const Callback play = [&screen, typed, remark, field] {
        if (const std::optional<Record> record = record_typed(*typed)) {
            screen.app().host.open(*record);
            return;
        }
        if (!typed->isEmpty()) {
            remark->set_text(CodeSheet::tr("That code is mistyped. Check its nine letters and digits."));
            remark->set_emphasis(theme::red, false);
            remark->renew();
        }
        screen.focus(field);
    };
    field->set_next(play);
    auto* button = new Button(Button::wood, CodeSheet::tr("Play a code"), dice_key::code, play);
    return new Panel(strip_ground(), column({own_code ? new Label(CodeSheet::tr("The code of this round"),
                                                                  {19, theme::ink, false, left})
                                                      : nullptr,
                                             code_label(own_code, 32, left), remark,
                                             row({Box(field).fill().at_least(170), button}).spaced(8)})
                                         .spaced(4)
                                         .padded(14, 10));
}

CodeSheet::CodeSheet(PartyScreen& screen, const std::optional<std::string>& code)
    : PartySheet(screen, tr("The same round on two laptops"), {860, 0}) {
    add_main_button(tr("Done"));
    lay(column(
        {code_label(code, 64, Qt::AlignCenter),
         code ? new Label(tr("On the other laptop, type it under Options in ONE or Xob."), {24}) : nullptr}));
}

} // namespace parlour::ui
