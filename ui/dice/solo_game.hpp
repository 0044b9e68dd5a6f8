#pragma once

#include "dice/table/reasons.hpp"
#include "dice/table/solo_table.hpp"
#include "dice/table/stakes.hpp"
#include "ui/dice/dice_felt.hpp"
#include "ui/dice/expedition/map_look.hpp"
#include "ui/dice/foresight.hpp"
#include "ui/dice/keys.hpp"
#include "ui/kit/effects.hpp"
#include "ui/party/options_sheet.hpp"
#include "ui/party/parts.hpp"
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

/// A throw that resolved, and what it did in a sentence or two.
struct LogLine {
    int turn = 0;
    dice::Dice dice{};
    QString story;
};

/// The keys of a game's other ways in, on the menu and on the card that ends a round.
struct WayKeys {
    int expedition = 0;
    int daily = 0;
    int together = 0;
};

/// A solo game's board on the screen.
class SoloBoard : public Panel {
    Q_OBJECT

public:
    /// The dice are on the board. What the round has won or lost so far is for the score panel to lay out.
    virtual DiceFelt* dice() const = 0;
    virtual Item* gains() const = 0;
    virtual Foresight* foresight() const = 0;

    /// With no wood and no emblem, it has its usual look.
    virtual void dress(std::optional<QColor> wood, const Artist& emblem) = 0;
    /// Draws it from the round alone.
    virtual void present(const dice::Round& round, bool can_place) = 0;
    /// Queues the way from the board as it was to the round after its last action.
    virtual void animate(const dice::Round& round, Motion& motion, Effects& effects) = 0;
    virtual bool take_key(int key) = 0;

Q_SIGNALS:
    /// The player wants the pieces to start so.
    void placed(const parlour::dice::Place& place);
    /// The player tried something that the rules do not allow.
    void objected(const QString& why);
};

/// What the dice stand for now: beside them on the felt, and inside a sentence.
struct DieNames {
    std::array<QString, 2> labels;
    std::array<QString, 2> words;
    /// What the dice that still lie there were thrown as, if the next throw is for something else.
    std::optional<std::array<QString, 2>> thrown_as = {};

    std::array<QString, 2> on_felt() const { return thrown_as.value_or(labels); }
};

/// What a solo game says about a round. words_of() makes it from the game's own, typed functions.
struct SoloWords {
    DiceLook (*dice)(const dice::Round&);
    DieNames (*die_names)(const dice::Round&);
    /// What the last action did or, before any, what the game is about.
    QString (*story)(const dice::Round&);
    /// What hangs on the next throw, if anything does.
    QString (*suspense)(const dice::Round&);
    QString (*throw_label)(const dice::Round&);
    Scoreline (*scoreline)(const dice::Round&);

    Ending (*ending)(const dice::Round&);

    /// What would happen between a waiting throw and the round `after` it, and what the next throw could
    /// bring.
    QString (*foretell)(const dice::Round& before, const dice::Round& after);
    QString (*outlook)(const dice::Round& after);
    /// For those kinds of reason that are the game's own to word: gains, and the next throw.
    QString (*reason)(const dice::Reason&);
    std::vector<LogLine> (*log)(const dice::Round&);
};

/// What the shared screen needs of a solo game.
struct SoloGame {
    const dice::DiceGame& rules;
    /// As the menu has it.
    const char* title;

    SoloBoard* (*board)(App&);
    SoloWords words;
    /// The board as it stands, small.
    Artist (*picture)(const dice::Round&);

    /// The same, with where a plan for its waiting throw leads.
    Artist (*plan_picture)(const dice::Round&, const dice::Plan&);
    std::vector<Option> (*options)();
    /// What the switch for tokens changes, given the rules with and without them.
    QString (*token_terms)(const Json& with, const Json& without);
    WayKeys way_keys;
    MapLook (*map)();
    std::string name() const { return std::string(rules.name); }
};

/// The dice under the names that they have now.
inline DiceLook labelled_dice(const SoloGame& game, const dice::Round& round) {
    DiceLook look = game.words.dice(round);
    std::tie(look[0].name, look[1].name) = std::tuple_cat(game.words.die_names(round).labels);
    return look;
}

/// "Turn 3", or how the round ended. A throw that waits for a decision already belongs to the next turn.
QString turn_words(const dice::Standing& standing);

/// `Words` has a static function of a dice::RoundOf<Game> for each thing that is the game's own to say.
template <class Game, class Words>
SoloWords words_of() {
    using dice::Round;
    return {
        .dice = [](const Round& round) { return Words::dice(round.as<Game>()); },
        .die_names = [](const Round& round) { return Words::die_names(round.as<Game>()); },
        .story =
            [](const Round& round) {
                const dice::Standing now = round.standing();
                if (now.actions > 0) {
                    return Words::tell(round.as<Game>(), round.as<Game>().last_events());
                }
                return Words::opening(round.as<Game>());
            },
        .suspense =
            [](const Round& round) { return Words::suspense(round.as<Game>(), dice::stakes_of(round)); },
        .throw_label = [](const Round& round) { return Words::throw_label(round.as<Game>()); },
        .scoreline = [](const Round& round) { return Words::scoreline(round.as<Game>()); },

        .ending = [](const Round& round) { return Words::ending(round.as<Game>()); },

        .foretell = [](const Round& before,
                       const Round& after) { return Words::foretell(before.as<Game>(), after.as<Game>()); },
        .outlook =
            [](const Round& after) { return Words::outlook(after.as<Game>(), dice::stakes_of(after)); },
        .reason = Words::reason,
        .log =
            [](const Round& round) {
                std::vector<LogLine> lines;
                round.retell([&](const Round& then) {
                    if (const dice::Moment& now = then.moment(); !now.tray.waiting) {
                        lines.push_back({now.turns, now.tray.dice,
                                         Words::tell(round.as<Game>(), then.as<Game>().last_events())});
                    }
                });
                return lines;
            }};
}

} // namespace parlour::ui
