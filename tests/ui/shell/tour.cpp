#include "tests/ui/shell/tour.hpp"

#include "dice/expedition/expedition_table.hpp"
#include "ui/evening/evening_words.hpp"

#include "group/table.hpp"
#include "tests/support/scores.hpp"
#include "ui/games/soqquadro/card_choice_sheet.hpp"
#include "ui/games/soqquadro/deck_editor.hpp"
#include "ui/shell/listings.hpp"
#include "ui/workshop/tools.hpp"

#include <QTest>

namespace parlour::test {
namespace {

class Tour {
public:
    Tour(Guest& guest, const Look& look) : guest_(guest), look_(look) {}

    void solo(const std::string& game) const {
        guest_.start(game, 5);
        after("", game + "-start", "SoloScreen");
        after("  ", game + "-playing", "SoloScreen");
        sheet(Qt::Key_O, game + "-options", "OptionsSheet");
        sheet(Qt::Key_L, game + "-log", "LogSheet");
        after("D", game + "-own-dice", "SoloScreen");
        guest_.keys("D");
        guest_.open(R"({"format": 1, "seed": 8, "rules": {"tokens": 3}, "game": ")" + game + "\"}");
        after(" H", game + "-hint", "SoloScreen");
        guest_.play_out(ui::to_qt(game));
        after("", game + "-ending", "SoloScreen");
        sheet(Qt::Key_R, game + "-review", "ReviewSheet");
        sheet(Qt::Key_R, game + "-odds", "OddsSheet", "G");
        sheet(Qt::Key_R, game + "-dice", "TallySheet", "GD");

        guest_.open(
            record_text(dice::round_of({game, dice::preset_of_daily_board(game == "xob" ? 8 : 1), 4})));
        after("", game + "-house-start", "SoloScreen");
        after(" ", game + "-house", "SoloScreen");
        guest_.play_out(ui::to_qt(game));
        after("", game + "-house-ending", "SoloScreen");
        Record daily = dice::round_of(dice::daily_round(game, 2026, 12, 25));
        daily.table["daily"] = "2026-12-25";
        guest_.open(record_text(daily));
        guest_.play_out(ui::to_qt(game));
        after("", game + "-daily-ending", "SoloScreen");
    }

    void expeditions() const {
        guest_.open(sample("format-1-expedition/xob.json"));
        after("H", "expedition-offer", "ExpeditionScreen");
        sheet(Qt::Key_C, "expedition-bag", "RulebookSheet");
        sheet(Qt::Key_F1, "expedition-rules", "RulebookSheet");
        after("1", "expedition-fork", "ExpeditionScreen");
        after("2H", "expedition-placing", "SoloScreen");
        while (guest_.save("xob").table["expedition"]["phase"] == "placing") {
            guest_.keys(" ");
        }
        after(" H", "expedition-round", "SoloScreen");
        guest_.play_out("xob");
        after("", "expedition-ending", "SoloScreen");
        guest_.open(sample("format-1-expedition/one.json"));
        after("", "expedition-end", "ExpeditionScreen");
        sheet(Qt::Key_S, "expedition-code", "CodeSheet");
        guest_.open(record_text(dice::new_expedition("one", {})));
        after("", "expedition-door", "ExpeditionScreen");
        after(" O", "expedition-options", "OptionsSheet");
        guest_.window().router().show_menu();
        after("E", "expedition-outset", "LevelSheet");
        guest_.open(record_of("one", R"("rules": {"tokens": 3, "tricks": ["nudge", "flip", "match"]})"));
        after(" ", "one-tricks", "SoloScreen");
        sheet(Qt::Key_F1, "tricks-rules", "RulebookSheet");
    }

    void xob_trouble() const {
        guest_.open(record_of("xob", R"("rules": {"tokens": 3, "turn_limit": 8}, "actions": [
            {"do": "roll", "face": 1, "square": 4}, {"do": "keep"}, {"do": "roll", "face": 1, "square": 6},
            {"do": "keep"}, {"do": "roll", "face": 2, "square": 3}])"));
        after("", "xob-battle", "SoloScreen");
        guest_.open(record_of("xob", R"("rules": {"tokens": 3, "turn_limit": 8})"));
        after("D15 1", "xob-own-reroll", "SoloScreen");
        guest_.open(record_of("xob", R"("rules": {"tokens": 3, "turn_limit": 2})"));
        after(" ", "xob-hopeless", "SoloScreen");
    }

