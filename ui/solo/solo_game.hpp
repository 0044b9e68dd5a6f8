#pragma once

#include "party/solo/solo_table.hpp"
#include "ui/kit/die.hpp"
#include "ui/party/options_sheet.hpp"

namespace parlour::ui {

using DiceLook = std::array<DieLook, 2>;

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

/// A solo game's board on the screen.
class SoloBoard : public Panel {
    Q_OBJECT

public:
    /// Draws it from the view alone.
    virtual void present(const party::SoloView& view) = 0;
    /// Queues the way from the board as it was to the round after its last action.
    virtual void animate(const party::SoloRound& round, Motion& motion) = 0;
    virtual bool take_key(int key) = 0;

Q_SIGNALS:
    /// The player wants the pieces to start so. It is a record's `setup`.
    void placed(const parlour::Json& setup);
    /// The player tried something that the rules do not allow.
    void objected(const QString& why);
};

/// What a solo game says about a round. words_of() makes it from the game's own, typed functions.
struct SoloWords {
    DiceLook (*dice)(const party::SoloRound&);
    /// What the last action did or, before any, what the game is about.
    QString (*story)(const party::SoloRound&);
    QString (*throw_label)(const party::SoloRound&);
    Scoreline (*scoreline)(const party::SoloRound&);
    Ending (*ending)(const party::SoloRound&);
    std::vector<Prospect> (*prospects)(const party::SoloRound&);
    std::vector<LogLine> (*log)(const party::SoloRound&);
};

/// What the shared screen needs of a solo game.
struct SoloGame {
    std::string_view name;
    SoloBoard* (*board)(Host&);
    SoloWords words;
    /// The board as it stands, small.
    Artist (*picture)(const party::SoloRound&);
    std::vector<Option> (*options)();
    std::vector<TourStage> (*stages)();
    /// A record's `setup` for another board.
    Json (*start_on)(const Json& board) = [](const Json& board) { return Json{{"board", board}}; };
};

/// "Turn 3". A throw that waits for a decision already belongs to the next turn.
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
            .throw_label = [](const SoloRound& round) { return Words::throw_label(round.as<Game>()); },
            .scoreline = [](const SoloRound& round) { return Words::scoreline(round.as<Game>()); },
            .ending = [](const SoloRound& round) { return Words::ending(round.as<Game>()); },
            .prospects =
                [](const SoloRound& round) {
                    std::vector<Prospect> worded;
                    for (const auto& preview : round.as<Game>().previews()) {
                        worded.push_back({preview.swapped, Words::foretell(round.as<Game>(), preview)});
                    }
                    return worded;
                },
            .log =
                [](const SoloRound& round) {
                    std::vector<LogLine> lines;
                    round.as<Game>().session().retell(
                        [&](const solo::Action&, const auto& events, const auto& state) {
                            if (!state.tray.waiting) {
                                lines.push_back({state.position.turns, state.tray.dice,
                                                 Words::tell(round.as<Game>(), events)});
                            }
                        });
                    return lines;
                }};
}

} // namespace parlour::ui
