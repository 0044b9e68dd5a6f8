#include "ui/party/fault_words.hpp"

#include "ui/kit/text.hpp"

#include <QCoreApplication>
#include <QRegularExpression>

#include <span>

namespace parlour::ui {
namespace {

/// The first that fits is taken.
const std::vector<const char*> cause_patterns{
    QT_TRANSLATE_NOOP("Cause", "missing; expected %1"),
    QT_TRANSLATE_NOOP("Cause", "expected four symbols, found %1"),
    QT_TRANSLATE_NOOP("Cause", "expected %1, found %2"),
    QT_TRANSLATE_NOOP("Cause", "missing"),
    QT_TRANSLATE_NOOP("Cause", "unknown key; the known ones are %1"),
    QT_TRANSLATE_NOOP("Cause", "the key %1 is given twice"),
    QT_TRANSLATE_NOOP("Cause", "longer than the limit of %1 characters"),
    QT_TRANSLATE_NOOP("Cause", "larger than the limit of 16 MB"),
    QT_TRANSLATE_NOOP("Cause", "more than the limit of 1,200,000 values in a file"),
    QT_TRANSLATE_NOOP("Cause", "more than the limit of 100,000 entries"),
    QT_TRANSLATE_NOOP("Cause", "more than the limit of 20,000 columns"),
    QT_TRANSLATE_NOOP("Cause", "more than the limit of 10,000 cards"),
    QT_TRANSLATE_NOOP("Cause", "nested deeper than the limit of 32"),
    QT_TRANSLATE_NOOP("Cause", "not valid JSON: the file ends too soon"),
    QT_TRANSLATE_NOOP("Cause", "not valid JSON: it holds a NUL byte, so it is not UTF-8 text"),
    //: Leave %1 out: it is the JSON library's English.
    QT_TRANSLATE_NOOP("Cause", "not valid JSON: %1"),
    QT_TRANSLATE_NOOP("Cause", "expected a JSON object, which starts with {"),
    QT_TRANSLATE_NOOP("Cause", "expected JSON, or CSV with the header %1 near the top"),
    QT_TRANSLATE_NOOP("Cause", "the file is empty"),
    QT_TRANSLATE_NOOP("Cause", "the file is UTF-16; save it as UTF-8"),
    QT_TRANSLATE_NOOP("Cause", "this is marked as UTF-8, but is not"),
    QT_TRANSLATE_NOOP("Cause", "this UTF-16 text is cut short or damaged"),
    QT_TRANSLATE_NOOP("Cause", "this is not text"),
    QT_TRANSLATE_NOOP("Cause", "%1 is from a newer version of Parlour; this one reads format %2"),
    QT_TRANSLATE_NOOP("Cause", "this is a folder, not a file"),
    QT_TRANSLATE_NOOP("Cause", "this is not an ordinary file"),
    QT_TRANSLATE_NOOP("Cause", "cannot be read: No such file or directory"),
    QT_TRANSLATE_NOOP("Cause", "cannot be read: Permission denied"),
    QT_TRANSLATE_NOOP("Cause", "cannot be read: %1"),
    QT_TRANSLATE_NOOP("Cause", "%1 could not be moved out of the way"),
    QT_TRANSLATE_NOOP("Cause", "%1 would be larger than the limit of 16 MB"),
    QT_TRANSLATE_NOOP("Cause", "this is a save of another game"),
    QT_TRANSLATE_NOOP("Cause",
                      "this looks like a spreadsheet's own format (.xlsx, .xls or .ods); save it as CSV"),
    QT_TRANSLATE_NOOP("Cause", "a quote is opened here and never closed"),
    QT_TRANSLATE_NOOP("Cause", "two columns are called %1"),
    QT_TRANSLATE_NOOP("Cause", "%1 is under no heading; a cell with a separator in it needs quotes"),
    QT_TRANSLATE_NOOP("Cause", "the column %1 is ignored"),
    QT_TRANSLATE_NOOP("Cause", "column %1 has no heading, and is ignored"),
    QT_TRANSLATE_NOOP("Cause", "this is empty"),
    QT_TRANSLATE_NOOP("Cause", "a green card needs one feature, and this one has %1"),
    QT_TRANSLATE_NOOP("Cause", "a yellow card needs two features, and this one has %1"),
    QT_TRANSLATE_NOOP("Cause", "a red card needs two features, and this one has %1"),
    QT_TRANSLATE_NOOP("Cause", "the green deck needs at least 7 cards, and has %1"),
    QT_TRANSLATE_NOOP("Cause", "the yellow deck needs at least 7 cards, and has %1"),
    QT_TRANSLATE_NOOP("Cause", "the red deck needs at least 7 cards, and has %1"),
    QT_TRANSLATE_NOOP("Cause", "a deck's pictures can have at most 4 MB"),
    QT_TRANSLATE_NOOP("Cause", "a picture can have at most 25 MB"),
    QT_TRANSLATE_NOOP("Cause", "a picture can have at most 50 million pixels"),
    QT_TRANSLATE_NOOP("Cause", "this is not a PNG, JPEG, GIF or BMP picture"),
    QT_TRANSLATE_NOOP("Cause", "this picture is damaged"),
    QT_TRANSLATE_NOOP("Cause", "the game is over"),
    QT_TRANSLATE_NOOP("Cause", "the game has reached the limit of 100,000 actions"),
    QT_TRANSLATE_NOOP("Cause", "that die has no such side"),
    QT_TRANSLATE_NOOP("Cause", "there is no such die"),
    QT_TRANSLATE_NOOP("Cause", "a throw is waiting: keep it, reroll a die or swap"),
    QT_TRANSLATE_NOOP("Cause", "no throw is waiting for a decision"),
    QT_TRANSLATE_NOOP("Cause", "equal dice cannot be swapped"),
    QT_TRANSLATE_NOOP("Cause", "each value must fit the other die to be swapped"),
    QT_TRANSLATE_NOOP("Cause", "this round does not have that trick; rules.tricks lists those that it has"),
    QT_TRANSLATE_NOOP("Cause", "a nudge is by 1 or by -1"),
    QT_TRANSLATE_NOOP("Cause", "a trick must change its die"),
    QT_TRANSLATE_NOOP("Cause", "a trick must leave a value that the die has"),
    QT_TRANSLATE_NOOP("Cause", "this board has no fair deal"),
    QT_TRANSLATE_NOOP("Cause", "a race has no actions of its own: they are its racers'"),
    QT_TRANSLATE_NOOP("Cause", "a race has 2 to 24 racers, and this one has %1"),
    QT_TRANSLATE_NOOP("Cause", "throw %1 differs from an earlier racer's"),
    QT_TRANSLATE_NOOP("Cause", "the game before it is not over"),
    QT_TRANSLATE_NOOP("Cause", "this charm is already held, or on offer"),
    QT_TRANSLATE_NOOP("Cause", "this round should be over, and is not"),
    QT_TRANSLATE_NOOP("Cause", "this does not follow from the rounds and the picks"),
    QT_TRANSLATE_NOOP("Cause", "the expedition was over before this round"),
    QT_TRANSLATE_NOOP("Cause", "there is one pick for each win but the last"),
    QT_TRANSLATE_NOOP("Cause", "a ring has 8 to 60 squares, and this one has %1"),
    QT_TRANSLATE_NOOP("Cause", "a ring needs at least one cheese"),
    QT_TRANSLATE_NOOP(
        "Cause", "this mousehole is two squares after the one on square %1, so a cat could not back off"),
    QT_TRANSLATE_NOOP("Cause", "each cheese counts once and the mouse needs %1, but the ring has only %2"),
    QT_TRANSLATE_NOOP("Cause", "the cat cannot start on a mousehole"),
    QT_TRANSLATE_NOOP("Cause", "the cat and the mouse cannot start on the same square"),
    QT_TRANSLATE_NOOP("Cause", "a cube has 6 faces, and this one has %1"),
    QT_TRANSLATE_NOOP("Cause", "a face has 6 or 12 squares, and this one has %1"),
    QT_TRANSLATE_NOOP("Cause", "every face needs %1 squares, like the first"),
    QT_TRANSLATE_NOOP("Cause", "a face needs exactly one curse, and this one has %1"),
    QT_TRANSLATE_NOOP("Cause", "a cube needs at least one treasure"),
    QT_TRANSLATE_NOOP("Cause", "horn needs a turn_limit, or its tokens would never run out"),
    QT_TRANSLATE_NOOP("Cause", "hands are tied, so both teams must swap or pass first"),
    QT_TRANSLATE_NOOP("Cause", "this team has already shown its hands"),
    QT_TRANSLATE_NOOP("Cause", "this team has already swapped or passed"),
    QT_TRANSLATE_NOOP("Cause", "a swap needs a reveal with a tied hand"),
    QT_TRANSLATE_NOOP("Cause", "a team exchanges at most two pairs"),
    QT_TRANSLATE_NOOP("Cause", "a pair holds two hands"),
    QT_TRANSLATE_NOOP("Cause", "hands are numbered 0 to 3"),
    QT_TRANSLATE_NOOP("Cause", "a hand cannot be swapped with itself"),
    QT_TRANSLATE_NOOP("Cause", "the pairs overlap"),
    QT_TRANSLATE_NOOP("Cause", "each pair must hold a hand that was tied at the reveal"),
    QT_TRANSLATE_NOOP("Cause", "a game has 1 to 6 seats, and this one has %1"),
    QT_TRANSLATE_NOOP("Cause", "expected one entry for each of the players"),
    QT_TRANSLATE_NOOP("Cause", "another seat has this colour"),
    QT_TRANSLATE_NOOP("Cause", "this is not offered in the %1 phase"),
    QT_TRANSLATE_NOOP("Cause", "there is no such seat"),
    QT_TRANSLATE_NOOP("Cause", "this seat has left"),
    QT_TRANSLATE_NOOP("Cause", "this seat already holds a card"),
    QT_TRANSLATE_NOOP("Cause", "this seat holds no card"),
    QT_TRANSLATE_NOOP("Cause", "gentle mode has no red deck"),
    QT_TRANSLATE_NOOP("Cause", "in extreme mode, this pawn's box does not allow that deck"),
    QT_TRANSLATE_NOOP("Cause", "after taking back a draw, the next must be from another deck"),
    QT_TRANSLATE_NOOP("Cause", "that card is not among those left in the deck"),
    QT_TRANSLATE_NOOP("Cause", "this seat is not owed a move"),
    QT_TRANSLATE_NOOP("Cause", "a move is 1 to 3 boxes"),
    QT_TRANSLATE_NOOP("Cause", "this seat has nothing that it can take back"),
    QT_TRANSLATE_NOOP("Cause", "this seat has no such find"),
    QT_TRANSLATE_NOOP("Cause", "that find is already rejected"),
    QT_TRANSLATE_NOOP("Cause", "that find is not rejected"),
    QT_TRANSLATE_NOOP("Cause", "a guest can join only in the search phase"),
    QT_TRANSLATE_NOOP("Cause", "there are six seats already, counting any that left"),
    QT_TRANSLATE_NOOP("Cause", "a seat can leave only in the search phase"),
    QT_TRANSLATE_NOOP("Cause", "the last seat cannot leave"),
    QT_TRANSLATE_NOOP("Cause", "the search is already over"),
};

/// What a value should have been, or was.
const std::vector<const char*> value_patterns{
    QT_TRANSLATE_NOOP("Cause", "a list"),
    QT_TRANSLATE_NOOP("Cause", "an object"),
    QT_TRANSLATE_NOOP("Cause", "text"),
    QT_TRANSLATE_NOOP("Cause", "true or false"),
    QT_TRANSLATE_NOOP("Cause", "a whole number from %1 to %2"),
    QT_TRANSLATE_NOOP("Cause", "a multiple of 5"),
    QT_TRANSLATE_NOOP("Cause", "a list of at most %1"),
    QT_TRANSLATE_NOOP("Cause", "%1 characters"),
    QT_TRANSLATE_NOOP("Cause", "hexadecimal digits"),
    QT_TRANSLATE_NOOP("Cause", "no sides, or two at least"),
    QT_TRANSLATE_NOOP("Cause", "three charms"),
    QT_TRANSLATE_NOOP("Cause", "a stage and its stars"),
    QT_TRANSLATE_NOOP("Cause", "a board or a deck"),
    QT_TRANSLATE_NOOP("Cause", "blank, with no number"),
    QT_TRANSLATE_NOOP("Cause", "a curse on a number from 1 to %1"),
    QT_TRANSLATE_NOOP("Cause", "10 to 600, or 0 for no hourglass"),
    QT_TRANSLATE_NOOP("Cause", "a picture's name, or a data: URL of a PNG or JPEG"),
    QT_TRANSLATE_NOOP("Cause", "%1 or %2"),
    QT_TRANSLATE_NOOP("Cause", "%1 and %2"),
};

std::optional<QString> by_pattern(const QString& english, std::span<const char* const> patterns) {
    static const QRegularExpression blank(R"(\\%\d)");
    static const QRegularExpression place_for_part("%(\\d)");
    for (const char* pattern : patterns) {
        const QString shape = QRegularExpression::escape(pattern).replace(blank, "(.+?)");
        const auto match = QRegularExpression(QRegularExpression::anchoredPattern(shape)).match(english);
        if (!match.hasMatch()) {
            continue;
        }
        QStringList parts = match.capturedTexts();
        for (QString& part : std::span(parts).subspan(1)) {
            // What is in quotes is the user's own.
            part = part.startsWith('"') ? part : by_pattern(part, value_patterns).value_or(part);
        }
        // In one pass, because a part may itself hold a percent sign.
        const QString words = QCoreApplication::translate("Cause", pattern);
        QString whole;
        qsizetype done = 0;
        for (const QRegularExpressionMatch& place : place_for_part.globalMatch(words)) {
            whole += words.mid(done, place.capturedStart() - done) + parts.value(place.captured(1).toInt());
            done = place.capturedEnd();
        }
        return whole + words.mid(done);
    }
    return std::nullopt;
}

std::optional<QString> translated_cause(const QString& english) {
    static const QRegularExpression line("^line (\\d+)$");
    // The place may be a key of the file's, with anything in it.
    for (qsizetype end = english.indexOf(": "); end >= 0; end = english.indexOf(": ", end + 1)) {
        if (const std::optional<QString> cause = by_pattern(english.mid(end + 2), cause_patterns)) {
            const auto numbered = line.match(english.left(end));
            return numbered.hasMatch()
                       ? QCoreApplication::translate("Cause", "line %1: %2").arg(numbered.captured(1), *cause)
                       : english.left(end + 2) + *cause;
        }
    }
    return by_pattern(english, cause_patterns);
}

} // namespace

QString in_words(std::string_view fault) {
    const QString english = to_qt(fault);
    return spoken_language() == "en" ? english : translated_cause(english).value_or(english);
}

bool is_known_cause(std::string_view fault) {
    return translated_cause(to_qt(fault)).has_value();
}

} // namespace parlour::ui
