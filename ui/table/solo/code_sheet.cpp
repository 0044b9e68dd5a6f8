#include "ui/table/solo/code_sheet.hpp"

#include "ui/table/host.hpp"
#include "ui/table/screen.hpp"
#include "ui/table/text_field.hpp"

#include <QKeyEvent>
#include <QRegularExpression>

namespace parlour::ui {

std::optional<solo::Deal> deal_typed(const QString& typed, Label& remark) {
    static const QRegularExpression spacing("[\\s\\p{Pd}]", QRegularExpression::UseUnicodePropertiesOption);
    try {
        return solo::read_code(QString(typed).remove(spacing).toStdString());
    } catch (const Fault&) {
        remark.set_text(CodeSheet::tr("That code is mistyped. Check its nine letters and digits."));
        return std::nullopt;
    }
}

CodeSheet::CodeSheet(Screen& screen, const std::optional<std::string>& own_code)
    : Sheet(screen, tr("The same round on two laptops"), {860, 520}),
      remark_(new Label(page(), {margin, 364, inner_width(), 36}, {}, {21, theme::red})) {
    new Label(page(), {margin, top + 8, inner_width(), 34},
              own_code ? tr("The code of this round") : tr("This round has no code."), {24});
    (new Label(page(), {margin, top + 42, inner_width(), 90},
               own_code ? to_qt(*own_code)
                        : tr("Codes are for Classic, Tactics, tour and daily rounds, as they are dealt. "
                             "Share any other round with Save as, under Options."),
               own_code ? Lettering{68, theme::green, true} : Lettering{21, theme::soft_ink}))
        ->setObjectName("code");
    new Label(page(), {margin, 256, inner_width(), 34}, tr("Or type the code from another laptop"), {24});
    offer_focus(
        new TextField(page(), {250, 298, 360, 56}, {}, "XXX-XXX-XXX", 30, [this](const QString& typed) {
            typed_ = typed;
            remark_->set_text({});
        }));
    add_main_button(tr("Play that round"), [this] { play(); })->set_key_legend(key_name(Qt::Key_Return));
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
    if (const std::optional<solo::Deal> deal = deal_typed(typed_, *remark_)) {
        screen().host().resume(solo::round_of(*deal));
    }
}

} // namespace parlour::ui
