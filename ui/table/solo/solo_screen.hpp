#pragma once

#include "ui/table/flurry_guard.hpp"
#include "ui/table/game_listing.hpp"
#include "ui/table/solo/dice_pad.hpp"
#include "ui/table/solo/dice_tray.hpp"
#include "ui/table/solo/ending_card.hpp"
#include "ui/table/solo/score_panel.hpp"

namespace parlour::ui {

/// The table of a solo dice game: its board, and beside it the dice, the score and one large button.
class SoloScreen : public Screen {
    Q_OBJECT

public:
    SoloScreen(Host& host, const GameListing& listing, std::unique_ptr<SoloGame> game, const Record& record);

protected:
    bool take_key(const QKeyEvent& event) override;

private:
    void add_panel();
    void begin(const Record& record);
    void next();
    void act(const solo::Action& action);
    void reroll(std::size_t die);
    void toggle_real_dice();
    void open_options();
    /// Enables what the rules offer now, even while the board is still catching up.
    void offer_controls();
    /// Brings everything in line with the state, once the animation is over.
    void come_to_rest();

    std::unique_ptr<SoloGame> game_;
    bool real_dice_ = false;
    /// The real die that is being thrown again.
    std::optional<std::size_t> rerolling_;

    DiceTray* tray_ = nullptr;
    DicePad* pad_ = nullptr;
    ScorePanel* score_ = nullptr;
    Label* story_ = nullptr;
    Button* next_ = nullptr;
    Button* real_dice_switch_ = nullptr;
    Group* tactics_ = nullptr;
    std::array<Button*, 2> rerolls_{};
    Button* swap_ = nullptr;
    EndingCard* ending_ = nullptr;

    Motion motion_;
    FlurryGuard guard_;
};

/// A round with a new seed, on the board and by the house rules of `last`, if there was one.
Record fresh_round(std::string_view game, Seed seed, const Record* last);

/// Completes the listing of a solo game, whose `Table` has a static `listing()`.
template <class Table>
GameListing with_solo_screen(GameListing listing) {
    listing.resume = [](Host& host, const Record& record) -> std::unique_ptr<Screen> {
        return std::make_unique<SoloScreen>(host, Table::listing(), std::make_unique<Table>(), record);
    };
    listing.start = [](Host& host, Seed seed, const Record* last) {
        const GameListing own = Table::listing();
        return own.resume(host, fresh_round(own.name, seed, last));
    };
    return listing;
}

/// The rules of play that both solo games share, for their rulebooks.
std::vector<Rule> solo_table_rules();

} // namespace parlour::ui
