#include "ui/games/quadropus/ways_screen.hpp"

#include "ui/games/quadropus/match_screen.hpp"
#include "ui/games/quadropus/words.hpp"
#include "ui/table/offer.hpp"
#include "ui/table/options_sheet.hpp"

namespace parlour::ui::quadropus {

WaysScreen::WaysScreen(Host& host, Seed seed, const Record* last)
    : Screen(host),
      draft_(Game(last != nullptr ? Game::open(*last).setup() : rules::Setup(), seed).record()) {
    new Label(root(), {24, 92, 474, 44}, tr("Against each other"), {30, theme::chalk, true});
    new Label(root(), {536, 92, 720, 44}, tr("Against the computer, alone or as a pair"),
              {30, theme::chalk, true});
    const Way usual = last != nullptr ? way_in(last->table, Way::keyboard) : Way::beginner;
    for (int index = 0; index < std::ssize(way_names); ++index) {
        const auto way = static_cast<Way>(index);
        auto* offer = new Offer(root(), {24.0 + (246 * index) + (bot_of(way) ? 20 : 0), 148, 228, 410},
                                {art(picture_of(way)), name_of(way), description_of(way)}, Qt::Key_1 + index,
                                [this, way] { start(way); });
        if (way == usual) {
            focus(offer);
        }
    }

    auto* card = new Drawing(root(), {222, 600, 836, 162},
                             [](QPainter& painter, const QRectF& box) { draw_card(painter, box); });
    const auto rounds = [](int count) { return counted(count, tr("1 round"), tr("%1 rounds")); };
    add_option(
        card, {24, 24, 788, 50},
        {tr("A match is won with"), &Record::rules, "rounds_to_win", numbered_answers(1, 9, 1, rounds)},
        draft_, [] {});
    add_option(card, {24, 88, 788, 50},
               {tr("Symbols"),
                &Record::rules,
                "symbols",
                {{"classic", tr("Classic")}, {"balanced", tr("Balanced: each beats just one")}}},
               draft_, [] {});
    add_bar("Quadropus", {{tr("Rules"), Qt::Key_F1, [this] { open<RulebookSheet>(rulebook()); }}});
}

void WaysScreen::start(Way way) {
    draft_.table["way"] = parlour::name_of(way, way_names);
    host().resume(draft_);
}

GameListing listing() {
    return {.name = rules::Rules::name,
            .title = "Quadropus",
            .tagline = QObject::tr("Rock, paper, scissors with four hands a side."),
            .players = QObject::tr("1–4 players"),
            .length = QObject::tr("5 min"),
            .rulebook = rulebook,
            .start = [](Host& host, Seed seed, const Record* last) -> std::unique_ptr<Screen> {
                return std::make_unique<WaysScreen>(host, seed, last);
            },
            .resume = [](Host& host, const Record& record) -> std::unique_ptr<Screen> {
                return std::make_unique<MatchScreen>(host, record);
            }};
}

} // namespace parlour::ui::quadropus
