#include "ui/party/party_screen.hpp"

#include "ui/input/keyboard.hpp"
#include "ui/party/corner_button.hpp"
#include "ui/party/demonstration_strip.hpp"
#include "ui/party/join_corner.hpp"
#include "ui/party/rulebook.hpp"

namespace parlour::ui {

PartyScreen::PartyScreen(App& app) : app_(app), is_demonstration_(app.host.demonstration() != nullptr) {}

void PartyScreen::follow_caption() {
    if (strip_ != nullptr) {
        strip_->follow();
    }
}

PhoneScreen* PartyScreen::for_phones() {
    return strip_ != nullptr ? strip_ : dynamic_cast<PhoneScreen*>(this);
}

Button* PartyScreen::link(const QString& text, int key, Callback action) {
    return new Button(Button::on_felt, text, key, std::move(action));
}

Button* PartyScreen::phones_link() {
    phones_link_ = link(tr("Use phones"), shortcut::phones, [this] { app_.phones.show_lobby(); });
    return phones_link_;
}

Button* PartyScreen::rules_link(std::function<Rulebook()> pages) {
    return link(tr("Rules"), shortcut::rules,
                [this, pages = std::move(pages)] { open_rulebook(app_.host.activity()->game(), pages()); });
}

void PartyScreen::open_rulebook(const std::string& game, Rulebook pages) {
    const Callback demonstrate = [&host = app_.host, game] { host.demonstrate(game); };
    open<RulebookSheet>(std::move(pages), app_.host.can_demonstrate(game) ? demonstrate : Callback());
}

void PartyScreen::present_offer(OfferButton& button) const {
    button.present(offers_);
    // A seat's keys are part of what is demonstrated, but Space and the host's other keys are not.
    if (is_demonstration_ && button.key() != 0) {
        button.hide();
    }
}

Button* PartyScreen::offer_button(Button::Look look, const QString& id) {
    auto* button = new OfferButton(look, id, [this, id] { take_offer(id); });
    present_offer(*button);
    offer_buttons_ << button;
    return button;
}

void PartyScreen::set_offers(Offers offers) {
    offers_ = std::move(offers);
    offer_buttons_.removeAll(nullptr);
    for (OfferButton* button : offer_buttons_) {
        present_offer(*button);
    }
}

void PartyScreen::take_offer(const QString& id) {
    if (const Offer* offer = offers_.find(id); offer != nullptr && offer->take && !is_demonstration_) {
        // A copy, as taking it replaces the offers.
        Callback(offer->take)();
    }
}

bool PartyScreen::take_key(const QKeyEvent& event) {
    const char place = keyboard::place_of(event);
    const auto offer = std::ranges::find(offers_, place, &Offer::place);
    if (place == 0 || offer == offers_.end()) {
        return false;
    }
    take_offer(QString(offer->id));
    return true;
}

Button* PartyScreen::back_link() {
    return link(app_.tried_out || is_demonstration_ || app_.host.is_party_night() ? tr("Back") : tr("Menu"),
                shortcut::back, [this] { app_.host.leave(); });
}

Box PartyScreen::corner() {
    unsaved_ = new Button(Button::alarm, tr("Not saved"), 0, [this] { app_.files.explain_unsaved(); });
    auto* mute = new MuteButton(app_.speaker);
    auto* full_screen = new FullScreenButton;
    const Callback open_lobby = [this] { app_.phones.show_lobby(); };
    join_ = new JoinCorner(open_lobby);
    phones_offer_ = link(tr("Turn phones on"), shortcut::phones, open_lobby);
    phones_offer_->set_lit(true);
    phones_offer_->hide();
    switches_ = {mute, full_screen};
    set_lasting_controls(switches_);
    return row({unsaved_, phones_offer_, join_, mute, full_screen}).spaced(8);
}

void PartyScreen::lay_under_bar(Button* back, const QString& title, const std::vector<Box>& links,
                                const Box& contents) {
    auto* heading = new Label(is_demonstration_ ? tr("%1: how it goes").arg(title) : title,
                              {32, theme::chalk, true, left});
    const Box end = corner();
    if (is_demonstration_) {
        auto* unused = new Panel({}, row(links));
        unused->hide();
        std::ranges::for_each(contents.items(), [](Item* item) { item->setEnabled(false); });
        strip_ = new DemonstrationStrip(app_);
        const Box strip = Box(strip_).tall(128 * text_scale());
        lay_with_bar(strip, column({row({back, Box(heading).fill(), unused, end}).spaced(18), contents.fill(),
                                    strip}));
        return;
    }
    const Box start = row({back, heading->on_one_line()}).spaced(18);
    const Box middle = flow(links).spaced(8);
    const Box bar = either({row({start, space(), middle, end}).spaced(8),
                            column({row({start, space(), end}), middle}).spaced(8)});
    lay_with_bar(contents, column({bar, contents.fill()}).spaced(16));
}

void PartyScreen::lay_beside_bar(Button* back, const Box& contents) {
    const Box bar = row({back, space(), corner()});
    // On a narrow screen the code for phones would reach the middle.
    lay_with_bar(contents,
                 by_width(stack({contents, bar.aligned(Qt::AlignTop)}), column({bar, contents.fill()})));
}

void PartyScreen::lay_with_bar(const Box& contents, const Box& whole) {
    // Adopted first, so that Tab comes to the bar last.
    lay(contents);
    lay(whole.padded(22, 14));
    mark_unsaved();
}

void PartyScreen::mark_unsaved() {
    if (unsaved_ != nullptr) {
        unsaved_->setVisible(!app_.party.store().unsaved().empty());
    }
}

void PartyScreen::show_join_code(const std::optional<JoinCode>& code) {
    if (join_ != nullptr) {
        join_->set_code(code);
        phones_offer_->hide();
        set_lasting_controls(code ? switches_ + QList<Control*>{join_} : switches_);
    }
    if (phones_link_) {
        phones_link_->setVisible(!code);
    }
}

void PartyScreen::offer_phones() {
    if (phones_offer_ != nullptr) {
        phones_offer_->show();
        set_lasting_controls(switches_ + QList<Control*>{phones_offer_});
    }
    if (phones_link_) {
        phones_link_->hide();
    }
}

void PartyScreen::set_live(bool live) {
    if (std::exchange(live_, live) != live) {
        Q_EMIT liveChanged();
    }
}

void cue_sound(const Item& item, Sound sound, Motion& motion) {
    if (const auto* screen = qobject_cast<PartyScreen*>(item.scene())) {
        motion.cue([&speaker = screen->app().speaker, sound] { speaker.play(sound); });
    }
}

void play_sound(const QGraphicsItem& item, Sound sound) {
    if (const auto* screen = qobject_cast<PartyScreen*>(item.scene())) {
        screen->app().speaker.play(sound);
    }
}

} // namespace parlour::ui
