#include "ui/shell/keys_sheet.hpp"

#include "ui/table/button.hpp"
#include "ui/table/keyboard.hpp"
#include "ui/table/screen.hpp"

namespace parlour::ui {

KeysSheet::KeysSheet(Screen& screen, const GameListing& game)
    : Sheet(screen, tr("Keys in %1").arg(game.title), {1200, 640}), map_(screen.host().settings(), game.name),
      advice_(new Label(page(), {margin, top - 10, inner_width(), 44}, {}, {24, theme::ink, false, left})) {
    constexpr std::size_t columns = 6;
    QRectF place(0, top + 52, 156, 52);
    for (const KeyCluster& cluster : game.seat_keys()) {
        new Label(page(), {margin, place.top(), 140, 52}, cluster.seat, {24, theme::ink, true, left});
        for (std::size_t index = 0; index < cluster.places.size(); ++index) {
            place.translate(0, index > 0 && index % columns == 0 ? 60 : 0);
            place.moveLeft(186 + (164 * static_cast<qreal>(index % columns)));
            const char usual = cluster.places[index];
            keys_.emplace_back(usual, new Button(page(), place, Button::on_card,
                                                 cluster.meanings.at(static_cast<qsizetype>(index)), 0,
                                                 [this, usual] {
                                                     asked_ = asked_ == usual ? '\0' : usual;
                                                     present();
                                                 }));
        }
        place.translate(0, 68);
    }
    add_foot_button(tr("The usual keys"), Qt::Key_Backspace, [this] {
        map_.reset();
        present();
    });
    add_main_button(tr("Done"), [&screen] { screen.close_sheet(); });
    present();
}

bool KeysSheet::take_key(const QKeyEvent& event) {
    const char place = keyboard::place_of(event);
    if (asked_ == 0 || place == 0) {
        return false;
    }
    map_.move(std::exchange(asked_, '\0'), place);
    present();
    return true;
}

void KeysSheet::present() {
    advice_->set_text(asked_ == 0
                          ? tr("Pick a key to change it.")
                          : tr("Press a letter, a digit or a sign. If it is in use, the two trade places."));
    for (const auto& [usual, button] : keys_) {
        button->set_look(usual == asked_ ? Button::wood : Button::on_card);
        button->set_key_legend(usual == asked_ ? "?" : keyboard::legend_at(map_.moved({&usual, 1}).front()));
    }
}

} // namespace parlour::ui
