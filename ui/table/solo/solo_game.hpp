#pragma once

#include "engine/solo/review.hpp"
#include "engine/solo/rules.hpp"
#include "ui/table/die.hpp"
#include "ui/table/options_sheet.hpp"
#include "ui/table/settings.hpp"

namespace parlour::ui {

/// The part of the stage that a solo game's board may use.
inline constexpr QRectF board_area{0, 60, 876, 740};

using DiceLook = std::array<DieLook, 2>;

struct Standing {
    solo::Result result = solo::Result::playing;
    solo::Tray tray;
    int turns = 0;
    std::size_t actions = 0;
    Seed seed = 0;

    bool over() const { return result != solo::Result::playing; }
};

struct Scoreline {
    QString figure;
    QString meaning;
    QString turn;
    /// How near the round is to its end, from 0 to 1.
    qreal share = 0;
    QColor colour = theme::pale_yellow;
};

struct Ending {
    QString headline;
    QString detail;
    Artist picture;
};

/// A throw that resolved, and what it did in a sentence or two.
struct LogLine {
    int turn = 0;
    solo::Dice dice{};
    QString story;
};

/// What keeping or swapping a waiting throw would do.
struct Prospect {
    bool swapped = false;
    QString words;
};

struct TourStage {
    QString name;
    QString idea;
};

/// A solo game as the shared screen sees it: a round, the board that draws it, and its words.
/// SoloGameOf supplies the round; each game supplies the rest.
class SoloGame {
public:
    using Solver = std::function<solo::Solution(const solo::Budget&)>;

    SoloGame() = default;
    Q_DISABLE_COPY_MOVE(SoloGame)
    virtual ~SoloGame() = default;

    /// A second table for the same game.
    virtual std::unique_ptr<SoloGame> another() const = 0;

    /// The record with every default written in. Throws a Fault if it does not replay.
    virtual Record normalised(const Record& record) const = 0;
    virtual void open(const Record& record) = 0;
    virtual Record record() const = 0;
    virtual Standing standing() const = 0;
    virtual bool offers(const solo::Action& action) const = 0;
    /// Commits an action that is offered, and leaves the board as it was.
    virtual void act(const solo::Action& action) = 0;
    virtual void undo() = 0;
    virtual solo::History history() const = 0;
    virtual solo::Moment moment() const = 0;
    /// Solves the board and rules in play. It may run on any thread, and outlive the table.
    virtual Solver solver() const = 0;
    virtual std::vector<Prospect> prospects() const = 0;
    virtual std::vector<LogLine> log() const = 0;
    /// What the last action did.
    virtual QString story() const = 0;

    /// Puts the board on the table. `rearranged` is to be called when the player changes the set-up on it.
    virtual void lay_out(QGraphicsItem* parent, Settings& settings, Callback rearranged) = 0;
    /// A record's `setup` for another board.
    virtual Json start_on(const Json& board) const { return {{"board", board}}; }
    /// The middle of what lay_out() shows, on the stage.
    virtual QPointF board_centre() const { return board_area.center(); }
    /// A fixed set-up cannot be changed on the board.
    void set_fixed(bool fixed) { fixed_ = fixed; }
    bool fixed() const { return fixed_; }
    /// Draws the board from the state alone.
    virtual void show() = 0;
    /// Queues the way from the board as it was to the state after the last action.
    virtual void animate(Motion& motion) = 0;
    virtual bool take_key(int key) = 0;

    virtual DiceLook dice_look() const = 0;
    /// What the game is about, for before the first throw.
    virtual QString opening() const = 0;
    virtual QString throw_label() const = 0;
    virtual Scoreline scoreline() const = 0;
    virtual Ending ending() const = 0;
    virtual std::vector<Option> options() const = 0;
    virtual std::vector<TourStage> stages() const = 0;

private:
    bool fixed_ = false;
};

} // namespace parlour::ui