    void quadropus() const {
        guest_.start("quadropus", 3);
        after("1", "quadropus-referee", "MatchScreen");
        sheet(Qt::Key_F2, "quadropus-options", "OptionsSheet");
        guest_.start("quadropus", 3);
        after("2QWERUIOP ", "quadropus-swap", "MatchScreen");
        CHECK(guest_.summary("quadropus")["phase"] == "swap");
        after("AJ ", "quadropus-result", "MatchScreen");
        after("WWWWUUUU WWWWUUUU WWWWUUUU ", "quadropus-ending", "MatchScreen");
        sheet(Qt::Key_H, "quadropus-habits", "HabitsSheet");
    }

    void soqquadro() const {
        const auto game = [&](std::string_view keys, const std::string& name, const std::string& phase) {
            after(keys, "soqquadro-" + name, "GameScreen");
            CHECK(guest_.summary("soqquadro")["phase"] == phase);
        };
        guest_.start("soqquadro", 5);
        sheet(Qt::Key_F2, "soqquadro-cards", "CardsSheet");
        guest_.click(ui::soqquadro::CardChoiceSheet::tr("Same cards"));
        sheet(Qt::Key_Shift, "soqquadro-reading", "CardChoiceSheet");
        guest_.open(record_of("soqquadro", R"("seed": 5, "setup": {"players": ["Ada", "Bo", "Cy"]})"));
        game("16", "three-seats", "search");
        guest_.start("soqquadro", 5);
        after("AAAA", "soqquadro-six-seats", "SetupScreen");
        game(" 368SHJ", "search", "search");
        game(" ", "paused", "search");
        game(" Q3Q", "call", "gather");
        game(" ", "race", "challenge");
        game("Q", "claim", "challenge");
        game(" ", "outcome", "search");
        after(" 3Q Q  3Q3Q Q  3Q3Q", "soqquadro-audit-1", "GameScreen");
        for (int seat = 0; !guest_.shows("find 5"); ++seat) {
            REQUIRE(seat < 6);
            guest_.keys(" ");
        }
        after("", "soqquadro-audit-2", "GameScreen");
        after("1E", "soqquadro-doubt", "GameScreen");
        guest_.press(Qt::Key_Backspace);
        after("", "soqquadro-rejected", "GameScreen");
        guest_.play_out("soqquadro");
        after("", "soqquadro-podium", "GameScreen");

        guest_.open(record_of("soqquadro", R"("seed": 5, "table": {"starts_paused": true, "area": "Bedrooms"},
            "setup": {"players": ["Alessandra & Bartolo & Costanza & Dino", "Ed & Flo", "Gus", "", "Ivy"]})"));
        game("", "find-your-pawn", "search");
        guest_.press(Qt::Key_F5);
        after("A", "soqquadro-joining", "GuestPicker");
        guest_.enter("Jo");
        guest_.window().current().close_sheets();
        guest_.press(Qt::Key_F5);
        after("", "soqquadro-players", "PlayersSheet");
        guest_.click("Flo");
        after("", "soqquadro-rename", "RenameSheet");
        guest_.window().current().close_sheets();
        game(" 3", "team-search", "search");
        game("Q3Q ", "team-race", "challenge");
        game("Q", "team-claim", "challenge");
        guest_.press(Qt::Key_F5);
        sheet(Qt::Key_F6, "soqquadro-end-search", "QuestionSheet");
        guest_.press(Qt::Key_F6);
        game(" ", "ended-early", "audit");
        guest_.play_out("soqquadro");
        after("", "soqquadro-team-podium", "GameScreen");
        soqquadro_votes();
    }

    void soqquadro_votes() const {
        guest_.open(record_of("soqquadro", R"("seed": 5,
            "setup": {"players": ["Alessandra & Bartolo", "Ed & Flo", "Gus", "", "Ivy", "Costanza"]})"));
        guest_.keys("2Q7T9IAZGVLM ");
        guest_.press(Qt::Key_F6);
        guest_.keys("  ");
        Record voting = guest_.save("soqquadro");
        Json& jury = voting.table["jury"] = Json::parse(R"({"objection": {"card": 0, "by": "Alessandra",
            "votes": [{"guest": "Ed", "for": 0}, {"guest": "Gus", "for": 1}, {"guest": "Ivy", "for": 1}]},
            "votes": [{"guest": "Ed", "for": 0}, {"guest": "Gus", "for": 0}, {"guest": "Ivy", "for": 1}]})");
        jury["objection"]["seat"] = guest_.host().watch<parlour::soqquadro::Table>().view().audit.seat;
        guest_.open(record_text(voting));
        after("", "soqquadro-vote", "GameScreen");
        after(" ", "soqquadro-verdict", "GameScreen");
        for (int seat = 0; seat < 7 && !guest_.shows("pick 0"); ++seat) {
            guest_.keys(" ");
        }
        after("", "soqquadro-favourites", "GameScreen");
        CHECK(guest_.shows("pick 0"));
        after(" ", "soqquadro-favourite", "GameScreen");
        after(" ", "soqquadro-favourite-podium", "GameScreen");
    }

