#include "ui/workshop/workshop_screen.hpp"

#include "ui/workshop/print_sheet.hpp"
#include "ui/workshop/workshop_store.hpp"

namespace parlour::ui {

WorkshopScreen::WorkshopScreen(App& app, WorkshopNavigator& workshop)
    : PartyScreen(app), workshop_(workshop) {
    std::vector<Box> columns;
    for (const GameListing& game : app.games()) {
        if (game.tools != nullptr) {
            columns.emplace_back(
                game_column(game, shortcut::first_choice + static_cast<int>(columns.size())));
        }
    }
    auto* advice = new Label(tr("Open anything to change it, play it or print it. A list or a spreadsheet "
                                "that you drop here becomes a deck."),
                             {22, theme::on_felt});
    lay_under_bar(
        back_link(), tr("Workshop"),
        {link(tr("Paste a list"), shortcut::paste, [&app] { app.files.paste(); }),
         link(tr("Import a file"), shortcut::import_file, [&app] { app.files.ask_to_import(); })},
        column({by_width(grid(columns, columns.size(), 16), grid(columns, 2, 16), wide_enough * text_scale())
                    .fill(),
                advice}));
}

Item* WorkshopScreen::game_column(const GameListing& game, int key) {
    const WorkshopTools tools = game.tools();
    const Box heading =
        row({Box(new Drawing(art(game.tile()))).wide(84).tall(63),
             Box((new Label(game.title, {28, theme::ink, true, left}))->on_one_line()).fill()});
    const Box contents =
        tools.editor != nullptr
            ? files_of(tools, key)
            : column({new Button(Button::wood, tr("Print"), key,
                                 [this, &game] { open<PrintSheet>(game, WorkshopFile()); }),
                      Box(new Label(tools.print_words, {21, theme::soft_ink, false, top_left})).grow()});
    return new Panel(card_ground(20), column({heading, contents.fill()}).padded(12));
}

Box WorkshopScreen::files_of(const WorkshopTools& tools, int key) {
    const auto edit = [this, kind = tools.kind](WorkshopFile file) {
        file.json["kind"] = kind;
        workshop_.edit(std::make_shared<Draft>(std::move(file)));
    };
    std::vector<WorkshopFile> files = app().workshop.works(tools.kind);
    std::ranges::move(tools.built_in(), std::back_inserter(files));
    const std::size_t count = files.size();
    auto* list = new Pager({.size = {300, 46}, .has_keys = false, .gap = 6}, count,
                           [edit, files = std::move(files)](std::size_t index) {
                               return new Button(Button::on_card, shown_name(files[index]), 0,
                                                 [edit, file = files[index]] { edit(file); });
                           });
    return column({new Button(Button::wood, tools.new_words, key,
                              [edit, tools] { edit(built_in_file(tools.first_name, tools.blank())); }),
                   Box(list).fill()});
}

} // namespace parlour::ui
