#include "ui/party/party_screen.hpp"

#include "ui/party/corner_button.hpp"

namespace parlour::ui {

PartyScreen::PartyScreen(Host& host) : host_(host) {}

Button* PartyScreen::link(const QString& text, int key, Callback action) {
    return new Button(Button::on_felt, text, key, std::move(action));
}

Button* PartyScreen::phones_link() {
    return link(tr("Use phones"), Qt::Key_F4, [this] { host_.phones.show_lobby(); });
}

Button* PartyScreen::back_link() {
    return link(host_.go.is_trying_out() || host_.go.is_party_night() ? tr("Back") : tr("Menu"),
                Qt::Key_Escape, [this] { host_.go.leave_game(); });
}

Box PartyScreen::corner() {
    unsaved_ = new Button(Button::alarm, tr("Not saved"), 0, [this] { host_.files.explain_unsaved(); });
    auto* mute = new MuteButton(host_.speaker);
    auto* full_screen = new FullScreenButton;
    set_lasting_controls({mute, full_screen});
    return row({unsaved_, mute, full_screen}).spaced(8);
}

void PartyScreen::lay_under_bar(Button* back, const QString& title, const std::vector<Box>& links,
                                const Box& contents) {
    const Box start =
        row({back, (new Label(title, {32, theme::chalk, true, left}))->on_one_line()}).spaced(18);
    const Box end = corner();
    const Box middle = flow(links).spaced(8);
    const Box bar = either({row({start, space(), middle, end}).spaced(8),
                            column({row({start, space(), end}), middle}).spaced(8)});
    lay_with_bar(contents, column({bar, contents.fill()}).spaced(16));
}

void PartyScreen::lay_beside_bar(Button* back, const Box& contents) {
    lay_with_bar(contents, stack({contents, row({back, space(), corner()}).aligned(Qt::AlignTop)}));
}

void PartyScreen::lay_with_bar(const Box& contents, const Box& whole) {
    // Adopted first, so that Tab comes to the bar last.
    lay(contents);
    lay(whole.padded(22, 14));
    mark_unsaved();
}

void PartyScreen::mark_unsaved() {
    if (unsaved_ != nullptr) {
        unsaved_->setVisible(!host_.party.store().unsaved().empty());
    }
}

void PartyScreen::set_live(bool live) {
    if (std::exchange(live_, live) != live) {
        Q_EMIT liveChanged();
    }
}

void cue_sound(const Item& item, Sound sound, Motion& motion) {
    if (const auto* screen = qobject_cast<PartyScreen*>(item.scene())) {
        motion.cue([&speaker = screen->host().speaker, sound] { speaker.play(sound); });
    }
}

void play_sound(const QGraphicsItem& item, Sound sound) {
    if (const auto* screen = qobject_cast<PartyScreen*>(item.scene())) {
        screen->host().speaker.play(sound);
    }
}

} // namespace parlour::ui
