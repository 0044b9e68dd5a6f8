#include "ui/games/quadropus/ways_screen.hpp"

#include "ui/games/quadropus/craft.hpp"
#include "ui/games/quadropus/match_screen.hpp"
#include "ui/games/quadropus/team_panel.hpp"
#include "ui/games/quadropus/words.hpp"
#include "ui/table/offer.hpp"
#include "ui/table/options_sheet.hpp"
#include "ui/table/solo/more_sheet.hpp"
#include "ui/table/text_field.hpp"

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

    auto* card = new Drawing(root(), {24, 600, 1232, 162},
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
    for (const Team team : rules::both_teams) {
        const bool red = team == Team::red;
        const std::string key = red ? "red" : "green";
        const std::string usual_name = red ? host.settings().get(guest_setting, std::string()) : "";
        const QString name = to_qt(last != nullptr ? value_or(last->table, key, usual_name) : usual_name)
                                 .left(limits::name_characters);
        const auto note = [this, key](const QString& typed) {
            draft_.table[key] = typed.trimmed().toStdString();
        };
        note(name);
        new TextField(card, {850, red ? 24.0 : 88.0, 358, 50}, name,
                      red ? tr("Red’s names, if you like") : tr("Green’s names, if you like"),
                      limits::name_characters, note);
    }
    add_bar("Quadropus",
            {phones_link(), {tr("Rules"), Qt::Key_F1, [this] { open<RulebookSheet>(rulebook()); }}});
}

void WaysScreen::start(Way way) {
    draft_.table["way"] = parlour::name_of(way, way_names);
    host().resume(draft_);
}

namespace {

std::optional<Outcome> match_outcome(const Record& record) {
    const Json summary = Game::open(record).summary();
    if (summary["result"].is_null()) {
        return std::nullopt;
    }
    const bool against_computer = bot_of(way_in(record.table, Way::keyboard)).has_value();
    Outcome outcome{.players = {}, .points = 3};
    const auto add = [&](const char* team, const char* rival, const QString& unnamed) {
        const std::string name = value_or(record.table, team, std::string());
        const bool won = summary["result"] == team;
        const int lead = summary["rounds"][team].get<int>() - summary["rounds"][rival].get<int>();
        outcome.players.push_back(
            {name.empty() ? unnamed.toStdString() : name, won, won ? std::optional(lead) : std::nullopt});
    };
    add("red", "green", against_computer ? QString() : name_of(Team::red));
    if (!against_computer) {
        add("green", "red", name_of(Team::green));
    }
    return outcome;
}

} // namespace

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
            },
            .outcome = match_outcome,
            .best_words = [](int lead) { return QObject::tr("won by %1").arg(lead); },
            .seat_keys = team_clusters,
            .craft = craft};
}

} // namespace parlour::ui::quadropus