    void together(const std::string& game, std::size_t people) const {
        guest_.host().start_anew(game);
        after("", game + "-lobby", "LobbyScreen");
        group::Lineup lineup{guest_.party().welcome(people > 2 ? "Élodie, Costanza" : "Élodie, Maximiliane"),
                             1};
        lineup.guests.resize(people, party::GuestId::nobody);
        guest_.host().open(group::new_game(game, lineup, guest_.party().roster(), 2));
        const std::string name = game + '-' + std::to_string(people);
        const auto table = guest_.host().watch<group::Table>();
        after("", name + "-start", "GroupScreen");
        while (table.view().options == 0) {
            guest_.keys(" ");
        }
        after("", name + "-choice", "GroupScreen");
        after("QIXN19AK", name + "-picked", "GroupScreen");
        while (table.view().options > 0) {
            table.send(group::Next{});
        }
        after("", name + "-reveal", "GroupScreen");
        sheet(Qt::Key_F1, name + "-rules", "RulebookSheet");
        sheet(Qt::Key_G, name + "-players", "PlayersSheet");
        table.send(group::End{});
        after("", name + "-podium", "GroupScreen");
    }

    void demonstration(const std::string& game) const {
        guest_.host().start_anew(game);
        guest_.host().demonstrate(game);
        // The first caption, and the last two over the fullest scenes.
        for (const host::Demonstration* shown = nullptr;
             (shown = guest_.host().demonstration()) != nullptr;) {
            if (shown->part() == 0 || shown->part() + 2 >= shown->part_count()) {
                after("", game + "-demonstration-" + std::to_string(shown->part()), "Screen");
            }
            guest_.step_demonstration();
        }
    }

    void party_night() const {
        guest_.window().router().show_menu();
        guest_.party().welcome("Cy, Dee, Eve, Fabrizio, Gus, Hal, Ines, Jo, Kit, Lou, Mo, Nour, Oz, Pia, "
                               "Quinn, Rex, Sam, Tao, Uma");
        after("N", "party-planning", "PlanningScreen");
        guest_.party().change_evening([this](party::Evening& evening) {
            evening = party::Evening::plan(guest_.host().programme_games(),
                                           guest_.party().roster().present(guest_.party().now()), {120}, 1);
        });
        guest_.host().open_party_night();
        after("", "party-hunt", "ProgrammeScreen");
        after("G", "party-lobby", "PlanningScreen");
        guest_.click("Fabrizio");
        sheet(Qt::Key_Shift, "party-guest", "GuestSheet");
        guest_.press(Qt::Key_Space);
        sheet(Qt::Key_E, "party-programme", "ProgrammeSheet");
        after("K", "party-teams", "ProgrammeScreen");
        after("KK", "party-tournament", "ProgrammeScreen");
        credit_game(
            guest_.party(), guest_.party().evening().guests(), {9, 7, 7, 5, 3, 3, 1, 0},
            {{{"close_shave", 2}}, {{"tidy", 1}}, {{"mirror", 7}}, {{"lost_haul", 45}}, {{"bad_swap", 2}}});
        after("F ", "party-awards", "FinaleScreen");
        after(" ", "party-award", "FinaleScreen");
        after("K", "party-finale", "FinaleScreen");
        guest_.window().router().show_menu();
    }

