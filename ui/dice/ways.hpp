#pragma once

#include "dice/invitation.hpp"
#include "ui/dice/solo_game.hpp"
#include "ui/kit/choice_card.hpp"
#include "ui/party/game_listing.hpp"

namespace parlour::ui {

/// What a way to play adds to the words and the look of a round.
struct WayWords {
    QString heading = {};
    /// In place of the story, before the first throw.
    QString opening = {};
    /// Under the choices for a waiting throw.
    QString tip = {};
    /// What Space leads to once the round is over.
    QString onward = {};
    /// If a hint would cost more than usual: what.
    QString hint_warning = {};
    /// Of the felt, in degrees, and of the board.
    std::optional<int> hue = {};
    std::optional<QColor> wood = {};
    Artist emblem = {};
};

/// An item of a way's own, for the bar.
class WayItem : public Control {
public:
    using Control::Control;
    virtual void present(const dice::SoloView& view) = 0;
};

/// What a way to play sets round the board.
class WayStage : public Panel {
public:
    using Panel::Panel;
    virtual void present(const dice::SoloView& view) = 0;
    /// Unless there are none, they take the place of the round's.
    virtual Offers offers() const = 0;
    virtual bool take_key(int key) = 0;
    /// What the card at the end of a round holds. It is made once, as it may move.
    virtual Box ending(const dice::SoloView& view) = 0;
};

/// A way to play on the screen. What is null is as in an ordinary round.
struct WayLook {
    std::string_view way;
    /// A pattern for the game's title.
    QString (*title)() = nullptr;
    WayWords (*words)(const SoloGame&, const dice::SoloView&) = nullptr;
    /// What the card at the end of a round holds.
    Box (*summary)(const SoloGame&, const dice::SoloView&, party::Party&) = nullptr;
    RulePage (*rules)(const SoloGame&) = nullptr;
    WayItem* (*bar_item)(PartyScreen&, const SoloGame&) = nullptr;
    WayStage* (*stage)(PartyScreen&, const SoloGame&, SoloBoard*) = nullptr;
    /// While what is in play is not a round on a board, it has a screen of its own.
    bool (*is_off_board)(const party::Activity&) = nullptr;
    GameListing::ScreenPointer (*screen)(App&, const SoloGame&) = nullptr;
};

const WayLook& look_of(std::string_view way);
/// Null if what is in play is a round on a board.
const WayLook* look_off_board(const party::Activity& activity);

/// The ways into a game on its tile, beside Play.
std::vector<MenuShortcut> way_shortcuts(PartyScreen& menu, const SoloGame& game);
/// For the card that ends a round: the next way in, and a button that leads there.
Box invitation_line(PartyScreen& screen, const SoloGame& game, dice::Invitation invitation);

QString category_words(const std::string& category, int merit);
QString dice_points_words(const QString& others);
std::vector<AwardKind> dice_awards();

} // namespace parlour::ui
