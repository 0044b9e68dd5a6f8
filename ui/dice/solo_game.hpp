#pragma once

#include "dice/table/solo_table.hpp"
#include "dice/table/stakes.hpp"
#include "ui/dice/dice_felt.hpp"
#include "ui/dice/expedition/map_look.hpp"
#include "ui/kit/effects.hpp"
#include "ui/party/options_sheet.hpp"
#include "ui/party/phone_view.hpp"

namespace parlour::ui {

struct Scoreline {
    QString figure;
    QString meaning;
    QString turn;
    /// For a race to a number of points, which has a par and a ghost.
    struct Race {
        int score = 0;
        int target = 0;
        QString runner_picture;
        QString ghost_picture;
    };
    std::optional<Race> race = {};
};

struct Ending {
    QString headline;
    QString detail;
    Artist picture;
};

/// A round on a racer's card.
struct Brief {
    /// Two or three words on how it stands, and on what the last throw did.
    QString standing;
    QString news;
    /// From 0 to 1: how near it is to a win or, if `peril`, to a loss.
    qreal share = 0;
    bool peril = false;
};

/// A throw that resolved, and what it did in a sentence or two.
struct LogLine {
    int turn = 0;
    dice::Dice dice{};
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
    /// Of the felt, in degrees.
    int hue = 0;
    /// Of the board.
    QColor wood;
};

QString stage_picture(std::string_view game, int stage);

/// A solo game's board on the screen.
class SoloBoard : public Panel {
    Q_OBJECT

public:
    /// The dice are on the board. What the round has won or lost so far is for the score panel to lay out.
    virtual DiceFelt* dice() const = 0;
    virtual Item* gains() const = 0;

    /// For a stage of the tour. With no wood and no emblem, it has its usual look.
    virtual void dress(std::optional<QColor> wood, const Artist& emblem) = 0;
    /// Draws it from the view alone.
    virtual void present(const party::SoloView& view) = 0;
    /// Queues the way from the board as it was to the round after its last action.
    virtual void animate(const party::SoloRound& round, Motion& motion, Effects& effects) = 0;
    virtual bool take_key(int key) = 0;

Q_SIGNALS:
    /// The player wants the pieces to start so.
    void placed(const parlour::party::solo_command::Place& place);
    /// The player tried something that the rules do not allow.
    void objected(const QString& why);
    /// The player clicked on what a decision would lead to.
    void chosen(const parlour::dice::Action& decision);
};

/// What a solo game says about a round. words_of() makes it from the game's own, typed functions.
struct SoloWords {
    DiceLook (*dice)(const party::SoloRound&);
    /// What the last action did or, before any, what the game is about.
    QString (*story)(const party::SoloRound&);
    /// What hangs on the next throw, if anything does.
    QString (*suspense)(const party::SoloRound&);
    QString (*throw_label)(const party::SoloRound&);
    Scoreline (*scoreline)(const party::SoloRound&);
    Brief (*brief)(const party::SoloRound&);
    Ending (*ending)(const party::SoloRound&);
    std::vector<Prospect> (*prospects)(const party::SoloRound&);
    /// What the waiting throw would do, if a token made it these dice.
    QString (*foretell)(const party::SoloRound&, dice::Dice);
    std::vector<LogLine> (*log)(const party::SoloRound&);
};

/// What the shared screen needs of a solo game.
struct SoloGame {
    std::string_view name;
    /// As the menu has it.
    const char* title;
    /// A round on its usual board.
    std::unique_ptr<party::SoloRound> (*any_round)();
    SoloBoard* (*board)(App&);
    SoloWords words;
    /// The board as it stands, small.
    Artist (*picture)(const party::SoloRound&);
    /// The same for a phone, with the waiting throw and where it leads.
    PhoneView::Sketch (*sketch)(const party::SoloRound&);
    /// What a racer is after, in a sentence.
    QString (*aim)();
    std::vector<Option> (*options)();
    std::vector<TourStage> (*stages)();
    MapLook (*map)();
    /// A record's `setup` for another board.
    Json (*start_on)(const Json& board) = [](const Json& board) { return Json{{"board", board}}; };
};

template <class Game>
std::unique_ptr<party::SoloRound> any_round_of() {
    return std::make_unique<party::RoundOf<Game>>(Record{.game = std::string(Game::name)});
}

/// "Turn 3", or how the round ended. A throw that waits for a decision already belongs to the next turn.
QString turn_words(const party::Standing& standing);

/// `Words` has a static function of a party::RoundOf<Game> for each thing that is the game's own to say.
template <class Game, class Words>
SoloWords words_of() {
    using party::SoloRound;
    return {.dice = [](const SoloRound& round) { return Words::dice(round.as<Game>()); },
            .story =
                [](const SoloRound& round) {
                    const party::Standing now = round.standing();
                    if (now.actions > 0) {
                        return Words::tell(round.as<Game>(), round.as<Game>().last_events());
                    }
                    return now.tray.tokens == 0
                               ? Words::opening(round.as<Game>())
                               : QObject::tr(
                                     "Tactics: keep each throw, or spend a token to reroll or swap the "
                                     "dice. You have %1.")
                                     .arg(now.tray.tokens);
                },
            .suspense =
                [](const SoloRound& round) {
                    return Words::suspense(round.as<Game>(),
                                           party::stakes_of(round, party::every_throw(round.standing())));
                },
            .throw_label = [](const SoloRound& round) { return Words::throw_label(round.as<Game>()); },
            .scoreline = [](const SoloRound& round) { return Words::scoreline(round.as<Game>()); },
            .brief = [](const SoloRound& round) { return Words::brief(round.as<Game>()); },
            .ending = [](const SoloRound& round) { return Words::ending(round.as<Game>()); },
            .prospects =
                [](const SoloRound& round) {
                    std::vector<Prospect> worded;
                    for (const auto& preview : round.as<Game>().previews()) {
                        worded.push_back({preview.swapped, Words::foretell(round.as<Game>(), preview)});
                    }
                    return worded;
                },
            .foretell =
                [](const SoloRound& round, dice::Dice dice) {
                    return Words::foretell(round.as<Game>(), round.as<Game>().preview(dice, true));
                },
            .log =
                [](const SoloRound& round) {
                    std::vector<LogLine> lines;
                    round.as<Game>().session().retell(
                        [&](const dice::Action&, const auto& events, const auto& state) {
                            if (!state.tray.waiting) {
                                lines.push_back({state.position.turns, state.tray.dice,
                                                 Words::tell(round.as<Game>(), events)});
                            }
                        });
                    return lines;
                }};
}

} // namespace parlour::ui
