#pragma once

#include "ui/input/offer.hpp"
#include "ui/kit/sheet.hpp"
#include "ui/party/app.hpp"
#include "ui/party/brought_list.hpp"

namespace parlour::ui {

class DemonstrationStrip;
class JoinCorner;
class PhoneScreen;
struct RulePage;
using Rulebook = std::vector<RulePage>;

/// A screen of Parlour: it has the app, and the bar along the top.
class PartyScreen : public Screen {
    Q_OBJECT

public:
    explicit PartyScreen(App& app);

    App& app() const { return app_; }

    /// Something has changed in what is in play. Says whether this is still the screen for it.
    virtual bool follow(const party::Change& /*change*/) { return true; }
    /// Something else is in play. Says whether this screen has gone on to show it.
    virtual bool follow_to_next() { return false; }
    /// The data folder has been read to its end, which a first frame does not wait for.
    virtual void catch_up() {}
    /// Where nothing ever moves, caches would only take memory.
    virtual bool can_move() const { return true; }

    /// It shows a demonstration: it has a caption in place of its links, and takes no offers.
    bool is_demonstration() const { return is_demonstration_; }
    void follow_caption();
    /// What phones show meanwhile, or null.
    PhoneScreen* for_phones();

    /// A button for whichever offer has that id.
    Button* offer_button(Button::Look look, const QString& id);
    /// Does nothing if there is no such offer now.
    virtual void take_offer(const QString& id);
    const Offers& offers() const { return offers_; }

    /// Shows a sheet in place of any others.
    template <class Kind, class... Arguments>
    Kind* open(Arguments&&... arguments) {
        close_sheets();
        return open_over<Kind>(std::forward<Arguments>(arguments)...);
    }
    /// Shows a sheet that leads back to the one that is open.
    template <class Kind, class... Arguments>
    Kind* open_over(Arguments&&... arguments) {
        auto* opened = new Kind(*this, std::forward<Arguments>(arguments)...);
        push_sheet(opened);
        return opened;
    }

    /// A game is running that nobody need touch for minutes, so neither screen nor sound may go to sleep.
    bool is_live() const { return live_; }
    /// Says whether the screen had a use of its own for a file that was dropped on it.
    virtual bool take_dropped(const QString& /*path*/) { return false; }
    /// The same for a list, whose preview then leads into what is being edited. It may throw a Fault.
    virtual bool take_list(const BroughtList& /*list*/) { return false; }
    /// Whether several lines that are pasted into one of its text fields are a list.
    virtual bool edits_lists() const { return false; }
    /// Shows or hides the mark that says that something is not saved.
    void mark_unsaved();
    /// Shows the way in for phones, or with none hides it.
    virtual void show_join_code(const std::optional<JoinCode>& code);
    /// Puts a button that turns phones on where the code would be.
    void offer_phones();

Q_SIGNALS:
    void liveChanged();

protected:
    /// A quiet button for the bar.
    static Button* link(const QString& text, int key, Callback action);
    Button* phones_link();
    Button* rules_link(std::function<Rulebook()> pages);
    /// Leads out of the game.
    Button* back_link();
    /// Lays out `contents` under a bar: `back`, the title, `links`, and what every screen has.
    void lay_under_bar(Button* back, const QString& title, const std::vector<Box>& links,
                       const Box& contents);
    /// For a screen that has nothing in its top corners: `contents` reach up between `back` and the rest.
    void lay_beside_bar(Button* back, const Box& contents);
    /// With the game's demonstration on offer, if it has one.
    void open_rulebook(const std::string& game, Rulebook pages);

    void set_live(bool live);
    /// What can be done at the laptop from now on.
    void set_offers(Offers offers);
    /// Takes the offer of a seat's key.
    bool take_key(const QKeyEvent& event) override;

private:
    /// The mark of what is unsaved, the way in for phones, mute and full screen.
    Box corner();
    void lay_with_bar(const Box& contents, const Box& whole);
    void present_offer(OfferButton& button) const;
    App& app_;
    bool is_demonstration_;
    DemonstrationStrip* strip_ = nullptr;
    Offers offers_;
    QList<QPointer<OfferButton>> offer_buttons_;
    bool live_ = false;
    Button* unsaved_ = nullptr;
    /// Mute and full screen.
    QList<Control*> switches_;
    JoinCorner* join_ = nullptr;
    Button* phones_offer_ = nullptr;
    QPointer<Button> phones_link_;
};

/// A sheet that has the app.
class PartySheet : public Sheet {
public:
    PartySheet(PartyScreen& screen, const QString& title, QSizeF size)
        : Sheet(screen, title, size), screen_(screen) {}

protected:
    PartyScreen& screen() const { return screen_; }
    App& app() const { return screen_.app(); }
    party::Party& party() const { return app().party; }

private:
    PartyScreen& screen_;
};

/// Queues a sound for an item on a screen. A motion that is skipped is silent.
void cue_sound(const Item& item, Sound sound, Motion& motion);
/// Plays a sound at once, for an item on a screen.
void play_sound(const QGraphicsItem& item, Sound sound);

} // namespace parlour::ui