    void workshop() const {
        after("W", "workshop", "WorkshopScreen");
        for (const ui::GameListing& game : ui::listings()) {
            if (const ui::WorkshopTools tools = game.tools != nullptr ? game.tools() : ui::WorkshopTools();
                tools.editor != nullptr) {
                ui::WorkshopFile file = tools.built_in().back();
                file.json["kind"] = tools.kind;
                guest_.window().router().edit(std::make_shared<ui::Draft>(file));
                after("", "edit-" + std::string(tools.kind), "EditorScreen");
            }
        }
        sheet(Qt::Key_P, "print", "PrintSheet");
        guest_.click(ui::soqquadro::DeckEditor::tr("Picture"));
        sheet(Qt::Key_Shift, "pictures", "PictureSheet");
        guest_.window().router().show_menu();
        guest_.drop("hunt.csv", "No.;Item;Points;Found?\n1;caf\xE9;1;\n2;a key;3;\n3;;2;\n4;a sock;some;\n");
        sheet(Qt::Key_Shift, "list", "ListSheet");
        guest_.press(Qt::Key_F2);
        after("A", "about", "AboutSheet");
    }

    /// `kind` is the class of the topmost sheet, or else of the screen.
    void after(std::string_view keys, const std::string& name, const std::string& kind) const {
        guest_.keys(keys);
        Guest::await_solver();
        const ui::Screen& screen = guest_.window().current();
        const ui::Sheet* sheet = screen.sheet();
        CAPTURE(name);
        CHECK_THAT(sheet != nullptr ? typeid(*sheet).name() : typeid(screen).name(), containing(kind));
        look_(name);
    }

    void sheet(int key, const std::string& name, const std::string& kind, std::string_view keys = {}) const {
        guest_.press(key);
        after(keys, name, kind);
        guest_.window().current().close_sheets();
    }

private:
    Guest& guest_;
    const Look& look_;
};

} // namespace

void visit_every_screen(Guest& guest, const Look& look) {
    const Tour tour(guest, look);
    tour.after("", "menu", "Menu");
    tour.sheet(Qt::Key_F2, "settings", "SettingsSheet");
    tour.sheet(Qt::Key_F2, "keys-1", "KeysSheet", "1");
    tour.sheet(Qt::Key_F2, "keys-2", "KeysSheet", "2");
    guest.window().phones().serve("127.0.0.1", 0);
    tour.sheet(Qt::Key_F4, "lobby", "LobbySheet");
    guest.window().phones().use_firewall([] {});
    tour.sheet(Qt::Key_F4, "lobby-firewall", "LobbySheet");
    guest.party().set_player(guest.party().welcome("Élodie, Ada, Bo, Maximiliane").front());
    tour.sheet(Qt::Key_G, "guests", "GuestsSheet");
    tour.sheet(Qt::Key_S, "picker", "GuestPicker", "N");
    for (const ui::GameListing& game : ui::listings()) {
        const std::string name(game.name);
        guest.start(name, 5);
        tour.after("", name, "Screen");
        tour.sheet(Qt::Key_F1, name + "-rules-1", "RulebookSheet");
        if (game.rulebook().size() > 1) {
            tour.sheet(Qt::Key_F1, name + "-rules-2", "RulebookSheet", " ");
        }
    }
    tour.solo("one");
    tour.solo("xob");
    tour.expeditions();
    tour.xob_trouble();
    tour.quadropus();
    tour.soqquadro();
    guest.window().router().show_menu();
    tour.sheet(Qt::Key_S, "tonight", "TonightSheet");
    tour.sheet(Qt::Key_P, "saves", "SavesSheet");
    tour.sheet(Qt::Key_P, "delete-saves", "QuestionSheet", "D");
    guest.window().files().explain_unsaved();
    tour.sheet(Qt::Key_Shift, "unsaved", "QuestionSheet");
    tour.together("one-hunt", 23);
    tour.together("xob-raid", 2);
    for (const char* game : {"one-hunt", "xob-raid", "quadropus", "soqquadro"}) {
        tour.demonstration(game);
    }
    tour.party_night();
    tour.workshop();
}

} // namespace parlour::test
