#include "ui/shell/keys_sheet.hpp"

#include "ui/input/keyboard.hpp"

namespace parlour::ui {

KeysSheet::KeysSheet(PartyScreen& screen, const GameListing& game)
    : Sheet(screen, tr("Keys in %1").arg(game.title), {1240, 0}), map_(screen.app().party, game.name),
      advice_(new Label({}, {23, theme::ink, false, left})) {
    std::vector<Box> rows{advice_};
    for (const KeyCluster& cluster : game.seat_keys()) {
        std::vector<Box> buttons;
        for (qsizetype index = 0; const char usual : cluster.places) {
            keys_.emplace_back(usual,
                               new Button(Button::on_card, cluster.meanings.at(index++), 0, [this, usual] {
                                   asked_ = asked_ == usual ? '\0' : usual;
                                   present();
                               }));
            buttons.push_back(Box(keys_.back().second).grow());
        }
        rows.push_back(
            row({Box(new Label(cluster.seat, {22, theme::ink, true, left})).wide(125 * text_scale()),
                 flow(buttons).spaced(6).fill()}));
    }
    add_foot_button(tr("The usual keys"), shortcut::erase, [this] {
        map_.reset();
        present();
    });
    add_main_button(tr("Done"));
    lay(column(rows).spaced(14));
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
