#include "ui/dice/code_sheet.hpp"

#include "dice/expedition/expedition_table.hpp"
#include "ui/kit/text_field.hpp"

#include <QRegularExpression>

namespace parlour::ui {

namespace {

template <class Meaning>
std::optional<Meaning> read_typed(const QString& typed, Label& remark, Meaning (*read)(std::string_view)) {
    static const QRegularExpression spacing("[\\s\\p{Pd}]", QRegularExpression::UseUnicodePropertiesOption);
    try {
        return read(QString(typed).remove(spacing).toStdString());
    } catch (const Fault&) {
        remark.set_text(CodeSheet::tr("That code is mistyped. Check its nine letters and digits."));
        return std::nullopt;
    }
}

} // namespace

std::optional<dice::PresetRound> round_typed(const QString& typed, Label& remark) {
    return read_typed<dice::PresetRound>(
        typed, remark, [](std::string_view code) { return dice::read_code(code, dice::preset_count); });
}

CodeSheet::CodeSheet(PartyScreen& screen)
    : PartySheet(screen, tr("The same round on two laptops"), {860, 0}),
      remark_(new Label({}, {21, theme::red})) {
    auto* field = new TextField({}, "XXX-XXX-XXX", 30, [this](const QString& typed) {
        typed_ = typed;
        remark_->set_text({});
    });
    offer_focus(field);
    add_main_button(tr("Play that round"), [this] { play(); })->set_key_legend(key_name(shortcut::enter));
    lay(column(
        {own_, new Label(tr("Type a code from another laptop"), {24}), Box(field).at_most(360), remark_}));
}

CodeSheet::CodeSheet(PartyScreen& screen, const std::optional<std::string>& own_code) : CodeSheet(screen) {
    auto* code = new Label(own_code ? to_qt(*own_code)
                                    : tr("Classic, Tactics, tour and daily rounds have a code, and so has an "
                                         "expedition once it is over. "
                                         "Share any other round with Save as, under Options."),
                           own_code ? Lettering{64, theme::green, true} : Lettering{21, theme::soft_ink});
    code->setObjectName("code");
    own_->replace(
        column({new Label(own_code ? tr("The code of this round") : tr("This round has no code."), {24}),
                code, Box().tall(8)}));
}

bool CodeSheet::take_key(const QKeyEvent& event) {
    const bool enter = event.key() == shortcut::enter && screen().focusItem() != nullptr;
    if (enter) {
        play();
    }
    return enter;
}

void CodeSheet::play() {
    if (const std::optional<Record> record = read_typed(typed_, *remark_, dice::record_of_code)) {
        app().host.open(*record);
    }
}

} // namespace parlour::ui
